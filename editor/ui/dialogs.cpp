#include "editor/ui/dialogs.h"

#include "runtime/gl/qt_types.h"
#include "version.h"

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

QStringList chooseImages(QWidget* parent, const QString& title, QFileDialog::FileMode mode) {
    const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.");
    QFileDialog dialog(parent, title, lastFolder(), Dialogs::tr("Images (%1)").arg(patterns));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(mode);
    return chooseFiles(dialog);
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
    QFileDialog dialog(parent, tr("Open Level"), lastFolder(), tr("Levels (*.json);;All files (*)"));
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
