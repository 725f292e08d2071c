#include "editor/modes/iso/fields_window.h"
#include "runtime/modes/iso/builtin.h"
#include "tests/editor/iso_objects_driver.h"

#include <QColorDialog>
#include <QDialogButtonBox>

namespace triptych::test {

class IsoFields : public QObject {
    Q_OBJECT

    using Kind = iso::ValueKind;

    static iso::IsoLevel withChest(const iso::CustomFields& fields = {}) {
        iso::IsoLevel level = lawn();
        addToLawn(level, "chest", "barrel", {4, 4});
        level.objectTypes.edit(Id{"barrel"})->customFields = fields;
        return level;
    }
    /// For the topmost section of the inspector.
    static QWidget& openFields(Driver& ui) {
        ui.click(ui.find("defineFields"));
        return ui.find<iso::FieldsWindow>();
    }
    static void closeFields(Driver& ui, QWidget& window) {
        ui.click(ui.find<QAbstractButton>({}, &ui.find<QDialogButtonBox>({}, &window)));
    }
    static void addField(ObjectsDriver& ui, QWidget& window, const QString& name, const QString& kind) {
        ui.click(ui.find("addField", &window));
        ui.type(name + '\t');
        ui.pickFromField("kind", kind, &window);
    }
    static void typeIn(Driver& ui, QWidget& field, const QString& text) {
        auto* line =
            qobject_cast<QLineEdit*>(&field) ? qobject_cast<QLineEdit*>(&field) : field.findChild<QLineEdit*>();
        ui.click(*line);
        line->selectAll();
        ui.type(text);
    }
    static QString valueOf(const AnyValue& values, const char* key) {
        return values.member(key) ? toQt(AnyValue(*values.member(key)).text()).remove(' ').replace('\"', '\'')
                                  : "unset";
    }
    static iso::IsoLevel savedAndReopened(ObjectsDriver& ui) {
        ui.press("Ctrl+S");
        ui.relaunch({ui.path("level.json")});
        return ui.level();
    }

private Q_SLOTS:
    void everyKindIsDefinedSetAndKept() {
        ObjectsDriver ui(withChest());
        ui.clickAt(ui.body("chest"));
        QWidget& window = openFields(ui);
        for (const Option& kind : typeOf<Kind>().options) {
            addField(ui, window, kind.key == "file" ? "script" : toQt(kind.key), toQt(kind.label));
            if (kind.key == "choice")
                typeIn(ui, ui.find("choices", &window), "wood, ,iron,wood\t");
        }
        closeFields(ui, window);
        QCOMPARE(ui.placed("chest").type->customFields[4].choices, (List<std::string>{"wood", "iron"}));

        ui.setField("values.number", "2,5");
        ui.setField("values.integer", "-70000");
        ui.setField("values.text", "Gold");
        ui.tickField("values.flag");
        ui.pickFromField("values.choice", "iron");
        ui.onDialog([](QDialog& dialog) {
            qobject_cast<QColorDialog*>(&dialog)->setCurrentColor(QColor(0x12, 0x34, 0x56));
            dialog.accept();
        });
        ui.click(ui.find("values.colour"));
        ui.onFileDialog(ui.path("level.json"));
        ui.click(ui.find("values.script"));
        ui.click(ui.find("values.point.pick"));
        ui.clickAt(ui.top({2, 3}));
        ui.click(ui.find("values.path.pick"));
        for (const IVec2 cell : {IVec2(6, 1), IVec2(7, 3)})
            ui.clickAt(ui.top(cell));
        ui.press("Esc");
        ui.click(ui.find("values.reference.pick"));
        ui.clickAt(ui.body("goal"));

        const AnyValue values = savedAndReopened(ui).objects[2].values;
        for (const auto& [key, json] :
             std::initializer_list<std::pair<const char*, const char*>>{{"number", "2.5"},
                                                                        {"integer", "-70000"},
                                                                        {"text", "'Gold'"},
                                                                        {"flag", "true"},
                                                                        {"choice", "'iron'"},
                                                                        {"colour", "'#123456'"},
                                                                        {"point", "[2.5,3.5]"},
                                                                        {"path", "[[6.5,1.5],[7.5,3.5]]"},
                                                                        {"reference", "'goal'"}})
            QCOMPARE(valueOf(values, key), json);
        QVERIFY(bytesOfFile(ui.path("level.json")).contains("\"file\": \"level.json\""));
        QVERIFY(ui.problems().empty());
        ui.clickAt(ui.body("chest"));
        QCOMPARE(ui.fieldText("values.text"), "Gold");
        QCOMPARE(ui.find<QComboBox>({}, &ui.find("values.reference")).currentText(), "Goal at 8, 8");
    }

