#include "editor/modes/editor_modes.h"
#include "editor/ui/language.h"
#include "editor/ui/theme.h"
#include "runtime/gl/qt_types.h"
#include "runtime/sim/mode.h"
#include "tests/editor/iso_driver.h"

#include <QFileOpenEvent>
#include <QMenuBar>
#include <QXmlStreamReader>

namespace triptych::test {

class Languages : public QObject {
    Q_OBJECT

    static QString firstMenu(const Driver& ui) { return ui.window().menuBar()->actions().value(0)->text(); }

    static void switchTo(Driver& ui, const QString& code) {
        const QPointer before(&ui.viewport());
        ui.choose("language." + code);
        QVERIFY(waitUntil([&] { return before.isNull(); }));
    }

    /// What a translation must carry over from its source: placeholders, and whether there is a mnemonic.
    static QStringList marksOf(const QString& text) {
        static const QRegularExpression mark(R"(%\d|&(?=\w)|;;|\*\.\w+)");
        QStringList marks;
        for (const QRegularExpressionMatch& match : mark.globalMatch(text))
            marks.append(match.captured());
        marks.sort();
        return marks;
    }

    /// Labels and buttons that are narrower than their text, or whose font lacks one of its letters.
    static QString illegibleIn(const QWidget& window) {
        QStringList found;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const QString text = widget->property("text").toString();
            if (!widget->isVisible() || text.isEmpty() || !(label || widget->inherits("QAbstractButton")))
                continue;
            const bool givesWay = (label && label->wordWrap()) || widget->inherits("QToolButton") ||
                                  widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
            const auto drawable = [&](QChar letter) {
                return letter.isSpace() || widget->fontMetrics().inFont(letter);
            };
            if ((!givesWay && widget->width() < widget->sizeHint().width()) || !std::ranges::all_of(text, drawable))
                found.append(text);
        }
        return found.join(" | ");
    }

private Q_SLOTS:
    void cleanup() { applyLanguage("en"); }

    void everyTranslationIsFinished() {
        const QDir folder(TRIPTYCH_SOURCE_DIR "/translations");
        QCOMPARE(folder.entryList({"*.ts"}).size() + 1, languages().size());
        for (const QString& name : folder.entryList({"*.ts"})) {
            QXmlStreamReader xml(bytesOfFile(folder.filePath(name)));
            QString source;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source")
                    source = xml.readElementText();
                if (xml.name() != u"translation")
                    continue;
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(name + ": " + source));
                const QString translation = xml.readElementText();
                QVERIFY2(!translation.isEmpty() && marksOf(translation) == marksOf(source), qPrintable(source));
            }
            QVERIFY(!xml.hasError() && !source.isEmpty());
        }
    }

    void switchingKeepsUnsavedWorkAndItsHistory() {
        IsoDriver ui(lawn());
        const std::string before = ui.bytes();
        ui.typeInField("name", "Half typed");
        switchTo(ui, "ko");
        QCOMPARE(firstMenu(ui), "파일(&F)");
        QCOMPARE(ui.action("save").iconText(), "저장");
        QCOMPARE(ui.fieldText("name"), "Half typed");
        QVERIFY(ui.window().isWindowModified() && ui.action("language.ko").isChecked());
        ui.press("F5");
        QVERIFY(ui.waitTicks(3));
        ui.press("Esc");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.bytes(), before);
        QCOMPARE(chosenLanguage(), "ko");
        switchTo(ui, "en");
        QCOMPARE(firstMenu(ui), "&File");
        QVERIFY(ui.document().canRedo());
    }

    void samplesProblemsAndQtsDialogsFollow() {
        Driver ui;
        switchTo(ui, "ko");
        ui.click(ui.find(":/iso/samples/ruined-keep.json"));
        QCOMPARE(ui.document().title(), "무너진 성채");
        ui.setField("width", "3");
        QVERIFY(toQt(ui.problems().at(0).message).contains(QRegularExpression("[가-힣]")));
        ui.onDialog([&](QDialog& dialog) {
            QVERIFY(static_cast<QMessageBox&>(dialog).button(QMessageBox::Cancel)->text().contains("취소"));
            ui.press("Esc");
        });
        ui.press("Ctrl+W");
    }

    void koreanFitsEveryPanel() {
        applyLanguage("ko");
        Driver ui;
        if (!ui.window().fontMetrics().inFont(u'한'))
            QSKIP("No font here has Hangul.");
        QCOMPARE(illegibleIn(ui.window()), "");
        for (const EditorMode& mode : allEditorModes()) {
            ui.newLevel(toQt(mode.rules->id()));
            for (const std::unique_ptr<Tool>& tool : ui.tab().editor->tools()) {
                ui.choose("tool." + tool->info().id);
                ui.click(ui.viewport());
                QCOMPARE(illegibleIn(ui.window()), "");
            }
            QCOMPARE(ui.window().size(), QSize(1280, 720));
        }
    }

    // What macOS needs, which Qt lets us try anywhere.
    void finderOpensFilesAndMenusKnowTheirRoles() {
        IsoDriver ui(lawn());
        QVERIFY(QFile::copy(ui.path("level.json"), ui.path("dropped on the Dock.json")));
        QFileOpenEvent event(ui.path("dropped on the Dock.json"));
        QCoreApplication::sendEvent(qApp, &event);
        QCOMPARE(ui.document().title(), "dropped on the Dock.json");
        QStringList moved;
        for (const QAction* action : ui.actions())
            if (action->menuRole() != QAction::NoRole)
                moved.append(action->objectName());
        QCOMPARE(moved, (QStringList{"quit", "about", "aboutQt"}));
    }
};

TRIPTYCH_SUITE(Languages)

} // namespace triptych::test

#include "language_test.moc"
