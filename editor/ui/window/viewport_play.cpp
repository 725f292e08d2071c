// The viewport's part in play: starting, holding for edits, and going back to the last run.
#include "editor/ui/window/viewport.h"

namespace triptych {

void Viewport::begin(std::shared_ptr<Run> run) {
    tab_->trials.lastRun = run;
    session_.reset();
    session_ = std::make_unique<PlaySession>(std::move(run), tab_->editor->picture(), speaker_,
                                             triptych::tr("Back to editing"), travel_);
    session_->setOverlays(overlays_);
    panning_ = onMinimap_ = rightHeld_ = spaceHeld_ = editingInPlay_ = false;
}

void Viewport::control(const std::function<void(PlaySession&)>& change) {
    if (!session_)
        return;
    finishDrag();
    editingInPlay_ = false;
    change(*session_);
    setFocus();
    refresh();
    Q_EMIT playChanged();
}

void Viewport::play(std::optional<Place> from) {
    finishDrag();
    begin(std::make_shared<Run>(tab_->document.level(), PlayOptions{Seed::fresh(), std::move(from)}));
    control([](PlaySession& /*session*/) {});
}

void Viewport::watch(Recording recording) {
    begin(std::make_shared<Run>(Replay{tab_->document.level(), std::move(recording)}));
    control([](PlaySession& session) { session.setSteering(PlaySession::Steering::Replay); });
}

void Viewport::raceLastRun() {
    const std::shared_ptr<Run> ghost = tab_->trials.lastRun;
    begin(std::make_shared<Run>(tab_->document.level(), ghost->options()));
    control([&](PlaySession& session) { session.setGhost(ghost); });
}

void Viewport::resumeBefore(int tick) {
    constexpr int runUp = 2 * ticksPerSecond;
    begin(tab_->trials.lastRun);
    control([&](PlaySession& session) {
        if (session.run()->level() != tab_->document.level())
            session.adopt(tab_->document.level());
        session.seek(tick - runUp);
        session.setPaused(false);
    });
}

void Viewport::editInPlay() {
    control([this](PlaySession& session) {
        session.setPaused(true);
        editingInPlay_ = true;
        const Spot spot = session.game().spot();
        tab_->editor->showPart(spot.part);
        if (const Vec2 point = tab_->editor->picture().pointOf(spot.at);
            !Rect{Vec2(0), view().size}.contains(view().toScreen(point)))
            setCamera({point, view().camera.zoom});
    });
}

void Viewport::setOverlays(bool shown) {
    overlays_ = shown;
    control([shown](PlaySession& session) { session.setOverlays(shown); });
}

void Viewport::stop() {
    if (!session_)
        return;
    session_.reset();
    editingInPlay_ = false;
    refresh();
    Q_EMIT playChanged();
}

RunOverlay Viewport::runOverlay() const {
    return {tab_->trials, tab_->editor->picture(), tab_->editor->part()};
}

} // namespace triptych
