// The commands that every mode has, and the menus and toolbar that are made from them.
#include "editor/ui/dialogs.h"
#include "editor/ui/language.h"
#include "editor/ui/playtesting/play_bar.h"
#include "editor/ui/theme.h"
#include "editor/ui/window/command_palette.h"
#include "editor/ui/window/main_window.h"
#include "editor/ui/window/status_bar.h"
#include "runtime/sim/mode.h"

#include <QApplication>
#include <QMenuBar>
#include <QTabBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace triptych {
namespace {

/// The platform's keys for a command, with ours first where it has none that everyone knows.
QList<QKeySequence> platformKeys(QKeySequence::StandardKey standard, const char* usual = nullptr) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (usual && !keys.contains(QKeySequence(usual)))
        keys.prepend(QKeySequence(usual));
    return keys;
}

} // namespace

std::vector<Action> MainWindow::fileActions() {
    const auto hasTab = [this] { return front_ != nullptr; };
    std::vector<Action> actions;
    for (const EditorMode& mode : modes_)
        actions.push_back({"new." + toQt(mode.rules->id()), Menu::File, 0, toQt(mode.title), toQt(mode.summary), "new",
                           actions.empty() ? platformKeys(QKeySequence::New) : QList<QKeySequence>(),
                           [this, &mode] { newLevel(mode); }});
    actions.insert(actions.end(), {
                                      {"open", Menu::File, 0, tr("&Open…"), tr("Open levels from files."), "open",
                                       platformKeys(QKeySequence::Open), [this] { browse(); }},
                                      {"welcome",
                                       Menu::File,
                                       0,
                                       tr("Samples and &Recent Files"),
                                       tr("Show the welcome page."),
                                       {},
                                       {},
                                       [this] { showHome(false); }},
                                      {"save", Menu::File, 1, tr("&Save"), tr("Write the level to its file."), "save",
                                       platformKeys(QKeySequence::Save), [this] { save(*front_, false); }, hasTab},
                                      {"saveAs",
                                       Menu::File,
                                       1,
                                       tr("Save &As…"),
                                       tr("Write the level to another file."),
                                       {},
                                       platformKeys(QKeySequence::SaveAs, "Ctrl+Shift+S"),
                                       [this] { save(*front_, true); },
                                       [this] { return current_ != nullptr; }},
                                      {"close",
                                       Menu::File,
                                       3,
                                       tr("&Close Level"),
                                       tr("Close this tab."),
                                       {},
                                       platformKeys(QKeySequence::Close, "Ctrl+W"),
                                       [this] { closeTab(indexOf(*front_)); },
                                       hasTab},
                                      {"quit",
                                       Menu::File,
                                       3,
                                       tr("&Quit"),
                                       tr("Close every level and leave Triptych."),
                                       {},
                                       platformKeys(QKeySequence::Quit, "Ctrl+Q"),
                                       [this] { close(); },
                                       {},
                                       {},
                                       QAction::QuitRole},
                                  });
    return actions;
}

std::vector<Action> MainWindow::editActions() {
    return {
        {"undo", Menu::Edit, 0, tr("&Undo"), tr("Take back the last change."), "undo", platformKeys(QKeySequence::Undo),
         [this] { front_->document.undo(); }, [this] { return front_ && front_->document.canUndo(); }},
        {"redo", Menu::Edit, 0, tr("&Redo"), tr("Make the change that was last undone."), "redo",
         platformKeys(QKeySequence::Redo, "Ctrl+Shift+Z"), [this] { front_->document.redo(); },
         [this] { return front_ && front_->document.canRedo(); }},
        {"commands",
         Menu::Help,
         0,
         tr("&Find a Command…"),
         tr("Search all commands by name."),
         "search",
         {QKeySequence("Ctrl+K")},
         [this] { (new CommandPalette(this, menus_))->show(); }},
        {"about",
         Menu::Help,
         1,
         tr("&About Triptych"),
         tr("Show the version and the licence."),
         {},
         {},
         [this] { Dialogs::showAbout(this); },
         {},
         {},
         QAction::AboutRole},
        {"aboutQt",
         Menu::Help,
         1,
         tr("About &Qt"),
         tr("Show the version and the licences of Qt."),
         {},
         {},
         [] { QApplication::aboutQt(); },
         {},
         {},
         QAction::AboutQtRole},
    };
}

