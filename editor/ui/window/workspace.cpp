#include "editor/ui/window/workspace.h"

#include "editor/ui/inspector/inspector.h"
#include "editor/ui/playtesting/playtest_panel.h"
#include "editor/ui/playtesting/sound_panel.h"
#include "editor/ui/project/libraries_panel.h"
#include "editor/ui/theme.h"
#include "editor/ui/window/history_panel.h"
#include "editor/ui/window/problems_panel.h"
#include "editor/ui/window/report_banner.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace triptych {
namespace {

constexpr const char* layoutKey = "window/docks";
constexpr const char* timelineKey = "window/timeline";

} // namespace

Workspace::Workspace(Shelf& shelf)
    : shelf_(shelf), viewport_(new Viewport), tools_(new QToolBar(tr("Tools"))), banner_(new ReportBanner),
      timelineWanted_(QSettings().value(timelineKey, true).toBool()) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(viewport_);
    setMenuWidget(banner_);
    connect(banner_, &ReportBanner::dismissed, this, [this] { banner_->present(current_->report = std::nullopt); });
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    tools_->setObjectName("toolBar");
    tools_->setMovable(false);
    tools_->setIconSize({22, 22});
    addToolBar(Qt::LeftToolBarArea, tools_);
    addDock(Palette, "palette", tr("Palette"));
    addDock(Inspecting, "inspector", tr("Inspector"));
    addDock(Outline, "outline", tr("Outline"));
    addDock(Finder, "finder", tr("Objects"));
    addDock(History, "history", tr("History"));
    addDock(ProblemList, "problems", tr("Problems"));
    addDock(Timeline, "timeline", tr("Timeline"));
    addDock(Playtests, "playtests", tr("Playtests"));
    addDock(Sounds, "sounds", tr("Sounds"));
    addDock(Libraries, "libraries", tr("Libraries"));
    arrangeDocks();
}

void Workspace::addDock(Panel panel, const char* name, const QString& title) {
    docks_[panel] = new QDockWidget(title, this);
    docks_[panel]->setObjectName(QString("dock.") + name);
    docks_[panel]->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    QLabel* label = plainLabel(title, "group");
    QToolButton* close = iconButton("close", tr("Hide this panel"));
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus);
    row->setContentsMargins(8, 3, 4, 3);
    row->addWidget(label, 1);
    row->addWidget(close);
    connect(close, &QToolButton::clicked, this, [this, panel] { toggle(docks_[panel]); });
    connect(docks_[panel], &QWidget::windowTitleChanged, label, &QLabel::setText);
    docks_[panel]->setTitleBarWidget(header);
    docks_[panel]->setWidget(stacks_[panel] = new QStackedWidget);
    // A click that no control takes the focus for ends any typing, before it changes what the field belongs to.
    stacks_[panel]->setFocusPolicy(Qt::ClickFocus);
    stacks_[panel]->setFocusProxy(viewport_);
}

void Workspace::arrangeDocks() {
    addDockWidget(Qt::LeftDockWidgetArea, docks_[Palette]);
    addDockWidget(Qt::RightDockWidgetArea, docks_[Inspecting]);
    addDockWidget(Qt::RightDockWidgetArea, docks_[Outline]);
    tabifyDockWidget(docks_[Outline], docks_[Finder]);
    tabifyDockWidget(docks_[Finder], docks_[History]);
    addDockWidget(Qt::BottomDockWidgetArea, docks_[ProblemList]);
    tabifyDockWidget(docks_[ProblemList], docks_[Timeline]);
    tabifyDockWidget(docks_[Timeline], docks_[Playtests]);
    tabifyDockWidget(docks_[Palette], docks_[Sounds]);
    tabifyDockWidget(docks_[Sounds], docks_[Libraries]);
    for (QDockWidget* dock : docks_)
        dock->setVisible(dock != docks_[Playtests] && dock != docks_[Sounds] && dock != docks_[Libraries]);
    docks_[Outline]->raise();
    showTab(current_);
    sizeDocks();
}

