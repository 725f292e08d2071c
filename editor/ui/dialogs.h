#pragma once

#include "editor/document/exchange.h"

#include <QCoreApplication>
#include <QStringList>

class QWidget;

namespace triptych {

/// The few questions and messages that cannot wait. File dialogs start where the last one ended.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(triptych::Dialogs)

public:
    enum class Unsaved { Save, Discard, Cancel };

    /// The parent for a dialog that is opened by something that is no widget.
    static QWidget* mainWindow();
    static QStringList levelsToOpen(QWidget* parent);
    static QString pathToSave(QWidget* parent, const QString& suggestion);
    static std::optional<std::pair<QString, Exchange::Format>>
    pathToExport(QWidget* parent, const QString& stem, const std::vector<Exchange::Format>& formats);
    static QString fileToLocate(QWidget* parent, const QString& missing);
    /// Asks about each missing file, unless it lies with one that has been located already.
    static Locator locator(QWidget* parent);
    /// An image, or a tileset of another program's.
    static QString tilesetToOpen(QWidget* parent);
    static QString imageToOpen(QWidget* parent);
    static QStringList imagesToOpen(QWidget* parent);
    static QString fileToLink(QWidget* parent);
    static QString folderToOpen(QWidget* parent);
    static QString folderToExportTo(QWidget* parent, const QString& suggestion);
    /// One that exists, or the name for a new one.
    static QString libraryToUse(QWidget* parent, const QString& suggestion);
    /// For what loses something that undo may not bring back.
    static bool confirm(QWidget* parent, const QString& question, const QString& yes);
    static Unsaved askAboutUnsaved(QWidget* parent, const QString& title);
    static void showError(QWidget* parent, const QString& heading, const Error& error);
    static void showAbout(QWidget* parent);
};

} // namespace triptych
