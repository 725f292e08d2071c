#pragma once

#include "editor/ui/project/usage.h"
#include "editor/ui/window/workspace.h"

class QTabBar;

namespace triptych {

class FolderPage;
class NoticeBar;
class StatusBar;
class WelcomePage;

/// The editor's one window: menus, tabs, and the welcome page, a folder, a level or a library.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(EditorModes modes);
    ~MainWindow() override;

    void newLevel(const EditorMode& mode);
    /// A file or a folder. Tells the designer if it cannot be opened.
    void open(const QString& path);

    /// Null on the first tab.
    [[nodiscard]] LevelTab* currentTab() const { return front_; }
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
    void openSource(const std::shared_ptr<const Source>& source);
    /// With the libraries that it has changed, and the exports that are made on each save.
    bool save(LevelTab& tab, bool askForPath);
    bool write(OpenFile& file, const QString& path);

    // In main_notices.cpp
    void offerRecovery();
    void recover(const JournalFile& journal);
    void showFileNotice();

    // In main_project.cpp
    [[nodiscard]] std::vector<Action> projectActions();
    void openFolder(const QString& path);
    /// Puts the folder, or else the welcome page, in the first tab and shows it.
    void showHome(bool folder);
    void runInGame();

    void build();
    /// Makes every panel and menu again, in the current language. The levels and their histories stay.
    void rebuild();
    void attach(LevelTab& tab);
    void detach(LevelTab& tab);
    void addTab(const LevelPtr& level, const QString& path, Digest digest = Digest::None);
    /// The file's tab, which is added if it has none.
    LevelTab& tabFor(const std::shared_ptr<OpenFile>& file);
    void showTab(int index);
    /// False if the designer wants to keep the tab open.
    bool mayClose(LevelTab& tab);
    void closeTab(int index);
    [[nodiscard]] LevelTab* tabOf(const QString& path) const;
    [[nodiscard]] int indexOf(const LevelTab& tab) const;
    /// Makes a half-typed value count and ends any drag, so that a command sees the level that the designer sees.
    void settleInput();
    void refresh();

    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    EditorModes modes_;
    ActionSet actions_;
    Shelf shelf_;
    Usage usage_;
    /// In the order of the tab bar, after its first tab.
    std::vector<std::unique_ptr<LevelTab>> tabs_;
    LevelTab* front_ = nullptr;
    /// The same, unless that is a library.
    LevelTab* current_ = nullptr;
    std::vector<JournalFile> abandoned_;
    QString folder_;
    bool folderAtHome_ = false;
    QList<QMenu*> menus_;
    QTabBar* tabBar_ = nullptr;
    NoticeBar* recoveryNotice_ = nullptr;
    NoticeBar* fileNotice_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    WelcomePage* welcome_ = nullptr;
    FolderPage* folderPage_ = nullptr;
    std::map<const LevelTab*, QWidget*> libraryPages_;
    Workspace* workspace_ = nullptr;
    StatusBar* status_ = nullptr;
};

} // namespace triptych
