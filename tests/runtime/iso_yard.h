#pragma once

#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/game.h"
#include "runtime/modes/iso/sculpting.h"
#include "tests/runtime/helpers.h"

namespace triptych::test {

/// A small isometric level, drawn as text with a row for each y.
/// A digit is an elevation. At elevation 0 are: `.` grass, `~` deep water, `,` shallow water, `#` a solid tile,
/// `S` start, `G` goal, `*` gem and `T` tree. A space is a hole.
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

} // namespace triptych::test