void Workspace::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    // Qt 6.11 leaves a spare bar of tabs over the panels. It would take their clicks.
    for (QTabBar* bar : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        bar->lower();
    // Sizes that are asked for before the window has its own are lost.
    if (std::exchange(sized_, true))
        return;
    if (restoreState(QSettings().value(layoutKey).toByteArray()))
        showTab(current_);
    else
        sizeDocks();
}

void Workspace::keyPressEvent(QKeyEvent* event) {
    // A field in any panel has been finished with, so the keys go back to the level.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        viewport_->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void Workspace::sizeDocks() {
    resizeDocks({docks_[Palette], docks_[Inspecting]}, {250, 292}, Qt::Horizontal);
    resizeDocks({docks_[Inspecting], docks_[Outline], docks_[ProblemList]}, {900, 280, 80}, Qt::Vertical);
}

void Workspace::toggle(QDockWidget* dock) {
    dock->setVisible(dock->isHidden());
    dock->raise();
    if (dock == docks_[Timeline])
        timelineWanted_ = !dock->isHidden();
    if (constexpr int roomForPlots = 230; dock == docks_[Playtests] && !dock->isHidden())
        resizeDocks({dock}, {roomForPlots}, Qt::Vertical);
}

void Workspace::runBots() {
    if (docks_[Playtests]->isHidden())
        toggle(docks_[Playtests]);
    docks_[Playtests]->raise();
    static_cast<PlaytestPanel*>(panels_[current_][Playtests])->start();
}

void Workspace::showLibraries() {
    docks_[Libraries]->show();
    docks_[Libraries]->raise();
}

void Workspace::saveLayout() const {
    QSettings().setValue(timelineKey, timelineWanted_);
    if (sized_)
        QSettings().setValue(layoutKey, saveState());
}

std::vector<Action> Workspace::layoutActions() {
    std::vector<Action> actions;
    actions.reserve(docks_.size() + 1);
    const auto hasTab = [this] { return current_ != nullptr; };
    for (QDockWidget* dock : docks_) {
        actions.push_back(
            {dock->objectName(),
             Menu::View,
             5,
             dock->windowTitle(),
             tr("Show or hide this panel."),
             {},
             {},
             [this, dock] { toggle(dock); },
             [this, dock] {
                 return current_ &&
                        panels_[current_][static_cast<std::size_t>(std::ranges::find(docks_, dock) - docks_.begin())];
             },
             [dock] { return !dock->isHidden(); }});
    }
    actions.push_back({"resetLayout",
                       Menu::View,
                       5,
                       tr("Reset Panels"),
                       tr("Put every panel back where it first was."),
                       {},
                       {},
                       [this] {
                           timelineWanted_ = true;
                           arrangeDocks();
                       },
                       hasTab});
    return actions;
}

void Workspace::addTab(LevelTab& tab) {
    auto* inspector = new Inspector(tab.document);
    const auto inspect = [inspector, &tab] {
        std::vector<Subject> subjects = tab.editor->subjects();
        subjects.push_back(levelSubject(tr("Level"), *tab.document.level()));
        subjects.back().footer = [&tab] { return tab.editor->makeLevelFooter(); };
        inspector->setSubjects(std::move(subjects));
    };
    inspect();
    connect(tab.editor.get(), &ModeEditor::stateChanged, inspector, inspect);

    auto* problems = new ProblemsPanel(tab.document, tab.checker);
    connect(&tab.checker, &Checker::checked, this, &Workspace::showProblemCount);
    connect(problems, &ProblemsPanel::chosen, this, [this, &tab](const Place& place) {
        viewport_->stop();
        if (const std::optional<Vec2> point = tab.editor->reveal(place))
            viewport_->lookAt(*point);
    });

    connect(tab.editor.get(), &ModeEditor::reported, this,
            [this, &tab](const Report& report) { banner_->present(tab.report = report); });
    connect(tab.editor.get(), &ModeEditor::lookAt, viewport_, &Viewport::lookAt);

    auto* playtests = new PlaytestPanel(tab.document, tab.trials);
    connect(playtests, &PlaytestPanel::heatChanged, viewport_, qOverload<>(&QWidget::update));
    connect(playtests, &PlaytestPanel::replayChosen, this, &Workspace::replayChosen);

    auto* libraries = new LibrariesPanel(tab.document, shelf_);
    connect(libraries, &LibrariesPanel::openWanted, this, &Workspace::fileChosen);

    panels_[&tab] = {tab.editor->makePalette(),
                     inspector,
                     tab.editor->makeOutline(),
                     tab.editor->makeFinder(),
                     new HistoryPanel(tab.document),
                     problems,
                     tab.editor->makeTimeline(),
                     playtests,
                     new SoundPanel(tab.document, viewport_->speaker()),
                     libraries};
    for (std::size_t panel = 0; panel < PanelCount; ++panel)
        if (panels_[&tab][panel])
            stacks_[panel]->addWidget(panels_[&tab][panel]);
}

