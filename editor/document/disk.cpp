#include "editor/document/disk.h"

#include "runtime/sim/loading.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <deque>
#include <zlib.h>

namespace triptych {
namespace {

/// A file's new bytes, on the disk but not yet in its place.
class Staged {
public:
    Staged(const QString& path, std::string_view bytes) : file_(path), bytes_(bytes) {}

    Result<> write() {
        const QFileInfo old(file_.fileName());
        if (old.exists() && !old.isFile() && !old.isDir())
            return failIn(file_.fileName().toStdString(), {tr("this is a device or a pipe, not a file")});
        const auto size = static_cast<qint64>(bytes_.size());
        if (!file_.open(QIODevice::WriteOnly))
            return failure();
        // Qt would give the owner whatever the present user may do.
        if (old.exists())
            file_.setPermissions(old.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
        // Each step is checked, because commit() alone can report success after a short write.
        if (file_.write(bytes_.data(), size) == size && file_.flush())
            return {};
        return failure();
    }

    /// A sync client or a virus scanner may hold the old file for a moment.
    Result<> commit() {
        for (const unsigned long pause : {50UL, 200UL, 600UL}) {
            if (file_.commit())
                return {};
            if (file_.error() != QFileDevice::RenameError)
                return failure();
            QThread::msleep(pause);
            if (Result<> again = write(); !again)
                return again;
        }
        return file_.commit() ? Result<>() : failure();
    }

private:
    [[nodiscard]] Result<> failure() const {
        return failIn(file_.fileName().toStdString(),
                      {tr("cannot write the file (%1)").arg(file_.errorString().toStdString())});
    }

    QSaveFile file_;
    std::string_view bytes_;
};

} // namespace

Result<std::string> readFile(const QString& path) {
    if (QFile builtin(path); path.startsWith(":/") && builtin.open(QIODevice::ReadOnly))
        return builtin.readAll().toStdString();
    return readBytes(path.toStdString());
}

Result<> writeFile(const QString& path, std::string_view bytes) {
    Staged file(path, bytes);
    return file.write().and_then([&] { return file.commit(); });
}

Result<> writeFiles(const std::vector<OutputFile>& files) {
    constexpr std::size_t mostOpen = 200; // macOS allows a process 256
    std::deque<Staged> staged;
    for (const OutputFile& file : files) {
        // One that would not change is left alone, for the sake of whatever watches it.
        const bool same = QFileInfo(file.path).size() == std::ssize(file.bytes) && readFile(file.path) == file.bytes;
        if (Result<> written = same ? Result<>() : staged.emplace_back(file.path, file.bytes).write(); !written)
            return written;
        if (staged.size() == mostOpen || &file == &files.back())
            for (; !staged.empty(); staged.pop_front())
                if (Result<> placed = staged.front().commit(); !placed)
                    return placed;
    }
    return {};
}

std::string folderOf(const QString& path) {
    return folderOfFile(path.toStdString());
}

QString realPath(const QString& path) {
    return path.isEmpty() ? path : QString::fromStdString(realPathOf(path.toStdString()));
}

Digest digestOf(std::string_view bytes) {
    return Digest{(bytes.size() + 1) << 32 | crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size())};
}

} // namespace triptych
