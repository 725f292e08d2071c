#include "tests/editor/iso_driver.h"
#include "tests/editor/recording.h"

namespace triptych::test {

class IsoPlay : public QObject {
    Q_OBJECT

    using Seen = IsoDriver::Seen;

    static bool standsStill(const IsoDriver& ui) {
        const Vec2 before = ui.game().walker().position;
        return ui.waitTicks(10) && ui.game().walker().position == before;
    }

private Q_SLOTS:
    void oneRaisedCellIsPickedSavedAndWalkedOn() {
        IsoDriver ui(lawn());
        ui.press("R");
        ui.clickAt(ui.top({3, 8}));
        QVERIFY(ui.level().layers.empty());
        ui.hover(ui.top({3, 8}) - Vec2(0, 8));
        QCOMPARE(ui.find<QLabel>("place").text(), "Cell 3, 8 · height 1");
        ui.press("Ctrl+S");
        QVERIFY(bytesOfFile(ui.path("level.json")).contains("[0, 0, 0, 1, 0, 0, 0, 0, 0, 0]"));
        ui.press("F5");
        QVERIFY(ui.walkTo({3.5, 8.5}));
        QCOMPARE(ui.game().walker().z, 1);
        QVERIFY(ui.hero() == Seen::Plainly);
    }

    void thePlayerPassesRoundATreeOnAnotherLayerAndBehindAHill() {
        iso::IsoLevel level = lawn();
        IRect::at({6, 2}, IVec2(2)).forEach([&](IVec2 cell) { level.elevation.set(cell, 5); });
        IsoDriver ui(level);
        ui.choose("addLayer");
        ui.pickObjectType("oak");
        ui.clickAt(ui.top({3, 6}));
        QCOMPARE(ui.level().objects[2].layer, ui.level().layers[0].id);
        ui.press("F5");
        const std::initializer_list<std::pair<Vec2, Seen>> tour{
            {{4.1, 7.1}, Seen::Plainly}, {{4.3, 5.3}, Seen::Plainly}, {{2.6, 5.6}, Seen::AsSilhouette},
            {{2.3, 7.3}, Seen::Plainly}, {{1.5, 2.5}, Seen::Plainly}, {{5.5, 1.5}, Seen::AsSilhouette},
            {{5.2, 4.6}, Seen::Plainly}, {{8.5, 4.5}, Seen::Plainly}};
        for (const auto& [position, seen] : tour) {
            QVERIFY(ui.walkTo(position));
            QVERIFY2(ui.hero() == seen, qPrintable(QString("at %1, %2").arg(position.x).arg(position.y)));
        }
    }

    void anUnfinishedNumberCountsAndTheArrowsSteer() {
        IsoDriver ui(lawn());
        ui.typeInField("player.speed", "2,5");
        ui.press("F5");
        QCOMPARE(ui.game().world().level().player.speed, 2.5);
        const Vec2 start = ui.game().walker().position;
        ui.hold(Qt::Key_Up);
        QVERIFY(waitUntil([&] { return ui.game().walker().position.y < start.y - 0.2; }));
        QCOMPARE(ui.level().player.speed, 2.5);
    }

    void thePlayButtonAlsoTakesAnUnfinishedNumber() {
        IsoDriver ui(lawn());
        ui.typeInField("player.speed", "7");
        ui.click(ui.find("play"));
        QCOMPARE(ui.game().world().level().player.speed, 7);
        QVERIFY(ui.viewport().hasFocus());
        ui.click(ui.find("stop"));
        QVERIFY(!ui.playing());
    }

    void switchingWindowsPausesAndLetsGoOfTheKeys() {
        iso::IsoLevel level = lawn();
        level.player.speed = 0.5;
        IsoDriver ui(level);
        ui.press("F5");
        ui.hold(Qt::Key_Right);
        QVERIFY(!standsStill(ui));
        {
            QWidget other;
            other.show();
            other.activateWindow();
            QVERIFY(waitUntil([&] { return other.isActiveWindow(); }));
            QVERIFY(ui.viewport().session()->paused());
        }
        ui.window().activateWindow();
        ui.press("P");
        QVERIFY(!ui.viewport().session()->paused());
        QVERIFY(standsStill(ui));
    }

