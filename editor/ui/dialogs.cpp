#include "editor/ui/dialogs.h"

#include "runtime/gl/qt_types.h"
#include "version.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QSettings>

namespace triptych {
namespace {

constexpr const char* folderKey = "lastFolder";

QStringList chooseFiles(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(folderKey, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

QString lastFolder() {
    return QSettings().value(folderKey, QDir::currentPath()).toString();
}

QStringList chooseImages(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const char* more = "") {
    const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.") + more;
    QFileDialog dialog(parent, title, lastFolder(), Dialogs::tr("Images (%1)").arg(patterns));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(mode);
    return chooseFiles(dialog);
}

QString chooseFolder(QWidget* parent, const QString& title, const QString& start) {
    QFileDialog dialog(parent, title, start);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chooseFiles(dialog).value(0);
}

int showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, QCoreApplication::applicationName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    return box.exec();
}

} // namespace

QWidget* Dialogs::mainWindow() {
    for (QWidget* window : QApplication::topLevelWidgets())
        if (window->inherits("QMainWindow") && window->isVisible())
            return window;
    return nullptr;
}

QStringList Dialogs::levelsToOpen(QWidget* parent) {
    QFileDialog dialog(parent, tr("Open Level"), lastFolder(),
                       tr("Levels, replays and Tiled maps (*.json *.tmx *.tmj);;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chooseFiles(dialog);
}

QString Dialogs::pathToSave(QWidget* parent, const QString& suggestion) {
    QFileDialog dialog(parent, tr("Save Level"), lastFolder(), tr("Levels (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    dialog.selectFile(suggestion);
    return chooseFiles(dialog).value(0);
}

std::optional<std::pair<QString, Exchange::Format>>
Dialogs::pathToExport(QWidget* parent, const QString& stem, const std::vector<Exchange::Format>& formats) {
    QStringList filters;
    for (const Exchange::Format& format : formats)
        filters.append(toQt(format.name) + " (*." + format.suffix + ')');
    QFileDialog dialog(parent, tr("Export"), lastFolder(), filters.join(";;"));
    const auto chosen = [&] {
        return formats[toIndex(std::max(0, static_cast<int>(filters.indexOf(dialog.selectedNameFilter()))))];
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(formats.front().suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&] { dialog.setDefaultSuffix(chosen().suffix); });
    dialog.selectFile(stem + '.' + formats.front().suffix);
    const QString path = chooseFiles(dialog).value(0);
    // A suffix that was typed counts for more than the list.
    Exchange::Format format = chosen();
    if (const QString typed = QFileInfo(path).suffix().toLower();
        std::ranges::count(formats, typed, &Exchange::Format::suffix) > 0)
        format.suffix = typed;
    return path.isEmpty() ? std::nullopt : std::optional(std::pair(path, format));
}

QString Dialogs::fileToLocate(QWidget* parent, const QString& missing) {
    QFileDialog dialog(parent, tr("Locate %1").arg(QFileInfo(missing).fileName()), lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chooseFiles(dialog).value(0);
}

Locator Dialogs::locator(QWidget* parent) {
    return [parent, moves = QList<std::pair<QDir, QDir>>(), asking = true](const QString& missing) mutable {
        for (const auto& [from, to] : moves)
            if (const QFileInfo moved(to.filePath(from.relativeFilePath(missing))); moved.isFile())
                return moved.filePath();
        QString found;
        while (asking && found.isEmpty()) {
            QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                            QMessageBox::Open | QMessageBox::Ignore, parent);
            box.setTextFormat(Qt::PlainText);
            box.setText(tr("The map needs a file that is not there:\n%1").arg(QDir::toNativeSeparators(missing)));
            box.button(QMessageBox::Open)->setText(tr("Locate…"));
            box.button(QMessageBox::Ignore)->setText(tr("Open Without Missing Files"));
            box.setEscapeButton(QMessageBox::Ignore);
            asking = box.exec() == QMessageBox::Open;
            found = asking ? fileToLocate(parent, missing) : QString();
        }
        if (!found.isEmpty())
            moves.append({QFileInfo(missing).dir(), QFileInfo(found).dir()});
        return found;
    };
}

QString Dialogs::tilesetToOpen(QWidget* parent) {
    return chooseImages(parent, tr("Choose an Image or a Tiled Tileset"), QFileDialog::ExistingFile,
                        " *.tsx *.tsj *.json")
        .value(0);
}

QString Dialogs::imageToOpen(QWidget* parent) {
    return chooseImages(parent, tr("Choose an Image"), QFileDialog::ExistingFile).value(0);
}

QStringList Dialogs::imagesToOpen(QWidget* parent) {
    return chooseImages(parent, tr("Choose Images"), QFileDialog::ExistingFiles);
}

QString Dialogs::fileToLink(QWidget* parent) {
    QFileDialog dialog(parent, tr("Choose a File"), lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chooseFiles(dialog).value(0);
}

QString Dialogs::folderToOpen(QWidget* parent) {
    return chooseFolder(parent, tr("Open Folder"), lastFolder());
}

QString Dialogs::folderToExportTo(QWidget* parent, const QString& suggestion) {
    return chooseFolder(parent, tr("Export to This Folder"), suggestion.isEmpty() ? lastFolder() : suggestion);
}

QString Dialogs::libraryToUse(QWidget* parent, const QString& suggestion) {
    QFileDialog dialog(parent, tr("Choose a Library, or Name a New One"), lastFolder(), tr("Libraries (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setLabelText(QFileDialog::Accept, tr("Use"));
    dialog.setDefaultSuffix("json");
    dialog.selectFile(suggestion);
    return chooseFiles(dialog).value(0);
}

bool Dialogs::confirm(QWidget* parent, const QString& question, const QString& yes) {
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                    QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.button(QMessageBox::Yes)->setText(yes);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

Dialogs::Unsaved Dialogs::askAboutUnsaved(QWidget* parent, const QString& title) {
    const int answer =
        showMessage(parent, QMessageBox::Question, tr("Save the changes to “%1” before closing it?").arg(title),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Save      ? Unsaved::Save
           : answer == QMessageBox::Discard ? Unsaved::Discard
                                            : Unsaved::Cancel;
}

void Dialogs::showError(QWidget* parent, const QString& heading, const Error& error) {
    showMessage(parent, QMessageBox::Warning, heading + "\n\n" + toQt(error.message()), QMessageBox::Ok);
}

void Dialogs::showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, tr("About Triptych"),
        tr("Triptych %1\nA level editor with the game inside it. MIT licence.\n\n"
           "It uses Qt %2, © The Qt Company and others, under the GNU LGPL version 3. The file NOTICES.md, "
           "which is installed with Triptych, has the terms of Qt and of the other libraries.")
            .arg(TRIPTYCH_VERSION, qVersion()));
}

} // namespace triptych
