#include "editor/ui/window/card.h"

#include "editor/document/background.h"
#include "editor/ui/theme.h"

#include <QFutureWatcher>
#include <QPainter>
#include <QPainterPath>

namespace triptych {

QImage thumbnailOf(EditorModes modes, const LevelPtr& level, double pixelRatio) {
    const std::unique_ptr<Picture> picture = modeOf(modes, *level).picture(level);
    const Vec2 scales = Vec2(fromQt(Card::pictureSize)) * pixelRatio / glm::max(picture->bounds().size(), 1.0);
    return picture->still(std::min({scales.x, scales.y, 2.0})).value_or(QImage());
}

Card::Card(QString title, QString detail, const QString& iconName)
    : title_(std::move(title)), detail_(std::move(detail)) {
    setIcon(triptych::icon(iconName));
    setAccessibleName(title_);
    setToolTip(plainTip(title_ + '\n' + detail_));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(pictureSize + QSize(0, 2 * fontMetrics().height() + 20));
}

void Card::loadPicture(std::function<QImage()> make) {
    auto* watcher = new QFutureWatcher<QImage>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        picture_ = watcher->result();
        update();
    });
    watcher->setFuture(inBackground(std::move(make)));
}

void Card::setBadge(const QIcon& mark, const QString& text) {
    badgeIcon_ = mark;
    badge_ = text;
    setAccessibleDescription(text);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    constexpr int padding = 10;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    painter.fillPath(outline, palette().base());
    const QRect frame(QPoint(), pictureSize);
    if (picture_.isNull()) {
        icon().paint(&painter, QRect(frame.center() - QPoint(22, 16), QSize(44, 44)));
    } else {
        painter.setClipPath(outline);
        painter.fillRect(frame, QColor(0x1c2536));
        QRectF shown(QPointF(), QSizeF(picture_.size()).scaled(pictureSize - QSize(12, 12), Qt::KeepAspectRatio));
        shown.moveCenter(frame.center());
        painter.drawImage(shown, picture_);
        painter.setClipping(false);
    }
    if (!badge_.isEmpty()) {
        QRect pill(0, 8, fontMetrics().horizontalAdvance(badge_) + 34, fontMetrics().height() + 6);
        pill.moveRight(width() - 9);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x10, 0x14, 0x1f, 220));
        painter.drawRoundedRect(pill, 6, 6);
        badgeIcon_.paint(&painter, QRect(pill.left() + 6, pill.center().y() - 7, 16, 16));
        painter.setPen(Qt::white);
        painter.drawText(pill.adjusted(26, 0, 0, 0), Qt::AlignVCenter, badge_);
    }
    const bool lit = underMouse() || hasFocus();
    painter.strokePath(outline, QPen(lit ? palette().highlight() : palette().mid(), lit ? 2 : 1));

    // By the baseline, since a script that comes from another font may be taller than this one's lines.
    const QRect line(padding, frame.bottom() + padding + fontMetrics().ascent(), width() - 2 * padding,
                     fontMetrics().height());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(line.topLeft() + QPoint(0, line.height() + 2),
                     fontMetrics().elidedText(detail_, Qt::ElideMiddle, line.width()));
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().text().color());
    painter.drawText(line.topLeft(), painter.fontMetrics().elidedText(title_, Qt::ElideRight, line.width()));
}

} // namespace triptych
