#include "editor/ui/playtesting/seed_finder.h"

#include "editor/document/background.h"
#include "editor/ui/theme.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>

namespace triptych {
namespace {

constexpr int kept = 24;
constexpr int mostTried = 100'000;

QDoubleSpinBox* boundBox(const QString& id, const QString& name, double value) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setDecimals(0);
    box->setRange(0, 99'999);
    box->setValue(std::isnan(value) ? 0 : value);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    box->setFixedWidth(46);
    return box;
}

} // namespace

SeedFinder::SeedFinder(LevelPtr level) : level_(std::move(level)), state_(plainLabel({}, "quiet")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 0, 6, 2);
    grid->setSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(plainLabel(tr("from"), "quiet"), 0, 1);
    grid->addWidget(plainLabel(tr("to"), "quiet"), 0, 2);
    const std::vector<double> present = level_->mode().traitsOf(*level_, true);
    for (const Trait& trait : level_->mode().traits()) {
        const QString id = "wish." + toQt(trait.key);
        const QString name =
            trait.unit.empty() ? toQt(trait.label) : tr("%1, %2").arg(toQt(trait.label), toQt(trait.unit));
        const double value = present[rows_.size()];
        const Row& row = rows_.emplace_back(
            Row{new QCheckBox(name), boundBox(id + ".least", tr("%1: from").arg(name), std::floor(0.9 * value)),
                boundBox(id + ".most", tr("%1: to").arg(name), std::ceil(1.1 * value))});
        row.wished->setObjectName(id);
        row.wished->setToolTip(plainTip(toQt(trait.help)));
        row.wished->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(row.wished, countOf(rows_), 0);
        grid->addWidget(row.least, countOf(rows_), 1);
        grid->addWidget(row.most, countOf(rows_), 2);
        connect(row.wished, &QCheckBox::toggled, this, &SeedFinder::restart);
        for (QDoubleSpinBox* box : {row.least, row.most})
            connect(box, &QDoubleSpinBox::valueChanged, this, [this, row] {
                // The other end gives way.
                const QSignalBlocker quietLeast(row.least);
                const QSignalBlocker quietMost(row.most);
                const QSignalBlocker quietWish(row.wished);
                if (row.least->value() > row.most->value())
                    (sender() == row.least ? row.most : row.least)
                        ->setValue(static_cast<QDoubleSpinBox*>(sender())->value());
                row.wished->setChecked(true);
                restart();
            });
    }
    state_->setObjectName("searchState");
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(state_, countOf(rows_) + 1, 0, 1, 3);
    connect(&running_, &QFutureWatcherBase::finished, this, &SeedFinder::collect);
    restart();
}

SeedFinder::~SeedFinder() {
    cancellation_.request();
}

std::vector<Wish> SeedFinder::wishes() const {
    std::vector<Wish> all;
    for (int trait = 0; trait < countOf(rows_); ++trait)
        if (const Row& row = rows_[toIndex(trait)]; row.wished->isChecked())
            all.push_back({trait, row.least->value(), row.most->value()});
    return all;
}

void SeedFinder::clear() {
    for (const Row& row : rows_)
        row.wished->setChecked(false);
}

void SeedFinder::search(LevelPtr level) {
    level_ = std::move(level);
    restart();
}

void SeedFinder::restart() {
    std::exchange(cancellation_, {}).request();
    search_ = wanted() ? std::make_shared<SeedSearch>(level_, wishes(), kept) : nullptr;
    tried_ = 0;
    found_.clear();
    state_->setText(search_ ? tr("Searching…") : tr("Tick what the course should have."));
    if (search_)
        tryMore();
    Q_EMIT foundChanged();
}

void SeedFinder::tryMore() {
    const std::vector<Trait> traits = level_->mode().traits();
    const bool slow = std::ranges::any_of(wishes(), [&](const Wish& wish) { return traits[toIndex(wish.trait)].slow; });
    const int count = slow ? 40 : std::clamp(tried_, 250, 2000);
    running_.setFuture(
        inBackground([search = search_, first = Seed{1 + toIndex(tried_)}, count, cancellation = cancellation_] {
            search->tryConsecutive(first, count, cancellation);
        }));
    tried_ += count;
}

void SeedFinder::collect() {
    if (!search_ || !running_.isFinished())
        return;
    const bool changed = !std::ranges::equal(found_, search_->best(), {}, &FoundSeed::seed, &FoundSeed::seed);
    found_ = search_->best();
    const auto fitting = static_cast<int>(std::ranges::count(found_, 0.0, &FoundSeed::miss));
    const bool done = fitting == kept || tried_ >= mostTried;
    state_->setText(
        (done ? tr("%1 fit, of %2 seeds.") : tr("%1 fit, of %2 so far…")).arg(fitting).arg(locale().toString(tried_)));
    if (!done)
        tryMore();
    if (changed)
        Q_EMIT foundChanged();
}

} // namespace triptych
