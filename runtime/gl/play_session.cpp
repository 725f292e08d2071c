#include "runtime/gl/play_session.h"

#include "runtime/gl/gamepad.h"
#include "runtime/gl/hud.h"
#include "runtime/sim/mode.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace triptych {
namespace {

double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

/// Steady enough to be read.
void follow(double& shown, double measured) {
    shown = shown == 0 ? measured : blend(shown, measured, 0.1);
}

} // namespace

PlaySession::PlaySession(std::shared_ptr<Run> run, Picture& picture, Speaker& speaker, Text leaving, Travel travel)
    : run_(std::move(run)), picture_(&picture), travel_(std::move(travel)), speaker_(speaker), lease_(speaker.open()),
      sounds_(soundsOf(*run_->level())), leaving_(std::move(leaving)) {
    setPaused(false);
}

PlaySession::~PlaySession() {
    speaker_.hold({});
}

void PlaySession::restart() {
    seek(0);
    setPaused(false);
}

void PlaySession::showWith(std::shared_ptr<Picture> picture) {
    pictureAway_ = std::move(picture);
    picture_ = pictureAway_.get();
}

void PlaySession::goOn() {
    const Result<Destination> next = travel_(game().nextLevel());
    if (!next) {
        stranded_ = next.error();
        return;
    }
    run_ = std::make_shared<Run>(next->level, PlayOptions{run_->options().seed});
    ghost_.reset();
    sounds_ = soundsOf(*next->level);
    showWith(next->picture);
    restart();
}

void PlaySession::adopt(LevelPtr level) {
    if (away())
        return;
    sounds_ = soundsOf(*level);
    run_->adopt(std::move(level));
    // A replay's inputs mean nothing on another level.
    setSteering(steering_ == Steering::Replay ? Steering::Player : steering_);
}

void PlaySession::setSteering(Steering steering) {
    steering_ = steering;
    bot_.reset();
    keyboard_.take();
}

void PlaySession::setPaused(bool paused) {
    if (paused_ && !paused)
        keyboard_.take(); // what was tapped during the pause does not count
    paused_ = paused && !game().over();
    studying_ = false;
    if (paused_)
        speaker_.hold({});
    sinceFrame_.start();
}

void PlaySession::stepOnce() {
    if (steering_ == Steering::Player && run_->now() < run_->length())
        run_->forward(); // looking through the past does not forget it
    else
        tick();
    setPaused(true);
    studying_ = true;
}

void PlaySession::seek(int tick) {
    run_->seek(tick);
    bot_.reset();
    stranded_.reset();
    clock_ = {};
    setPaused(true);
    studying_ = true;
}

void PlaySession::tick() {
    if (steering_ != Steering::Player && withGamepads({}) != Input{})
        setSteering(Steering::Player);
    if (game().over() || (steering_ == Steering::Replay && run_->now() == run_->length()))
        return;
    if (steering_ == Steering::Bot && !bot_)
        bot_ = run_->level()->mode().bot(run_->options().seed, Skill::Expert);
    QElapsedTimer timer;
    timer.start();
    if (steering_ == Steering::Replay)
        run_->forward();
    else
        run_->step(bot_ ? bot_->next(game()) : withGamepads(keyboard_.take()));
    follow(tickMilliseconds_, millisecondsOn(timer));
    if (ghost_ && ghost_->now() != std::min(run_->now(), ghost_->length()))
        ghost_->seek(run_->now());
    for (const SoundEvent& event : game().sounds())
        speaker_.play(sounds_.voiced(event));
}

bool PlaySession::frame(DrawList& list) {
    const double milliseconds = millisecondsOn(sinceFrame_);
    sinceFrame_.start();
    if (moving())
        follow(frameMilliseconds_, milliseconds);
    for (int due = paused_ ? 0 : clock_.advance(milliseconds / 1000, speed_); due > 0; --due)
        tick();
    if (steering_ == Steering::Replay && moving() && run_->now() == run_->length())
        setPaused(true);
    if (travel_ && !stranded_ && steering_ == Steering::Player && !game().nextLevel().path.empty() && !studying_)
        goOn();
    speaker_.hold(moving() ? sounds_.voiced(game().drones()) : std::vector<Drone>());
    if (ghost_ && paused_)
        ghost_->seek(run_->now());
    const bool haunted = ghost_ && run_->now() <= ghost_->length() && ghost_->game().spot().part == game().spot().part;
    picture_->setGhost(haunted ? &ghost_->game() : nullptr);
    picture_->drawGame(list, game(), moving() ? clock_.fraction() : 1);
    picture_->setGhost(nullptr);
    if (overlays_)
        drawGuides(list);
    list.setSpace(DrawList::Space::Screen);
    drawOverlay(list);
    return moving();
}

