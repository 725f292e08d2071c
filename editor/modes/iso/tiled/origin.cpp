#include "editor/modes/iso/tiled/origin.h"

#include "editor/modes/iso/tiled/ground.h"
#include "editor/modes/iso/tiled/map_reader.h"
#include "editor/modes/iso/tiled/properties.h"
#include "editor/modes/iso/tiled/tile_data.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/schema/merge.h"
#include "runtime/sim/level_file.h"

namespace triptych::iso::tiled {
namespace {

IsoLevel asItsLayersSay(Reading& reading, const Element& map, const IsoLevel& origin) {
    IsoLevel said = readExport(reading, map, origin);
    applyShift(said, shiftOf(origin));
    return said;
}

/// A grid that the layers hold exactly need not be carried.
void leaveOutWhatAgrees(IsoLevel& level, IsoLevel& said) {
    const auto leaveOut = [](Grid& ours, Grid& theirs) {
        if (ours == theirs)
            ours = theirs = {};
    };
    for (const auto grid : {&IsoLevel::elevation, &IsoLevel::ground, &IsoLevel::shapes, &IsoLevel::sides})
        leaveOut(level.*grid, said.*grid);
    level.layers.editEach([&](Layer& layer) {
        if (Layer* theirs = said.layers.edit(layer.id))
            leaveOut(layer.tiles, theirs->tiles);
    });
}

/// An object that was added in Tiled may be of a type that the layers have had all along, and the level has not.
void addMissingTypes(IsoLevel& level, const IsoLevel& said) {
    std::set<Id> used;
    for (const Object& object : level.objects)
        used.insert(object.type);
    for (const ObjectType& type : level.objectTypes)
        used.erase(type.id);
    for (const ObjectType& type : said.objectTypes)
        if (used.contains(type.id))
            level.objectTypes.append(type);
}

} // namespace

Node originProperty(const IsoLevel& level, const Element& map) {
    Reading reading({});
    IsoLevel ours = level;
    IsoLevel said = asItsLayersSay(reading, map, level);
    leaveOutWhatAgrees(ours, said);
    // The map must hold all of the level, and not depend on its libraries.
    ours.libraries = said.libraries = {};
    ours.exports = said.exports = {};
    const std::string both = '[' + writeLevel(ours, folderOf(map)) + ',' + writeLevel(said, folderOf(map)) + ']';
    return tag("origin", {compressed(both, "zlib").toBase64().toStdString()});
}

std::optional<IsoLevel> readFromOrigin(Reading& reading, const Element& map) {
    const Node packed = tagOf(map, "origin");
    if (!packed.as<std::string>())
        return std::nullopt;
    const QByteArray text = expanded(QByteArray::fromBase64(QByteArray::fromStdString(*packed.as<std::string>())),
                                     "zlib", limits::fileBytes)
                                .value_or("");
    const Node both = parseJson({text.constData(), static_cast<std::size_t>(text.size())}).value_or(Node{});
    const auto* pair = both.as<Node::Array>();
    const std::array<const Mode*, 1> modes{&IsoLevel().mode()};
    const auto levelAt = [&](std::size_t index) {
        const Result<LevelPtr> level =
            pair && pair->size() == 2 ? readLevel((*pair)[index], folderOf(map), modes) : fail(tr("it is damaged"));
        if (!level)
            map.refuse(tr("the property triptych.origin cannot be read: %1. Without it the map opens as plain layers")
                           .arg(level.error().message()));
        return asIso(**level);
    };
    IsoLevel level = levelAt(0);
    const IsoLevel before = levelAt(1);
    if (map.flag("infinite") || map.text("orientation") != "isometric") {
        reading.caveat(tr("This export has been made infinite or staggered, so it opens as plain layers."));
        return std::nullopt;
    }
    const IsoLevel now = asItsLayersSay(reading, map, level);
    applyChanges(level.type(), before.record(), now.record(), level.record());
    addMissingTypes(level, now);
    if (level.objects.size() != before.objects.size() || now.objects != before.objects)
        pruneLinks(level);
    reading.converted(
        tr("Triptych has exported this map. It is that level again, with the changes that were made in Tiled."));
    return level;
}

} // namespace triptych::iso::tiled
