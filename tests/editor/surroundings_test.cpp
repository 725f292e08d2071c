#include "tests/editor/iso_driver.h"

#include <QNativeGestureEvent>

namespace triptych::test {

/// Trackpads, keyboard layouts, folders and screens that are not the developer's.
class Surroundings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void twoFingersPanAndAPinchZoomsAboutThePointer() {
        IsoDriver ui(lawn());
        const Vec2 point = ui.top({2, 6});
        ui.hover(point);
        const QPoint at = ui.onScreen(point);
        const double zoom = ui.viewport().view().camera.zoom;
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, at, at,
                                  ui.viewport().mapToGlobal(at), 0.5, {});
        QCoreApplication::sendEvent(&ui.viewport(), &pinch);
        QVERIFY(qFuzzyCompare(ui.viewport().view().camera.zoom, 1.5 * zoom) &&
                (ui.onScreen(point) - at).manhattanLength() <= 2);
        QWheelEvent swipe(at, ui.viewport().mapToGlobal(at), {30, -20}, {60, -40}, Qt::NoButton, {}, Qt::ScrollUpdate,
                          false);
        QCoreApplication::sendEvent(&ui.viewport(), &swipe);
        QVERIFY(qFuzzyCompare(ui.viewport().view().camera.zoom, 1.5 * zoom));
        QVERIFY((ui.onScreen(point) - at - QPoint(30, -20)).manhattanLength() <= 3);
    }

    static void aFolderWithAnyNameCanMoveWithItsArt() {
        IsoDriver ui;
        const QString folder = "내 문서/레벨 #1 (100%)";
        QVERIFY(QDir(ui.path({})).mkpath(folder) && QImage(":/iso/meadow.png").save(ui.path(folder + "/풀 %20.png")));
        iso::IsoLevel level = lawn();
        level.tilesets.edit(0).image = {ui.path(folder + "/풀 %20.png").toStdString()};
        ui.openLevel(level, folder + "/섬.JSON");
        const QColor grass = ui.colourAt(ui.top({4, 4}));
        ui.relaunch();
        QVERIFY(QDir(ui.path({})).rename("내 문서", "moved"));
        ui.drop(ui.path("moved/레벨 #1 (100%)/섬.JSON"));
        QVERIFY(ui.problems().empty());
        QCOMPARE(ui.colourAt(ui.top({4, 4})), grass);
    }

    static void aMissingImageLosesNothingAndCanBeLocated() {
        IsoDriver ui;
        iso::IsoLevel level = lawn();
        level.tilesets.edit(0).image = {ui.path("gone.png").toStdString()};
        ui.openLevel(level);
        const QByteArray before = bytesOfFile(ui.path("level.json"));
        const QColor placeholder = ui.colourAt(ui.top({4, 4}));
        QVERIFY(placeholder != toQt(level.look.background));
        ui.press("Ctrl+S");
        QCOMPARE(bytesOfFile(ui.path("level.json")), before);
        QVERIFY(QImage(":/iso/meadow.png").save(ui.path("found.png")));
        ui.onFileDialog(ui.path("found.png"));
        ui.click(ui.find("locate"));
        QVERIFY(waitUntil([&] { return ui.problems().empty(); }));
        QVERIFY(ui.colourAt(ui.top({4, 4})) != placeholder && ui.level().ground == level.ground);
    }

#ifdef Q_OS_LINUX
    static void toolKeysAndPlayKeysWorkInOtherLayouts() {
        constexpr quint32 placeOfR = 27;
        constexpr quint32 placeOfW = 25;
        IsoDriver ui(lawn());
        const auto send = [&](QEvent::Type type, QChar letter, quint32 place) {
            QKeyEvent key(type, letter.toUpper().unicode(), {}, place, 0, 0, letter);
            QCoreApplication::sendEvent(QApplication::focusWidget(), &key);
        };
        QVERIFY2(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled),
                 "Korean input would take the keys");
        send(QEvent::KeyPress, u'к', placeOfR);
        QCOMPARE(ui.toolId(), "raise");
        for (const QChar up : {u'ц', u'z', u'ㅈ'}) {
            ui.press("F5");
            const Vec3 start = ui.simulation().spot().at;
            send(QEvent::KeyPress, up, placeOfW);
            QVERIFY(waitUntil([&] { return ui.simulation().spot().at.z < start.z - 0.2; }));
            send(QEvent::KeyRelease, up, placeOfW);
            ui.press("Esc");
        }
    }
#endif
};

TRIPTYCH_SUITE(Surroundings)

} // namespace triptych::test

#include "surroundings_test.moc"
