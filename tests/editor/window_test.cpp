#include "editor/modes/editor_modes.h"
#include "runtime/gl/qt_types.h"
#include "runtime/sim/mode.h"
#include "tests/editor/iso_driver.h"

#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTranslator>
#include <QTreeWidget>

namespace triptych::test {

class WindowParts : public QObject {
    Q_OBJECT

    /// Brackets all that passes through it.
    class PseudoTranslator : public QTranslator {
    public:
        [[nodiscard]] bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char* /*hint*/, int /*count*/) const override {
            const bool qtsOwn = context[0] == 'Q' && qstrcmp(context, "QPlatformTheme") != 0;
            return qtsOwn ? QString() : "⟦" + QString(source) + "⟧";
        }
    };

    static QStringList textsOf(const QWidget& widget) {
        QStringList texts{widget.toolTip(), widget.accessibleName(), widget.property("placeholderText").toString()};
        if (widget.inherits("QLabel") || widget.inherits("QAbstractButton"))
            texts += widget.property("text").toString();
        for (const QAction* action : widget.actions())
            texts += {action->text(), action->toolTip()};
        if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
            for (int index = 0; index < tabs->count(); ++index)
                texts += tabs->tabText(index);
        const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
        const auto* combo = qobject_cast<const QComboBox*>(&widget);
        if (const QAbstractItemModel* model = view ? view->model() : combo ? combo->model() : nullptr)
            for (int row = 0; row < model->rowCount(); ++row)
                texts +=
                    {model->index(row, 0).data().toString(), model->index(row, 0).data(Qt::ToolTipRole).toString()};
        return texts;
    }

    static QString untranslatedIn(const QWidget& window) {
        // What is translated may have been cut short to fit. Colours, and languages' names, are the same in all.
        static const QRegularExpression translated("⟦[^⟦⟧]*(⟧|…$)|#[0-9a-f]{6}|English");
        static const QRegularExpression word("[A-Za-z]{2}");
        QStringList found;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() && !widget->inherits("QMenu"))
                continue;
            for (const QString& text : textsOf(*widget)) {
                QString rest = text.startsWith("<qt>") ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
                while (rest.contains(translated))
                    rest.remove(translated);
                if (rest.contains(word))
                    found.append(text);
            }
        }
        return found.join(" | ");
    }

    static void showHistory(Driver& ui) {
        for (QTabBar* tabs : ui.window().findChildren<QTabBar*>())
            for (int index = 0; index < tabs->count(); ++index)
                if (tabs->isVisible() && tabs->tabText(index).contains("History"))
                    ui.click(*tabs, tabs->tabRect(index).center());
    }

