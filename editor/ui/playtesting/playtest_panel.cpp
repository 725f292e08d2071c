#include "editor/ui/playtesting/playtest_panel.h"

#include "editor/document/background.h"
#include "editor/document/files.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/playtesting/plot.h"
#include "editor/ui/theme.h"
#include "runtime/gl/hud.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QStringListModel>
#include <QWheelEvent>

namespace triptych {
namespace {

/// The wheel scrolls it sideways.
class Strip final : public QScrollArea {
    void wheelEvent(QWheelEvent* event) override {
        const QPoint turn = event->angleDelta();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn.x() - turn.y());
    }
};

template <class Enum>
QString labelOf(Enum value) {
    return toQt(options(Type<Enum>())[static_cast<std::size_t>(value)].label);
}

QWidget* plotsOf(const Trials& trials) {
    std::vector<std::vector<Plot::Series>> measures;
    for (const Skill skill : allSkills) {
        for (const Playtest* report : {trials.earlierReport.get(), trials.report.get()}) {
            const std::vector<Summary> summaries = report ? summarize(report->runsAt(skill)) : std::vector<Summary>();
            measures.resize(std::max(measures.size(), summaries.size()));
            for (std::size_t index = 0; const Summary& summary : summaries)
                measures[index++].push_back({skill, report != trials.report.get(), summary});
        }
    }
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    for (std::vector<Plot::Series>& series : measures) {
        auto* plot = new Plot(std::move(series));
        row->addWidget(plot, plot->minimumWidth());
    }
    return page;
}

QLabel* legend() {
    QStringList entries;
    for (const Skill skill : allSkills)
        entries.append(
            QString("<font color='%1'>■</font>&nbsp;%2").arg(colourOf(skill).name(), labelOf(skill).toHtmlEscaped()));
    return new QLabel(entries.join(" &nbsp; "));
}

} // namespace

PlaytestPanel::PlaytestPanel(Document& document, Trials& trials)
    : document_(document), trials_(trials), count_(new QSpinBox), run_(new QPushButton),
      export_(new QPushButton(tr("Export…"))), progress_(new QProgressBar), heat_(new QComboBox),
      state_(plainLabel({}, "quiet")), plots_(new Strip), runList_(new QListView), runs_(new QStringListModel(this)) {
    plots_->setWidgetResizable(true);
    plots_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    runList_->setObjectName("playedRuns");
    runList_->setAccessibleName(tr("Runs"));
    runList_->setToolTip(tr("Click a run to watch it."));
    runList_->setModel(runs_);
    runList_->setUniformItemSizes(true);
    runList_->setEditTriggers({});
    runList_->setFocusPolicy(Qt::TabFocus);
    runList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    runList_->setFixedWidth(fontMetrics().horizontalAdvance('c') * 27);
    state_->setObjectName("playtestState");
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* body = new QHBoxLayout;
    body->addWidget(plots_, 1);
    body->addWidget(runList_);
    auto* footer = new QHBoxLayout;
    footer->addWidget(legend());
    footer->addSpacing(12);
    footer->addWidget(state_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 4, 2);
    column->setSpacing(3);
    column->addLayout(controls());
    column->addLayout(body, 1);
    column->addLayout(footer);

    const auto watch = [this](const QModelIndex& index) {
        const PlayedRun& run = trials_.report->runs[toIndex(index.row())];
        Q_EMIT replayChosen(recordBotRun(trials_.report->level, run.seed, run.skill));
    };
    connect(runList_, &QListView::clicked, this, watch);
    connect(runList_, &QListView::activated, this, watch);
    polling_.setInterval(100);
    connect(&polling_, &QTimer::timeout, this, [this] { progress_->setValue(*done_); });
    connect(&running_, &QFutureWatcherBase::finished, this, &PlaytestPanel::finish);
    connect(&document, &Document::changed, this, &PlaytestPanel::showState);
    showReport();
}

PlaytestPanel::~PlaytestPanel() {
    if (cancellation_)
        cancellation_->request();
}

