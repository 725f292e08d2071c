#include "editor/document/journal.h"

#include "runtime/core/paths.h"
#include "runtime/gl/qt_types.h"
#include "runtime/modes/modes.h"
#include "runtime/schema/patch.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace triptych {
namespace {

constexpr auto pauseBetweenWrites = std::chrono::milliseconds(200);
constexpr int journalVersion = 1;

bool appendRecord(QFile& file, std::string_view payload) {
    const Digest digest = digestOf(payload);
    return file.write(reinterpret_cast<const char*>(&digest), sizeof digest) == sizeof digest &&
           file.write(payload.data(), std::ssize(payload)) == std::ssize(payload) && file.flush();
}

std::optional<QByteArray> nextRecord(QFile& file) {
    Digest digest{};
    if (file.read(reinterpret_cast<char*>(&digest), sizeof digest) != sizeof digest)
        return std::nullopt;
    const QByteArray payload = file.read(
        std::clamp(static_cast<qint64>(std::to_underlying(digest) >> 32) - 1, qint64{0}, file.bytesAvailable()));
    return digestOf(viewOf(payload)) == digest ? std::optional(payload) : std::nullopt;
}

QJsonObject headerOf(QFile& file) {
    return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? nextRecord(file).value_or("") : "").object();
}

std::optional<JournalFile> claim(const QString& path) {
    const JournalFile file{path, std::make_shared<QLockFile>(path + ".lock")};
    file.lock->setStaleLockTime(0);
    return file.lock->tryLock() ? std::optional(file) : std::nullopt;
}

Result<> cannotWrite(const QString& path, const std::string& cause) {
    return failIn(path.toStdString(), {tr("cannot write the file (%1)").arg(cause)});
}

} // namespace

QString journalFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

std::vector<JournalFile> abandonedJournals() {
    std::vector<JournalFile> abandoned;
    for (const QFileInfo& entry :
         QDir(journalFolder())
             .entryInfoList({"*.journal", "*.journal.new"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const bool unfinished = entry.suffix() == "new";
        const std::optional<JournalFile> file = claim(entry.filePath().chopped(unfinished ? 4 : 0));
        if (file)
            QFile::remove(file->path + ".new");
        if (file && QFileInfo::exists(file->path))
            abandoned.push_back(*file);
    }
    return abandoned;
}

Result<UnsavedWork> JournalFile::read() const {
    QFile file(path);
    const QJsonObject header = headerOf(file);
    if (header["version"].toInt() > journalVersion)
        return failIn(path.toStdString(), {tr("a newer Triptych has written this, and only that can recover it")});
    const Result<const Mode*> mode = findMode(allModes(), header["mode"].toString().toStdString());
    LevelPtr level;
    while (const std::optional<QByteArray> patch = mode ? nextRecord(file) : std::nullopt) {
        const std::shared_ptr<Level> next = level ? level->clone() : (*mode)->blank();
        next->isLibrary = header["library"].toBool();
        if (!applyPatch(viewOf(*patch), next->type(), next->record()))
            break;
        level = next;
    }
    if (!level)
        return failIn(path.toStdString(), {tr("it is damaged")});
    return UnsavedWork{level, header["path"].toString(), header["importedFrom"].toString(),
                       Digest{header["digest"].toString().toULongLong()}};
}

QString JournalFile::title() const {
    QFile file(path);
    const QString title = headerOf(file)["title"].toString();
    return title.isEmpty() ? toQt(tr("Untitled")) : title;
}

void JournalFile::remove() const {
    QFile::remove(path);
}

Journal::Journal(std::function<void(const Result<>&)> report) : report_(std::move(report)) {}

Journal::~Journal() = default;

void Journal::note(UnsavedWork work) {
    const std::scoped_lock lock(mutex_);
    if (!thread_.joinable() && !work.level)
        return;
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    waiting_ = std::move(work);
    wake_.notify_one();
}

void Journal::supersede(JournalFile abandoned) {
    const std::scoped_lock lock(mutex_);
    superseded_.push_back(std::move(abandoned));
}

void Journal::run(const std::stop_token& stop) {
    bool failing = false;
    for (std::unique_lock lock(mutex_); wake_.wait(lock, stop, [&] { return waiting_.has_value(); });) {
        const UnsavedWork work = std::exchange(waiting_, std::nullopt).value_or(UnsavedWork());
        const std::size_t covered = superseded_.size();
        lock.unlock();
        const Result<> written = write(work);
        if (std::exchange(failing, !written) != !written)
            report_(written);
        lock.lock();
        if (written && covered == superseded_.size())
            std::ranges::for_each(std::exchange(superseded_, {}), &JournalFile::remove);
        else if (!written && !waiting_ && !stop.stop_requested())
            waiting_ = work;
        wake_.wait_for(lock, stop, pauseBetweenWrites * (failing ? 10 : 1), [] { return false; });
    }
}

Result<> Journal::write(const UnsavedWork& work) {
    // Forgotten first, so that a write that fails halfway is followed by a fresh start.
    const UnsavedWork last = std::exchange(written_, {});
    if (!work.level) {
        if (file_.lock)
            std::exchange(file_, {}).remove();
        return {};
    }
    if (!last.level || roomLeft_ <= 0 || last.path != work.path || last.digest != work.digest)
        return begin(work).transform([&] { written_ = work; });
    const std::string patch = makePatch(work.level->type(), last.level->record(), work.level->record());
    QFile file(file_.path);
    if (!file.open(QIODevice::Append | QIODevice::ExistingOnly) || !appendRecord(file, patch))
        return cannotWrite(file_.path, file.errorString().toStdString());
    constexpr qint64 costOfARecord = 4096; // so that there are never very many to apply
    roomLeft_ -= std::ssize(patch) + costOfARecord;
    written_ = work;
    return {};
}

Result<> Journal::begin(const UnsavedWork& work) {
    if (!file_.lock) {
        QDir().mkpath(journalFolder());
        QFile::setPermissions(journalFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        file_ = claim(journalFolder() + '/' + toQt(Id::fresh().text) + ".journal").value_or(JournalFile());
    }
    if (!file_.lock)
        return failIn(journalFolder().toStdString(), {tr("no file can be made in this folder")});
    const Level& level = *work.level;
    const QJsonObject header{{"version", journalVersion},
                             {"mode", toQt(level.mode().id())},
                             {"library", level.isLibrary},
                             {"title", work.path.isEmpty() ? toQt(level.name) : QFileInfo(work.path).fileName()},
                             {"path", work.path},
                             {"importedFrom", work.importedFrom},
                             {"digest", QString::number(std::to_underlying(work.digest))}};
    // Not a QSaveFile, whose wait for the disk takes seconds for a large map.
    QFile file(file_.path + ".new");
    if (!file.open(QIODevice::WriteOnly) || !appendRecord(file, viewOf(QJsonDocument(header).toJson())) ||
        !appendRecord(file, makePatch(level.type(), level.type().defaults, level.record()))) {
        const std::string cause = file.errorString().toStdString();
        file.remove();
        return cannotWrite(file_.path, cause);
    }
    roomLeft_ = file.size() + (qint64{4} << 20);
    file.close();
    std::error_code error;
    std::filesystem::rename(toPath(file.fileName().toStdString()), toPath(file_.path.toStdString()), error);
    return error ? cannotWrite(file_.path, error.message()) : Result<>();
}

} // namespace triptych
