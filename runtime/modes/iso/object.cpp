#include "runtime/modes/iso/object.h"

namespace triptych::iso {

bool Object::encloses(Vec2 point) const {
    const Vec2 at = point - position;
    bool inside = false;
    for (int index = 0; index < outline.size() && !open; ++index) {
        const Vec2 from = outline[index];
        const Vec2 to = outline[(index + 1) % outline.size()];
        if ((from.y > at.y) != (to.y > at.y) && at.x < blend(from.x, to.x, (at.y - from.y) / (to.y - from.y)))
            inside = !inside;
    }
    return inside;
}

std::vector<Option> options(Type<Role> /*type*/) {
    return {{"scenery", tr("Scenery")},       {"start", tr("Start")},   {"goal", tr("Goal")},
            {"pickup", tr("Pickup")},         {"key", tr("Key")},       {"door", tr("Door")},
            {"switch", tr("Switch")},         {"hazard", tr("Hazard")}, {"patrol", tr("Patrol")},
            {"checkpoint", tr("Checkpoint")}, {"sign", tr("Sign")},     {"exit", tr("Exit")}};
}

std::vector<Option> options(Type<Facing> /*type*/) {
    return {{"+y", tr("Down left")}, {"-x", tr("Up left")}, {"-y", tr("Up right")}, {"+x", tr("Down right")}};
}

Fields fields(Type<Pose> /*type*/) {
    const auto own = +[](const Pose& pose) { return pose.own; };
    return {
        field("own", &Pose::own, tr("Own pose")).help(tr("The picture has feet, a size and an angle of its own.")),
        field("feet", &Pose::feet, tr("Feet"))
            .range(-4 * largestTile, 4 * largestTile)
            .unit(tr("px"))
            .sparse()
            .onlyIf(own)
            .help(tr("The point of the tile that lies on the object's position.")),
        field("stretch", &Pose::stretch, tr("Stretch"))
            .range(-256, 256)
            .unit(tr("×"))
            .sparse()
            .onlyIf(own)
            .help(tr("Its size across and down. A negative number mirrors it.")),
        field("turn", &Pose::turn, tr("Angle"))
            .range(-360, 360)
            .unit(tr("°"))
            .sparse()
            .onlyIf(own)
            .help(tr("How far it is turned clockwise about its feet.")),
    };
}

Fields fields(Type<ObjectType> /*type*/) {
    return {
        idField<ObjectType>(),
        nameField<ObjectType>(),
        field("role", &ObjectType::role, tr("Role")).help(tr("What such an object does in the game.")),
        field("tileset", &ObjectType::tileset, tr("Tileset"))
            .refersTo("tilesets")
            .optional()
            .cosmetic()
            .help(tr("The tileset that holds its picture.")),
        field("place", &ObjectType::place, tr("Picture"))
            .range(0, mostTilesAcross)
            .cosmetic()
            .help(tr("The column and row of its picture.")),
        field("back", &ObjectType::back, tr("From behind"))
            .range(-1, mostTilesAcross)
            .sparse()
            .cosmetic()
            .help(tr("Its picture when it faces away. Both pictures are mirrored for the other two ways.")),
        field("active", &ObjectType::active, tr("When set off"))
            .range(-1, mostTilesAcross)
            .sparse()
            .cosmetic()
            .help(tr("Its picture once it is opened, pulled, reached or made harmless. Without one, a door or a hazard "
                     "then vanishes.")),
        field("frames", &ObjectType::frames, tr("Frames"))
            .range(1, 64)
            .slider(1, 8)
            .cosmetic()
            .help(tr("In play, it runs through this many tiles to the right, eight a second.")),
        field("footprint", &ObjectType::footprint, tr("Footprint"))
            .range(0, ObjectType::widestFootprint)
            .sparse()
            .help(tr("The cells that it takes, along x and y, as a building does. At 0, 0 it stands on a point.")),
        field("radius", &ObjectType::radius, tr("Radius"))
            .range(0, 2)
            .slider(0, 1)
            .unit(tr("cells"), tr("cell"))
            .onlyIf(+[](const ObjectType& type) { return type.cellsTaken() == IVec2(0); })
            .help(tr("How much ground it blocks, or for a hazard or a patrol how far it harms. At 0 the player walks "
                     "through it.")),
        field("height", &ObjectType::height, tr("Height"))
            .range(0, maxElevation)
            .slider(0, 8)
            .unit(tr("steps"), tr("step"))

            .help(tr("The player passes over it above this height. A building or a door is passed over only on an "
                     "upper floor.")),
        field("zone", &ObjectType::zone, tr("Zone"))
            .sparse()
            .help(tr("Such an object is an area with an outline. It has no picture, and does its job on whoever is "
                     "inside.")),
        field("colour", &ObjectType::colour, tr("Colour"))
            .sparse()
            .cosmetic()
            .help(tr("The colour of a zone in the editor.")),
        field("pose", &ObjectType::pose, tr("Pose")).sparse().cosmetic().help(tr("How its picture is set down.")),
        definitionsField("customFields", &ObjectType::customFields,
                         tr("The custom fields that objects of this type have.")),
    };
}

Fields fields(Type<Object> /*type*/) {
    return {
        idField<Object>(),
        nameField<Object>().sparse(),
        field("type", &Object::type, tr("Type")).refersTo("objectTypes").help(tr("What kind of object this is.")),
        field("position", &Object::position, tr("Position"))
            .range(0, Grid::maxSide)
            .help(tr("Where its feet are, or the middle of its footprint, in cells. The middle of the first cell is "
                     "0.5, 0.5.")),
        field("layer", &Object::layer, tr("Layer"))
            .refersTo("layers")
            .optional()
            .help(tr("The layer that it stands on. Without one it stands on the ground.")),
        field("facing", &Object::facing, tr("Facing")).sparse().help(tr("Which way its front is turned.")),
        field("text", &Object::text, tr("Text")).sparse().cosmetic().help(tr("What a sign says.")),
        field("level", &Object::level, tr("Leads to"))
            .optional()
            .sparse()
            .cosmetic()
            .help(tr("The level that play goes on in after this exit.")),
        field("speed", &Object::speed, tr("Speed"))
            .range(0.1, 12)
            .slider(0.5, 6)
            .unit(tr("cells/s"))
            .sparse()
            .help(tr("How fast a patrol follows its path.")),
        field("loop", &Object::loop, tr("Loop"))
            .sparse()
            .help(tr("The path closes, and the patrol goes round. Otherwise it goes there and back.")),
        field("links", &Object::links, tr("Links"))
            .refersTo("objects")
            .atMost(1000)
            .hidden()
            .help(tr("The doors, hazards and patrols that this key, switch or pickup counts for.")),
        field("path", &Object::path, tr("Path"))
            .atMost(1000)
            .hidden()
            .sparse()
            .help(tr("The way that a patrol goes, in cells from its position.")),
        field("outline", &Object::outline, tr("Outline"))
            .range(-Grid::maxSide, Grid::maxSide)
            .atMost(10'000)
            .hidden()
            .help(tr("The corners of a zone, in cells from its position.")),
        field("open", &Object::open, tr("Open line"))
            .sparse()
            .help(tr("The outline does not close, and so has no inside.")),
        field("visible", &Object::visible, tr("Visible"))
            .sparse()
            .cosmetic()
            .help(tr("A hidden object still takes part in the game. Select it in the Objects panel.")),
        valuesField<Object>(),
        tiledField<Object>(),
    };
}

} // namespace triptych::iso
