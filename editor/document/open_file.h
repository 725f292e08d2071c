#pragma once

#include "editor/document/document.h"
#include "editor/document/journal.h"
#include "runtime/core/cancel.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace triptych {

/// Runs work on another thread, and returns when it has ended.
using Waiter = std::function<void(const std::function<void(const Cancellation&)>&)>;

/// A document with its life on disk: saving, the recovery journal, and changes that others make to the file.
class OpenFile : public QObject {
    Q_OBJECT

public:
    enum class Standing { InStep, Changed, Unreadable, Gone };

    OpenFile(LevelPtr level, const QString& path, Digest digest);

    /// Never writes over what someone else has changed. False if it was cancelled.
    Result<bool> saveAs(const QString& path, const Waiter& wait);
    /// The designer does not want the edits.
    void discard();
    void restore(const UnsavedWork& work, JournalFile from);
    void follow(const QString& renamedTo);

    [[nodiscard]] Standing standing() const { return standing_; }
    /// Why the file is Unreadable.
    [[nodiscard]] const Error& fault() const { return fault_; }
    [[nodiscard]] const Result<>& journalling() const { return journalling_; }
    // The answers to a file that is not in step. The version that is not chosen stays in the history.
    void keepMine();
    void takeTheirs();
    [[nodiscard]] bool canMerge() const { return standing_ == Standing::Changed && baseKnown_; }
    Result<> mergeBoth();

    Document document;
    /// The other program's file that the level was read from.
    QString importedFrom;
    /// Brings a level that comes from disk in line with the libraries that are open.
    std::function<LevelPtr(const LevelPtr&)> prepare = std::identity();

Q_SIGNALS:
    /// Anything that is half typed or half dragged must count now.
    void aboutToReload();
    void standingChanged();

private:
    struct OnDisk {
        Digest digest = Digest::None;
        /// Null if the bytes are those that we know.
        Result<LevelPtr> level;
    };

    static OnDisk readFromDisk(const QString& path, Digest known);
    void watch();
    void look();
    void consider(const OnDisk& found);
    void setStanding(Standing standing);
    /// Makes the file's version the current step, and the saved one.
    void stepToTheirs();
    void journal();

    Digest digest_;
    Standing standing_ = Standing::InStep;
    OnDisk theirs_;
    Error fault_;
    /// False after a recovery onto a file that has changed since.
    bool baseKnown_ = true;
    bool saving_ = false;
    /// Rises with each look and each save, so that a look that has been overtaken is ignored.
    int visit_ = 0;
    QFileSystemWatcher watcher_;
    QTimer lull_;
    Result<> journalling_;
    Journal journal_;
};

} // namespace triptych
