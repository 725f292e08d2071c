#pragma once

#include "editor/ui/window/workspace.h"

class QTabBar;

namespace triptych {

class StatusBar;
class WelcomePage;

/// The editor's one window: menus, tabs, and either the welcome page or a level.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(EditorModes modes);
    ~MainWindow() override;

    void newLevel(const EditorMode& mode);
    /// Tells the designer if the file cannot be opened.
    void open(const QString& path);

    /// Null on the welcome page.
    [[nodiscard]] LevelTab* currentTab() const { return current_; }
    [[nodiscard]] Viewport& viewport() const { return workspace_->viewport(); }

private:
    // In main_actions.cpp
    [[nodiscard]] std::vector<Action> fileActions();
    [[nodiscard]] std::vector<Action> editActions();
    [[nodiscard]] std::vector<Action> viewActions();
    [[nodiscard]] std::vector<Action> languageActions();
    void buildBars();
    void fillMenus();

    // In main_play.cpp
    [[nodiscard]] std::vector<Action> playActions();
    [[nodiscard]] std::vector<Action> sessionActions();
    void saveReplay();
    void openReplay(const Source& source);
    /// On the current level if it plays the same, and else in a tab of its own.
    void watch(const Replay& replay);

    // In main_files.cpp
    void browse();
    void openDropped(const QString& path);
    bool save(LevelTab& tab, bool askForPath);
    void exportTo(const Exchange& exchange);

    void build();
    /// Makes every panel and menu again, in the current language. The levels and their histories stay.
    void rebuild();
    void attach(LevelTab& tab);
    void addTab(LevelPtr level, const QString& path);
    void showTab(int index);
    /// False if the designer wants to keep the tab open.
    bool mayClose(LevelTab& tab);
    void closeTab(int index);
    [[nodiscard]] const LevelTab* tabOf(const QString& path) const;
    [[nodiscard]] int indexOf(const LevelTab& tab) const;
    /// Makes a half-typed value count and ends any drag, so that a command sees the level that the designer sees.
    void settleInput();
    void refresh();

    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    EditorModes modes_;
    ActionSet actions_;
    /// In the order of the tab bar, whose first tab is the welcome page.
    std::vector<std::unique_ptr<LevelTab>> tabs_;
    LevelTab* current_ = nullptr;
    QList<QMenu*> menus_;
    QTabBar* tabBar_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    WelcomePage* welcome_ = nullptr;
    Workspace* workspace_ = nullptr;
    StatusBar* status_ = nullptr;
};

} // namespace triptych
