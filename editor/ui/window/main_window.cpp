#include "editor/ui/window/main_window.h"

#include "editor/document/files.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/project/folder_page.h"
#include "editor/ui/project/library_page.h"
#include "editor/ui/theme.h"
#include "editor/ui/window/notice_bar.h"
#include "editor/ui/window/status_bar.h"
#include "editor/ui/window/welcome_page.h"
#include "runtime/sim/level_file.h"

#include <QApplication>
#include <QBoxLayout>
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

MainWindow::MainWindow(EditorModes modes)
    : modes_(modes), usage_(this, shelf_, [this] { return folder_; }), abandoned_(abandonedJournals()) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&actions_, &ActionSet::aboutToRun, this, &MainWindow::settleInput);
    connect(&actions_, &ActionSet::ran, this, &MainWindow::refresh);
    connect(&shelf_, &Shelf::aboutToReload, this, &MainWindow::settleInput);
    connect(&shelf_, &Shelf::libraryModified, this,
            [this](const std::shared_ptr<OpenFile>& library) { tabFor(library); });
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
    workspace_ = new Workspace(shelf_);
    recoveryNotice_ = new NoticeBar("recovery");
    fileNotice_ = new NoticeBar("fileNotice");
    folderPage_ = nullptr;
    status_ = new StatusBar;
    // A level that is open is played as it is now, saved or not.
    viewport().setTravel([this](const LinkedFile& file) {
        const LevelTab* open = tabOf(toQt(file.path));
        return destinationOf(modes_, open ? open->document.level()
                                          : loadLevel(toQt(file.path)).transform([this](const LevelPtr& level) {
                                                return shelf_.inStep(level);
                                            }));
    });
    pages_->addWidget(welcome_);
    pages_->addWidget(workspace_);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(recoveryNotice_);
    column->addWidget(fileNotice_);
    column->addWidget(pages_, 1);
    setCentralWidget(centre);
    setStatusBar(status_);
    tabBar_->setObjectName("tabs");
    tabBar_->setDrawBase(false);
    tabBar_->setExpanding(false);
    tabBar_->setElideMode(Qt::ElideMiddle);
    tabBar_->setFocusPolicy(Qt::TabFocus);
    tabBar_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    tabBar_->addTab(tr("Welcome"));
    buildBars();
    offerRecovery();

    connect(tabBar_, &QTabBar::currentChanged, this, &MainWindow::showTab);
    connect(welcome_, &WelcomePage::newChosen, this, &MainWindow::newLevel);
    connect(welcome_, &WelcomePage::fileChosen, this, &MainWindow::open);
    connect(welcome_, &WelcomePage::browseChosen, this, &MainWindow::browse);
    connect(workspace_, &Workspace::replayChosen, this, &MainWindow::watch);
    connect(workspace_, &Workspace::fileChosen, this, &MainWindow::open);
    connect(&viewport(), &Canvas::contextLost, this, &MainWindow::rebuild, Qt::QueuedConnection);
    connect(&viewport(), &Viewport::playChanged, this, &MainWindow::refresh);
    connect(&viewport(), &Viewport::viewChanged, this, [this] { status_->describe(current_, viewport()); });
}

void MainWindow::rebuild() {
    const int shown = tabBar_->currentIndex();
    workspace_->saveLayout();
    tabBar_->setCurrentIndex(0);
    viewport().disconnect(this);
    for (const std::unique_ptr<LevelTab>& tab : tabs_)
        detach(*tab);
    delete folderPage_;
    delete status_;
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(std::exchange(menus_, {}));
    actions_.clear();

    build();
    for (const std::unique_ptr<LevelTab>& tab : tabs_) {
        tab->renewEditor();
        attach(*tab);
    }
    showHome(folderAtHome_);
    tabBar_->setCurrentIndex(shown);
    showTab(shown);
}

MainWindow::~MainWindow() {
    viewport().disconnect(this);
    for (const std::unique_ptr<LevelTab>& tab : tabs_)
        detach(*tab);
    delete folderPage_;
}

void MainWindow::newLevel(const EditorMode& mode) {
    addTab(*starterLevel(*mode.rules), {});
}

void MainWindow::addTab(const LevelPtr& level, const QString& path, Digest digest) {
    tabBar_->setCurrentIndex(indexOf(tabFor(shelf_.open(level, path, digest))));
}

LevelTab& MainWindow::tabFor(const std::shared_ptr<OpenFile>& file) {
    for (const std::unique_ptr<LevelTab>& tab : tabs_)
        if (tab->file == file)
            return *tab;
    LevelTab& tab = *tabs_.emplace_back(std::make_unique<LevelTab>(modeOf(modes_, *file->document.level()), file));
    // To the tab, since a library's file outlives it.
    connect(&tab.document, &Document::changed, &tab, [this] { refresh(); });
    connect(&tab.document, &Document::saved, &tab, [this] { refresh(); });
    connect(file.get(), &OpenFile::standingChanged, &tab, [this] { showFileNotice(); });
    connect(file.get(), &OpenFile::aboutToReload, &tab, [this, &tab] { front_ == &tab ? settleInput() : void(); });
    tab.document.setGuard([this, &tab](const Level& before, const Level& after) {
        return usage_.allow(tab.document, before, after, [&](const QString& note) {
            Q_EMIT tab.editor->reported({{Text::verbatim(note.toStdString())}, {}});
        });
    });
    attach(tab);
    refresh();
    return tab;
}

void MainWindow::detach(LevelTab& tab) {
    if (tab.document.level()->isLibrary)
        delete libraryPages_.extract(&tab).mapped();
    else
        workspace_->removeTab(tab);
}

void MainWindow::attach(LevelTab& tab) {
    if (tab.document.level()->isLibrary)
        pages_->addWidget(libraryPages_[&tab] = new LibraryPage(tab.document, tab.checker, usage_));
    else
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

LevelTab* MainWindow::tabOf(const QString& path) const {
    const QString file = realPath(path);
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
    front_ = index > 0 ? tabs_[toIndex(index - 1)].get() : nullptr;
    current_ = libraryPages_.contains(front_) ? nullptr : front_;
    workspace_->showTab(current_);
    QWidget* home = folderAtHome_ && folderPage_ ? static_cast<QWidget*>(folderPage_) : welcome_;
    pages_->setCurrentWidget(current_ ? workspace_ : front_ ? libraryPages_[front_] : home);
    showFileNotice();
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
    tabs_[toIndex(index - 1)]->file->discard();
    tabs_[toIndex(index - 1)]->document.setGuard({});
    const std::unique_ptr<LevelTab> closed = std::move(tabs_[toIndex(index - 1)]);
    tabs_.erase(tabs_.begin() + index - 1);
    {
        const QSignalBlocker quiet(tabBar_);
        tabBar_->removeTab(index);
    }
    showTab(tabBar_->currentIndex());
    detach(*closed);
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
    setWindowTitle(front_ ? front_->document.title().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(front_ && front_->document.modified());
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

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        shelf_.retry();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // By index, since a library may get a tab meanwhile.
    for (std::size_t index = 0; index < tabs_.size(); ++index) { // NOLINT(modernize-loop-convert)
        if (!mayClose(*tabs_[index])) {
            event->ignore();
            return;
        }
    }
    for (const std::shared_ptr<OpenFile>& file : shelf_.all())
        file->discard();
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
