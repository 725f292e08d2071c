#include "tests/editor/iso_driver.h"

#include "runtime/gl/images.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"

#include <QTableView>
#include <QTreeView>

namespace triptych::test {

using namespace iso;

namespace {

QPoint scrollToItem(QAbstractItemView& view, IVec2 place) {
    QCoreApplication::processEvents();
    const QModelIndex index = view.model()->index(place.y, place.x);
    view.scrollTo(index);
    return view.visualRect(index).center();
}

} // namespace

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
    const int columns = find<QTableView>("tiles").model()->columnCount();
    pickTile(IVec2(index % columns, index / columns));
}

void IsoDriver::pickTile(IVec2 place, Modifiers modifiers) {
    auto& sheet = find<QTableView>("tiles");
    mouse(QTest::MouseClick, *sheet.viewport(), scrollToItem(sheet, place), Qt::LeftButton, modifiers);
}

void IsoDriver::pickTiles(IVec2 first, IVec2 last) {
    auto& sheet = find<QTableView>("tiles");
    mouse(QTest::MousePress, *sheet.viewport(), scrollToItem(sheet, first));
    for (const QTest::MouseAction what : {QTest::MouseMove, QTest::MouseRelease})
        mouse(what, *sheet.viewport(), scrollToItem(sheet, last));
}

void IsoDriver::clickLayer(int layer, LayersPanel::Column column) {
    auto& list = find<QTreeView>("layerList");
    click(*list.viewport(), scrollToItem(list, {column, level().layers.size() - 1 - layer}));
}

int IsoDriver::cellsWith(const TileRef& tile, int layer) const {
    int count = 0;
    level().cells().forEach([&](IVec2 cell) { count += tileAt(cell, layer) == tile ? 1 : 0; });
    return count;
}

QColor IsoDriver::colourAt(Vec2 point) {
    leaveViewport();
    return pixels().pixelColor(pixelsOf(Rect::around(point, Vec2(2))).center());
}

void IsoDriver::selectBox(IVec2 first, IVec2 last) {
    press("S");
    drag({top(first), top(last)});
}

QString IsoDriver::stroke(const std::vector<IVec2>& cells, Modifiers modifiers) {
    std::vector<Vec2> points;
    std::ranges::transform(cells, std::back_inserter(points), [this](IVec2 cell) { return top(cell); });
    const IsoLevel before = level();
    const Part selected = editor().selectedPart();
    const int steps = undoSteps();
    leaveViewport();
    const QImage bare = pixels();
    hover(points.front(), modifiers);
    if (pixelsDiffering(bare, pixels()) < 50)
        return "There is no preview.";
    pressAt(points.front(), modifiers);
    for (const Vec2 point : points)
        hover(point, modifiers);
    press("Esc");
    releaseAt(points.back(), modifiers);
    if (level() != before || undoSteps() != steps || editor().selectedPart() != selected)
        return "Esc did not take the drag back.";
    drag(points, modifiers);
    return undoSteps() == steps + 1 ? QString() : QString("The drag made %1 steps.").arg(undoSteps() - steps);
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