std::vector<Action> MainWindow::viewActions() {
    const auto editing = [this] { return current_ && !viewport().playing(); };
    const auto turnTab = [this](int by) {
        tabBar_->setCurrentIndex((tabBar_->currentIndex() + by + tabBar_->count()) % tabBar_->count());
    };
    const auto theme = [](const char* id, const QString& text, Theme which) {
        return Action{id,
                      Menu::Settings,
                      0,
                      text,
                      tr("Change the colours of the window."),
                      {},
                      {},
                      [which] { applyTheme(which); },
                      {},
                      [which] { return chosenTheme() == which; }};
    };
    return {
        {"zoomIn", Menu::View, 0, tr("Zoom &In"), tr("Look closer. The wheel does this too."), "zoom-in",
         platformKeys(QKeySequence::ZoomIn) << QKeySequence("Ctrl+="), [this] { viewport().zoomBy(+1); }, editing},
        {"zoomOut", Menu::View, 0, tr("Zoom &Out"), tr("See more. The wheel does this too."), "zoom-out",
         platformKeys(QKeySequence::ZoomOut), [this] { viewport().zoomBy(-1); }, editing},
        {"actualSize",
         Menu::View,
         0,
         tr("&Actual Size"),
         tr("Zoom to 100%."),
         {},
         {QKeySequence("Ctrl+0")},
         [this] { viewport().zoomTo(1); },
         editing},
        {"fit",
         Menu::View,
         0,
         tr("&Fit Level"),
         tr("Show the whole level."),
         "fit",
         {Qt::Key_F},
         [this] { viewport().fit(); },
         editing},
        {"minimap",
         Menu::View,
         0,
         tr("Minimap"),
         tr("Show the whole level in a corner while much of it is out of sight. Click or drag there to move the view."),
         "minimap",
         {QKeySequence("Shift+M")},
         [this] { viewport().minimap().setWanted(!viewport().minimap().wanted()); },
         editing,
         [this] { return viewport().minimap().wanted(); }},
        {"nextTab",
         Menu::View,
         4,
         tr("&Next Tab"),
         tr("Go to the tab on the right."),
         {},
         platformKeys(QKeySequence::NextChild, "Ctrl+PgDown"),
         [turnTab] { turnTab(+1); }},
        {"previousTab",
         Menu::View,
         4,
         tr("&Previous Tab"),
         tr("Go to the tab on the left."),
         {},
         platformKeys(QKeySequence::PreviousChild, "Ctrl+PgUp"),
         [turnTab] { turnTab(-1); }},
        theme("darkTheme", tr("&Dark Theme"), Theme::Dark),
        theme("lightTheme", tr("&Light Theme"), Theme::Light),
    };
}

std::vector<Action> MainWindow::languageActions() {
    std::vector<Action> actions;
    for (const QString& code : QStringList{QString()} + languages())
        actions.push_back({"language." + code,
                           Menu::Settings,
                           1,
                           code.isEmpty() ? tr("Language of the System") : nameOfLanguage(code),
                           tr("Change the language of the editor and the games."),
                           {},
                           {},
                           [this, code] {
                               chooseLanguage(code);
                               // Later, because this action is among what is replaced.
                               QTimer::singleShot(0, this, &MainWindow::rebuild);
                           },
                           {},
                           [code, chosen = chosenLanguage()] { return code == chosen; }});
    return actions;
}

void MainWindow::buildBars() {
    for (const auto& group : {fileActions(), projectActions(), editActions(), viewActions(), languageActions(),
                              playActions(), sessionActions(), workspace_->layoutActions()})
        actions_.add(group);
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("&View"), tr("&Tools"), tr("&Level"), tr("&Play"),
                                 tr("&Settings"), tr("&Help")}) {
        menus_.append(menuBar()->addMenu(title));
        menus_.back()->setToolTipsVisible(true);
        connect(menus_.back(), &QMenu::aboutToShow, this, &MainWindow::refresh);
    }

    QToolBar* bar = addToolBar(tr("Main"));
    bar->setObjectName("mainBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->addActions({actions_.entries().front().qt, actions_.find("open"), actions_.find("save")});
    bar->addSeparator();
    bar->addActions({actions_.find("undo"), actions_.find("redo")});
    bar->addSeparator();
    bar->addWidget(tabBar_);
    bar->addActions({actions_.find("fit"), actions_.find("commands")});
    bar->addSeparator();
    for (const char* id : {"playtest", "play", "playHere", "stop"}) {
        bar->addAction(actions_.find(id));
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(actions_.find(id)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setObjectName(id);
    }
    status_->setPlayBar(new PlayBar(viewport(), actions_));
    actions_.find("play")->setIcon(icon("play", Qt::white));
    actions_.find("play")->setIconVisibleInMenu(false);
}

void MainWindow::fillMenus() {
    std::multimap<std::pair<Menu, int>, QAction*> sorted;
    for (const ActionSet* set : {&actions_, current_ ? &current_->editor->actions() : nullptr})
        for (const auto& [action, qt] : set ? std::span(set->entries()) : std::span<const ActionSet::Entry>())
            sorted.emplace(std::pair(action.menu, action.group), qt);
    for (QMenu* menu : menus_)
        menu->clear();
    for (std::pair<Menu, int> last; const auto& [place, action] : sorted) {
        QMenu* menu = menus_[static_cast<int>(place.first)];
        if (std::exchange(last, place) != place && !menu->isEmpty())
            menu->addSeparator();
        menu->addAction(action);
    }
    for (QMenu* menu : menus_)
        menu->menuAction()->setEnabled(!menu->isEmpty());
}

} // namespace triptych
