#include "editor/ui/picture_list.h"

#include "editor/ui/theme.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace triptych {
namespace {

class PictureDelegate final : public QStyledItemDelegate {
public:
    explicit PictureDelegate(QListView* view) : QStyledItemDelegate(view), view_(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return view_->gridSize();
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(selected ? QPen(QGuiApplication::palette().highlight(), 2) : Qt::NoPen);
            painter->setBrush(QGuiApplication::palette().button());
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
            painter->restore();
        }
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.adjusted(4, 4, -4, -4));
    }

private:
    QListView* view_;
};

} // namespace

class PictureList::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setItems(Items items) {
        beginResetModel();
        items_ = std::move(items);
        icons_.clear();
        endResetModel();
    }
    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return items_.count; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DecorationRole)
            return icons_.contains(index.row()) ? icons_[index.row()] : icons_[index.row()] = items_.icon(index.row());
        if (role == Qt::ToolTipRole)
            return plainTip(items_.name(index.row()));
        return role == Qt::AccessibleTextRole ? items_.name(index.row()) : QVariant();
    }

private:
    Items items_;
    mutable QHash<int, QIcon> icons_;
};

PictureList::PictureList(QSize cell, QString emptyText)
    : model_(new Model(this)), cell_(cell), emptyText_(std::move(emptyText)) {
    setModel(model_);
    setItemDelegate(new PictureDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize(cell);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    // A click must not take the keys away from the level.
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QListView::pressed, this, [this](const QModelIndex& index) { Q_EMIT chosen(index.row()); });
}

void PictureList::setItems(Items items) {
    const int scrolled = verticalScrollBar()->value();
    model_->setItems(std::move(items));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void PictureList::showChosen(int index) {
    if (currentIndex().row() != index)
        setCurrentIndex(model_->index(index));
}

void PictureList::resizeEvent(QResizeEvent* event) {
    // Spread the columns over the width. The view keeps room for a scroll bar whether it shows one or not.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 3;
    setGridSize({std::max(cell_.width(), room / std::max(1, room / cell_.width())), cell_.height()});
    QListView::resizeEvent(event);
}

void PictureList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    QListView::keyPressEvent(event);
    if (currentIndex().isValid() && (currentIndex() != before || event->key() == Qt::Key_Return))
        Q_EMIT chosen(currentIndex().row());
}

void PictureList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model_->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(QGuiApplication::palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace triptych
