#include "editor/modes/race/gallery.h"

#include "editor/ui/picture_list.h"
#include "editor/ui/playtesting/seed_finder.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

namespace triptych::race {
namespace {

constexpr int thumbnailSide = 92;

QIcon thumbnailOf(const LevelPtr& level, bool nearMiss, double pixelRatio) {
    QImage image = RacePicture(level).thumbnail(Vec2(thumbnailSide), pixelRatio);
    image.setDevicePixelRatio(pixelRatio);
    {
        QPainter painter(&image);
        QFont font = painter.font();
        font.setPixelSize(10);
        painter.setFont(font);
        const QString seed = painter.fontMetrics().elidedText(
            (nearMiss ? "≈ " : "") + QString::number(level->seed.value), Qt::ElideLeft, thumbnailSide - 6);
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
    QToolButton* find = iconButton("search", tr("Find courses by length, lap time, turns and nearness to land"));
    find->setObjectName("findSeeds");
    find->setText(tr("Find"));
    find->setCheckable(true);
    find->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(find, &QToolButton::toggled, this, &Gallery::showFinder);
    heading->addWidget(find);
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
    connect(list_, &PictureList::chosen, this, [this](int index) { editor_.setSeed(seeds_[toIndex(index)].seed); });
    connect(&editor.document(), &Document::changed, this, &Gallery::follow);
    refill();
}

bool Gallery::searching() const {
    return finder_ && finder_->wanted();
}

void Gallery::showFinder(bool shown) {
    if (!finder_) {
        finder_ = new SeedFinder(editor_.document().level());
        static_cast<QBoxLayout*>(layout())->insertWidget(1, finder_);
        connect(finder_, &SeedFinder::foundChanged, this, [this] {
            if (!lull_->isActive())
                lull_->start();
        });
    }
    finder_->setVisible(shown);
    if (!shown)
        finder_->clear();
}

int Gallery::rowOf(Seed seed) const {
    const auto found = std::ranges::find(seeds_, seed, &FoundSeed::seed);
    return found == seeds_.end() ? -1 : static_cast<int>(found - seeds_.begin());
}

void Gallery::follow() {
    const RaceLevel& level = editor_.level();
    list_->showChosen(rowOf(level.seed));
    const bool otherCourses =
        level.course != shown_.course || level.gateEdits != shown_.gateEdits || level.islandEdits != shown_.islandEdits;
    if (finder_ && (otherCourses || level.boat != shown_.boat))
        finder_->search(editor_.document().level());
    if (otherCourses || (rowOf(level.seed) < 0 && !searching()))
        lull_->start();
}

void Gallery::refill() {
    shown_ = editor_.level();
    const bool consecutive = countOf(seeds_) == seedsShown;
    const Seed first = consecutive && rowOf(shown_.seed) >= 0 ? seeds_.front().seed : shown_.seed;
    seeds_ = searching() ? finder_->found() : std::vector<FoundSeed>();
    for (int index = 0; index < seedsShown && !searching(); ++index)
        seeds_.push_back({{first.value + toIndex(index)}});
    const auto picture = [this](int index) {
        const auto level = std::make_shared<RaceLevel>(shown_);
        level->seed = seeds_[toIndex(index)].seed;
        return thumbnailOf(level, seeds_[toIndex(index)].miss > 0, devicePixelRatioF());
    };
    const auto name = [this](int index) {
        const FoundSeed& found = seeds_[toIndex(index)];
        return (tr("Seed %1").arg(found.seed.value) + '\n' +
                toQt(found.traits.empty() ? "" : describeTraits(shown_.mode(), found.traits)))
            .trimmed();
    };
    list_->setItems({countOf(seeds_), picture, name});
    list_->showChosen(rowOf(shown_.seed));
}

} // namespace triptych::race
