#include "editor/ui/window/main_window.h"

#include "editor/document/files.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/theme.h"
#include "editor/ui/window/status_bar.h"
#include "editor/ui/window/welcome_page.h"
#include "runtime/sim/level_file.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QFileOpenEvent>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace triptych {
namespace {

constexpr const char* geometryKey = "window/geometry";

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

} // namespace

MainWindow::MainWindow(EditorModes modes) : modes_(modes) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&actions_, &ActionSet::aboutToRun, this, &MainWindow::settleInput);
    connect(&actions_, &ActionSet::ran, this, &MainWindow::refresh);
    qApp->installEventFilter(this);
    build();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 28)));
    showTab(0);
}

void MainWindow::build() {
    tabBar_ = new QTabBar;
    pages_ = new QStackedWidget;
    welcome_ = new WelcomePage(modes_);
    workspace_ = new Workspace;
    status_ = new StatusBar;
    // A level that is open is played as it is now, saved or not.
    viewport().setTravel([this](const LinkedFile& file) {
        const LevelTab* open = tabOf(toQt(file.path));
        return destinationOf(modes_, open ? open->document.level() : loadLevel(toQt(file.path)));
    });
    pages_->addWidget(welcome_);
    pages_->addWidget(workspace_);
    setCentralWidget(pages_);
    setStatusBar(status_);
    tabBar_->setObjectName("tabs");
    tabBar_->setDrawBase(false);
    tabBar_->setExpanding(false);
    tabBar_->setElideMode(Qt::ElideMiddle);
    tabBar_->setFocusPolicy(Qt::TabFocus);
    tabBar_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    tabBar_->addTab(tr("Welcome"));
    buildBars();

    connect(tabBar_, &QTabBar::currentChanged, this, &MainWindow::showTab);
    connect(welcome_, &WelcomePage::newChosen, this, &MainWindow::newLevel);
    connect(welcome_, &WelcomePage::fileChosen, this, &MainWindow::open);
    connect(welcome_, &WelcomePage::browseChosen, this, &MainWindow::browse);
    connect(workspace_, &Workspace::replayChosen, this, &MainWindow::watch);
    connect(&viewport(), &Viewport::playChanged, this, &MainWindow::refresh);
    connect(&viewport(), &Viewport::viewChanged, this, [this] { status_->describe(current_, viewport()); });
}

void MainWindow::rebuild() {
    const int shown = tabBar_->currentIndex();
    workspace_->saveLayout();
    tabBar_->setCurrentIndex(0);
    viewport().disconnect(this);
    for (const std::unique_ptr<LevelTab>& tab : tabs_)
        workspace_->removeTab(*tab);
    delete status_;
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(std::exchange(menus_, {}));
    actions_.clear();

    build();
    for (const std::unique_ptr<LevelTab>& tab : tabs_) {
        tab->renewEditor();
        attach(*tab);
    }
    tabBar_->setCurrentIndex(shown);
    showTab(shown);
}

MainWindow::~MainWindow() {
    viewport().disconnect(this);
    for (const std::unique_ptr<LevelTab>& tab : tabs_)
        workspace_->removeTab(*tab);
}

void MainWindow::newLevel(const EditorMode& mode) {
    addTab(*starterLevel(*mode.rules), {});
}

void MainWindow::addTab(LevelPtr level, const QString& path) {
    const EditorMode& mode = modeOf(modes_, *level);
    LevelTab& tab = *tabs_.emplace_back(std::make_unique<LevelTab>(mode, std::move(level), path));
    connect(&tab.document, &Document::changed, this, &MainWindow::refresh);
    connect(&tab.document, &Document::saved, this, &MainWindow::refresh);
    attach(tab);
    tabBar_->setCurrentIndex(indexOf(tab));
}

