#include "editor/modes/iso/sheet_view.h"

#include "editor/modes/iso/thumbnails.h"
#include "editor/ui/theme.h"
#include "runtime/gl/images.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace triptych::iso {

class SheetView::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const Tileset* tileset) {
        const IVec2 count = tileset ? tileCountOf(*tileset) : IVec2(0);
        // A reset would lose the scroll position and any drag, and most changes leave the shape alone.
        const bool reshaped = count != count_ || !tileset || tileset->id != table.tileset().id;
        if (reshaped)
            beginResetModel();
        table = TraitTable(tileset ? *tileset : Tileset{});
        sheet = loadImage(table.tileset().sheet()).value_or(QImage());
        count_ = count;
        if (reshaped)
            endResetModel();
    }
    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/ = {}) const override { return count_.y; }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return count_.x; }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return table.imageOf({index.column(), index.row()}).path.empty() ? Qt::NoItemFlags
                                                                         : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        const QString name = table.tileset().collection()
                                 ? QFileInfo(toQt(table.imageOf({index.column(), index.row()}).path)).fileName()
                                 : SheetView::tr("Tile %1, %2").arg(index.column()).arg(index.row());
        return role == Qt::ToolTipRole ? plainTip(name) : name;
    }

    TraitTable table{Tileset{}};
    QImage sheet;

private:
    IVec2 count_{0};
};

class SheetView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(SheetView& view) : QStyledItemDelegate(&view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const TraitTable& table = view_.model_->table;
        const Tileset& tileset = table.tileset();
        const IVec2 place(index.column(), index.row());
        const QImage image =
            tileset.collection() ? loadImage(table.imageOf(place)).value_or(QImage()) : view_.model_->sheet;
        const TileSource source = table.sourceOf(place, fromQt(image.size()));
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QPalette palette = QGuiApplication::palette();
        if (selected || option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, palette.button());
        painter->save();
        painter->setClipRect(option.rect);
        const double scale = (option.rect.width() - 2.0) / tileset.tileSize.x;
        painter->translate(option.rect.topLeft() + QPointF(1, 1));
        painter->scale(scale, scale);
        painter->setRenderHint(QPainter::SmoothPixmapTransform, scale * view_.devicePixelRatioF() < 1);
        const IVec2 corner = tileset.anchor + table.at(place).shift - source.anchor;
        painter->drawImage(toQt(IRect::at(corner, source.rect.size())), image, toQt(source.rect));
        if (view_.decoration_ && !source.rect.empty())
            view_.decoration_(*painter, place);
        painter->restore();
        if (selected) {
            painter->setPen(QPen(palette.highlight(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
    }

private:
    SheetView& view_;
};

SheetView::SheetView(int leastWidth) : model_(new Model(this)), leastWidth_(leastWidth) {
    setModel(model_);
    setItemDelegate(new Delegate(*this));
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    // A click must not take the keys away from the level.
    setFocusPolicy(Qt::TabFocus);
}

void SheetView::showTileset(const Tileset* tileset) {
    model_->show(tileset);
    fitTiles();
    viewport()->update();
}

void SheetView::setDecoration(Decoration decoration) {
    decoration_ = std::move(decoration);
}

void SheetView::fitTiles() {
    const IVec2 size = model_->table.tileset().tileSize;
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int fitted = std::clamp(room / std::max(1, model_->columnCount()), leastWidth_,
                                  std::max(3 * leastWidth_, std::min(size.x, 128)));
    const int across = roundToInt(fitted * zoom_);
    horizontalHeader()->setDefaultSectionSize(across);
    verticalHeader()->setDefaultSectionSize(std::clamp((across - 2) * size.y / size.x, 4, 2000) + 2);
}

std::optional<std::pair<IVec2, Vec2>> SheetView::tileAt(QPointF point) const {
    const QModelIndex index = indexAt(point.toPoint());
    if (!index.flags().testFlag(Qt::ItemIsEnabled))
        return std::nullopt;
    const QRect frame = visualRect(index);
    return std::pair(IVec2(index.column(), index.row()),
                     (fromQt(point - frame.topLeft()) - 1.0) *
                         (model_->table.tileset().tileSize.x / (frame.width() - 2.0)));
}

void SheetView::showChosen(const std::vector<IVec2>& places) {
    if (state() == DragSelectingState)
        return;
    QItemSelection wanted;
    for (const IVec2 place : places)
        if (const QModelIndex index = model_->index(place.y, place.x); index.isValid() && !wanted.contains(index))
            wanted.select(index, index);
    const QModelIndexList before = selectedIndexes();
    const auto held = [&](const QModelIndex& index) { return wanted.contains(index); };
    if (before.size() == wanted.size() && std::ranges::all_of(before, held))
        return;
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
    if (!wanted.empty())
        selectionModel()->setCurrentIndex(wanted.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void SheetView::reportChoice() {
    std::vector<IVec2> places;
    for (const QModelIndex& index : selectedIndexes())
        places.emplace_back(index.column(), index.row());
    if (!places.empty())
        Q_EMIT chosen(places);
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    QTableView::mouseReleaseEvent(event);
    reportChoice();
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const QModelIndexList before = selectedIndexes();
    QTableView::keyPressEvent(event);
    if (selectedIndexes() != before || event->key() == Qt::Key_Return)
        reportChoice();
}

void SheetView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QTableView::wheelEvent(event);
        return;
    }
    zoom_ = std::clamp(zoom_ * std::exp2(event->angleDelta().y() / 480.0), 0.5, 6.0);
    fitTiles();
}

void SheetView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitTiles();
}

void SheetView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() * model_->columnCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(QGuiApplication::palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("No tiles to show. Drop a PNG on the window to add a tileset."));
}

} // namespace triptych::iso