QLayout* PlaytestPanel::controls() {
    constexpr int mostRuns = 10'000;
    count_->setObjectName("runCount");
    count_->setAccessibleName(tr("Runs at each skill"));
    count_->setRange(1, mostRuns);
    count_->setValue(trials_.report ? trials_.report->plan.runs : 30);
    run_->setObjectName("runBots");
    export_->setObjectName("exportReport");
    heat_->setObjectName("heat");
    heat_->setAccessibleName(tr("Heatmap"));
    heat_->addItems({tr("No heatmap"), tr("Where they went"), tr("Where they failed")});
    heat_->setCurrentIndex(static_cast<int>(trials_.heat));
    for (QWidget* widget : std::initializer_list<QWidget*>{run_, export_, heat_})
        widget->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout;
    row->addWidget(run_);
    row->addWidget(count_);
    row->addWidget(plainLabel(tr("at each skill")));
    row->addWidget(progress_, 100);
    row->addStretch(1);
    row->addWidget(heat_);
    row->addWidget(export_);

    connect(run_, &QPushButton::clicked, this, [this] { cancellation_ ? cancel() : start(); });
    connect(export_, &QPushButton::clicked, this, &PlaytestPanel::exportReport);
    connect(heat_, &QComboBox::currentIndexChanged, this, [this](int index) {
        trials_.heat = static_cast<Trials::Heat>(index);
        Q_EMIT heatChanged();
    });
    return row;
}

void PlaytestPanel::start() {
    cancel();
    count_->interpretText();
    const PlaytestPlan plan{{1}, count_->value(), {allSkills.begin(), allSkills.end()}};
    done_ = std::make_shared<std::atomic<int>>(0);
    running_.setFuture(
        inBackground([level = document_.level(), plan, cancellation = cancellation_.emplace(), done = done_] {
            return std::make_shared<const Playtest>(playtest(level, plan, cancellation, [&] { ++*done; }));
        }));
    progress_->setRange(0, plan.runs * countOf(plan.skills));
    progress_->setValue(0);
    polling_.start();
    showState();
}

void PlaytestPanel::cancel() {
    if (const std::optional<Cancellation> underWay = std::exchange(cancellation_, {}))
        underWay->request();
    polling_.stop();
    showState();
}

void PlaytestPanel::finish() {
    if (!cancellation_)
        return;
    cancel();
    const std::shared_ptr<const Playtest> report = running_.result();
    if (!trials_.report)
        heat_->setCurrentIndex(static_cast<int>(Trials::Heat::Visits));
    else if (!trials_.report->level->sameAs(*report->level))
        trials_.earlierReport = trials_.report;
    trials_.report = report;
    showReport();
    Q_EMIT heatChanged();
}

void PlaytestPanel::showReport() {
    QStringList lines;
    if (trials_.report) {
        for (const PlayedRun& run : trials_.report->runs)
            lines.append(tr("%1 %2: %3, %4")
                             .arg(labelOf(run.skill), QString::number(run.seed.value), labelOf(run.outcome),
                                  toQt(hud::clock(run.ticks))));
        plots_->setWidget(plotsOf(trials_));
    } else {
        QLabel* invitation = plainLabel(
            tr("Bots of three skills play the level, and report how it went. You can go on editing meanwhile."),
            "quiet");
        invitation->setAlignment(Qt::AlignCenter);
        invitation->setWordWrap(true);
        plots_->setWidget(invitation);
    }
    runs_->setStringList(lines);
    runList_->setVisible(trials_.report != nullptr);
    showState();
}

void PlaytestPanel::showState() {
    run_->setText(cancellation_ ? tr("Cancel") : tr("Run Bots"));
    progress_->setVisible(cancellation_.has_value());
    export_->setEnabled(trials_.report != nullptr);
    heat_->setEnabled(trials_.report != nullptr);
    state_->setText(trials_.report && trials_.report->level != document_.level()
                        ? tr("The level has changed since this report.")
                    : trials_.earlierReport ? tr("Hollow bars are from before the last edits.")
                                            : QString());
}

void PlaytestPanel::exportReport() {
    const auto choice = Dialogs::pathToExport(
        window(), document_.title().replace('/', '-') + "-playtest",
        {{"csv", triptych::tr("A row for each run")}, {"json", triptych::tr("The summary and each run")}});
    if (!choice)
        return;
    const auto& [path, format] = *choice;
    if (const Result<> written = writeBeside(
            document_, path, format.suffix == "csv" ? playtestCsv(*trials_.report) : playtestJson(*trials_.report));
        !written)
        Dialogs::showError(window(), tr("The report could not be exported."), written.error());
}

} // namespace triptych