    void listsGrowAndShrink() {
        ObjectsDriver ui(withChest({{"stops", Kind::Point, true}}));
        ui.clickAt(ui.body("chest"));
        QWidget& window = openFields(ui);
        addField(ui, window, "loot", "Text");
        ui.tickField("list", &window);
        closeFields(ui, window);
        for (int item = 0; const char* text : {"Map", "Rope", "Lamp"}) {
            ui.click(ui.find("values.loot.add"));
            ui.setField(QString("values.loot.%1").arg(item++), text);
        }
        ui.click(ui.find("values.loot.1.clear"));
        QCOMPARE(ui.fieldText("values.loot.1"), "Lamp");
        for (const IVec2 cell : {IVec2(1, 2), IVec2(6, 2)}) {
            ui.click(ui.find("values.stops.add"));
            ui.clickAt(ui.top(cell));
        }
        const AnyValue values = savedAndReopened(ui).objects[2].values;
        QCOMPARE(valueOf(values, "loot"), "['Map','Lamp']");
        QCOMPARE(valueOf(values, "stops"), "[[1.5,2.5],[6.5,2.5]]");
    }

    void valuesFollowTheirFieldAndFallBackOnItsDefault() {
        ObjectsDriver ui(withChest({{"coins"}}));
        ui.clickAt(ui.body("chest"));
        const auto* reset = ui.window().findChild<QWidget*>("values.coins.clear");
        QVERIFY(reset->isHidden());
        ui.setField("values.coins", "7");
        QWidget& window = openFields(ui);
        typeIn(ui, ui.find("values.coins", &window), "3\t");
        typeIn(ui, ui.find("key", &window), "gold");
        closeFields(ui, window);
        QCOMPARE(valueOf(ui.object("chest").values, "gold"), "7");
        ui.click(ui.find("values.gold.clear"));
        QVERIFY(ui.object("chest").values.empty());
        QCOMPARE(ui.fieldText("values.gold"), "3");
        ui.press("Ctrl+Z");
        ui.click(ui.find("removeField", &openFields(ui)));
        QVERIFY(ui.level() == withChest());
    }

    void tilesLayersAndTheLevelHaveFieldsToo() {
        ObjectsDriver ui(lawn());
        const auto defineAndSet = [&](const QString& name) {
            QWidget& window = openFields(ui);
            addField(ui, window, name, "Text");
            closeFields(ui, window);
            ui.setField("values." + name, name.toUpper());
        };
        defineAndSet("music");
        ui.choose("addLayer");
        defineAndSet("shader");
        ui.pickTile(iso::meadow::sand);
        defineAndSet("sound");
        const iso::IsoLevel level = savedAndReopened(ui);
        QCOMPARE(valueOf(level.values, "music"), "'MUSIC'");
        QCOMPARE(valueOf(level.layers[0].values, "shader"), "'SHADER'");
        const iso::TraitTable tiles(level.tilesets[0]);
        QCOMPARE(valueOf(tiles.at(iso::meadow::sand).values, "sound"), "'SOUND'");
        QCOMPARE(valueOf(tiles.at(iso::meadow::grass).values, "sound"), "unset");
    }

