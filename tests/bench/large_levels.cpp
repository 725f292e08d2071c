#include "tests/bench/large_levels.h"

#include "runtime/core/random.h"
#include "runtime/modes/galaga/level.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/race/level.h"
#include "runtime/sim/level_file.h"
#include "tests/bench/bench.h"

#include <QImage>

#include <format>

namespace triptych::bench {

LevelPtr noisyMap(int side, int layers, int objects, int tiles) {
    constexpr int columns = 100;
    const IVec2 tileSize(64, 32);
    QImage sheet(columns * tileSize.x, tiles / columns * tileSize.y, QImage::Format_ARGB32);
    IRect{IVec2(0), {sheet.width(), sheet.height()}}.forEach([&](IVec2 pixel) {
        const IVec2 within = glm::abs(2 * (pixel % tileSize) + 1 - tileSize);
        sheet.setPixel(
            pixel.x, pixel.y,
            within.x + 2 * within.y > 64 ? 0 : 0xff000000 | static_cast<QRgb>(Hasher().add(pixel / tileSize).value()));
    });
    const QString image = scratchFile(QString("tiles-%1.png").arg(tiles));
    sheet.save(image);

    auto level = std::make_shared<iso::IsoLevel>();
    level->width = level->height = side;
    iso::addBuiltins(*level);
    level->tilesets.insert(0, {{"many"}, "Many", {image.toStdString()}});
    for (int tile = 0; tile < tiles; ++tile)
        level->tiles.append({{"many"}, {tile % columns, tile / columns}});
    Random random({2});
    const auto anyTile = [&] { return static_cast<Grid::Value>(level->tiles.size() - random.below(tiles)); };
    const auto anyCell = [&] {
        const int x = random.below(side);
        return IVec2(x, random.below(side));
    };
    level->cells().forEach([&](IVec2 cell) {
        level->elevation.set(cell,
                             static_cast<Grid::Value>(12 * smoothNoise({}, Vec2(cell) / 9.0) + 2 * random.unit()));
        level->ground.set(cell, anyTile());
    });
    for (int index = 0; index < layers; ++index) {
        iso::Layer& layer = level->layers.append({Id::fromBits(random.bits()), std::format("Layer {}", index)});
        for (int count = 0; count < side * side / 50; ++count) {
            const IVec2 cell = anyCell();
            layer.tiles.set(cell, anyTile());
        }
    }
    level->objects.append({{"start"}, {"start"}, Vec2(IVec2(side / 2)) + 0.5});
    level->objects.append({{"goal"}, {"goal"}, Vec2(IVec2(side / 2 + 9)) + 0.5});
    for (int index = 0; index < objects; ++index)
        level->objects.append({Id::fromBits(random.bits()),
                               {std::array{"oak", "pine", "gem", "boulder"}[toIndex(index % 4)]},
                               Vec2(anyCell()) + 0.5});
    return level;
}

LevelPtr campaign(int stages) {
    const std::shared_ptr<Level> level = required(starterLevel(galaga::GalagaLevel().mode()))->clone();
    List<galaga::Stage>& all = static_cast<galaga::GalagaLevel&>(*level).stages;
    for (int index = 0; all.size() < stages; ++index) {
        galaga::Stage copy = all[index];
        copy.id = Id::fromBits(scramble(toIndex(index + 1)));
        all.append(copy);
    }
    return level;
}

LevelPtr regatta(int gates, int boats) {
    return required(starterLevel(
        race::RaceLevel().mode(),
        {std::format("course.gates={}", gates), std::format("course.radius={}", std::clamp(20 * gates, 200, 1000)),
         std::format("course.islands={}", gates * 5 / 8), std::format("rules.rivals={}", boats - 1), "seed=77"}));
}

} // namespace triptych::bench
