#include "tests/editor/iso_driver.h"

#include <QClipboard>
#include <QColorDialog>
#include <QSlider>

namespace triptych::test {

class InspectorFields : public QObject {
    Q_OBJECT

    static QPoint along(const QSlider& slider, double share) {
        return {7 + roundToInt((slider.width() - 14) * share), slider.height() / 2};
    }
    static QSlider& takeHandle(Driver& ui, const QString& path) {
        auto& slider = ui.find<QSlider>({}, &ui.find(path));
        const double share = 1.0 * (slider.value() - slider.minimum()) / (slider.maximum() - slider.minimum());
        ui.mouse(QTest::MousePress, slider, along(slider, share));
        return slider;
    }

private Q_SLOTS:
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void typedNumbersAreReadKindly() {
        IsoDriver ui(lawn());
        const std::initializer_list<std::pair<const char*, double>> cases{
            {"1,5", 1.5}, {" 3.25 cells/s", 3.25}, {"fast", 3.25}, {"1e999", 3.25}, {"500", 12}, {"-2", 0.5}};
        for (const auto& [text, speed] : cases) {
            ui.setField("player.speed", text);
            QCOMPARE(ui.level().player.speed, speed);
            QCOMPARE(ui.fieldText("player.speed"), QString::number(speed) + " cells/s");
        }
        QCOMPARE(ui.undoSteps(), 4);
    }

    void aGermanDesignerSeesACommaAndTheFileHoldsAPoint() {
        QLocale::setDefault(QLocale::German);
        IsoDriver ui(lawn());
        ui.typeInField("player.speed", "1,5");
        ui.press("Ctrl+S");
        QCOMPARE(ui.fieldText("player.speed"), "1,5 cells/s");
        QVERIFY(bytesOfFile(ui.path("level.json")).contains("\"speed\": 1.5"));
    }

    void tabAndClicksCommitAndEscapeReverts() {
        IsoDriver ui(lawn());
        ui.typeInField("width", "12");
        ui.press("Tab");
        QCOMPARE(ui.level().width, 12);
        ui.typeInField("height", "14");
        ui.click(ui.viewport(), QPoint(5, 5));
        QCOMPARE(ui.level().height, 14);
        for (const char* path : {"width", "name"}) {
            const QString before = ui.fieldText(path);
            ui.typeInField(path, "20");
            ui.press("Esc");
            QCOMPARE(ui.fieldText(path), before);
            QVERIFY(ui.viewport().hasFocus());
        }
        QCOMPARE(ui.undoSteps(), 2);
    }

    void lettersInAFieldAreNotToolKeys() {
        IsoDriver ui(lawn());
        ui.setField("name", "verb [g]");
        QCOMPARE(ui.level().name, "verb [g]");
        QCOMPARE(ui.toolId(), "select");
        ui.press("B");
        QCOMPARE(ui.toolId(), "brush");
    }

    void arrowKeysStepAsOneUndoStep() {
        IsoDriver ui(lawn());
        ui.click(ui.find<QLineEdit>({}, &ui.find("player.speed")));
        for (int step = 0; step < 3; ++step)
            ui.press("Up");
        QCOMPARE(ui.level().player.speed, 4.3);
        QCOMPARE(ui.undoSteps(), 1);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.level().player.speed, 4);
    }

    void aSliderPreviewsAndIsOneUndoStep() {
        IsoDriver ui(lawn());
        QImage last = ui.pixels();
        QSlider& slider = takeHandle(ui, "look.cellHeight");
        for (const double share : {0.4, 0.6}) {
            ui.mouse(QTest::MouseMove, slider, along(slider, share));
            const QImage before = std::exchange(last, ui.pixels());
            QVERIFY(pixelsDiffering(before, last) > 1000);
        }
        ui.mouse(QTest::MouseRelease, slider, along(slider, 0.6));
        const int height = ui.level().look.cellHeight;
        QCOMPARE(ui.fieldText("look.cellHeight"), QString("%1 px").arg(height));
        QCOMPARE(ui.undoSteps(), 1);

        takeHandle(ui, "look.cellHeight");
        ui.mouse(QTest::MouseMove, slider, along(slider, 0.1));
        QVERIFY(ui.level().look.cellHeight < height);
        ui.press("Esc");
        ui.mouse(QTest::MouseMove, slider, along(slider, 0.2));
        ui.mouse(QTest::MouseRelease, slider, along(slider, 0.2));
        QCOMPARE(ui.level().look.cellHeight, height);
        QCOMPARE(slider.value(), height);
        QCOMPARE(ui.undoSteps(), 1);
    }

    void aChangedFieldCanBeReset() {
        IsoDriver ui(lawn());
        const auto* reset = ui.window().findChild<QWidget*>("player.speed.reset");
        QVERIFY(!reset->isVisible());
        ui.setField("player.speed", "9");
        ui.click(ui.find("player.speed.reset"));
        QCOMPARE(ui.fieldText("player.speed"), "4 cells/s");
        QVERIFY(!reset->isVisible());
        ui.press("Ctrl+Z");
        QCOMPARE(ui.level().player.speed, 9);
    }

    void aColourPreviewsAndCanBeCancelled() {
        IsoDriver ui(lawn());
        for (const char* key : {"Esc", "Return"}) {
            QCOMPARE(ui.undoSteps(), 0);
            ui.onDialog([&](QDialog& dialog) {
                static_cast<QColorDialog&>(dialog).setCurrentColor(Qt::darkRed);
                QCOMPARE(ui.pixels().pixelColor(2, 2), QColor(Qt::darkRed));
                ui.press(key);
            });
            ui.click(ui.find("look.background"));
        }
        QCOMPARE(ui.undoSteps(), 1);
    }

    void theLargestSeedSurvivesTheFieldTheFileAndTheClipboard() {
        const QString largest = "18446744073709551615";
        IsoDriver ui(lawn());
        ui.setField("seed", largest);
        ui.setField("seed", "18446744073709551616");
        QCOMPARE(ui.fieldText("seed"), largest);
        ui.press("Ctrl+S");
        ui.press("Ctrl+W");
        ui.drop(ui.path("level.json"));
        ui.click(ui.find("seed"));
        ui.press("Ctrl+A");
        ui.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), largest);
        ui.openLevel(lawn(), "other.json");
        ui.click(ui.find("seed"));
        for (const char* keys : {"Ctrl+A", "Ctrl+V", "Return"})
            ui.press(keys);
        QCOMPARE(ui.level().seed.value, std::numeric_limits<std::uint64_t>::max());
    }
};

TRIPTYCH_SUITE(InspectorFields)

} // namespace triptych::test

#include "inspector_test.moc"