void MainWindow::attach(LevelTab& tab) {
    workspace_->addTab(tab);
    connect(tab.editor.get(), &ModeEditor::stateChanged, this, &MainWindow::refresh);
    connect(&tab.editor->actions(), &ActionSet::aboutToRun, this, &MainWindow::settleInput);
    connect(&tab.editor->actions(), &ActionSet::ran, this, &MainWindow::refresh);

    const int index = tabBar_->addTab({});
    QToolButton* close = iconButton("close", tr("Close this level"));
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, this, [this, &tab] { closeTab(indexOf(tab)); });
    tabBar_->setTabButton(index, QTabBar::RightSide, close);
}

const LevelTab* MainWindow::tabOf(const QString& path) const {
    const QString file = QFileInfo(path).canonicalFilePath();
    for (const std::unique_ptr<LevelTab>& tab : tabs_)
        if (!file.isEmpty() && tab->document.path() == file)
            return tab.get();
    return nullptr;
}

int MainWindow::indexOf(const LevelTab& tab) const {
    return 1 + static_cast<int>(std::ranges::find(tabs_, &tab, &std::unique_ptr<LevelTab>::get) - tabs_.begin());
}

void MainWindow::showTab(int index) {
    settleInput();
    current_ = index > 0 ? tabs_[toIndex(index - 1)].get() : nullptr;
    workspace_->showTab(current_);
    pages_->setCurrentIndex(current_ ? 1 : 0);
    fillMenus();
    refresh();
    if (!current_)
        return;
    actions_.find("dock.outline")->setText(current_->editor->outlineTitle());
    viewport().setFocus();
}

bool MainWindow::mayClose(LevelTab& tab) {
    settleInput();
    if (!tab.document.modified())
        return true;
    tabBar_->setCurrentIndex(indexOf(tab));
    const Dialogs::Unsaved answer = Dialogs::askAboutUnsaved(this, tab.document.title());
    return answer == Dialogs::Unsaved::Discard || (answer == Dialogs::Unsaved::Save && save(tab, false));
}

void MainWindow::closeTab(int index) {
    if (!mayClose(*tabs_[toIndex(index - 1)]))
        return;
    const std::unique_ptr<LevelTab> closed = std::move(tabs_[toIndex(index - 1)]);
    tabs_.erase(tabs_.begin() + index - 1);
    {
        const QSignalBlocker quiet(tabBar_);
        tabBar_->removeTab(index);
    }
    showTab(tabBar_->currentIndex());
    workspace_->removeTab(*closed);
}

void MainWindow::settleInput() {
    viewport().finishDrag();
    if (QWidget* focus = focusWidget();
        focus && (focus->inherits("QLineEdit") || focus->inherits("QAbstractSpinBox"))) {
        // In a window that is not active the field has lost the focus, and finished its edit, already.
        focus->clearFocus();
        viewport().setFocus();
    }
}

void MainWindow::refresh() {
    for (int index = 1; const std::unique_ptr<LevelTab>& tab : tabs_) {
        const Document& document = tab->document;
        const QString text =
            withoutMnemonics(document.modified() ? tr("%1 •").arg(document.title()) : document.title());
        if (tabBar_->tabText(index) != text)
            tabBar_->setTabText(index, text);
        tabBar_->setTabToolTip(index++, plainTip(QDir::toNativeSeparators(document.path())));
    }
    setWindowTitle(current_ ? current_->document.title().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(current_ && current_->document.modified());
    actions_.refresh();
    if (current_)
        current_->editor->actions().refresh(!viewport().playing());
    status_->describe(current_, viewport());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // Finder and the Dock hand over files like this, and not as arguments.
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(
        std::ranges::all_of(tabs_, [&](const std::unique_ptr<LevelTab>& tab) { return mayClose(*tab); }));
    if (!event->isAccepted())
        return;
    QSettings().setValue(geometryKey, saveGeometry());
    workspace_->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that the files came from does not wait for our dialogs.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] {
        for (const QString& path : paths)
            openDropped(path);
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace triptych
