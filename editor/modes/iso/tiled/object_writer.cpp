#include "editor/modes/iso/tiled/object_writer.h"

#include "editor/modes/iso/tiled/shapes.h"
#include "runtime/gl/qt_types.h"

namespace triptych::iso::tiled {

ObjectWriter::ObjectWriter(const Scene& scene, const TilesetWriter& tilesets, GeneratedSheet& sheet, std::string folder)
    : scene_(scene), tilesets_(tilesets), sheet_(sheet), folder_(std::move(folder)) {
    // An object that came from Tiled gets its number back.
    std::set<int> taken;
    for (const Object& object : scene.level().objects) {
        const int number = toQt(object.id.text).toInt();
        const bool fits = number > 0 && number < 10'000'000 && std::to_string(number) == object.id.text &&
                          taken.insert(number).second;
        numbers_.push_back(fits ? number : 0);
        nextId_ = std::max(nextId_, numbers_.back() + 1);
    }
    for (std::size_t index = 0; const Object& object : scene.level().objects) {
        int& number = numbers_[index++];
        number = number > 0 ? number : nextId_++;
        byId_.emplace(object.id.text, number);
    }
    // The size of a generated picture is known only once all of them are.
    for (const Placed& placed : scene.world().objects())
        if (Record unused; !placed.zone())
            picture(placed, unused);
}

References ObjectWriter::references() const {
    return {.toTheirs = [this](const std::string& id) { return byId_.contains(id) ? byId_.at(id) : 0; }};
}

void ObjectWriter::setPosition(Record& theirs, Vec2 position) const {
    const Vec2 pixels = position * static_cast<double>(scene_.level().look.cellHeight);
    theirs.number("x", asTiledSaves(pixels.x)).number("y", asTiledSaves(pixels.y));
}

void ObjectWriter::picture(const Placed& placed, Record& theirs) {
    if (placed.type && placed.object->facing == Facing::DownLeft && tilesets_.pose(theirs, *placed.type))
        return;
    const int tile = sheet_.idOf({{scene_.pieceOf(placed).sprite, 0, 0}}, {{"type", placed.object->type.text}});
    theirs.number("gid", tilesets_.nextGid() + static_cast<Gid>(tile));
    theirs.number("width", sheet_.frame().size().x).number("height", sheet_.frame().size().y);
}

void ObjectWriter::shape(const Object& ours, Record& theirs) const {
    const Projection& projection = scene_.projection();
    const double unit = scene_.level().look.cellHeight;
    const List<Vec2> outline = ours.outline.empty() ? List<Vec2>{Vec2(0)} : ours.outline;
    const Vec2 size = outline[std::min(2, outline.size() - 1)] - outline[0];
    const Node rectangle =
        Record().number("width", asTiledSaves(size.x * unit)).number("height", asTiledSaves(size.y * unit)).take();
    for (const Node* form : {ours.tiled.member("shape"), &rectangle}) {
        if (!form || ours.open)
            continue;
        const Element given(*form, {});
        std::vector<Vec2> corners = cornersOf(given, unit / 2);
        for (Vec2& corner : corners)
            corner = projection.toMap(turnedBy(given.number("rotation"), projection.toPicture(corner / unit)));
        const Vec2 origin = outline[0] - corners[0];
        if (!std::ranges::equal(corners, outline,
                                [&](Vec2 corner, Vec2 point) { return glm::distance(origin + corner, point) < 1e-3; }))
            continue;
        for (const Record kept(*form); const Node::Member& member : kept.members())
            theirs.set(member.key, member.value);
        setPosition(theirs, ours.position + origin);
        return;
    }
    setPosition(theirs, ours.position);
    for (const Vec2 corner : outline) {
        Record point;
        setPosition(point, corner);
        theirs.append(ours.open ? "polyline" : "polygon", point.take());
    }
}

/// A template that was missing at the import is named again, and gives all that the object does not say.
void ObjectWriter::linkTemplate(Record& theirs) const {
    const Node* link = theirs.find("template");
    const Node* file = link ? link->find(AnyValue::fileKey) : nullptr;
    if (!file || !file->as<std::string>())
        return;
    theirs.text("template", ImageFile{*file->as<std::string>()}.relativeTo(folder_));
    for (const char* key : {"name", "type", "width", "height", "rotation"})
        if (const Node& value = *theirs.find(key);
            value.as<std::string>() ? value.as<std::string>()->empty() : numberOf(value) == 0)
            theirs.remove({key});
}

Node ObjectWriter::write(const Placed& placed) {
    const Object& ours = *placed.object;
    const int number = numbers_[toIndex(scene_.world().index().numberOf(placed))];
    Record theirs(ours.tiled.node());
    theirs.remove({"shape", "classless"}).number("id", number).text("name", ours.name);
    theirs.text("type", placed.type && !ours.tiled.member("classless") ? placed.type->name : "");
    theirs.number("width", 0).number("height", 0).number("rotation", 0);
    theirs.flag("visible", ours.visible);
    writeValues(placed.type ? placed.type->customFields : CustomFields(), ours.values, folder_, references(), theirs);
    if (std::to_string(number) != ours.id.text)
        theirs.append("properties", tag("id", {ours.id.text}));
    if (placed.zone()) {
        shape(ours, theirs);
        linkTemplate(theirs);
        return theirs.take();
    }
    // Tiled's objects have no height, so this one is put where it is seen.
    const double lift = asTiledSaves(scene_.world().heightOf(placed) * scene_.projection().step);
    setPosition(theirs, ours.position - lift / scene_.level().look.cellHeight);
    if (lift != 0)
        theirs.append("properties", Record(tag("lift", {lift})).text("type", "float").take());
    picture(placed, theirs);
    linkTemplate(theirs);
    return theirs.take();
}

} // namespace triptych::iso::tiled