    void aPathOfTheLevelIsSeenAndGivesTheToolBack() {
        iso::IsoLevel level = lawn();
        level.customFields = {{"flyover", Kind::Path}};
        ObjectsDriver ui(level);
        ui.press("R");
        const QString tool = ui.toolId();
        const QColor bare = ui.colourAt(ui.top({2, 2}));
        ui.click(ui.find("values.flyover.pick"));
        ui.click(ui.find("values.flyover.pick"));
        QVERIFY(ui.previewsAt(ui.top({2, 2})));
        for (const IVec2 cell : {IVec2(2, 2), IVec2(6, 2), IVec2(6, 5)})
            ui.clickAt(ui.top(cell));
        ui.press("Esc");
        QCOMPARE(ui.toolId(), tool);
        QCOMPARE(ui.undoSteps(), 1);
        QVERIFY(ui.colourAt(ui.top({2, 2})) != bare);
    }

    void anObjectsPointsAreDraggedAndMoveWithIt() {
        iso::IsoLevel level = withChest({{"spot", Kind::Point}});
        level.objects.edit(2).values.setMember("spot", iso::nodeOf({1.5, 3.5}));
        ObjectsDriver ui(level);
        ui.clickAt(ui.body("chest"));
        QVERIFY(ui.dragsAsOneStep(ui.top({1, 3}), ui.top({2, 6})));
        QCOMPARE(valueOf(ui.object("chest").values, "spot"), "[2.5,6.5]");
        ui.drag({ui.body("chest"), ui.body("chest") + ui.top({2, 0}) - ui.top({0, 0})});
        QCOMPARE(valueOf(ui.object("chest").values, "spot"), "[4.5,6.5]");
    }

    void referencesAreDraggedAsLinks() {
        ObjectsDriver ui(withChest({{"opens", Kind::Reference, true}}));
        ui.press("Shift+L");
        QVERIFY(ui.dragsAsOneStep(ui.body("chest"), ui.body("goal")));
        ui.drag({ui.body("chest"), ui.body("start")});
        QCOMPARE(valueOf(ui.object("chest").values, "opens"), "['goal','start']");
        ui.drag({ui.body("chest"), ui.body("goal")});
        QCOMPARE(valueOf(ui.object("chest").values, "opens"), "['start']");
    }

    void objectsAreFoundByNameTypeAndValue() {
        iso::IsoLevel level = withChest({{"loot", Kind::Text}});
        level.objects.edit(2).values.setMember("loot", {std::string("Ruby")});
        addToLawn(level, "empty", "barrel", {6, 1});
        level.objects.edit(3).name = "Decoy";
        ObjectsDriver ui(level);
        QListView& list = ui.objectList();
        const auto search = [&](const QString& words) {
            typeIn(ui, ui.find("objectSearch"), words);
            return list.model()->rowCount();
        };
        QCOMPARE(list.model()->rowCount(), 4);
        QCOMPARE(search("ruby barrel"), 1);
        ui.press("Return");
        QCOMPARE(ui.selected(), "chest");
        QCOMPARE(search("nothing"), 0);
        QCOMPARE(search("DECOY"), 1);
        QCOMPARE(search("barrel"), 2);
        ui.clickRow(list, 0);
        QCOMPARE(ui.selected(), "empty");
        QVERIFY(glm::distance(ui.viewport().view().camera.centre, ui.top({6, 1})) < 2);
        ui.press("Del");
        QVERIFY(waitUntil([&] { return list.model()->rowCount() == 1; }));
        ui.clickAt(ui.body("chest"));
        QCOMPARE(list.selectionModel()->selectedRows().size(), 1);
    }
};

TRIPTYCH_SUITE(IsoFields)

} // namespace triptych::test

#include "iso_fields_test.moc"
