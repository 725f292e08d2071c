// The Play menu, and replay files.
#include "editor/document/files.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/playtesting/controls_dialog.h"
#include "editor/ui/window/main_window.h"
#include "runtime/sim/level_file.h"

namespace triptych {
namespace {

using Steering = PlaySession::Steering;

void changeSpeed(PlaySession& session, int by) {
    const auto now = std::ranges::find(PlaySession::speeds, session.speed()) - PlaySession::speeds.begin();
    session.setSpeed(
        PlaySession::speeds[toIndex(std::clamp(static_cast<int>(now) + by, 0, countOf(PlaySession::speeds) - 1))]);
}

} // namespace

std::vector<Action> MainWindow::playActions() {
    const auto hasTab = [this] { return current_ != nullptr; };
    const auto hasRun = [this] {
        return current_ && current_->trials.lastRun && current_->trials.lastRun->length() > 0;
    };
    const auto resume = [this] { viewport().control([](PlaySession& session) { session.setPaused(false); }); };
    const auto fromPointer = [this] {
        const std::optional<Pointer> pointer = viewport().pointer();
        viewport().play(current_->editor->placeAt(pointer ? pointer->point : viewport().view().camera.centre));
    };
    return {
        {"play",
         Menu::Play,
         0,
         tr("&Play"),
         tr("Play the level from its start. There is no need to save."),
         "play",
         {Qt::Key_F5},
         [this, resume] { viewport().editingInPlay() ? resume() : viewport().play({}); },
         hasTab},
        {"playHere",
         Menu::Play,
         0,
         tr("Play from &Here"),
         tr("Play from the pointer, or else from the middle of the view."),
         "play-here",
         {Qt::Key_F6},
         fromPointer,
         [this] { return current_ && !viewport().playing(); }},
        {"raceGhost",
         Menu::Play,
         0,
         tr("Play Against the Last R&un"),
         tr("Play with a ghost of the last run or replay beside you."),
         "ghost",
         {QKeySequence("Shift+F5")},
         [this] { viewport().raceLastRun(); },
         hasRun},
        {"stop",
         Menu::Play,
         0,
         tr("&Stop"),
         tr("Return to editing."),
         "stop",
         {Qt::Key_Escape},
         [this] { viewport().stop(); },
         [this] { return viewport().session() != nullptr; }},
        {"editInPlay",
         Menu::Play,
         3,
         tr("&Edit, Then Go On"),
         tr("Hold the game and use the editing tools."),
         "brush",
         {Qt::Key_F4},
         [this, resume] { viewport().editingInPlay() ? resume() : viewport().editInPlay(); },
         [this] { return viewport().session() && !viewport().session()->away(); },
         [this] { return viewport().editingInPlay(); }},
        {"playtest",
         Menu::Play,
         4,
         tr("Play&test"),
         tr("Let bots of three skills play the level many times, and show their report."),
         "report",
         {Qt::Key_F8},
         [this] { workspace_->runBots(); },
         hasTab},
        {"showTrail",
         Menu::Play,
         5,
         tr("Show the &Last Run"),
         tr("Show its trail over the level. Click a mark on it to play from just before."),
         "route",
         {},
         [this] {
             current_->trials.trailShown = !current_->trials.trailShown;
             viewport().update();
         },
         hasTab,
         [this] { return !current_ || current_->trials.trailShown; }},
        {"saveReplay",
         Menu::Play,
         5,
         tr("Sa&ve Replay…"),
         tr("Write the last run to a file, which File > Open plays again."),
         "save",
         {},
         [this] { saveReplay(); },
         hasRun},
        {"controls",
         Menu::Settings,
         2,
         tr("&Keys and Sound…"),
         tr("Choose the games' keys, the volume and the output device."),
         {},
         {},
         [this] { ControlsDialog(this, viewport().speaker()).exec(); }},
    };
}

std::vector<Action> MainWindow::sessionActions() {
    const auto inPlay = [this](const char* id, int group, const QString& text, const QString& tip, const char* iconName,
                               QList<QKeySequence> keys, const std::function<void(PlaySession&)>& change,
                               const std::function<bool(const PlaySession&)>& isOn = {}) {
        Action action{id,
                      Menu::Play,
                      group,
                      text,
                      tip,
                      iconName,
                      std::move(keys),
                      [this, change] { viewport().control(change); },
                      [this] { return viewport().playing(); }};
        if (isOn)
            action.checked = [this, isOn] { return viewport().session() && isOn(*viewport().session()); };
        return action;
    };
    return {
        inPlay(
            "pause", 1, tr("P&ause or Resume"), tr("Hold the game, or let it go on."), "pause", {Qt::Key_P},
            [](PlaySession& session) { session.setPaused(!session.paused()); }, &PlaySession::paused),
        inPlay("restart", 1, tr("&Restart"), tr("Play again from the same place."), "restart", {},
               &PlaySession::restart),
        inPlay("step", 1, tr("Step Forward"), tr("Go on by one tick, and pause."), "step", {Qt::Key_Period},
               &PlaySession::stepOnce),
        inPlay("stepBack", 1, tr("Step Back"), tr("Go back by one tick, and pause."), "step-back", {Qt::Key_Comma},
               [](PlaySession& session) { session.seek(session.run()->now() - 1); }),
        inPlay("rewind", 1, tr("Re&wind"), tr("Go back by one second, and pause."), "", {Qt::Key_BracketLeft},
               [](PlaySession& session) { session.seek(session.run()->now() - ticksPerSecond); }),
        inPlay("slower", 2, tr("Slower"), tr("Halve the game's speed."), "", {Qt::Key_Minus},
               [](PlaySession& session) { changeSpeed(session, -1); }),
        inPlay("faster", 2, tr("Faster"), tr("Double the game's speed."), "", {Qt::Key_Equal, Qt::Key_Plus},
               [](PlaySession& session) { changeSpeed(session, +1); }),
        inPlay(
            "bot", 3, tr("Let the Bot Play"), tr("Hand the controls to the bot. Steer to take them back."), "bot",
            {Qt::Key_F7},
            [](PlaySession& session) {
                session.setSteering(session.steering() == Steering::Bot ? Steering::Player : Steering::Bot);
                session.setPaused(false);
            },
            [](const PlaySession& session) { return session.steering() == Steering::Bot; }),
        inPlay(
            "overlays", 3, tr("Overlays"),
            tr("Show collision shapes, paths, what the AI aims at, and frame and tick times."), "collision",
            {Qt::Key_F3}, [this](PlaySession& /*session*/) { viewport().setOverlays(!viewport().overlays()); },
            [this](const PlaySession& /*session*/) { return viewport().overlays(); }),
    };
}

void MainWindow::saveReplay() {
    const std::shared_ptr<Run> run = viewport().session() ? viewport().session()->run() : current_->trials.lastRun;
    if (viewport().playing())
        viewport().session()->setPaused(true);
    const QString failure = tr("The replay could not be saved.");
    if (const Text objection = run->objectionToSaving(); !objection.empty()) {
        Dialogs::showError(this, failure, {objection});
        return;
    }
    const auto choice =
        Dialogs::pathToExport(this, current_->suggestedName() + ".replay", {{"json", triptych::tr("Replay")}});
    if (!choice)
        return;
    if (const Result<> written =
            writeBeside(current_->document, choice->first, writeReplay(run->replay(), folderOf(choice->first)));
        !written)
        Dialogs::showError(this, failure, written.error());
}

void MainWindow::openReplay(const Source& source) {
    std::vector<const Mode*> rules;
    std::ranges::transform(modes_, std::back_inserter(rules), &EditorMode::rules);
    Result<Replay> replay = readReplay(source.json, folderOf(source.path), rules);
    if (const Text objection = replay ? verify(*replay).objection : Text(); !objection.empty())
        replay = fail(objection);
    if (replay) {
        watch(*replay);
        return;
    }
    replay.error().file = source.path.toStdString();
    Dialogs::showError(this, tr("The replay could not be opened."), replay.error());
}

void MainWindow::watch(const Replay& replay) {
    if (!current_ || playFingerprint(*current_->document.level()) != playFingerprint(*replay.level))
        addTab(replay.level, {});
    viewport().watch(replay.recording);
}

} // namespace triptych
