#include "runtime/gl/play_session.h"

#include "runtime/gl/hud.h"
#include "runtime/sim/mode.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace triptych {

PlaySession::PlaySession(LevelPtr level, PlayOptions options, Picture& picture, Speaker& speaker, Text leaving,
                         Travel travel)
    : level_(std::move(level)), options_(std::move(options)), picture_(&picture), travel_(std::move(travel)),
      speaker_(speaker), lease_(speaker.open()), leaving_(std::move(leaving)) {
    restart();
}

PlaySession::~PlaySession() {
    speaker_.hold({});
}

void PlaySession::restart() {
    game_ = level_->mode().start(level_, options_);
    stranded_.reset();
    clock_ = {};
    setPaused(false);
}

void PlaySession::goOn() {
    const Result<Destination> next = travel_(game_->nextLevel());
    if (!next) {
        stranded_ = next.error();
        return;
    }
    level_ = next->level;
    pictureAway_ = next->picture;
    picture_ = pictureAway_.get();
    options_.from.reset();
    restart();
}

void PlaySession::adopt(LevelPtr level) {
    if (pictureAway_)
        return;
    level_ = std::move(level);
    game_->adopt(level_);
}

void PlaySession::setPaused(bool paused) {
    if (paused_ && !paused)
        keyboard_.take(); // what was tapped during the pause does not count
    paused_ = paused && !game_->over();
    if (paused_)
        speaker_.hold({});
    sinceFrame_.start();
}

bool PlaySession::frame(DrawList& list) {
    const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) * 1e-9;
    sinceFrame_.start();
    for (int due = paused_ ? 0 : clock_.advance(seconds); due > 0; --due) {
        game_->step(keyboard_.take());
        for (const SoundEvent& event : game_->sounds())
            speaker_.play(event);
    }
    if (travel_ && !stranded_ && !game_->nextLevel().path.empty())
        goOn();
    speaker_.hold(moving() ? game_->drones() : std::vector<Drone>());
    picture_->drawGame(list, *game_, clock_.fraction());
    list.setSpace(DrawList::Space::Screen);
    drawOverlay(list);
    return moving();
}

void PlaySession::drawOverlay(DrawList& list) const {
    const Caption leave{tr("Esc"), leaving_};
    if (game_->over()) {
        hud::card(list, game_->outcome() == Outcome::Won ? tr("Level complete") : tr("Game over"),
                  picture_->results(*game_), {{tr("R"), tr("Play again")}, leave});
        if (stranded_)
            hud::badge(
                list,
                toQt(tr("%1: %2").arg(QFileInfo(toQt(stranded_->file)).fileName().toStdString()).arg(stranded_->cause)),
                list.view().size * Vec2(0.5, 1) - Vec2(0, 14), {0.5, 1});
    } else if (paused_) {
        hud::card(list, tr("Paused"), picture_->controls(), {{tr("P"), tr("Resume")}, {tr("R"), tr("Restart")}, leave});
    } else if (const double opacity = 4 - game_->ticks() * tickSeconds; opacity > 0) {
        std::vector<Caption> keys = picture_->controls();
        keys.insert(keys.end(), {{tr("P"), tr("Pause")}, leave});
        hud::keyRow(list, keys, {list.view().size.x / 2, 84}, opacity);
    }
}

bool PlaySession::handleKey(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (pressed && (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)))
        return false;
    if (keyboard_.handle(event))
        return true;
    const int key = keyByPosition(event);
    if (key != Qt::Key_P && key != Qt::Key_Pause && key != Qt::Key_R)
        return false;
    if (pressed && !event.isAutoRepeat())
        key == Qt::Key_R ? restart() : setPaused(!paused_);
    return true;
}

bool PlaySession::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::ShortcutOverride: {
        // Bare letters belong to the game, not to the editor's tools.
        const auto& key = static_cast<QKeyEvent&>(event);
        const int letter = keyByPosition(key);
        event.setAccepted(!(key.modifiers() & ~Qt::ShiftModifier) && letter >= Qt::Key_A && letter <= Qt::Key_Z);
        return event.isAccepted();
    }
    case QEvent::MouseButtonPress:
        setPaused(false);
        return true;
    case QEvent::WindowDeactivate:
        setPaused(true);
        [[fallthrough]];
    case QEvent::FocusOut:
        // The release of a held key will go to another widget.
        keyboard_.releaseAll();
        return false;
    default:
        return false;
    }
}

} // namespace triptych