    void playLeavesTheLevelAndItsHistoryAlone() {
        IsoDriver ui(lawn());
        ui.pickObjectType("gem");
        ui.clickAt(ui.top({3, 8}));
        const std::string oneGem = ui.bytes();
        ui.clickAt(ui.top({5, 5}));
        const std::string twoGems = ui.bytes();
        ui.press("F5");
        QVERIFY(ui.walkTo({3.5, 8.5}));
        QCOMPARE(ui.game().count(iso::Role::Pickup), 1);
        ui.press("E");
        ui.click(ui.viewport());
        ui.press("Esc");
        QCOMPARE(ui.toolId(), "object");
        QCOMPARE(ui.bytes(), twoGems);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.bytes(), oneGem);
    }

    void theGamePausesAndRestarts() {
        IsoDriver ui(lawn());
        ui.press("F5");
        QVERIFY(ui.walkTo({2.5, 7.5}));
        const QImage running = ui.pixels();
        ui.press("P");
        const int ticks = ui.game().ticks();
        QVERIFY(pixelsDiffering(running, ui.pixels()) > running.width() * running.height() / 2);
        ui.press("Space");
        QCOMPARE(ui.game().ticks(), ticks);
        ui.choose("pause");
        QVERIFY(ui.waitTicks(2));
        QVERIFY2(ui.game().walker().grounded(), "a key tapped in the pause does nothing");
        ui.press("Space");
        QVERIFY(waitUntil([&] { return ui.game().walker().z > 0; }));
        ui.press("R");
        QCOMPARE(ui.game().walker().position, Vec2(1.5, 8.5));
    }

    void aJumpIsHeardEachTimeTheLevelIsPlayed() {
        const Recording sound;
        QVERIFY2(sound.running(), "There is no sound server to record from: see tests/on_screen.sh.");
        IsoDriver ui(lawn());
        for (int round = 0; round < 2; ++round) {
            const auto quiet = [&] { return sound.peak(std::max<qsizetype>(0, sound.length() - 12'000)) == 0; };
            QVERIFY(waitUntil(quiet));
            const qsizetype before = sound.length();
            ui.press("F5");
            QVERIFY(waitUntil([&] {
                ui.press("Space");
                return sound.peak(before) > 0.05;
            }));
            ui.press("Esc");
        }
    }

    void lettersSteerByTheirPlaceOnTheKeyboard() {
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("The scan code is that of X11.");
        IsoDriver ui(lawn());
        ui.press("F5");
        // Where a US keyboard has W, a French one has Z, which would otherwise jump.
        constexpr quint32 scanCodeOfW = 25;
        QKeyEvent key(QEvent::KeyPress, Qt::Key_Z, {}, scanCodeOfW, 0, 0, "z");
        QCoreApplication::sendEvent(&ui.viewport(), &key);
        QVERIFY(ui.waitTicks(5));
        QVERIFY(ui.game().facing() == IVec2(0, -1) && ui.game().walker().grounded());
    }

    void playStartsAtThePointer() {
        IsoDriver ui(lawn());
        ui.hover(ui.top({6, 2}));
        ui.press("F6");
        QCOMPARE(ui.game().walker().position, Vec2(6.5, 2.5));
        QVERIFY(ui.walkTo({6.5, 3.5}));
        ui.choose("restart");
        QCOMPARE(ui.game().walker().position, Vec2(6.5, 2.5));
    }

    void aFieldThatIsChangedInPlayTakesEffectAtOnce() {
        IsoDriver ui(lawn());
        ui.press("F5");
        ui.setField("player.jumpHeight", "5");
        QVERIFY(ui.playing() && ui.viewport().hasFocus());
        QCOMPARE(ui.game().world().level().player.jumpHeight, 5);
    }
};

TRIPTYCH_SUITE(IsoPlay)

} // namespace triptych::test

#include "iso_play_test.moc"
