// Opening, saving and exporting.
#include "editor/document/samples.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/opening.h"
#include "editor/ui/window/main_window.h"
#include "editor/ui/window/welcome_page.h"
#include "runtime/gl/qt_types.h"

#include <QDir>
#include <QImageReader>
#include <QTabBar>

namespace triptych {

void MainWindow::open(const QString& path) {
    if (const LevelTab* tab = tabOf(path)) {
        tabBar_->setCurrentIndex(indexOf(*tab));
        return;
    }
    if (isSample(path)) {
        if (const Result<LevelPtr> sample = loadSample(path)) addTab(*sample, {});
        return;
    }
    const Result<Source> source = readSource(path);
    if (source && isReplay(source->json)) {
        openReplay(*source);
        return;
    }
    if (const EditorMode* mode = source ? modeForPart(modes_, *source) : nullptr) {
        if (!current_ || &current_->mode() != mode)
            newLevel(*mode);
        viewport().stop();
        current_->editor->addPart(*source);
        return;
    }
    const Result<Opened> opened = source ? openLevel(modes_, *source, Dialogs::locator(this)) : fail(source.error());
    if (!opened) {
        Dialogs::showError(this, tr("The file could not be opened."), opened.error());
        return;
    }
    addTab(opened->level, opened->import ? QString() : path);
    WelcomePage::rememberFile(QFileInfo(path).canonicalFilePath());
    if (!opened->import)
        return;
    current_->importedFrom = QFileInfo(path).canonicalFilePath();
    Report report = *opened->import;
    report.converted.insert(
        report.converted.begin(),
        triptych::tr("Imported from %1, which stays as it is.").arg(QFileInfo(path).fileName().toStdString()));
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

/// With no suffix.
static QString suggestionFor(const LevelTab& tab) {
    const QFileInfo file(tab.document.path().isEmpty() ? tab.importedFrom : tab.document.path());
    return file.filePath().isEmpty() ? tab.document.title().replace('/', '-')
                                     : file.dir().filePath(file.completeBaseName());
}

bool MainWindow::save(LevelTab& tab, bool askForPath) {
    Document& document = tab.document;
    QString path = document.path();
    if (const QString stem = suggestionFor(tab); askForPath || path.isEmpty())
        path = Dialogs::pathToSave(
            this, !path.isEmpty() ? path : stem + (stem + ".json" == tab.importedFrom ? ".level.json" : ".json"));
    if (path.isEmpty())
        return false;
    const LevelTab* holder = tabOf(path);
    const bool original = !tab.importedFrom.isEmpty() && QFileInfo(path).canonicalFilePath() == tab.importedFrom;
    const Result<> saved =
        original ? failIn(path.toStdString(),
                          {triptych::tr("this is the map that was imported, and it is never overwritten")})
        : holder && holder != &tab ? failIn(path.toStdString(), {triptych::tr("this file is open in another tab")})
                                   : document.saveAs(path);
    if (!saved) {
        Dialogs::showError(this, tr("The level could not be saved. Your changes are still here."), saved.error());
        return false;
    }
    WelcomePage::rememberFile(document.path());
    return true;
}

void MainWindow::exportTo(const Exchange& exchange) {
    const QString stem = suggestionFor(*current_);
    const bool besideOriginal = QFileInfo(current_->importedFrom).completeBaseName() == QFileInfo(stem).fileName();
    const auto choice = Dialogs::pathToExport(this, besideOriginal ? stem + "-export" : stem, exchange.formats());
    if (!choice)
        return;
    const auto& [path, format] = *choice;
    Result<Report> report = exchange.write(*current_->document.level(), path, format);
    if (!report) {
        Dialogs::showError(this, tr("The level could not be exported."), report.error());
        return;
    }
    report->converted.insert(report->converted.begin(),
                             triptych::tr("Exported to %1.").arg(QFileInfo(path).fileName().toStdString()));
    Q_EMIT current_->editor->reported(*report);
}

} // namespace triptych
