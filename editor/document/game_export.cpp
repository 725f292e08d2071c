#include "editor/document/game_export.h"

#include "editor/document/files.h"
#include "editor/document/folder.h"
#include "runtime/audio/mixer.h"
#include "runtime/gl/images.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/library.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

namespace triptych {
namespace {

/// A name that stays in its folder on every system.
QString safeName(const QString& name) {
    static const QRegularExpression unsafe(R"([^\w\- ()])", QRegularExpression::UseUnicodePropertiesOption);
    return name.isEmpty() ? "level" : name.left(80).replace(unsafe, "-");
}

std::string hexOf(std::string bytes) {
    std::erase(bytes, '\r'); // git may change the ends of lines
    return toHex(std::to_underlying(digestOf(bytes)), 16);
}

class Export final : public ExportFolder {
public:
    Export(const QString& folder, const QString& levelPath, const std::string& levelName)
        : folder_(realPath(folder)), source_(folder_.relativeFilePath(realPath(levelPath))),
          stem_(levelPath.isEmpty() ? safeName(toQt(levelName)) : QFileInfo(levelPath).completeBaseName()),
          manifest_(readFile(folder_.filePath(exportManifest)).and_then(parseJson).value_or(Node{})) {}

    [[nodiscard]] const QString& stem() const { return stem_; }
    [[nodiscard]] std::string pathOf(const std::string& name) const {
        return folder_.filePath(toQt(name)).toStdString();
    }
    [[nodiscard]] std::string folder() const { return folder_.path().toStdString(); }

    std::string addImage(const ImageFile& file) override {
        const auto [entry, isNew] = images_.try_emplace(file.path);
        if (!isNew)
            return entry->second;
        const Result<QImage> image = loadImage({file.path});
        if (!image) {
            refuse(image.error());
            return {};
        }
        const QString path = toQt(file.path);
        // Only what is an image is copied, since a level may name any file.
        std::string bytes = !file.builtin() && QImageReader::imageFormat(path) == "png" ? readFile(path).value_or("")
                                                                                        : encodePng(*image);
        return entry->second = add("art/" + safeName(QFileInfo(path).completeBaseName()), ".png",
                                   file.builtin() ? path : folder_.relativeFilePath(path), std::move(bytes));
    }

    std::string addOwn(const QString& name, std::string bytes) override {
        const QString suffix = '.' + name.section('.', -1);
        const QString kind = suffix == ".png" ? "art/" : suffix == ".wav" ? "sounds/" : "models/";
        return add(kind + safeName(stem_) + '-' + safeName(name.chopped(suffix.size())), suffix, source_ + '#' + name,
                   std::move(bytes));
    }

    /// Under the first name that is free.
    std::string add(const QString& base, const QString& suffix, const QString& source, std::string bytes) {
        QString name = base + suffix;
        for (int number = 2; !mayWrite(name, source); ++number)
            name = base + '-' + QString::number(number) + suffix;
        return put(name, source, std::move(bytes));
    }

    void addUnderItsName(const QString& name, std::string bytes) {
        if (!mayWrite(name, source_))
            refuse({tr("this file would be replaced, but it is not an unchanged export of this level"),
                    {},
                    pathOf(name.toStdString())});
        put(name, source_, std::move(bytes));
    }

    Result<> write() {
        if (error_)
            return fail(*error_);
        for (const OutputFile& file : files_)
            if (const QString path = QFileInfo(file.path).path(); !QDir().mkpath(path))
                return failIn(path.toStdString(), {tr("this folder cannot be made")});
        files_.push_back({folder_.filePath(exportManifest), writeIndented(manifest_.node())});
        return writeFiles(files_);
    }

private:
    void refuse(const Error& error) { error_ = error_.value_or(error); }

