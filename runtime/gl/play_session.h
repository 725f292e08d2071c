#pragma once

#include "runtime/audio/device/speaker.h"
#include "runtime/gl/keyboard.h"
#include "runtime/gl/picture.h"

#include <QElapsedTimer>

namespace triptych {

/// A level that play has gone on to, with a picture of its own.
struct Destination {
    LevelPtr level;
    std::shared_ptr<Picture> picture;
};
using Travel = std::function<Result<Destination>(const LinkedFile&)>;

/// A person playing a level in real time: clock, keys, sound, pause and end screens.
class PlaySession {
public:
    /// `leaving` says what Esc does.
    PlaySession(LevelPtr level, PlayOptions options, Picture& picture, Speaker& speaker, Text leaving,
                Travel travel = {});
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;
    ~PlaySession();

    /// Catches up with the clock and draws. Returns true while the game is moving.
    bool frame(DrawList& list);
    /// Takes the keys that steer, pause and restart, and notices when focus is lost. True if the event was used.
    bool handle(QEvent& event);

    /// Has no effect once play has gone on to another level.
    void adopt(LevelPtr level);
    void restart();
    void setPaused(bool paused);
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool moving() const { return !paused_ && !game_->over(); }
    [[nodiscard]] const Simulation& game() const { return *game_; }

private:
    void goOn();
    bool handleKey(const QKeyEvent& event);
    void drawOverlay(DrawList& list) const;

    LevelPtr level_;
    PlayOptions options_;
    Picture* picture_;
    Travel travel_;
    std::shared_ptr<Picture> pictureAway_;
    /// Why the next level could not be played.
    std::optional<Error> stranded_;
    Speaker& speaker_;
    Speaker::Lease lease_;
    Text leaving_;
    std::unique_ptr<Simulation> game_;
    Keyboard keyboard_;
    TickClock clock_;
    QElapsedTimer sinceFrame_;
    bool paused_ = false;
};

} // namespace triptych
