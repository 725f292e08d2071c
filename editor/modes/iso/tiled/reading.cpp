#include "editor/modes/iso/tiled/reading.h"

#include "editor/document/files.h"
#include "editor/modes/iso/tiled/xml.h"
#include "runtime/gl/images.h"

#include <QDir>

namespace triptych::iso::tiled {
namespace {

/// What Tiled writes when nothing is set.
bool saysNothing(const Node::Member& member) {
    static const std::map<std::string_view, std::string_view> usual{
        {"compressionlevel", "-1"}, {"renderorder", "\"right-down\""},
        {"parallaxx", "1"},         {"parallaxy", "1"},
        {"parallaxoriginx", "0"},   {"parallaxoriginy", "0"},
        {"visible", "true"},        {"opacity", "1"},
        {"class", "\"\""},          {"type", "\"\""},
        {"locked", "false"},        {"name", "\"\""},
        {"mode", "\"normal\""}};
    const auto found = usual.find(member.key);
    return found != usual.end() && AnyValue(member.value).text() == found->second;
}

/// Empty for what a designer would not miss.
Text nameOf(const std::string& key) {
    const std::map<std::string_view, Text> names{{"properties", tr("properties that fit no custom field")},
                                                 {"objectgroup", tr("collision shapes of tiles")},
                                                 {"class", tr("classes")},
                                                 {"type", tr("classes")},
                                                 {"parallaxx", tr("parallax")},
                                                 {"parallaxy", tr("parallax")},
                                                 {"text", tr("texts, which are not drawn")},
                                                 {"groups", tr("layers' groups")},
                                                 {"wangsets", tr("edges of mixed terrain sets")},
                                                 {"terrainDetails", tr("icons, chances and properties of terrains")},
                                                 {"opacity", tr("opacity of single objects")},
                                                 {"mode", tr("blend modes")}};
    constexpr std::array unremarkable{
        "shape",           "grid",   "renderorder",     "editorsettings", "compressionlevel", "objectalignment",
        "transformations", "ground", "shift",           "objects",        "source",           "tilecount",
        "fillmode",        "color",  "backgroundcolor", "classless",      "template"};
    if (names.contains(key))
        return names.at(key);
    return std::ranges::count(unremarkable, key) > 0 ? Text() : Text::verbatim(key);
}

} // namespace

std::string folderOf(const Element& element) {
    return triptych::folderOf(toQt(element.file()));
}

std::string typeOf(const Source& source) {
    const Node& json = source.json;
    std::string type = rootElementOf(source.bytes);
    if (const Node* given = json.find("type"); given && given->as<std::string>())
        type = toQt(*given->as<std::string>()).toLower().toStdString();
    else if (json.find("tilewidth") && !json.find("format")) // before Tiled 1.0 no file said what it is
        type = json.find("layers") ? "map" : "tileset";
    return !json.find("format") && (type == "map" || type == "tileset" || type == "template") ? type : "";
}

Element Reading::root(const Source& source) {
    const std::string file = source.path.toStdString();
    return {source.bytes.isEmpty() ? source.json : trees_.emplace_back(readXml(source.bytes, file)), file};
}

std::string Reading::find(const Element& from, std::string_view key) {
    const std::string path = ImageFile::resolved(from.text(key), folderOf(from)).path;
    const auto [entry, isNew] = found_.try_emplace(path, path);
    if (!isNew || path.empty() || QFileInfo(toQt(path)).isFile())
        return entry->second;
    // A map from Windows may spell a name in other letter case.
    const QFileInfo wanted(toQt(path));
    QString elsewhere;
    for (const QFileInfo& file : wanted.dir().entryInfoList(QDir::Files))
        if (file.fileName().compare(wanted.fileName(), Qt::CaseInsensitive) == 0)
            elsewhere = file.filePath();
    if (elsewhere.isEmpty() && locate_)
        elsewhere = locate_(toQt(path));
    if (elsewhere.isEmpty())
        missing_.append(toQt(path));
    else
        entry->second = imageFileAt(elsewhere).path;
    return entry->second;
}

std::optional<Element> Reading::open(const Element& from, std::string_view key, std::string_view type) {
    const std::string path = find(from, key);
    const auto [entry, isNew] = opened_.try_emplace(std::string(type) + path);
    if (!isNew || !QFileInfo(toQt(path)).isFile())
        return entry->second;
    Source source = orRefuse(readSource(toQt(path)));
    if (typeOf(source) != type)
        from[key].refuse(tr("%1 is not a %2 file of Tiled's").arg(path).arg(type));
    trees_.push_back(source.bytes.isEmpty() ? std::move(source.json) : readXml(source.bytes, path));
    return entry->second = Element(trees_.back(), path);
}

ImageFile Reading::image(const Element& from) {
    if (from.has("imagedata"))
        from.refuse(tr("this image is stored inside the file; save it as an image file in Tiled"));
    ImageFile file{find(from, "image")};
    if (const Result<QImage> image = loadImage(file);
        !image && QFileInfo(toQt(file.path)).isFile() && unreadable_.insert(file.path).second)
        caveat(Text::verbatim(image.error().message()));
    return file;
}

Record Reading::rest(const Element& element, Keys used) {
    Node::Object members;
    for (const Node::Member& member : element.node().as<Node::Object>() ? std::span(*element.node().as<Node::Object>())
                                                                        : std::span<const Node::Member>()) {
        const auto isIt = [&](std::string_view key) { return equalIgnoringCase(key, member.key); };
        if (std::ranges::none_of(used, isIt) && !saysNothing(member))
            members.push_back(member);
    }
    Record kept(withoutLines({std::move(members)}));
    kept.remove({"properties", "propertytypes", "version", "tiledversion", "imagewidth", "imageheight"});
    return kept;
}

AnyValue Reading::keep(Record rest) {
    for (const Node::Member& member : rest.members())
        ++kept_[member.key];
    return AnyValue(withoutLines(rest.take()));
}

Report Reading::report() const {
    Report all = report_;
    std::map<std::string, int> counts;
    for (const auto& [key, count] : kept_)
        if (const Text name = nameOf(key); !name.empty())
            counts[name.str()] += count;
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [name, count] : counts)
        parts.push_back(tr("%1 (%2)").arg(name).arg(count).str());
    if (!parts.empty())
        all.caveats.push_back(tr("Kept for export, but not editable here: %1.").arg(join(parts, ", ")));
    for (const QString& file : missing_)
        all.caveats.push_back(tr("%1: there is no such file").arg(QDir::toNativeSeparators(file).toStdString()));
    return all;
}

} // namespace triptych::iso::tiled
