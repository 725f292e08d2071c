#pragma once

#include "editor/document/disk.h"
#include "runtime/sim/level.h"

#include <QLockFile>

#include <condition_variable>
#include <mutex>
#include <thread>

// Unsaved work is journalled in the user's data folder, never beside the level. A journal is a header, the level as a
// patch to a blank one, and a patch for each batch of edits since. A record that a crash has cut short is ignored.

namespace triptych {

struct UnsavedWork {
    LevelPtr level;
    QString path;
    QString importedFrom;
    /// Of the file that the edits were made to.
    Digest digest = Digest::None;
};

/// A journal's file, with the lock that keeps other windows from offering it.
struct JournalFile {
    QString path;
    std::shared_ptr<QLockFile> lock;

    [[nodiscard]] Result<UnsavedWork> read() const;
    /// Quick, since it reads only the header.
    [[nodiscard]] QString title() const;
    void remove() const;
};

QString journalFolder();
/// Those that no running editor holds, the oldest first.
std::vector<JournalFile> abandonedJournals();

/// Keeps one level's journal, on a thread of its own.
class Journal {
public:
    /// `report` is called on that thread, when writing begins to fail and when it works again.
    explicit Journal(std::function<void(const Result<>&)> report);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    /// What has been noted stays on the disk.
    ~Journal();

    /// Work with no level says that nothing is unsaved.
    void note(UnsavedWork work);
    /// Removes an abandoned journal once this one holds its work.
    void supersede(JournalFile abandoned);

private:
    void run(const std::stop_token& stop);
    Result<> write(const UnsavedWork& work);
    Result<> begin(const UnsavedWork& work);

    std::function<void(const Result<>&)> report_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<UnsavedWork> waiting_;
    std::vector<JournalFile> superseded_;

    // Only the thread uses these.
    JournalFile file_;
    UnsavedWork written_;
    qint64 roomLeft_ = 0;

    std::jthread thread_;
};

} // namespace triptych
