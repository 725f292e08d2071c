#include "editor/modes/race/gallery.h"

#include "editor/ui/picture_list.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

namespace triptych::race {
namespace {

constexpr int thumbnailSide = 92;

QIcon thumbnailOf(const LevelPtr& level, double pixelRatio) {
    QImage image = RacePicture(level).thumbnail(Vec2(thumbnailSide), pixelRatio);
    image.setDevicePixelRatio(pixelRatio);
    {
        QPainter painter(&image);
        QFont font = painter.font();
        font.setPixelSize(10);
        painter.setFont(font);
        const QString seed =
            painter.fontMetrics().elidedText(QString::number(level->seed.value), Qt::ElideLeft, thumbnailSide - 6);
        const QRect plate(0, thumbnailSide - 13, painter.fontMetrics().horizontalAdvance(seed) + 6, 13);
        painter.fillRect(plate, toQt(overlay::contrast));
        painter.setPen(Qt::white);
        painter.drawText(plate, Qt::AlignCenter, seed);
    }
    return QPixmap::fromImage(image);
}

} // namespace

Gallery::Gallery(RaceEditor& editor)
    : editor_(editor), list_(new PictureList({thumbnailSide + 8, thumbnailSide + 8}, {})), lull_(new QTimer(this)),
      shown_(editor.level()) {
    list_->setObjectName("gallery");
    list_->setAccessibleName(tr("Courses of other seeds"));
    QToolButton* roll = editor.button("roll");
    roll->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 0, 4, 0);
    heading->addWidget(plainLabel(tr("Seeds")), 1);
    heading->addWidget(roll);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(list_);

    // The pictures wait for a pause in a drag or a run of rolls, which would otherwise stutter.
    lull_->setSingleShot(true);
    lull_->setInterval(200);
    connect(lull_, &QTimer::timeout, this, &Gallery::refill);
    connect(list_, &PictureList::chosen, this,
            [this](int index) { editor_.setSeed({shown_.seed.value + toIndex(index)}); });
    connect(&editor.document(), &Document::changed, this, &Gallery::follow);
    refill();
}

int Gallery::rowOf(Seed seed) const {
    const std::uint64_t row = seed.value - shown_.seed.value;
    return row < seedsShown ? static_cast<int>(row) : -1;
}

void Gallery::follow() {
    const RaceLevel& level = editor_.level();
    list_->showChosen(rowOf(level.seed));
    if (rowOf(level.seed) < 0 || level.course != shown_.course || level.gateEdits != shown_.gateEdits ||
        level.islandEdits != shown_.islandEdits)
        lull_->start();
}

void Gallery::refill() {
    const Seed first = rowOf(editor_.level().seed) < 0 ? editor_.level().seed : shown_.seed;
    shown_ = editor_.level();
    shown_.seed = first;
    const auto picture = [this](int index) {
        const auto level = std::make_shared<RaceLevel>(shown_);
        level->seed.value += toIndex(index);
        return thumbnailOf(level, devicePixelRatioF());
    };
    list_->setItems(
        {seedsShown, picture, [first](int index) { return tr("Seed %1").arg(first.value + toIndex(index)); }});
    list_->showChosen(rowOf(editor_.level().seed));
}

} // namespace triptych::race
