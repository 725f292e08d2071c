#pragma once

#include "runtime/audio/device/speaker.h"
#include "runtime/gl/keyboard.h"
#include "runtime/gl/picture.h"
#include "runtime/sim/run.h"

#include <QElapsedTimer>

namespace triptych {

/// A level that play has gone on to, with a picture of its own.
struct Destination {
    LevelPtr level;
    std::shared_ptr<Picture> picture;
};
using Travel = std::function<Result<Destination>(const LinkedFile&)>;

/// A run in real time: clock, controls, sound, pause and end screens.
class PlaySession {
public:
    enum class Steering { Player, Bot, Replay };
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    /// `leaving` says what Esc does.
    PlaySession(std::shared_ptr<Run> run, Picture& picture, Speaker& speaker, Text leaving, Travel travel = {});
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;
    ~PlaySession();

    /// Catches up with the clock and draws. Returns true while the game is moving.
    bool frame(DrawList& list);
    /// Takes the keys that steer, pause and restart, and notices when focus is lost. True if the event was used.
    bool handle(QEvent& event);

    /// Has no effect on a run that is `away`.
    void adopt(LevelPtr level);
    /// For a run on another level than the one that is being edited.
    void showWith(std::shared_ptr<Picture> picture);
    [[nodiscard]] bool away() const { return pictureAway_ != nullptr; }

    void restart();
    void setPaused(bool paused);
    /// Both pause the game.
    void stepOnce();
    void seek(int tick);
    void setSteering(Steering steering);
    void setSpeed(double speed) { speed_ = speed; }
    void setOverlays(bool shown) { overlays_ = shown; }
    /// It plays out beside the game, and touches nothing.
    void setGhost(std::shared_ptr<Run> ghost) { ghost_ = std::move(ghost); }

    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool moving() const { return !paused_ && !game().over(); }
    [[nodiscard]] Steering steering() const { return steering_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] const std::shared_ptr<Run>& run() const { return run_; }
    [[nodiscard]] const Simulation& game() const { return run_->game(); }

private:
    void tick();
    void goOn();
    bool handleKey(const QKeyEvent& event);
    void drawGuides(DrawList& list) const;
    void drawOverlay(DrawList& list) const;

    std::shared_ptr<Run> run_;
    std::shared_ptr<Run> ghost_;
    Picture* picture_;
    Travel travel_;
    std::shared_ptr<Picture> pictureAway_;
    /// Why the next level could not be played.
    std::optional<Error> stranded_;
    Speaker& speaker_;
    Speaker::Lease lease_;
    SoundBank sounds_;
    Text leaving_;
    Steering steering_ = Steering::Player;
    std::unique_ptr<Bot> bot_;
    Keyboard keyboard_;
    TickClock clock_;
    QElapsedTimer sinceFrame_;
    double speed_ = 1;
    bool paused_ = false;
    /// The designer is looking at the paused game, which no card should cover.
    bool studying_ = false;
    bool overlays_ = false;
    double frameMilliseconds_ = 0;
    double tickMilliseconds_ = 0;
};

} // namespace triptych
