#include "runtime/modes/iso/field_edits.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoCustomFieldsTest : public QObject {
    Q_OBJECT

    using Kind = iso::ValueKind;
    using Owner = iso::FieldOwner;

    static Node json(const std::string& text) { return valueOf(parseJson(doubleQuoted(text))); }
    static std::vector<std::pair<Kind, std::string>> examples() {
        return {{Kind::Number, "-1.5"},
                {Kind::Integer, "7"},
                {Kind::Text, "'섬 \\n'"},
                {Kind::Flag, "true"},
                {Kind::Choice, "'b'"},
                {Kind::Colour, "'#102030'"},
                {Kind::Point, "[1, 2]"},
                {Kind::Path, "[[1, 2], [0.5, -3]]"},
                {Kind::File, "{'file': '/levels/art/a.png'}"},
                {Kind::Reference, "'000000000000'"}};
    }
    static std::vector<Owner> owners() {
        return {{}, {Owner::Kind::Layers}, {Owner::Kind::Tiles, {"meadow"}}, {Owner::Kind::Objects, {"goal"}}};
    }
    static AnyValue& valuesOf(iso::IsoLevel& level, const Owner& owner) {
        const std::array all{&level.values, &level.layers.edit(0).values, &level.tilesets.edit(0).tiles.edit(0).values,
                             &level.objects.edit(1).values};
        return *all[static_cast<std::size_t>(owner.kind)];
    }
    static iso::IsoLevel with(const Owner& owner, const iso::CustomField& field, const std::string& value) {
        Yard yard{"S.G"};
        yard.bridge({}, 3);
        owner.editDefinitions(yard.level, [&](iso::CustomFields& all) { all.append(field); });
        valuesOf(yard.level, owner).setMember(field.key, json(value));
        return yard.level;
    }

private Q_SLOTS:
    void everyKindComesBackFromAFile() {
        for (const Owner& owner : owners()) {
            for (const auto& [kind, example] : examples()) {
                for (const bool list : {false, true}) {
                    const std::string value = list ? join({"[", example, ",", example, "]"}, "") : example;
                    const iso::IsoLevel level =
                        with(owner, {"it", kind, list, {"a", "b"}, AnyValue(json(value))}, value);
                    QVERIFY2(reread(level) == level, value.c_str());
                    QCOMPARE(listed(checkLevel(reread(level))), "");
                    const iso::CustomField bare{"it", kind, list};
                    QVERIFY(bare.accepts(bare.valueIn({})) && !bare.accepts(json("{'File': 'a'}")));
                }
            }
        }
    }

    void filesStayRelativeWhenTheLevelIsSavedElsewhere() {
        iso::IsoLevel level = with({}, {"music", Kind::File, true}, "[{'file': '/game/sound/a.ogg'}, {'file': ''}]");
        level.objects.edit(1).level = {"/game/levels/2.json"};
        const std::string text = writeLevel(level, "/game/levels/old");
        QVERIFY(mentions(text, "\"../../sound/a.ogg\"") && mentions(text, "\"../2.json\""));
        const iso::IsoLevel moved = iso::asIso(*valueOf(readLevel(text, "/copy/levels/old", allModes())));
        QCOMPARE(moved.values.text(), doubleQuoted("{'music': [{'file': '/copy/sound/a.ogg'}, {'file': ''}]}"));
    }

    void textIsNeverTakenForAPath() {
        iso::IsoLevel level = with({}, {"it", Kind::Text}, "'hello'");
        iso::redefineField(level, {}, 0, {"file", Kind::Text});
        QCOMPARE(AnyValue(level.customFields[0].valueIn(reread(level).values)).text(), "\"hello\"");
    }

    void renamingAndRetypingLoseNoValue() {
        for (const Owner& owner : owners()) {
            for (const auto& [kind, example] : examples()) {
                const iso::CustomField field{"it", kind, false, {"a", "b"}};
                const iso::IsoLevel before = with(owner, field, example);
                for (int other = 0; other < 20; ++other) {
                    iso::IsoLevel level = before;
                    iso::redefineField(level, owner, 0, {"that", static_cast<Kind>(other / 2), other % 2 == 1});
                    QVERIFY(valuesOf(level, owner).member("that") && !valuesOf(level, owner).member("it"));
                    iso::redefineField(level, owner, 0, field);
                    QVERIFY2(level == before, (example + " by " + std::to_string(other)).c_str());
                }
            }
        }
    }

    void aTakenNameIsRefusedAndARemovedFieldTakesItsValues() {
        iso::IsoLevel level = with({}, {"a"}, "1");
        level.customFields.append({"b"});
        level.values.setMember("b", json("2"));
        for (const char* key : {"b", ""})
            iso::redefineField(level, {}, 0, {key});
        QCOMPARE(level.values.text(), doubleQuoted("{'a': 1, 'b': 2}"));
        iso::removeField(level, {}, 0);
        QCOMPARE(level.values.text(), doubleQuoted("{'b': 2}"));
    }

    void aWrongValueIsAProblemWithAFix() {
        for (const Owner& owner : owners()) {
            for (const auto& [kind, value] : {std::pair(Kind::Integer, "1.5"),
                                              {Kind::Choice, "'c'"},
                                              {Kind::Reference, "'gone'"},
                                              {Kind::Path, "[1, 2]"}}) {
                iso::IsoLevel level = with(owner, {"it", kind}, value);
                const Problems problems = checkLevel(level);
                QVERIFY2(problems.size() == 1 && problems[0].where.ends_with("values.it"), value);
                problems[0].fix.value_or(Fix{}).apply(level);
                QVERIFY(checkLevel(level).empty());
            }
        }
    }

    void sparseFieldsAreWrittenOnlyWhileTheyAreSet() {
        Yard yard{"S"};
        const std::string bare = writeLevel(yard.level, {});
        yard.level.water.level = 1;
        yard.level.objects.edit(0).facing = iso::Facing::UpLeft;
        yard.level.values.setMember("it", json("1"));
        for (const char* key : {"\"water\":", "\"facing\":", "\"values\":"})
            QVERIFY2(!mentions(bare, key) && mentions(writeLevel(yard.level, {}), key), key);
        QVERIFY(reread(yard.level) == yard.level);
        yard.level.values.setMember("it", {});
        QVERIFY(!mentions(writeLevel(yard.level, {}), "\"values\":"));
    }
};

TRIPTYCH_SUITE(IsoCustomFieldsTest)

} // namespace triptych::test

#include "iso_custom_fields_test.moc"
