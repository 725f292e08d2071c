#include "editor/modes/iso/overlays.h"

#include "editor/ui/theme.h"
#include "runtime/gl/hud.h"

namespace triptych::iso {
namespace {

/// A piece of an outline, which grows while the cells along it are of about one height.
struct Stretch {
    Vec2 from;
    Vec2 to;
    double z;
};

double topOf(const Scene& scene, IVec2 cell, int layer) {
    return scene.level().aloft(layer) ? scene.level().layers[layer].height
                                      : std::min<int>(scene.sight().cut, scene.level().elevation.at(cell));
}

IRect cellsInView(const DrawList& list, const Scene& scene) {
    const Rect seen = list.view().visible();
    const Rect tall{seen.min, seen.max + Vec2(0, scene.ceiling() * scene.projection().step)};
    return scene.projection().cellsUnder(tall).grown(2).intersected(scene.level().cells());
}

std::vector<Stretch> outlineOf(const Region& cells, const Scene& scene, int layer, double heightSlack) {
    constexpr std::array corners{Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)};
    std::vector<Stretch> all;
    for (std::size_t side = 0; side < 4; ++side) {
        const int across = compass[side].x != 0 ? 0 : 1;
        // The last stretch in each row or column.
        std::unordered_map<int, std::size_t> open;
        cells.without(cells.moved(-compass[side])).forEach([&](IVec2 cell) {
            const Vec2 from = Vec2(cell) + glm::min(corners[side], corners[(side + 1) % 4]);
            const Vec2 to = Vec2(cell) + glm::max(corners[side], corners[(side + 1) % 4]);
            const double z = topOf(scene, cell, layer);
            const auto [entry, isNew] = open.try_emplace(cell[across], all.size());
            if (!isNew && all[entry->second].to == from && std::abs(all[entry->second].z - z) <= heightSlack) {
                all[entry->second].to = to;
            } else {
                entry->second = all.size();
                all.push_back({from, to, z});
            }
        });
    }
    return all;
}

} // namespace

Vec2 onLayer(const Scene& scene, Vec2 position, int layer, double z) {
    return scene.projection().toPicture(position, z) +
           Vec2(layer == groundLayer ? IVec2(0) : scene.level().layers[layer].offset);
}

std::array<Vec2, 4> topOnLayer(const Scene& scene, IVec2 cell, int layer, double z) {
    std::array<Vec2, 4> top = scene.projection().diamond(cell, z);
    for (Vec2& corner : top)
        corner += onLayer(scene, Vec2(0), layer, 0);
    return top;
}

Vec2 onSurface(const Scene& scene, Vec2 position, int layer) {
    const Vec2 onMap = glm::clamp(position, Vec2(0), Vec2(scene.level().gridSize()) - 1e-6);
    return onLayer(scene, position, layer, scene.world().heightAt(onMap, layer));
}

Vec2 pointedAt(const Scene& scene, Vec2 point, int layer) {
    const Vec2 unmoved = point - onLayer(scene, Vec2(0), layer, 0);
    const std::optional<Hit> hit =
        scene.level().aloft(layer) ? std::nullopt : pickTerrain(scene.withSight({scene.sight().cut, layer}), unmoved);
    const Vec2 position =
        hit ? hit->position
            : scene.projection().toMap(unmoved, scene.level().aloft(layer) ? scene.level().layers[layer].height : 0);
    return glm::clamp(position, Vec2(0), Vec2(scene.level().gridSize()) - 1e-6);
}

void drawCells(DrawList& list, const Scene& scene, const Region& cells, int layer, Colour colour, double wash) {
    // Beyond these, a frame would take too long, and the eye could not follow.
    constexpr int mostWashed = 5000;
    constexpr std::size_t mostRuns = 20'000;
    constexpr std::size_t mostStretches = 5000;
    if (cells.empty())
        return;
    const Region seen = cells.intersected(Region(cellsInView(list, scene)));
    if (wash > 0 && seen.count() <= mostWashed) {
        seen.forEach([&](IVec2 cell) {
            list.fill(topOnLayer(scene, cell, layer, topOf(scene, cell, layer)), colour.faded(wash));
        });
    }
    const double heightSlack = 2.5 / (scene.projection().step * list.view().camera.zoom);
    std::vector<Stretch> outline =
        seen.runs().size() <= mostRuns ? outlineOf(seen, scene, layer, heightSlack) : std::vector<Stretch>();
    if (outline.empty() || outline.size() > mostStretches)
        outline = outlineOf(Region(seen.bounds()), scene, layer, endless);
    for (const bool under : {true, false})
        for (const Stretch& stretch : outline)
            list.line(onLayer(scene, stretch.from, layer, stretch.z), onLayer(scene, stretch.to, layer, stretch.z),
                      under ? overlay::contrast : colour, under ? 3.5 : 1.5);
}

