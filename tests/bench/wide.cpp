// Every tool, command and panel of each mode in the editor's window, on a usual level and on a large one.
#include "editor/document/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/large_levels.h"
#include "tests/bench/programs.h"
#include "tests/bench/window.h"

#include <QDialog>
#include <QDockWidget>
#include <QTest>

namespace triptych::bench {
namespace {

using Stalls = std::map<QString, double>;

/// Agrees to settings, waits for progress, and turns down any other dialog.
class Answerer : public QObject {
public:
    Answerer() { qApp->installEventFilter(this); }
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
        if (dialog && !dialog->inherits("QProgressDialog"))
            QMetaObject::invokeMethod(
                dialog, dialog->inherits("triptych::SettingsDialog") ? &QDialog::accept : &QDialog::reject,
                Qt::QueuedConnection);
        return false;
    }
};

class Tour {
public:
    explicit Tour(const Level& level) : editor_(level), view_(editor_.window.viewport()) {}

    Stalls run() {
        stalls_["open"] = editor_.opening;
        time("a frame", [&] { view_.update(); });
        time("save", [&] { editor_.run("save"); });
        for (QDockWidget* dock : editor_.window.findChildren<QDockWidget*>()) {
            const bool hidden = dock->isHidden();
            if (!action(dock->objectName())->isEnabled())
                continue;
            time(dock->objectName(), [&] {
                dock->show();
                dock->raise();
            });
            dock->setHidden(hidden);
        }
        editor_.run("resetLayout");
        for (const ActionSet::Entry& entry : editor_.tab().editor->actions().entries())
            entry.action.id.startsWith("tool.") ? tool(*entry.qt) : command(entry);
        for (const char* id : {"play", "stop", "playHere", "stop", "zoomIn", "actualSize", "fit"})
            time(id, [&] { editor_.run(id); });
        return stalls_;
    }

private:
    [[nodiscard]] QAction* action(const QString& id) const {
        const QList<QAction*> all = editor_.actions();
        return *std::ranges::find(all, id, &QAction::objectName);
    }

    void time(const QString& name, const std::function<void()>& work) {
        stalls_[name] = std::max(stalls_[name], editor_.longestStall(work));
    }

    void undo(const QString& name) {
        if (editor_.tab().document.canUndo())
            time(name + ", undone", [&] { editor_.tab().document.jumpTo(0); });
    }

    void tool(QAction& choice) {
        const QPoint middle = view_.rect().center();
        time(choice.objectName(), [&] { choice.trigger(); });
        time(choice.objectName(), [&] { editor_.stroke(middle - QPoint(60, 20), middle + QPoint(60, 20)); });
        undo(choice.objectName());
        editor_.tab().editor->clearSelection();
    }

    void command(const ActionSet::Entry& entry) {
        // With all selected, if it works on a selection.
        editor_.tab().editor->clearSelection();
        editor_.tab().editor->actions().refresh();
        if (!entry.qt->isEnabled())
            editor_.run("selectAll");
        if (!entry.qt->isEnabled())
            return;
        const bool checked = entry.qt->isChecked();
        time(entry.action.id, [&] { entry.qt->trigger(); });
        undo(entry.action.id);
        if (entry.qt->isChecked() != checked)
            time(entry.action.id, [&] { entry.qt->trigger(); });
    }

    const Answerer answerer_;
    Window editor_;
    Viewport& view_;
    Stalls stalls_;
};

void compareSizes(const QString& mode, const LevelPtr& usual, const LevelPtr& large) {
    const Stalls base = Tour(*usual).run();
    const Stalls stalls = Tour(*large).run();
    std::vector<std::pair<QString, double>> worst(stalls.begin(), stalls.end());
    std::ranges::sort(worst, std::greater(), &std::pair<QString, double>::second);
    worst.resize(qEnvironmentVariableIsSet("TRIPTYCH_THOROUGH") ? worst.size() : 3);
    row(QString("%1, large: longest stall of a frame alone").arg(mode), stalls.at("a frame"), "the usual size",
        base.at("a frame"));
    for (const auto& [name, stall] : worst)
        row(QString("%1, large: longest stall of `%2`, among %3 actions").arg(mode, name).arg(stalls.size()), stall,
            "the usual size", base.contains(name) ? base.at(name) : NAN);

    const QStringList files{scratchFile("usual.json"), scratchFile("large.json")};
    required(saveLevel(*usual, files[0]));
    required(saveLevel(*large, files[1]));
    for (const QStringList& command : {QStringList{"check"},
                                       {"playtest"},
                                       {"export", scratchFile(mode)},
                                       {"render", scratchFile("out.png"), "--scale", "0.05"}}) {
        const auto on = [&](const QString& file) {
            return timed([&, file] { runProgram(QStringList{command[0], file} + command.mid(1)); });
        };
        compare(QString("%1, large: `%2`").arg(mode, command[0]), on(files[1]), "the usual size", on(files[0]), 1);
    }
}

void wideIso() {
    compareSizes("iso", noisyMap(324, 2, 5000, 1000), noisyMap(1024, 20, 50'000, 10'000));
}

void wideLargestMap() {
    compareSizes("iso 4096²", noisyMap(1296, 2, 5000, 1000), noisyMap(4096, 2, 5000, 1000));
}

void wideGalaga() {
    compareSizes("Galaga", campaign(20), campaign(200));
}

void wideRace() {
    compareSizes("Race", regatta(8, 6), regatta(64, 32));
}

TRIPTYCH_BENCH("wide-iso", wideIso)
TRIPTYCH_BENCH("wide-4096", wideLargestMap)
TRIPTYCH_BENCH("wide-galaga", wideGalaga)
TRIPTYCH_BENCH("wide-race", wideRace)

} // namespace
} // namespace triptych::bench
