// What reaches beyond one level: folders, libraries, exports and the designer's own game.
#include "editor/ui/dialogs.h"
#include "editor/ui/project/exports.h"
#include "editor/ui/project/folder_page.h"
#include "editor/ui/project/game_command.h"
#include "editor/ui/theme.h"
#include "editor/ui/window/main_window.h"
#include "editor/ui/window/welcome_page.h"

#include <QDir>
#include <QStackedWidget>
#include <QTabBar>

namespace triptych {

std::vector<Action> MainWindow::projectActions() {
    const auto hasLevel = [this] { return current_ != nullptr; };
    const auto hasExports = [this] { return current_ && !current_->document.level()->exports.empty(); };
    std::vector<Action> actions{
        {"openFolder",
         Menu::File,
         0,
         tr("Open &Folder…"),
         tr("See the levels of a folder and how they are linked, and search them."),
         {},
         {QKeySequence("Ctrl+Shift+O")},
         [this] { openFolder(Dialogs::folderToOpen(this)); }},
        {"showFolder",
         Menu::File,
         0,
         tr("Show Fol&der"),
         tr("Go back to the folder that is open."),
         {},
         {QKeySequence("Ctrl+Shift+F")},
         [this] { showHome(true); },
         [this] { return !folder_.isEmpty(); }},
        {"exportGame",
         Menu::File,
         2,
         tr("Export for a &Game…"),
         tr("Write the level with its art, sounds and data to a folder that any engine can read."),
         {},
         {},
         [this] { Exports(this, *current_).toGame(); },
         hasLevel},
    };
    for (const EditorMode& mode : modes_)
        if (const Exchange* exchange = mode.exchange)
            actions.push_back({"export." + exchange->program().toLower(),
                               Menu::File,
                               2,
                               tr("&Export to %1…").arg(exchange->program()),
                               tr("Write a map that looks the same there, and that opens here again as this level."),
                               {},
                               {QKeySequence("Ctrl+E")},
                               [this, exchange] { Exports(this, *current_).to(*exchange); },
                               [this, &mode] { return current_ && &current_->mode() == &mode; }});
    actions.append_range(std::vector<Action>{
        {"exportAgain",
         Menu::File,
         2,
         tr("Export Agai&n"),
         tr("Repeat every export that this level remembers."),
         {},
         {QKeySequence("Ctrl+Shift+E")},
         [this] { Exports(this, *current_).repeat(false); },
         hasExports},
        {"exports",
         Menu::File,
         2,
         tr("Exports on Each Sa&ve…"),
         tr("Choose which exports are repeated on each save, or forget one."),
         {},
         {},
         [this] { Exports(this, *current_).arrange(); },
         hasExports},
        {"libraries",
         Menu::File,
         1,
         tr("Share with Other Levels…"),
         tr("Move definitions into a library, or use one."),
         "link",
         {},
         [this] { workspace_->showLibraries(); },
         hasLevel},
        {"runInGame",
         Menu::Play,
         4,
         tr("Run in Your &Game"),
         tr("Save and export the level, and start your own game on it."),
         {},
         {QKeySequence("Ctrl+F5")},
         [this] { runInGame(); },
         hasLevel},
        {"gameCommand",
         Menu::Settings,
         2,
         tr("&Your Game…"),
         tr("Set the command that starts your own game."),
         {},
         {},
         [this] { GameCommand::ask(this); }},
    });
    return actions;
}

void MainWindow::openFolder(const QString& path) {
    if (path.isEmpty())
        return;
    folder_ = realPath(path);
    WelcomePage::rememberFile(folder_);
    if (FolderPage* old = std::exchange(folderPage_, nullptr))
        old->deleteLater();
    showHome(true);
}

void MainWindow::showHome(bool folder) {
    folderAtHome_ = folder;
    if (folder && !folderPage_) {
        pages_->addWidget(folderPage_ = new FolderPage(modes_, folder_, shelf_, devicePixelRatioF()));
        connect(
            folderPage_, &FolderPage::chosen, this,
            [this](const QString& path, const Place& place) {
                open(path);
                if (current_ && current_ == tabOf(path) && !place.thing.empty())
                    if (const std::optional<Vec2> point = current_->editor->reveal(place))
                        viewport().lookAt(*point);
            },
            Qt::QueuedConnection);
    }
    tabBar_->setTabText(0, folder ? withoutMnemonics(QDir(folder_).dirName()) : tr("Welcome"));
    tabBar_->setTabIcon(0, folder ? icon("open") : QIcon());
    tabBar_->currentIndex() == 0 ? showTab(0) : tabBar_->setCurrentIndex(0);
}

void MainWindow::runInGame() {
    LevelTab& tab = *current_;
    viewport().stop();
    if ((!GameCommand::isSet() && !GameCommand::ask(this)) || !save(tab, false) || !Exports(this, tab).repeat(false))
        return;
    if (const Result<> started = GameCommand::launch(*tab.document.level(), tab.document.path()); !started)
        Dialogs::showError(this, tr("Your game could not be started."), started.error());
}

} // namespace triptych