void drawDraped(DrawList& list, const Scene& scene, std::span<const Vec2> positions, int layer, Colour colour,
                double width) {
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const Vec2 from = positions[index == 0 ? 0 : index - 1];
        const double onScreen =
            glm::distance(from, positions[index]) * scene.projection().half.x * list.view().camera.zoom;
        const int steps = std::clamp(roundToInt(onScreen / 8), 1, 200);
        for (int step = 1; step <= steps; ++step)
            points.push_back(onSurface(scene, blend(from, positions[index], 1.0 * step / steps), layer));
    }
    for (const bool under : {true, false})
        for (std::size_t index = 1; index < points.size(); ++index)
            list.line(points[index - 1], points[index], under ? overlay::contrast : colour, under ? width + 2 : width);
}

void drawKnob(DrawList& list, Vec2 point, Colour colour, double radius) {
    const std::vector<Vec2> round = ellipse(point, Vec2(radius / list.view().camera.zoom));
    list.fill(round, colour);
    list.outline(round, hud::panel, 1.2);
}

void drawArrow(DrawList& list, Vec2 from, Vec2 to, Colour colour) {
    constexpr int pieces = 16;
    if (from == to)
        return;
    // An arc, which reads as a link and not as something on the ground.
    const auto at = [&](double share) {
        return blend(from, to, share) - Vec2(0, 0.6 * glm::distance(from, to) * share * (1 - share));
    };
    const Vec2 way = glm::normalize(to - at(0.94)) / list.view().camera.zoom;
    for (const bool under : {true, false}) {
        const auto stroke = [&](Vec2 a, Vec2 b) {
            list.line(a, b, under ? overlay::contrast : colour, under ? 3.8 : 1.8);
        };
        for (int piece = 0; piece < pieces; ++piece)
            stroke(at(1.0 * piece / pieces), at((piece + 1.0) / pieces));
        for (const double side : {-4.5, 4.5})
            stroke(to, to - way * 9.0 + Vec2(-way.y, way.x) * side);
    }
}

void drawNote(DrawList& list, const Pointer& pointer, const QString& text) {
    constexpr TextStyle style{12};
    const Vec2 size = list.measure(text, style) + Vec2(12, 6);
    const Rect plate = Rect::at(
        glm::floor(glm::min(list.view().toScreen(pointer.point) + Vec2(14, 18), list.view().size - size - 2.0)), size);
    list.setSpace(DrawList::Space::Screen);
    list.fill(plate, hud::panel, 5);
    list.text(text, plate.centre(), style);
    list.setSpace(DrawList::Space::Level);
}

bool refuseIfLocked(DrawList& list, const IsoLevel& level, int layer, const Pointer& pointer) {
    if (level.locked(layer))
        drawNote(list, pointer,
                 layer == groundLayer ? IsoEditor::tr("The ground is locked")
                                      : IsoEditor::tr("%1 is locked").arg(toQt(level.layers[layer].name)));
    return level.locked(layer);
}

void drawMapEdge(DrawList& list, const Scene& scene) {
    const IsoLevel& level = scene.level();
    const Vec2 size(level.gridSize());
    const std::array corners{Vec2(0), Vec2(size.x, 0), size, Vec2(0, size.y)};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = corners[side];
        const Vec2 along = corners[(side + 1) % 4] - from;
        const int length = roundToInt(glm::length(along));
        const auto at = [&](double cells) { return from + along * (cells / length); };
        const auto bare = [&](int cell) {
            return !level.hasGround(glm::min(IVec2(at(cell + 0.5)), level.gridSize() - 1));
        };
        for (int begin = 0, end = 0; begin < length; begin = ++end) {
            while (end < length && bare(end))
                ++end;
            if (end > begin)
                list.line(scene.projection().toPicture(at(begin)), scene.projection().toPicture(at(end)),
                          overlay::hover.faded(0.3), 1);
        }
    }
}

} // namespace triptych::iso
