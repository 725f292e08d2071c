#pragma once

#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/game.h"
#include "runtime/modes/iso/sculpting.h"
#include "tests/runtime/helpers.h"

namespace triptych::test {

/// A small isometric level, drawn as text with a row for each y.
/// A digit is an elevation. At elevation 0 are: `.` grass, `~` deep water, `,` shallow water, `#` a solid tile,
/// `!` lava, `S` start, `G` goal, `*` gem and `T` tree. A space is a hole.
struct Yard {
    iso::IsoLevel level;

    Yard(std::initializer_list<std::string> rows) : Yard(std::vector(rows)) {}
    explicit Yard(const std::vector<std::string>& rows) {
        level.width = countOf(rows.front());
        level.height = countOf(rows);
        iso::addBuiltins(level);
        iso::editTraits(level.tilesets.edit(0), iso::meadow::rock,
                        [](iso::TileTraits& traits) { traits.footing = iso::Footing::Solid; });
        level.cells().forEach([&](IVec2 cell) { draw(cell, rows[toIndex(cell.y)].at(toIndex(cell.x))); });
    }

    void draw(IVec2 cell, char letter) {
        const IVec2 place = letter == '~'   ? iso::meadow::deepWater
                            : letter == ',' ? iso::meadow::shallowWater
                            : letter == '!' ? iso::meadow::lava
                            : letter == '#' ? iso::meadow::rock
                                            : iso::meadow::grass;
        level.ground.set(cell, letter == ' ' ? 0 : number(place));
        level.elevation.set(cell, letter >= '0' && letter <= '9' ? static_cast<Grid::Value>(letter - '0') : 0);
        for (const auto& [mark, type] : {std::pair('S', "start"), {'G', "goal"}, {'*', "gem"}, {'T', "oak"}})
            if (letter == mark)
                put(type, Vec2(cell) + 0.5);
    }

    iso::TileNumber number(IVec2 place) { return iso::numberFor(level, iso::meadow::tile(place)); }

    Id put(const char* type, Vec2 position, const Id& layer = {}) {
        return level.objects.append({Id::fromBits(toIndex(level.objects.size())), {type}, position, layer}).id;
    }

    iso::Object& edit(const Id& id) { return *level.objects.edit(id); }

    Id zone(const char* type, Vec2 position, Vec2 size) {
        Id id = put(type, position);
        edit(id).outline = iso::rectangleOutline(size);
        return id;
    }

    /// Puts a trigger that counts for `target`.
    Id trigger(const char* type, Vec2 position, const Id& target) {
        Id id = put(type, position);
        iso::toggleLink(level, id, target);
        return id;
    }

    /// A layer of planks at a fixed height.
    Id bridge(const IRect& cells, int height) {
        iso::Layer layer{Id::fromBits(toIndex(level.layers.size())), "Bridge", true, false, height};
        cells.forEach([&](IVec2 cell) { layer.tiles.set(cell, number(iso::meadow::planks)); });
        return level.layers.append(layer).id;
    }

