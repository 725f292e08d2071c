#pragma once

#include "editor/ui/mode_editor.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

namespace triptych {

/// The levels and libraries of a folder as they are on disk, read, checked and pictured in the background.
class FolderIndex : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString path;
        /// Null if it cannot be read.
        LevelPtr level{};
        /// What is wrong with it, in words.
        QStringList problems{};
        int errors = 0;
        QStringList leadsTo{};
        QImage picture{};
        /// The files whose change makes this entry stale, and what was known of them.
        QStringList needs{};
        QString stamp{};
        bool ours = true;
    };

    FolderIndex(EditorModes modes, QString folder, double pixelRatio);
    ~FolderIndex() override;

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// False until the first look at the folder has ended.
    [[nodiscard]] bool ready() const { return ready_; }
    /// Only what has changed is read again. Nothing is read while it is not wanted.
    void setWanted(bool wanted);

Q_SIGNALS:
    void changed();

private:
    struct Scan {
        std::map<QString, Entry> files;
        QStringList watched;
        bool complete = false;
    };

    void start();
    void take(const Scan& scan);

    EditorModes modes_;
    QString folder_;
    double pixelRatio_;
    std::map<QString, Entry> known_;
    std::vector<Entry> entries_;
    bool ready_ = false;
    bool wanted_ = false;
    QFileSystemWatcher watcher_;
    QTimer lull_;
    QFutureWatcher<Scan> running_;
    Cancellation cancellation_;
};

} // namespace triptych
