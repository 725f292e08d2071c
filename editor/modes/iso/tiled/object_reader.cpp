#include "editor/modes/iso/tiled/object_reader.h"

#include "editor/modes/iso/tiled/shapes.h"
#include "runtime/core/random.h"
#include "runtime/gl/images.h"
#include "runtime/schema/json.h"

#include <QFileInfo>

namespace triptych::iso::tiled {
namespace {

constexpr int mostObjects = 500'000; // these two as a level file may hold
constexpr int mostTypes = 10'000;

/// Five decimals are finer than any pixel, and keep the file readable.
Vec2 tidy(Vec2 point) {
    return glm::floor(point * 1e5 + 0.5) / 1e5;
}

/// What makes two types the same for an import.
std::string keyOf(const ObjectType& type) {
    return type.name + (type.zone
                            ? ""
                            : '\n' + type.tileset.text + '\n' + std::to_string(type.place.x) + ' ' +
                                  std::to_string(type.place.y) + writeRecord(triptych::typeOf<Pose>(), &type.pose, {}));
}

Vec2 alignmentOf(std::string_view name, bool staggered) {
    if (name.empty() || name == "unspecified")
        return {staggered ? 0 : 0.5, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

} // namespace

Vec2 feetOf(Vec2 size, std::string_view alignment, bool staggered, IVec2 offset, Vec2 stretch) {
    const Vec2 feet = alignmentOf(alignment, staggered) * size - Vec2(offset);
    // A flipped tile stays within its rectangle.
    const Vec2 exact = glm::mix(feet, size - feet, glm::lessThan(stretch, Vec2(0)));
    // Only a stretched picture lies between pixels.
    return glm::abs(stretch) == Vec2(1) ? glm::floor(exact) : exact;
}

ObjectReader::ObjectReader(Reading& reading, IsoLevel& level, GidTable& gids, const Placement& placement)
    : reading_(reading), level_(level), gids_(gids), placement_(placement) {
    for (int index = 0; const ObjectType& type : level.objectTypes) {
        types_.emplace(keyOf(type), index);
        typeIndexes_.emplace(type.id, index++);
    }
}

ObjectReader::Announced ObjectReader::withTemplate(const Element& object) {
    const std::optional<Element> model =
        object.has("template") ? reading_.open(object, "template", "template") : std::nullopt;
    const auto tileFrom = [](const Element& holder) {
        return holder.has("gid") ? std::optional(holder) : std::nullopt;
    };
    if (!model)
        return {object.node(), {}, tileFrom(object), object.has("template")};
    if ((*model)["object"].has("template"))
        (*model)["object"]["template"].refuse(tr("a template cannot be made from a template"));
    if (model->has("tileset") && templates_.insert(model->file()).second)
        gids_.add((*model)["tileset"]);
    const Element base = (*model)["object"];
    Record whole(base.node());
    for (const Node::Member& member : *object.node().as<Node::Object>())
        whole.set(member.key, member.value);
    std::map<std::string, Node> byName;
    for (const Element* holder : {&base, &object}) {
        for (const Property& property : propertiesOf(*holder)) {
            Record own(property.whole);
            if (const auto* path = property.value.as<std::string>(); path && property.type == "file")
                own.text("value", ImageFile::resolved(*path, folderOf(*holder)).path);
            byName[property.name] = own.take();
        }
    }
    whole.remove({"properties"});
    for (auto& [name, property] : byName)
        whole.append("properties", std::move(property));
    return {whole.take(), {}, tileFrom(object.has("gid") ? object : base)};
}

void ObjectReader::announce(const Element& layer) {
    for (const Element& object : layer.items("objects")) {
        if (countOf(objects_) == mostObjects)
            object.refuse(tr("this list has %1 items; the limit is %2").arg(mostObjects + 1).arg(mostObjects));
        Announced& announced = objects_[&object.node()] = withTemplate(object);
        // Old maps have no ids, and a copy that was made in Tiled has its original's tag.
        const int number = object.whole("id");
        const Node tagged = tagOf(object, "id");
        announced.id = {tagged.as<std::string>() ? *tagged.as<std::string>() : std::to_string(number)};
        if (announced.id.text == "0" || !taken_.insert(announced.id).second)
            announced.id =
                Id::fromBits(scramble(Hasher().add(objects_.size(), number, object.point("x", "y")).value()));
        ids_.emplace(number, announced.id);
        if (announced.tileFrom)
            stoodOn_ = stoodOn_.united(IRect::at(floorToInt(placement_.positionOf(object.point("x", "y"))), IVec2(1)));
    }
}

References ObjectReader::references() const {
    return {[this](int number) { return number > 0 && ids_.contains(number) ? ids_.at(number).text : std::string(); }};
}

Id ObjectReader::typeLike(ObjectType wanted) {
    const auto [entry, isNew] = types_.try_emplace(keyOf(wanted), level_.objectTypes.size());
    if (isNew) {
        wanted.id = Id::fromBits(scramble(Hasher().add(entry->first).value()));
        typeIndexes_.emplace(wanted.id, entry->second);
        level_.objectTypes.append(std::move(wanted));
    }
    return level_.objectTypes[entry->second].id;
}

/// Its picture was made by an export, and only says which type it was of.
Id ObjectReader::typeOfExported(const Element& object, const GidTable::Tile& tile, const Id& type,
                                const std::string& name) {
    const ObjectType* was = level_.objectTypes.find(type);
    const bool reclassed = was && !name.empty() && name != was->name;
    const int named = !reclassed ? -1 : level_.objectTypes.indexWhere([&](const ObjectType& other) {
        return other.name == name && !other.zone;
    });
    if ((reclassed && named < 0) || tile.reference.flipX || tile.reference.flipY || object.number("rotation") != 0 ||
        object.point("width", "height") != Vec2(tile.from->tileset.tileSize))
        reading_.caveat(
            tr("Object %1 keeps the look of its type: a new size, angle, flip or unknown class is not taken over.")
                .arg(object.whole("id")));
    return named < 0 ? type : level_.objectTypes[named].id;
}

Id ObjectReader::typeOfTile(const Element& object, const Element& tileFrom, const std::string& name) {
    const GidTable::Tile tile = gids_.tileOf(static_cast<Gid>(tileFrom.number("gid", 0, 0, UINT32_MAX)), tileFrom);
    if (const Node type = tile.note ? tagOf(*tile.note, "type") : Node{}; type.as<std::string>())
        return typeOfExported(object, tile, {*type.as<std::string>()}, name);
    const TraitTable& table = tables_.try_emplace(tile.reference.tileset, tile.from->tileset).first->second;
    const IVec2 place = tile.reference.place;
    const ImageFile image = table.imageOf(place);
    const IRect source = table.sourceOf(place, fromQt(loadImage(image).value_or(QImage()).size())).rect;
    const Vec2 size(source.empty() ? table.tileset().tileSize : source.size());
    const Vec2 given = object.point("width", "height");
    const glm::bvec2 flips(tile.reference.flipX, tile.reference.flipY);
    const Vec2 stretch = (given.x > 0 && given.y > 0 ? given / size : Vec2(1)) / table.tileset().scale;
    const Vec2 flipped = tidy(glm::min(stretch, 256.0) * (1.0 - 2.0 * Vec2(flips)));
    const Pose pose{true, feetOf(size, tile.from->alignment, placement_.staggered(), tile.from->offset, flipped),
                    flipped, std::remainder(object.number("rotation"), 360) + 0.0};
    const std::string tileClass = Element(table.at(place).tiled.node(), {}).text("type");
    const std::string ownName = table.tileset().collection()
                                    ? QFileInfo(toQt(image.path)).completeBaseName().toStdString()
                                    : table.tileset().name + ' ' + std::to_string(tile.from->numbering.idOf(place));
    return typeLike({.id = {},
                     .name = !name.empty()        ? name
                             : !tileClass.empty() ? tileClass
                                                  : ownName,
                     .tileset = tile.reference.tileset,
                     .place = place,
                     .pose = pose});
}

void ObjectReader::shape(const Element& theirs, Object& ours, Record& kept) const {
    const Projection projection = placement_.projection();
    const Vec2 origin = theirs.point("x", "y");
    const Vec2 position = placement_.positionOf(origin);
    for (const Vec2 corner : cornersOf(theirs, placement_.cellSize().y / 2.0)) {
        const Vec2 onScreen = turnedBy(theirs.number("rotation"),
                                       projection.toPicture(placement_.positionOf(origin + corner) - position));
        ours.outline.append(glm::clamp(tidy(position - ours.position + projection.toMap(onScreen)),
                                       Vec2(-Grid::maxSide), Vec2(Grid::maxSide)));
    }
    ours.open = theirs.has("polyline");
    // An export gives this form back for as long as the outline has it.
    Record form;
    for (const char* key : {"width", "height", "rotation", "ellipse", "capsule", "point"})
        if (const Node value = theirs[key].node();
            value.as<bool>() ? *value.as<bool>() : numberOf(value).value_or(0) != 0)
            form.set(key, value);
    if (!theirs.has("polygon") && !ours.open)
        kept.set("shape", form.set("x", nodeFrom(0)).take());
}

void ObjectReader::read(const Element& layer, const Id& ourLayer) {
    std::vector<Element> sorted = layer.items("objects");
    if (layer.text("draworder") != "index")
        std::ranges::stable_sort(sorted, {}, [](const Element& object) { return object.number("y"); });
    const std::string folder = folderOf(layer);
    for (const Element& instance : sorted) {
        const Announced& announced = objects_.at(&instance.node());
        const Element theirs(announced.whole, instance.file(), instance.path());
        const std::string className = theirs.text("class", theirs.text("type"));
        const Vec2 lifted = Vec2(numberOf(tagOf(theirs, "lift")).value_or(0) / placement_.cellSize().y);
        Object ours{
            announced.id,
            {},
            glm::clamp(tidy(placement_.positionOf(theirs.point("x", "y")) + lifted), Vec2(0), Vec2(Grid::maxSide)),
            ourLayer};
        ours.name = theirs.text("name");
        ours.visible = theirs.flag("visible", true);
        Record kept =
            reading_.rest(theirs, {"id", "name", "class", "type", "x", "y", "width", "height", "rotation", "gid",
                                   "template", "polygon", "polyline", "ellipse", "capsule", "point", "visible"});
        if (announced.templateMissing)
            kept.set(
                "template",
                Record().text(AnyValue::fileKey, ImageFile::resolved(theirs.text("template"), folder).path).take());
        if (announced.tileFrom) {
            ours.type = typeOfTile(theirs, *announced.tileFrom, className);
        } else {
            ours.type = typeLike({.id = {}, .name = className.empty() ? tr("Shape").str() : className, .zone = true});
            shape(theirs, ours, kept);
        }
        if (className.empty())
            kept.flag("classless", true);
        if (level_.objectTypes.size() > mostTypes)
            instance.refuse(
                tr("the objects have more than %1 different classes, tiles, sizes and angles").arg(mostTypes));
        CustomFields none;
        const auto type = typeIndexes_.find(ours.type);
        ours.values =
            readValues(propertiesOf(theirs), folder, references(),
                       type == typeIndexes_.end() ? none : level_.objectTypes.edit(type->second).customFields, kept);
        ours.tiled = reading_.keep(kept);
        level_.objects.append(std::move(ours));
    }
}

} // namespace triptych::iso::tiled