private Q_SLOTS:
    void panelsAreRememberedAndCanBeReset() {
        IsoDriver ui(lawn());
        const int usual = ui.find("dock.palette").width();
        const QPoint edge = ui.find("dock.palette").geometry().topRight() + QPoint(1, 200);
        QWidget& workspace = *ui.viewport().parentWidget();
        ui.mouse(QTest::MousePress, workspace, edge);
        ui.mouse(QTest::MouseMove, workspace, edge + QPoint(60, 0));
        QVERIFY(waitUntil([&] { return ui.find("dock.palette").width() == usual + 60; }));
        ui.mouse(QTest::MouseRelease, workspace, edge + QPoint(60, 0));
        ui.choose("dock.problems");
        ui.press("Ctrl+Q");

        for (const QStringList& files : {QStringList{ui.path("level.json")}, QStringList()}) {
            ui.relaunch(files);
            ui.drop(ui.path("level.json"));
            QVERIFY(waitUntil([&] { return ui.find("dock.palette").width() == usual + 60; }));
        }
        QVERIFY(!ui.window().findChild<QDockWidget*>("dock.problems")->isVisible());
        QVERIFY(!ui.action("dock.problems").isChecked());
        ui.choose("resetLayout");
        QVERIFY(waitUntil([&] { return ui.find("dock.palette").width() == usual; }));
        QVERIFY(ui.find("problems").isVisible());
    }

    void theHistoryListGoesBackAndForth() {
        IsoDriver ui(lawn());
        ui.press("R");
        ui.clickAt(ui.top({2, 2}));
        ui.setField("name", "Hill");
        showHistory(ui);
        auto& history = ui.find<QListWidget>("history");
        QCOMPARE(history.count(), 3);
        QCOMPARE(history.item(1)->text(), "Raise ground");
        QCOMPARE(history.item(2)->text(), "Change Name");
        ui.clickRow(history, 0);
        QVERIFY(!ui.window().isWindowModified());
        ui.clickRow(history, 1);
        QVERIFY(ui.level().elevation.at({2, 2}) == 1 && ui.level().name == "Lawn");
        ui.press("E");
        ui.clickAt(ui.top({5, 5}));
        QCOMPARE(history.count(), 3);
        QCOMPARE(history.currentItem()->text(), "Erase");
    }

    void theCommandPaletteFindsAndRuns() {
        IsoDriver ui(lawn());
        ui.press("Ctrl+K");
        ui.type("zzz");
        const auto& list = ui.find<QTreeWidget>({}, &ui.find("commandPalette"));
        QCOMPARE(list.topLevelItem(0)->text(0), "No command matches.");
        ui.press("Return");
        ui.press("Ctrl+A");
        ui.type("lay add");
        QCOMPARE(list.currentItem()->text(0), "Add Layer");
        ui.press("Return");
        QVERIFY(waitUntil([&] { return ui.level().layers.size() == 1; }));
        QCOMPARE(ui.toolId(), "select");

        ui.press("Ctrl+K");
        ui.type("zoom");
        ui.press("Down");
        const double zoom = ui.viewport().view().camera.zoom;
        ui.press("Return");
        QVERIFY(waitUntil([&] { return ui.viewport().view().camera.zoom < zoom; }));
        ui.press("Ctrl+K");
        QVERIFY(!QApplication::activePopupWidget()); // which Wayland would close
        ui.press("Esc");
        QVERIFY(ui.viewport().hasFocus());
        // A click beside it closes it, and paints nothing.
        ui.choose("tool.raise");
        ui.press("Ctrl+K");
        ui.type("zzz");
        const int steps = ui.undoSteps();
        ui.clickAt(ui.top({8, 8}));
        QVERIFY(ui.viewport().hasFocus() && ui.undoSteps() == steps);
    }

    void eachThemeColoursTheWholeWindowAndIsRemembered() {
        IsoDriver ui(lawn());
        const auto partsAre = [&](bool light) {
            const QImage shot = ui.window().grab().toImage();
            return std::ranges::all_of(std::array{"mainBar", "toolBar", "tiles", "problems", "name"}, [&](auto name) {
                const QWidget& part = ui.find(name);
                const QRect area(part.mapTo(&ui.window(), QPoint()), part.size());
                const int mean =
                    shot.copy(area).scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0).lightness();
                return light ? mean > 170 : mean < 90;
            });
        };
        QVERIFY(partsAre(false));
        const QImage level = ui.pixels();
        ui.choose("lightTheme");
        QVERIFY(partsAre(true));
        QCOMPARE(pixelsDiffering(level, ui.pixels()), 0);
        ui.relaunch();
        ui.drop(ui.path("level.json"));
        QVERIFY(ui.action("lightTheme").isChecked());
        ui.choose("darkTheme");
        QVERIFY(partsAre(false));
    }

    void everyMenuFitsUnderItsTitleOnASmallScreen() {
        Driver ui;
        for (const EditorMode& mode : allEditorModes()) {
            ui.newLevel(toQt(mode.rules->id()));
            const QMenuBar& bar = *ui.window().menuBar();
            constexpr int titleBar = 24;
            for (const QAction* title : bar.actions())
                QVERIFY2(titleBar + bar.height() + title->menu()->sizeHint().height() <= 720,
                         qPrintable(title->text()));
        }
    }

    void everyVisibleTextIsTranslated() {
        PseudoTranslator translator;
        QCoreApplication::installTranslator(&translator);
        Driver ui;
        QCOMPARE(untranslatedIn(ui.window()), "");
        for (const EditorMode& mode : allEditorModes()) {
            ui.newLevel(toQt(mode.rules->id()));
            QVERIFY(ui.problems().empty());
            showHistory(ui);
            for (const std::unique_ptr<Tool>& tool : ui.tab().editor->tools()) {
                ui.choose("tool." + tool->info().id);
                ui.click(ui.viewport());
                QCOMPARE(untranslatedIn(ui.window()), "");
            }
            ui.click(ui.viewport(), ui.viewport().rect().center() + QPoint(40, 40));
            ui.press("F5");
            QCOMPARE(untranslatedIn(ui.window()), "");
            ui.press("Esc");
        }
        ui.newLevel("iso");
        ui.clickRow(ui.find<QAbstractItemView>("tiles"), 1);
        QCOMPARE(untranslatedIn(ui.window()), "");
        QImage sheet(64, 32, QImage::Format_ARGB32);
        sheet.fill(Qt::red);
        QVERIFY(sheet.save(ui.path("1"), "png"));
        ui.onDialog([&](QDialog& dialog) {
            QCOMPARE(untranslatedIn(dialog).remove(ui.path("1")), "<qt></qt>"); // the image's path
            ui.press("Esc");
        });
        ui.drop(ui.path("1"));
    }
};

TRIPTYCH_SUITE(WindowParts)

} // namespace triptych::test

#include "window_test.moc"
