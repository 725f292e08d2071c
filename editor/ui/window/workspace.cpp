#include "editor/ui/window/workspace.h"

#include "editor/ui/inspector/inspector.h"
#include "editor/ui/window/history_panel.h"
#include "editor/ui/window/problems_panel.h"

#include <QDockWidget>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace triptych {
namespace {

constexpr const char* layoutKey = "window/docks";

} // namespace

Workspace::Workspace() : viewport_(new Viewport), tools_(new QToolBar(tr("Tools"))) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(viewport_);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    tools_->setObjectName("toolBar");
    tools_->setMovable(false);
    tools_->setIconSize({22, 22});
    addToolBar(Qt::LeftToolBarArea, tools_);
    addDock(Palette, "palette", tr("Palette"));
    addDock(Inspecting, "inspector", tr("Inspector"));
    addDock(Outline, "layers", tr("Layers"));
    addDock(History, "history", tr("History"));
    addDock(ProblemList, "problems", tr("Problems"));
    arrangeDocks();
    restoreState(QSettings().value(layoutKey).toByteArray());
}

void Workspace::addDock(Panel panel, const char* name, const QString& title) {
    docks_[panel] = new QDockWidget(title, this);
    docks_[panel]->setObjectName(QString("dock.") + name);
    docks_[panel]->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    docks_[panel]->setWidget(stacks_[panel] = new QStackedWidget);
}

void Workspace::arrangeDocks() {
    addDockWidget(Qt::LeftDockWidgetArea, docks_[Palette]);
    addDockWidget(Qt::RightDockWidgetArea, docks_[Inspecting]);
    addDockWidget(Qt::RightDockWidgetArea, docks_[Outline]);
    tabifyDockWidget(docks_[Outline], docks_[History]);
    addDockWidget(Qt::BottomDockWidgetArea, docks_[ProblemList]);
    for (QDockWidget* dock : docks_)
        dock->show();
    docks_[Outline]->raise();
    resizeDocks({docks_[Palette], docks_[Inspecting]}, {228, 300}, Qt::Horizontal);
    resizeDocks({docks_[Inspecting], docks_[Outline], docks_[ProblemList]}, {900, 280, 80}, Qt::Vertical);
}

void Workspace::saveLayout() const {
    QSettings().setValue(layoutKey, saveState());
}

std::vector<Action> Workspace::layoutActions() {
    std::vector<Action> actions;
    const auto hasTab = [this] { return current_ != nullptr; };
    for (QDockWidget* dock : docks_) {
        const auto toggle = [dock] {
            dock->setVisible(dock->isHidden());
            dock->raise();
        };
        actions.push_back({dock->objectName(),
                           Menu::View,
                           5,
                           dock->windowTitle(),
                           tr("Show or hide this panel."),
                           {},
                           {},
                           toggle,
                           hasTab,
                           [dock] { return !dock->isHidden(); }});
    }
    actions.push_back({"resetLayout",
                       Menu::View,
                       5,
                       tr("Reset Panels"),
                       tr("Put every panel back where it first was."),
                       {},
                       {},
                       [this] { arrangeDocks(); },
                       hasTab});
    return actions;
}

void Workspace::addTab(LevelTab& tab) {
    auto* inspector = new Inspector(tab.document);
    const auto inspect = [inspector, &tab] {
        std::vector<Subject> subjects = tab.editor->subjects();
        subjects.push_back(levelSubject(tr("Level"), *tab.document.level()));
        inspector->setSubjects(std::move(subjects));
    };
    inspect();
    connect(tab.editor.get(), &ModeEditor::stateChanged, inspector, inspect);
    connect(inspector, &Inspector::finished, viewport_, qOverload<>(&QWidget::setFocus));

    auto* problems = new ProblemsPanel(tab.document, tab.checker);
    connect(&tab.checker, &Checker::checked, this, &Workspace::showProblemCount);
    connect(problems, &ProblemsPanel::chosen, this, [this, &tab](const Place& place) {
        viewport_->stop();
        if (const std::optional<Vec2> point = tab.editor->reveal(place))
            viewport_->lookAt(*point);
    });

    panels_[&tab] = {tab.editor->makePalette(), inspector, tab.editor->makeOutline(), new HistoryPanel(tab.document),
                     problems};
    for (std::size_t panel = 0; panel < PanelCount; ++panel)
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
    tools_->clear();
    if (!tab)
        return;
    for (std::size_t panel = 0; panel < PanelCount; ++panel)
        stacks_[panel]->setCurrentWidget(panels_[tab][panel]);
    for (const std::unique_ptr<Tool>& tool : tab->editor->tools())
        tools_->addAction(tab->editor->actions().find("tool." + tool->info().id));
    tools_->addSeparator();
    for (const auto& [action, qt] : tab->editor->actions().entries())
        if (action.menu == Menu::View)
            tools_->addAction(qt);
    showProblemCount();
}

void Workspace::showProblemCount() {
    const int count = current_ ? countOf(current_->checker.problems()) : 0;
    docks_[ProblemList]->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
}

} // namespace triptych
