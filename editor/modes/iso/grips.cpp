#include "editor/modes/iso/grips.h"

#include "editor/modes/iso/overlays.h"
#include "editor/modes/iso/tools.h"

namespace triptych::iso {
namespace {

constexpr int fewestCorners = 3;

bool isRectangle(const List<Vec2>& outline) {
    const auto alongAxis = [&](int side) {
        const Vec2 way = outline[(side + 1) % 4] - outline[side];
        return (way.x == 0) != (way.y == 0);
    };
    return outline.size() == 4 && std::ranges::all_of(std::array{0, 1, 2, 3}, alongAxis);
}

/// A rectangle stays one, and keeps some width.
void moveCorner(List<Vec2>& outline, int index, Vec2 to) {
    if (!isRectangle(outline)) {
        outline.edit(index) = to;
        return;
    }
    const Vec2 from = outline[index];
    const Vec2 opposite = outline[(index + 2) % 4];
    for (int axis = 0; axis < 2; ++axis) {
        const double side =
            to[axis] != opposite[axis] ? to[axis] : to[axis] + std::clamp(from[axis] - to[axis], -1.0, 1.0);
        outline.editEach([&](Vec2& corner) { corner[axis] = corner[axis] == from[axis] ? side : corner[axis]; });
    }
}

void addZoneGrips(const Object& zone, std::vector<Grip>& grips) {
    const int count = zone.outline.size();
    for (int index = 0; index < count; ++index) {
        Grip corner{zone.position + zone.outline[index],
                    [index](Object& object, Vec2 to) { moveCorner(object.outline, index, to - object.position); },
                    {},
                    false,
                    true};
        if (count > fewestCorners)
            corner.remove = [index](Object& object) { object.outline.remove(index); };
        grips.push_back(std::move(corner));
    }
    for (int index = 0; index < count; ++index)
        grips.push_back({zone.position + (zone.outline[index] + zone.outline[(index + 1) % count]) / 2.0,
                         [index](Object& object, Vec2 to) { object.outline.insert(index + 1, to - object.position); },
                         {},
                         true,
                         true});
}

} // namespace

std::vector<Grip> gripsOf(const Placed& placed) {
    std::vector<Grip> grips;
    if (placed.zone())
        addZoneGrips(*placed.object, grips);
    if (!placed.type)
        return grips;
    AnyValue values = placed.object->values;
    int count = 0;
    changePoints(placed.type->customFields, values, [&](Vec2 point) {
        grips.push_back({point, [definitions = placed.type->customFields, wanted = count++](Object& object, Vec2 to) {
                             int index = 0;
                             changePoints(definitions, object.values,
                                          [&](Vec2 old) { return index++ == wanted ? to : old; });
                         }});
        return point;
    });
    return grips;
}

void centreZone(const IsoLevel& level, Object& zone) {
    const ObjectType anyZone{.id = {}, .name = {}, .zone = true};
    const Vec2 old = std::exchange(zone.position, keptOnMap(level, Placed{&zone, &anyZone}.extent().centre()));
    zone.outline.editEach([&](Vec2& corner) { corner += old - zone.position; });
}

const Placed* objectUnder(const Scene& scene, const Pointer& pointer, bool inside) {
    const auto free = [&](const Placed& placed) { return scene.shows(placed) && !scene.level().locked(placed.layer); };
    if (const std::optional<Hit> hit = pick(scene, pointer.point); hit && hit->object && free(*hit->object))
        return hit->object;
    const std::optional<Hit> ground = pickTerrain(scene, pointer.point);
    const double reach = 6 * pointer.pixel / scene.projection().half.y;
    const Placed* smallest = nullptr;
    double leastArea = endless;
    for (const auto& [extent, zone] : scene.world().index().zones()) {
        const bool aloft = scene.level().aloft(zone->layer);
        const Vec2 at = aloft || !ground
                            ? scene.projection().toMap(pointer.point, aloft ? scene.world().heightOf(*zone) : 0)
                            : ground->position;
        const auto within = std::ranges::count_if(
            compass, [&, one = zone](IVec2 way) { return one->object->encloses(at + Vec2(way) * reach); });
        if (const double area = extent.size().x * extent.size().y;
            within > 0 && (within < 4 || inside) && area < leastArea && free(*zone)) {
            leastArea = area;
            smallest = zone;
        }
    }
    return smallest;
}

} // namespace triptych::iso
