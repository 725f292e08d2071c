// Opening and saving.
#include "editor/document/samples.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/opening.h"
#include "editor/ui/progress.h"
#include "editor/ui/project/exports.h"
#include "editor/ui/window/main_window.h"
#include "editor/ui/window/welcome_page.h"
#include "runtime/gl/qt_types.h"

#include <QDir>
#include <QImageReader>
#include <QTabBar>

namespace triptych {

namespace {

/// Reads in the background, and asks here about each file that is missing. Nothing if the designer cancelled.
std::optional<Result<Opened>> openAsking(QWidget* window, EditorModes modes,
                                         const std::shared_ptr<const Source>& source, const QString& progress) {
    const Locator ask = Dialogs::locator(window);
    for (QHash<QString, QString> answers;;) {
        auto opened = unlessCancelled(window, progress, [=](const Cancellation& /*cancellation*/) {
            return openLevel(modes, *source, [&](const QString& missing) { return answers.value(missing); });
        });
        bool foundAny = false;
        for (const QString& missing : opened && *opened ? (*opened)->missingFiles : QStringList())
            if (!answers.contains(missing))
                foundAny = !(answers[missing] = ask(missing)).isEmpty() || foundAny;
        if (!foundAny)
            return opened;
    }
}

} // namespace

void MainWindow::open(const QString& path) {
    if (const LevelTab* tab = tabOf(path)) {
        tabBar_->setCurrentIndex(indexOf(*tab));
    } else if (isSample(path)) {
        if (const Result<LevelPtr> sample = loadSample(path))
            addTab(*sample, {});
    } else if (QFileInfo(path).isDir()) {
        openFolder(path);
    } else if (auto source =
                   unlessCancelled(this, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                                   [path](const Cancellation& /*cancellation*/) { return readSource(path); })) {
        if (*source)
            openSource(std::make_shared<const Source>(std::move(**source)));
        else
            Dialogs::showError(this, tr("The file could not be opened."), source->error());
    }
}

void MainWindow::openSource(const std::shared_ptr<const Source>& source) {
    if (isReplay(source->json)) {
        openReplay(*source);
        return;
    }
    if (const EditorMode* mode = modeForPart(modes_, *source)) {
        if (!current_ || &current_->mode() != mode)
            newLevel(*mode);
        viewport().stop();
        current_->editor->addPart(*source);
        return;
    }
    const QFileInfo file(source->path);
    const std::optional<Result<Opened>> answer =
        openAsking(this, modes_, source, tr("Opening %1…").arg(file.fileName()));
    if (answer && !*answer)
        Dialogs::showError(this, tr("The file could not be opened."), answer->error());
    if (!answer || !*answer)
        return;
    const Opened& opened = **answer;
    addTab(opened.level, opened.import ? QString() : source->path, opened.digest);
    WelcomePage::rememberFile(file.canonicalFilePath());
    if (!opened.import)
        return;
    current_->file->importedFrom = file.canonicalFilePath();
    Report report = *opened.import;
    report.converted.insert(report.converted.begin(),
                            triptych::tr("Imported from %1, which stays as it is.").arg(file.fileName().toStdString()));
    Q_EMIT current_->editor->reported(report);
}

void MainWindow::openDropped(const QString& path) {
    if (QImageReader::imageFormat(path).isEmpty()) {
        open(path);
        return;
    }
    if (!current_)
        newLevel(modes_.front());
    viewport().stop();
    current_->editor->addImage(path);
}

void MainWindow::browse() {
    for (const QString& path : Dialogs::levelsToOpen(this))
        open(path);
}

bool MainWindow::write(OpenFile& file, const QString& path) {
    const QString target = realPath(path);
    Result<bool> saved;
    if (target == file.importedFrom)
        saved = failIn(path.toStdString(),
                       {triptych::tr("this is the map that was imported, and it is never overwritten")});
    for (const std::shared_ptr<OpenFile>& other : shelf_.all())
        if (other.get() != &file && other->document.path() == target)
            saved =
                failIn(path.toStdString(), {triptych::tr("this file is open in another tab, or is a library in use")});
    if (saved)
        saved = file.saveAs(path, waiter(this, tr("Saving %1…").arg(QFileInfo(path).fileName())));
    if (!saved)
        Dialogs::showError(this, tr("The level could not be saved. Your changes are still here."), saved.error());
    return saved.value_or(false);
}

bool MainWindow::save(LevelTab& tab, bool askForPath) {
    QString path = tab.document.path();
    if (const QString stem = tab.suggestedName(); askForPath || path.isEmpty())
        path = Dialogs::pathToSave(
            this, !path.isEmpty() ? path : stem + (stem + ".json" == tab.file->importedFrom ? ".level.json" : ".json"));
    if (path.isEmpty())
        return false;
    // First, or a definition that has just moved to a library could be in neither file.
    for (const LevelPtr level = tab.document.level(); const LibraryLink& link : level->libraries) {
        const std::shared_ptr<OpenFile> library = shelf_.library(link.file).value_or(nullptr);
        if (library && library->document.edited() && !write(*library, library->document.path())) {
            tabBar_->setCurrentIndex(indexOf(tabFor(library)));
            return false;
        }
    }
    if (!write(*tab.file, path))
        return false;
    WelcomePage::rememberFile(tab.document.path());
    Exports exports(this, tab);
    exports.rememberChoices();
    exports.repeat(true);
    return true;
}

} // namespace triptych