void Workspace::removeTab(LevelTab& tab) {
    if (current_ == &tab)
        showTab(nullptr);
    qDeleteAll(panels_.extract(&tab).mapped());
}

void Workspace::showTab(LevelTab* tab) {
    current_ = tab;
    viewport_->setTab(tab);
    banner_->present(tab ? tab->report : std::nullopt);
    // The bar does not own what it is cleared of.
    qDeleteAll(tools_->actions());
    if (!tab)
        return;
    for (std::size_t panel = 0; panel < PanelCount; ++panel) {
        QWidget* shown = panels_[tab][panel];
        // A stack is as large as its largest page, unless the hidden ones give way.
        for (const auto& [other, panels] : panels_)
            if (QWidget* page = panels[panel])
                page->setSizePolicy(page == shown ? QSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred)
                                                  : QSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored));
        if (shown)
            stacks_[panel]->setCurrentWidget(shown);
    }
    docks_[Outline]->setWindowTitle(tab->editor->outlineTitle());
    showTimeline(panels_[tab][Timeline] != nullptr);
    if (const bool available = panels_[tab][Finder];
        available != std::exchange(finderAvailable_, available) || !available)
        docks_[Finder]->setVisible(available);
    fillToolBar(*tab->editor);
    showProblemCount();
}

void Workspace::fillToolBar(ModeEditor& editor) {
    constexpr std::size_t mostInOneColumn = 12;
    const int columns = editor.tools().size() > mostInOneColumn ? 2 : 1;
    for (const Menu menu : {Menu::Tools, Menu::View}) {
        auto* group = new QWidget;
        auto* grid = new QGridLayout(group);
        grid->setContentsMargins({});
        grid->setSpacing(1);
        for (const auto& [action, qt] : editor.actions().entries()) {
            if (action.menu != menu || action.icon.isEmpty() || (menu == Menu::Tools && !action.id.startsWith("tool.")))
                continue;
            QToolButton* button = editor.button(action.id);
            button->setIconSize(tools_->iconSize() - QSize(2, 2) * (columns - 1));
            grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        }
        if (menu == Menu::View)
            tools_->addSeparator();
        tools_->addWidget(group);
    }
}

void Workspace::showTimeline(bool available) {
    const bool shown = available && timelineWanted_;
    if (shown && docks_[Timeline]->isHidden() && docks_[ProblemList]->isVisible())
        problemsHeight_ = docks_[ProblemList]->height();
    docks_[Timeline]->setVisible(shown);
    if (shown)
        docks_[Timeline]->raise();
    else if (problemsHeight_ > 0)
        resizeDocks({docks_[ProblemList]}, {std::exchange(problemsHeight_, 0)}, Qt::Vertical);
}

void Workspace::showProblemCount() {
    const int count = current_ ? countOf(current_->checker.problems()) : 0;
    docks_[ProblemList]->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
}

} // namespace triptych