    [[nodiscard]] bool mayWrite(const QString& name, const QString& source) const {
        const QFileInfo old(folder_.filePath(name));
        if (taken_.contains(name.toLower()) || old.isSymLink() ||
            name.compare(exportManifest, Qt::CaseInsensitive) == 0)
            return false;
        const Node* entry = manifest_.member(name.toStdString());
        return !old.exists() ||
               (entry && AnyValue(*entry) == AnyValue(entryOf(source, readFile(old.filePath()).value_or(""))));
    }

    static Node entryOf(const QString& source, const std::string& bytes) {
        return {Node::Object{{"from", {hexOf(source.toStdString())}}, {"digest", {hexOf(bytes)}}}};
    }

    std::string put(const QString& name, const QString& source, std::string bytes) {
        taken_.insert(name.toLower());
        manifest_.setMember(name.toStdString(), entryOf(source, bytes));
        files_.push_back({folder_.filePath(name), std::move(bytes)});
        return name.toStdString();
    }

    QDir folder_;
    QString source_;
    QString stem_;
    AnyValue manifest_;
    std::map<std::string, std::string> images_;
    QSet<QString> taken_;
    std::vector<OutputFile> files_;
    std::optional<Error> error_;
};

Node addSounds(const Level& level, Export& out) {
    constexpr double droneSeconds = 2;
    const SoundBank bank = soundsOf(level);
    Node::Object names;
    for (const Cue& cue : level.mode().cues()) {
        std::string wav =
            encodeWav(cue.lasting ? samplesOf(bank.voiced(std::vector{cue.lasting(0.6, 0.6)})[0], droneSeconds)
                                  : samplesOf(*bank.voiced(SoundEvent{cue.usual}).sound));
        const QString usual = "sounds/" + toQt(level.mode().id()) + '-' + toQt(cue.id);
        names.push_back({std::string(cue.id),
                         {level.sounds.find(Id{std::string(cue.id)}) ? out.addOwn(toQt(cue.id) + ".wav", std::move(wav))
                                                                     : out.add(usual, ".wav", usual, std::move(wav))}});
    }
    return {std::move(names)};
}

} // namespace

std::string encodePng(const QImage& image) {
    constexpr int quickCompression = 80; // zlib's level 1: several times as fast as the default, and a little larger
    QBuffer bytes;
    return image.save(&bytes, "PNG", quickCompression) ? bytes.data().toStdString() : std::string();
}

Result<Report> exportForGame(const Level& level, const QString& levelPath, const QString& folder, Baker bake) {
    for (const LibraryLink& link : level.libraries)
        if (!link.failure.empty())
            return fail(Text::verbatim(link.failure));
    Export out(folder, levelPath, level.name);
    const std::shared_ptr<Level> whole = standalone(level);
    Node::Object data{{"level", {out.stem().toStdString() + ".json"}}, {"sounds", addSounds(level, out)}};
    data.append_range(bake(*whole, out));

    Report report;
    std::set<std::string> images;
    forEachRecord(whole->type(), whole->record(), [&](const TypeInfo& type, const void* record, const Path& /*path*/) {
        for (const Field& field : type.fields)
            if (field.type->kind == Kind::Image)
                images.insert(detail::cast<ImageFile>(field.of(record)).path);
    });
    std::set<std::string> others;
    changeFiles(whole->type(), whole->record(), [&](const std::string& path) {
        if (images.contains(path) || loadImage({path}))
            return out.pathOf(out.addImage({path}));
        const QString name = QFileInfo(toQt(path)).fileName();
        if (others.insert(name.toStdString()).second && !name.endsWith(".json", Qt::CaseInsensitive))
            report.caveats.push_back(
                tr("%1 is named by the level but is no image, so it was not copied.").arg(name.toStdString()));
        return out.pathOf(name.toStdString());
    });
    out.addUnderItsName(out.stem() + ".json", writeLevel(*whole, out.folder()));
    out.addUnderItsName(out.stem() + ".data.json", writeIndented({std::move(data)}));
    return out.write().transform([&] { return report; });
}

} // namespace triptych
