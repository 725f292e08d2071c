#pragma once

#include "editor/ui/window/viewport.h"

#include <QMainWindow>

class QStackedWidget;

namespace triptych {

class ReportBanner;
class Shelf;

/// The viewport with the tools and docks around it. Each tab has its own panels, and the docks show the current tab's.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(Shelf& shelf);

    [[nodiscard]] Viewport& viewport() const { return *viewport_; }
    void addTab(LevelTab& tab);
    /// Call before the tab is destroyed.
    void removeTab(LevelTab& tab);
    void showTab(LevelTab* tab);

    /// Show or hide each dock, and put all back.
    [[nodiscard]] std::vector<Action> layoutActions();
    void saveLayout() const;
    void runBots();
    void showLibraries();

Q_SIGNALS:
    void fileChosen(const QString& path);
    void replayChosen(const triptych::Replay& replay);

private:
    enum Panel : std::size_t {
        Palette,
        Inspecting,
        Outline,
        Finder,
        History,
        ProblemList,
        Timeline,
        Playtests,
        Sounds,
        Libraries,
        PanelCount
    };

    void addDock(Panel panel, const char* name, const QString& title);
    void arrangeDocks();
    void sizeDocks();
    void toggle(QDockWidget* dock);
    void fillToolBar(ModeEditor& editor);
    void showTimeline(bool available);
    void showProblemCount();
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Shelf& shelf_;
    Viewport* viewport_;
    QToolBar* tools_;
    ReportBanner* banner_;
    std::array<QDockWidget*, PanelCount> docks_{};
    std::array<QStackedWidget*, PanelCount> stacks_{};
    std::map<const LevelTab*, std::array<QWidget*, PanelCount>> panels_;
    LevelTab* current_ = nullptr;
    bool finderAvailable_ = true;
    bool sized_ = false;
    /// The timeline is hidden for modes that have none, so its dock alone cannot say what the designer wants.
    bool timelineWanted_;
    /// While the timeline shares its place and makes it taller.
    int problemsHeight_ = 0;
};

} // namespace triptych
