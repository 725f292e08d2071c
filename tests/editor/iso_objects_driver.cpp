#include "tests/editor/iso_objects_driver.h"

#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::test {

void addPlankFloor(iso::IsoLevel& level, const IRect& cells, int height) {
    iso::Layer floor{{"floor"}, "Floor", true, false, height};
    const iso::TileNumber planks = numberFor(level, iso::meadow::tile(iso::meadow::planks));
    cells.forEach([&](IVec2 cell) { floor.tiles.set(cell, planks); });
    level.layers.append(floor);
}

Vec2 ObjectsDriver::body(const char* id) const {
    const iso::Scene& scene = editor().scene();
    const IRect frame = scene.pieceOf(placed(id)).rect();
    const Vec2 middle = Rect::of(frame).centre();
    Vec2 best(iso::endless);
    frame.forEach([&](IVec2 pixel) {
        const auto seen = [&](IVec2 way) {
            const std::optional<iso::Hit> hit = pick(scene, Vec2(pixel + way) + 0.5);
            return hit && hit->object == &placed(id);
        };
        if (glm::distance(Vec2(pixel), middle) < glm::distance(best, middle) && std::ranges::all_of(iso::compass, seen))
            best = Vec2(pixel) + 0.5;
    });
    return best.x == iso::endless ? middle : best;
}

QString ObjectsDriver::selected() const {
    QStringList ids;
    for (const Id& id : editor().selection())
        ids.append(toQt(id.text));
    return ids.join(' ');
}

void ObjectsDriver::pickFromField(const QString& path, const QString& text, QWidget* within) const {
    auto& box = find<QComboBox>({}, &find(path, within));
    QVERIFY2(box.findText(text) >= 0, qPrintable(text));
    // By key, since a list that has popped up takes the focus from the window once more after it has closed.
    box.setFocus();
    const int rows = box.findText(text) - box.currentIndex();
    for (int row = 0; row < std::abs(rows); ++row)
        QTest::keyClick(&box, rows > 0 ? Qt::Key_Down : Qt::Key_Up);
    QTest::keyClick(&box, Qt::Key_Return);
}

void ObjectsDriver::tickField(const QString& path, QWidget* within) {
    auto& box = find<QAbstractButton>({}, &find(path, within));
    click(box, QPoint(6, box.height() / 2));
}

QListView& ObjectsDriver::objectList() {
    window().findChild<QWidget*>("dock.finder")->raise();
    QCoreApplication::processEvents();
    return find<QListView>("objectList");
}

bool ObjectsDriver::previewsAt(Vec2 point) {
    leaveViewport();
    const QImage bare = pixels();
    hover(point);
    return pixelsDiffering(bare, pixels()) > 20;
}

bool ObjectsDriver::dragsAsOneStep(Vec2 from, Vec2 to, Modifiers modifiers) {
    const std::string before = bytes();
    const int steps = undoSteps();
    pressAt(from, modifiers);
    hover(to, modifiers);
    const bool changed = bytes() != before;
    press("Esc");
    releaseAt(to, modifiers);
    const bool takenBack = bytes() == before && undoSteps() == steps;
    drag({from, blend(from, to, 0.5), to}, modifiers);
    return changed && takenBack && undoSteps() == steps + 1;
}

} // namespace triptych::test