void PlaySession::drawGuides(DrawList& list) const {
    constexpr std::array colours{Colour::rgb(0x5dff8f), Colour::rgb(0xffb24d, 190), Colour::rgb(0xff5ce1)};
    std::vector<Guide> guides = game().guides();
    if (bot_)
        guides.push_back(bot_->aim(game()));
    list.setSpace(DrawList::Space::Level);
    for (const Guide& guide : guides) {
        const Colour colour = colours[static_cast<std::size_t>(guide.kind)];
        for (std::size_t index = 1; index < guide.points.size(); ++index)
            list.line(picture_->pointOf(guide.points[index - 1]), picture_->pointOf(guide.points[index]), colour,
                      guide.kind == Guide::Kind::Aim ? 2 : 1.2);
        if (guide.kind == Guide::Kind::Aim && !guide.points.empty())
            list.text("+", picture_->pointOf(guide.points.back()), {22, colour, true});
    }
    list.setSpace(DrawList::Space::Screen);
    const QString times = toQt(tr("frame %1 ms · tick %2 ms")
                                   .arg(QString::number(frameMilliseconds_, 'f', 1).toStdString())
                                   .arg(QString::number(tickMilliseconds_, 'f', 3).toStdString()));
    // Under the games' own displays, which take the corners.
    const TextStyle style{12, white, false, Vec2(0)};
    const Vec2 corner(16, 116);
    list.fill(Rect{corner, corner + list.measure(times, style)}.grown(4), hud::panel, 4);
    list.text(times, corner, style);
}

void PlaySession::drawOverlay(DrawList& list) const {
    const Caption leave{tr("Esc"), leaving_};
    if (game().over()) {
        hud::card(list, game().outcome() == Outcome::Won ? tr("Level complete") : tr("Game over"),
                  picture_->results(game()), {{tr("R"), tr("Play again")}, leave});
        if (stranded_)
            hud::badge(
                list,
                toQt(tr("%1: %2").arg(QFileInfo(toQt(stranded_->file)).fileName().toStdString()).arg(stranded_->cause)),
                list.view().size * Vec2(0.5, 1) - Vec2(0, 14), {0.5, 1});
    } else if (studying_) {
        hud::keyRow(list, {{tr("P"), steering_ == Steering::Player ? tr("Take over from here") : tr("Resume")}, leave},
                    {list.view().size.x / 2, 84});
    } else if (paused_) {
        hud::card(list, tr("Paused"), picture_->controls(), {{tr("P"), tr("Resume")}, {tr("R"), tr("Restart")}, leave});
    } else if (steering_ != Steering::Player) {
        hud::keyRow(list, {{steering_ == Steering::Bot ? tr("Bot") : tr("Replay"), tr("Steer to take over")}},
                    {list.view().size.x / 2, 84});
    } else if (const double opacity = 4 - game().ticks() * tickSeconds; opacity > 0) {
        std::vector<Caption> keys = picture_->controls();
        keys.insert(keys.end(), {{tr("P"), tr("Pause")}, leave});
        hud::keyRow(list, keys, {list.view().size.x / 2, 84}, opacity);
    }
}

bool PlaySession::handleKey(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (pressed && (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)))
        return false;
    if (keyboard_.steers(event)) {
        if (pressed && !event.isAutoRepeat() && steering_ != Steering::Player)
            setSteering(Steering::Player);
        return keyboard_.handle(event);
    }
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
        event.setAccepted(!(key.modifiers() & ~Qt::ShiftModifier) &&
                          ((letter >= Qt::Key_A && letter <= Qt::Key_Z) || keyboard_.steers(key)));
        return event.isAccepted();
    }
    case QEvent::MouseButtonPress:
        setPaused(false);
        return true;
    case QEvent::WindowDeactivate:
        if (!paused_)
            setPaused(true);
        [[fallthrough]];
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        // The release of a held key will go to another widget.
        keyboard_.releaseAll();
        return false;
    default:
        return false;
    }
}

} // namespace triptych