    [[nodiscard]] iso::Game play() const { return {level.clone(), {}}; }
};

inline void raiseCell(iso::IsoLevel& level, IVec2 cell, int steps) {
    iso::reshape(level, Region(IRect::at(cell, IVec2(1))), [&](IVec2 /*cell*/, int height) { return height + steps; });
}

/// Along the map's axes, which are diagonals on the screen.
constexpr Input alongX{Input::full, Input::full};
constexpr Input againstX{-Input::full, -Input::full};
constexpr Input alongY{-Input::full, Input::full};

inline void hold(Simulation& game, Input input, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        game.step(input);
}

/// Holds the direction and taps the jump button, then waits to land.
inline void hop(Simulation& game, Input input, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        game.step({input.x, input.y, tick % 2 == 0});
    hold(game, {}, 2 * ticksPerSecond);
}

/// Rough ground with water, holes, slopes, a bridge and solid objects, and a start on firm ground.
inline Yard wildYard(Random& random) {
    constexpr int side = 10;
    constexpr std::string_view letters = "......0011112223345~,,# ";
    Yard yard(std::vector(side, std::string(side, '.')));
    yard.level.cells().forEach([&](IVec2 cell) {
        yard.draw(cell, letters[toIndex(random.below(countOf(letters)))]);
        if (random.chance(0.15))
            yard.level.shapes.set(cell, static_cast<Grid::Value>(1 + random.below(iso::Slope::lastCode)));
    });
    const IVec2 corner = randomCell(random, IVec2(side - 4));
    yard.bridge(IRect::at(corner + IVec2(1, 0), {3, 2}), 1 + random.below(5));
    yard.draw({0, 0}, 'S');
    for (const char* type : {"oak", "oak", "bush", "boulder", "stump", "barrel", "palm", "gem"})
        yard.put(type, Vec2(randomCell(random, IVec2(8 * (side - 2)))) / 8.0 + 2.0);
    yard.level.player.speed = random.between(1, 12);
    yard.level.player.stepHeight = random.below(3);
    yard.level.player.jumpHeight = random.between(0, 5);
    return yard;
}

/// A level with some of everything but patrols. About half can be won.
inline Yard questYard(Random& random) {
    const IVec2 size = randomCell(random, IVec2(5)) + 6;
    const std::string_view letters = random.chance(0.5) ? "......0011112223345~,!# " : "....11144447799~!!";
    Yard yard(std::vector(toIndex(size.y), std::string(toIndex(size.x), '.')));
    iso::IsoLevel& level = yard.level;
    level.water.level = random.chance(0.2) ? 1 + random.below(2) : 0;
    level.cells().forEach([&](IVec2 cell) {
        // Patches, so that there is room to walk.
        const IVec2 model = cell - (random.chance(0.5) ? IVec2(1, 0) : IVec2(0, 1));
        yard.draw(cell, letters[toIndex(random.below(countOf(letters)))]);
        if (random.chance(0.4) && level.cells().contains(model)) {
            level.elevation.set(cell, level.elevation.at(model));
            level.ground.set(cell, level.ground.at(model));
        }
        if (random.chance(0.1))
            level.shapes.set(cell, static_cast<Grid::Value>(1 + random.below(iso::Slope::lastCode)));
    });
    const IRect deck = IRect::at(randomCell(random, size - 3), {3, 2});
    const Id bridge = yard.bridge(deck, 1 + random.below(6));
    std::set<IVec2, iso::RowOrder> taken;
    const auto put = [&](const char* type) {
        IVec2 cell = randomCell(random, size);
        for (int tries = 0; tries < 30; ++tries, cell = randomCell(random, size))
            if (level.ground.at(cell) == yard.number(iso::meadow::grass) &&
                level.elevation.at(cell) + 1 >= level.water.level && taken.insert(cell).second)
                break;
        const bool aloft = deck.contains(cell) && level.layers[0].height > level.elevation.at(cell);
        return yard.put(type, Vec2(cell) + 0.5, aloft && random.chance(0.5) ? bridge : Id{});
    };
    for (const char* type : {"start", "goal", "gem", "gem", "oak", "bush"})
        put(type);
    for (const char* type : {"door", "door", "spikes", "danger", "stall"}) {
        const Id id = put(type);
        yard.edit(id).facing = static_cast<iso::Facing>(random.below(4));
        const iso::ObjectType& kind = *level.objectTypes.find({type});
        if (kind.zone)
            yard.edit(id).outline = {{-1.1, -0.7}, {1.2, -0.3}, {0.1, 1.3}};
        if (iso::isLockable(kind.role) && random.chance(0.7))
            iso::toggleLink(level, put(random.chance(0.5) ? "key" : "switch"), id);
    }
    level.collectAll = random.chance(0.5);
    level.player.speed = random.between(1, 9);
    level.player.stepHeight = random.below(3);
    level.player.jumpHeight = random.chance(0.2) ? 0 : random.between(0.5, 4.5);
    return yard;
}

/// Throws if the reader refuses what was written.
inline iso::IsoLevel reread(const iso::IsoLevel& level) {
    return iso::asIso(*valueOf(readLevel(writeLevel(level, "/levels"), "/levels", allModes())));
}

} // namespace triptych::test
