#include "tests/bench/hills.h"

#include "editor/document/files.h"
#include "runtime/core/random.h"
#include "runtime/gl/images.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "tests/bench/bench.h"

#include <QtEndian>

namespace triptych::bench {
namespace {

constexpr int hillLevels = 8;
/// The row of the Meadow tileset that holds the blocks, and the block of each level.
constexpr int blockRow = 2;
constexpr std::array<int, hillLevels> blockOfLevel{2, 2, 0, 0, 0, 1, 3, 3};

QByteArray tiledData(const std::vector<quint32_le>& numbers, bool zlib) {
    if (zlib) {
        const QByteArray packed =
            qCompress(reinterpret_cast<const uchar*>(numbers.data()), qsizetype{4} * countOf(numbers));
        // qCompress puts the length in front of the stream.
        return R"("encoding":"base64","compression":"zlib","data":")" + packed.mid(4).toBase64() + '"';
    }
    QByteArray text = R"("data":[)";
    for (const quint32 number : numbers)
        text.append(QByteArray::number(number)).append(',');
    text.back() = ']';
    return text;
}

} // namespace

std::shared_ptr<iso::IsoLevel> hills(int side) {
    auto level = std::make_shared<iso::IsoLevel>();
    level->width = level->height = side;
    iso::addBuiltins(*level);
    std::vector<iso::TileNumber> numbers;
    numbers.reserve(hillLevels);
    for (const int column : blockOfLevel)
        numbers.push_back(iso::numberFor(*level, iso::meadow::tile({column, blockRow})));
    level->cells().forEach([&](IVec2 cell) {
        const int elevation = floorToInt(smoothNoise(Seed{}, Vec2(cell) / 14.0) * hillLevels);
        level->elevation.set(cell, static_cast<Grid::Value>(elevation));
        level->ground.set(cell, numbers[toIndex(elevation)]);
    });
    level->objects.append({{"start"}, {"start"}, Vec2(IVec2(side / 2)) + 0.5});
    level->objects.append({{"goal"}, {"goal"}, Vec2(IVec2(side / 2 + side / 4)) + 0.5});
    return level;
}

QString writeForTiled(const iso::IsoLevel& level, bool zlib) {
    const iso::Tileset& tileset = level.tilesets[0];
    const QImage sheet = required(loadImage(tileset.image));
    sheet.save(scratchFile("meadow.png"));
    const IVec2 count = tileset.tileCount(fromQt(sheet.size()));
    const QString size = QString(R"("width":%1,"height":%2)").arg(level.width).arg(level.height);
    QByteArray text = QString(R"({"type":"map","version":"1.8","orientation":"isometric","renderorder":"right-down",%1,
"tilewidth":64,"tileheight":32,"tilesets":[{"firstgid":1,"name":"Meadow","image":"meadow.png","imagewidth":%2,
"imageheight":%3,"tilewidth":64,"tileheight":48,"columns":%4,"tilecount":%5}],"layers":[)")
                          .arg(size)
                          .arg(sheet.width())
                          .arg(sheet.height())
                          .arg(count.x)
                          .arg(count.x * count.y)
                          .toUtf8();
    for (int height = 0; height < hillLevels; ++height) {
        std::vector<quint32_le> numbers;
        level.cells().forEach([&](IVec2 cell) {
            const int elevation = level.elevation.at(cell);
            const int number = 1 + blockRow * count.x + blockOfLevel[toIndex(elevation)];
            numbers.emplace_back(static_cast<quint32>(elevation >= height ? number : 0));
        });
        text += QString(R"({"type":"tilelayer","id":%1,"name":"%1","visible":true,"opacity":1,"offsety":%2,%3,)")
                    .arg(height + 1)
                    .arg(-height * level.look.elevationStep)
                    .arg(size)
                    .toUtf8();
        text += tiledData(numbers, zlib) + (height + 1 < hillLevels ? "},\n" : "}]}\n");
    }
    QString path = scratchFile("tiled.json");
    required(writeFile(path, viewOf(text)));
    return path;
}

} // namespace triptych::bench
