#include "tests/editor/iso_driver.h"

#include "runtime/gl/images.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::test {

using namespace iso;

IsoLevel lawn() {
    IsoLevel level;
    level.name = "Lawn";
    level.width = level.height = 10;
    addBuiltins(level);
    const TileNumber grass = numberFor(level, meadow::tile(meadow::grass));
    level.cells().forEach([&](IVec2 cell) { level.ground.set(cell, grass); });
    addToLawn(level, "start", "start", {1, 8});
    addToLawn(level, "goal", "goal", {8, 8});
    return level;
}

void addToLawn(IsoLevel& level, const char* id, const char* type, IVec2 cell) {
    level.objects.append({{id}, {type}, Vec2(cell) + 0.5});
}

Vec2 IsoDriver::top(IVec2 cell) const {
    return Projection(level().look).toPicture(Vec2(cell) + 0.5, level().elevation.at(cell));
}

TileRef IsoDriver::tileAt(IVec2 cell, int layer) const {
    const TileNumber number = tilesOf(level(), layer).at(cell);
    return number == 0 ? TileRef{} : level().tiles[number - 1];
}

void IsoDriver::pickTile(int index) {
    clickRow(find<QListView>("tiles"), index);
}

void IsoDriver::pickObjectType(const char* id) {
    clickRow(find<QListView>("objectTypes"), level().objectTypes.indexOf({id}));
}

bool IsoDriver::walkTo(Vec2 position) {
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    const auto letGo = [&] {
        for (const Qt::Key key : keys)
            hold(key, false);
    };
    const bool arrived = waitUntil([&] {
        const Vec2 way = position - game().walker().position;
        letGo();
        if (glm::length(way) < 0.12 || game().over())
            return true;
        const Input input = toInput(glm::normalize(way));
        constexpr int slant = Input::full * 2 / 5;
        const std::array wanted{(input.x < -slant), (input.x > slant), (input.y < -slant), (input.y > slant)};
        for (std::size_t i = 0; i < keys.size(); ++i)
            hold(keys[i], wanted[i]);
        // A slow frame can carry a held key a whole cell, whereas a tap lasts one tick.
        if (glm::length(way) < 1.1)
            letGo();
        waitTicks(1);
        return false;
    });
    letGo();
    return arrived;
}

IsoDriver::Seen IsoDriver::hero() const {
    waitTicks(12); // until the camera has settled
    const QImage shown = pixels();
    IsoPicture picture(document().level());
    const QImage bare = *picture.still(1);
    DrawList list(viewport().viewWith({}));
    picture.drawGame(list, game(), 1);

    const QImage sheet = *loadImage({"builtin:iso/hero"});
    std::set<QRgb> ownColours;
    IRect{IVec2(0), fromQt(sheet.size())}.forEach([&](IVec2 at) { ownColours.insert(sheet.pixel(at.x, at.y)); });

    const IVec2 feet = roundToInt(Projection(level().look).toPicture(game().walker().position, game().walker().z));
    int all = 0;
    int own = 0;
    int changed = 0;
    IRect::at(feet + IVec2(-3, -26), {6, 14}).forEach([&](IVec2 point) {
        const IVec2 at = floorToInt(list.view().toScreen(Vec2(point) + 0.5) * list.view().pixelRatio);
        const IVec2 inBare = point - roundToInt(picture.bounds().min);
        const QRgb colour = shown.pixel(at.x, at.y);
        const bool differs = colour != bare.pixel(inBare.x, inBare.y);
        ++all;
        changed += differs ? 1 : 0;
        own += differs && ownColours.contains(colour) ? 1 : 0;
    });
    if (changed < all / 3)
        return Seen::NotAtAll;
    return own > all * 9 / 10 ? Seen::Plainly : own < all / 10 ? Seen::AsSilhouette : Seen::Partly;
}

} // namespace triptych::test
