#include "tests/picture/tiled_cases.h"

namespace triptych::test {
namespace {

constexpr IVec2 size{9, 7};
constexpr const char* blocks =
    "<tileset firstgid='101' name='Blocks' tilewidth='32' tileheight='24'><image source='blocks.png'/></tileset>";

std::uint32_t luck(IVec2 cell, int salt, std::uint32_t bound) {
    return static_cast<std::uint32_t>(scramble(Hasher().add(cell, salt).value()) % bound);
}

QString floorLayer(const QString& attributes = "name='Floor'") {
    return csvLayer(size, [](IVec2 cell) { return 1 + luck(cell, 0, 8); }, attributes);
}

QString postLayer(int salt, const QString& attributes = {}, std::uint32_t first = 9, std::uint32_t kinds = 24) {
    return csvLayer(
        size, [=](IVec2 cell) { return luck(cell, salt, 3) == 0 ? first + luck(cell, salt + 1, kinds) : 0; },
        attributes);
}

QString chunks() {
    QString all;
    for (const IVec2 corner : {IVec2(-16, -16), IVec2(0, 0), IVec2(-16, 0)}) {
        QStringList numbers;
        IRect::at(corner, IVec2(16)).forEach([&](IVec2 cell) {
            numbers.append(QString::number(std::abs(cell.x) + std::abs(cell.y) < 9 ? 1 + luck(cell, 3, 32) : 0));
        });
        all += QString("<chunk x='%1' y='%2' width='16' height='16'>%3</chunk>")
                   .arg(corner.x)
                   .arg(corner.y)
                   .arg(numbers.join(','));
    }
    return "<layer name='Endless' width='9' height='7'><data encoding='csv'>" + all + "</data></layer>";
}

} // namespace

int hillAt(IVec2 cell) {
    return std::max(0, 4 - std::max(std::abs(cell.x - 4), std::abs(cell.y - 3)) * 3 / 2);
}

QByteArray stackedHills(bool hiddenBlocksLeftOut) {
    QString layers;
    for (int step = 0; step <= 5; ++step)
        layers += csvLayer(
            size,
            [&](IVec2 cell) -> std::uint32_t {
                const bool hidden = cell.x + 1 < size.x && cell.y + 1 < size.y && step < hillAt(cell) &&
                                    step <= std::min(hillAt(cell + IVec2(1, 0)), hillAt(cell + IVec2(0, 1)));
                if (step == hillAt(cell) + 1 && (cell == IVec2(4, 3) || cell == IVec2(0, 5) || cell == IVec2(8, 1)))
                    return 105;
                return step > hillAt(cell) || (hidden && hiddenBlocksLeftOut) ? 0 : 101 + luck(cell, step, 4);
            },
            QString("name='Step %1' offsety='%2'").arg(step).arg(-8 * step));
    return tmx(size, blocks + layers);
}

std::map<QString, QByteArray> drawingCases() {
    QString hill;
    for (int step = 0; step <= 4; ++step)
        hill += csvLayer(
            size, [&](IVec2 cell) { return step <= hillAt(cell) ? 101 : 0; }, QString("offsety='%1'").arg(-8 * step));
    const QString usual = sheetTileset() + floorLayer() + postLayer(1) + postLayer(5);
    const QString figures =
        "<objectgroup name='Things' offsetx='3'><object id='1' gid='30' x='60' y='50' width='32' height='48'/>"
        "<object id='2' gid='2147483677' x='52' y='46'/><object id='3' gid='1073741850' x='100' y='30' width='32' "
        "height='48'/>"
        "<object id='4' gid='28' x='70' y='90' width='32' height='48' rotation='90'/><object id='5' gid='27' x='-20' "
        "y='30'/></objectgroup>";
    std::map<QString, QByteArray> cases{
        {"layers", tmx(size, usual)},
        {"flips",
         tmx(size, sheetTileset() + floorLayer() +
                       csvLayer(size, [](IVec2 cell) { return (9 + luck(cell, 1, 24)) | luck(cell, 2, 8) << 29; }))},
        {"groups",
         tmx(size, sheetTileset() + floorLayer() +
                       "<group name='Outer' offsetx='5' offsety='-3' opacity='0.8' tintcolor='#ff8080'><group "
                       "offsetx='2.6'>" +
                       postLayer(1, "tintcolor='#80ffc0' offsety='7'") + "</group>" + postLayer(3, "opacity='0.5'") +
                       "</group><group visible='0'>" + postLayer(7) + "</group>")},
        {"offset floor",
         tmx(size, sheetTileset("<tileoffset x='4' y='-6'/>") + floorLayer("offsetx='10' offsety='4'") + postLayer(1))},
        {"margin and key",
         tmx(size,
             "<tileset firstgid='1' tilewidth='32' tileheight='16'><image source='keyed.png' trans='ff00ff'/></tileset>"
             "<tileset firstgid='3' tilewidth='32' tileheight='16' margin='3' spacing='2'><image "
             "source='spaced.png'/></tileset>" +
                 csvLayer(size, [](IVec2 cell) { return 1 + luck(cell, 0, 2); }) + postLayer(1, {}, 3, 8))},
        {"collection",
         tmx(size, sheetTileset() +
                       "<tileset firstgid='50' tilewidth='60' tileheight='50' columns='0'><tile id='2'><image "
                       "source='wide.png'/></tile>"
                       "<tile id='3'><image source='narrow.png'/></tile></tileset>" +
                       floorLayer() + postLayer(1, {}, 52, 2) +
                       "<objectgroup><object gid='52' x='40' y='40'/><object gid='53' x='80' y='20'/></objectgroup>")},
        {"images",
         tmx(size, sheetTileset() +
                       "<imagelayer name='Sky' repeatx='1' offsetx='7'><image source='sky.png'/></imagelayer>" +
                       floorLayer() +
                       "<imagelayer repeaty='1' offsetx='100' offsety='40' opacity='0.7'><image source='keyed.png' "
                       "trans='ff00ff'/></imagelayer>" +
                       postLayer(1))},
        {"objects", tmx(size, usual + figures)},
        {"aligned objects",
         tmx(size, sheetTileset("<tileoffset x='3' y='5'/>").replace("name=", "objectalignment='topright' name=") +
                       floorLayer() + figures)},
        {"animation", tmx(size, sheetTileset("<tile id='0'><animation><frame tileid='20' duration='100'/><frame "
                                             "tileid='2' duration='50'/></animation></tile>") +
                                    floorLayer() + "<objectgroup><object gid='1' x='40' y='40'/></objectgroup>")},
        {"infinite", tmx(size, sheetTileset() + chunks() + figures, "infinite='1'")},
        {"ratio", tmx(size, usual, "tilewidth='30' tileheight='22'")},
        {"stacked", stackedHills(false)},
        {"hollow", stackedHills(true)},
        {"stacked art that overlaps",
         tmx(size,
             "<tileset firstgid='101' name='Deep' tilewidth='32' tileheight='28'><image source='deep.png'/></tileset>" +
                 hill)},
        {"stacked over water", tmx(size, sheetTileset() + blocks +
                                             csvLayer(
                                                 size, [](IVec2) { return 2; }, "offsety='4'") +
                                             hill)},
        {"stacked with a decoration",
         tmx(size, blocks + hill +
                       csvLayer(
                           size, [](IVec2 cell) { return cell == IVec2(8, 6) ? 105 : 0; }, "offsety='-3'"))},
        {"bridge", tmx(size, blocks + csvLayer(size, [](IVec2) { return 101; }) +
                                 csvLayer(
                                     size, [](IVec2 cell) { return cell.x % 4 == 0 ? 102 : 0; }, "offsety='-8'") +
                                 csvLayer(
                                     size, [](IVec2 cell) { return cell.x % 4 == 0 || cell.y % 2 == 0 ? 103 : 0; },
                                     "offsety='-16'"))},
        {"hidden object", tmx(size, usual + "<objectgroup><object gid='30' x='60' y='50' visible='0'/></objectgroup>")},
        {"blocks on a floor",
         tmx(size, sheetTileset() + blocks + floorLayer() +
                       csvLayer(size, [](IVec2 cell) { return hillAt(cell) > 0 ? 101 : 0; }) +
                       csvLayer(
                           size, [](IVec2 cell) { return hillAt(cell) > 1      ? 102
                                                         : cell == IVec2(7, 5) ? 103
                                                                               : 0; },
                           "offsety='-8'"))},
    };
    for (const char* axis : {"x", "y"})
        for (const char* index : {"odd", "even"})
            cases[QString("staggered %1 %2").arg(axis, index)] =
                tmx(size, usual + figures + "<imagelayer offsetx='20'><image source='sky.png'/></imagelayer>",
                    QString("orientation='staggered' staggeraxis='%1' staggerindex='%2'").arg(axis, index));
    for (const IVec2 cell : {IVec2(31, 16), IVec2(32, 15), IVec2(33, 17), IVec2(27, 13), IVec2(29, 20), IVec2(35, 19)})
        cases[QString("odd %1 %2").arg(cell.x).arg(cell.y)] =
            tmx(size, usual, QString("tilewidth='%1' tileheight='%2'").arg(cell.x).arg(cell.y));
    return cases;
}

} // namespace triptych::test
