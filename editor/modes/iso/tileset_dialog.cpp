#include "editor/modes/iso/tileset_dialog.h"

#include "editor/modes/iso/thumbnails.h"
#include "editor/modes/iso/tileset_guess.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/theme.h"
#include "runtime/gl/images.h"
#include "runtime/modes/iso/picture/picture.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace triptych::iso {
namespace {

constexpr QSize sampleSize{300, 170};

LevelPtr draftWith(const Tileset& tileset) {
    const auto level = std::make_shared<IsoLevel>();
    level->tilesets.append(tileset);
    return level;
}

/// A little hill of one tile, drawn as the level would draw it.
QImage sampleHill(const Tileset& tileset, IVec2 place, const Look& look, double pixelRatio) {
    const auto level = std::make_shared<IsoLevel>();
    level->width = level->height = 4;
    level->look = look;
    level->tilesets.append(tileset);
    level->tiles.append({tileset.id, place});
    level->cells().forEach([&](IVec2 cell) {
        level->ground.set(cell, 1);
        level->elevation.set(cell, static_cast<Grid::Value>(std::max(0, 2 - std::max(cell.x, cell.y))));
    });
    IsoPicture picture(level);
    const Vec2 fit = Vec2(fromQt(sampleSize) - 10) * pixelRatio / picture.bounds().size();
    const double scale = std::min(fit.x, fit.y);
    QImage image = picture.still(scale < 1 ? scale : std::floor(scale)).value_or(QImage());
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace

/// The image, with each tile's frame and the cell that its anchor puts it on.
class TilesetDialog::SheetView final : public QWidget {
public:
    explicit SheetView(TilesetDialog& dialog) : dialog_(dialog) {
        setObjectName("sheet");
        setMinimumSize(440, 420);
    }

private:
    [[nodiscard]] QImage sheet() const { return loadImage(dialog_.tileset().image).value_or(QImage()); }

    [[nodiscard]] QTransform placement() const {
        const QSizeF size = QSizeF(sheet().size()).expandedTo({1, 1});
        const double fit = std::min((width() - 12) / size.width(), (height() - 12) / size.height());
        const double scale = fit < 1 ? fit : std::floor(fit);
        return QTransform::fromTranslate(std::floor((width() - size.width() * scale) / 2),
                                         std::floor((height() - size.height() * scale) / 2))
            .scale(scale, scale);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Tileset& tileset = dialog_.tileset();
        const QTransform toWidget = placement();
        QPainter painter(this);
        painter.fillRect(rect(), QColor(0x1c2536));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, toWidget.m11() < 1);
        painter.fillRect(toWidget.mapRect(sheet().rect()), QColor(0x4a5468));
        painter.drawImage(toWidget.mapRect(QRectF(sheet().rect())), sheet());
        if (std::min(tileset.tileSize.x, tileset.tileSize.y) * toWidget.m11() < 4)
            return;
        const Vec2 half = Projection(dialog_.look()).half;
        IRect{IVec2(0), tileCountOf(tileset)}.forEach([&](IVec2 place) {
            const QRectF frame(toQt(tileset.tileRect(place)));
            const QPointF anchor = frame.topLeft() + QPointF(tileset.anchor.x, tileset.anchor.y);
            const QPointF across(half.x, 0);
            const QPointF down(0, half.y);
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setPen(QColor(255, 255, 255, 150));
            painter.drawRect(toWidget.mapRect(frame));
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(toQt(overlay::selected));
            painter.drawPolygon(
                toWidget.map(QPolygonF({anchor - across, anchor - down, anchor + across, anchor + down})));
            painter.drawEllipse(toWidget.map(anchor), 1.5, 1.5);
        });
        painter.setPen(QPen(QColor(0x5c9dff), 2.5));
        painter.drawRect(toWidget.mapRect(QRectF(toQt(tileset.tileRect(dialog_.tried_)))));
    }

    void mousePressEvent(QMouseEvent* event) override {
        const Tileset& tileset = dialog_.tileset();
        const Vec2 pixel = fromQt(placement().inverted().map(event->position())) - 1.0 * tileset.margin;
        dialog_.tried_ = floorToInt(pixel / Vec2(tileset.tileSize + tileset.spacing));
        dialog_.refresh();
    }

    TilesetDialog& dialog_;
};

TilesetDialog::TilesetDialog(const IsoLevel& level, const Tileset& tileset, QWidget* parent)
    : QDialog(parent), draft_(draftWith(tileset)), levelLook_(level.look), sheet_(new SheetView(*this)),
      sample_(new QLabel), summary_(plainLabel({}, "quiet")), fitCells_(new QCheckBox) {
    setWindowTitle(tr("Add Tileset"));
    sample_->setMinimumSize(sampleSize);
    sample_->setAlignment(Qt::AlignCenter);
    sample_->setStyleSheet("background: #1c2536");
    summary_->setWordWrap(true);
    fitCells_->setObjectName("fitCells");
    // Changing the cells would spoil whatever is painted already.
    fitCells_->setChecked(level.ground.maximum(level.cells()) == 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Add Tileset"), QDialogButtonBox::AcceptRole);
    accept_->setObjectName("accept");
    accept_->setDefault(true);

    auto* form = new Form(draft_, itemsSubject({}, &IsoLevel::tilesets, {tileset.id}));
    form->layout()->setContentsMargins({});
    auto* side = new QVBoxLayout;
    side->addWidget(form);
    side->addWidget(fitCells_);
    side->addWidget(sample_, 1);
    side->addWidget(summary_);
    side->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(12);
    row->addWidget(sheet_, 1);
    row->addLayout(side);

    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept_->setFocus(); // so that a half-typed number counts
        if (accept_->isEnabled())
            accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(fitCells_, &QCheckBox::toggled, this, &TilesetDialog::refresh);
    connect(&draft_, &Document::changed, this, &TilesetDialog::refresh);
    refresh();
}

void TilesetDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a number shows its effect, and only a second Enter accepts the dialog.
    const bool inField = focusWidget() && focusWidget()->inherits("QAbstractSpinBox");
    if (inField && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        accept_->setFocus();
    else
        QDialog::keyPressEvent(event);
}

Look TilesetDialog::look() const {
    return fitCells_->isChecked() ? lookFitting(tileset(), levelLook_) : levelLook_;
}

void TilesetDialog::refresh() {
    const IVec2 count = tileCountOf(tileset());
    const Look fitting = lookFitting(tileset(), levelLook_);
    tried_ = glm::max(IVec2(0), glm::min(tried_, count - 1));
    accept_->setEnabled(count.x * count.y > 0);
    fitCells_->setText(tr("Make the cells %1 × %2 px, with steps of %3")
                           .arg(fitting.cellWidth)
                           .arg(fitting.cellHeight)
                           .arg(fitting.elevationStep));
    fitCells_->setVisible(fitting != levelLook_);
    summary_->setText(
        accept_->isEnabled()
            ? tr("%1 × %2 tiles. Each yellow diamond should lie on its tile's top. Click a tile to try it.")
                  .arg(count.x)
                  .arg(count.y)
            : tr("The image holds no whole tile of this size."));
    sample_->setPixmap(QPixmap::fromImage(sampleHill(tileset(), tried_, look(), devicePixelRatioF())));
    sheet_->update();
}

std::optional<Id> TilesetDialog::addTo(Document& document, const QString& path) {
    const ImageFile file = imageFileAt(path);
    const Result<QImage> sheet = loadImage(file);
    if (!sheet) {
        Dialogs::showError(Dialogs::mainWindow(), tr("The image could not be added."), sheet.error());
        return std::nullopt;
    }
    const IsoLevel& level = asIso(*document.level());
    Tileset guess = guessTileset(*sheet, level.look);
    guess.id = Id::fresh();
    guess.name = QFileInfo(path).completeBaseName().toStdString();
    guess.image = file;
    TilesetDialog dialog(level, guess, Dialogs::mainWindow());
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    document.edit<IsoLevel>(tr("Add tileset"), {}, [&](IsoLevel& edited) {
        edited.tilesets.append(dialog.tileset());
        edited.look = dialog.look();
    });
    return guess.id;
}

} // namespace triptych::iso
