#pragma once

#include "editor/ui/playtesting/run_overlay.h"
#include "editor/ui/window/level_tab.h"
#include "editor/ui/window/minimap.h"
#include "runtime/gl/canvas.h"
#include "runtime/gl/play_session.h"

namespace triptych {

/// Shows the current tab: moves its camera, passes the pointer to its tool, and plays it.
class Viewport : public Canvas {
    Q_OBJECT

public:
    Viewport();

    void setTab(LevelTab* tab);
    [[nodiscard]] View view() const;
    /// Where the pointer is in the level, while it is over the viewport.
    [[nodiscard]] std::optional<Pointer> pointer() const;

    void fit();
    void zoomTo(double zoom);
    /// Up or down the ladder of round zooms, about the pointer if it is here.
    void zoomBy(int steps);
    void lookAt(Vec2 point);

    [[nodiscard]] Minimap& minimap() { return minimap_; }

    [[nodiscard]] Speaker& speaker() { return speaker_; }

    // In viewport_play.cpp
    void setTravel(Travel travel) { travel_ = std::move(travel); }
    void play(std::optional<Place> from);
    /// It must have been made on a level that plays like the tab's.
    void watch(Recording recording);
    void raceLastRun();
    /// Holds the game and shows the level with its tools, until the session is next controlled.
    void editInPlay();
    void control(const std::function<void(PlaySession&)>& change);
    void setOverlays(bool shown);
    void stop();
    [[nodiscard]] bool playing() const { return session_ && !editingInPlay_; }
    [[nodiscard]] bool editingInPlay() const { return editingInPlay_; }
    [[nodiscard]] bool overlays() const { return overlays_; }
    [[nodiscard]] RunOverlay runOverlay() const;
    [[nodiscard]] PlaySession* session() const { return session_.get(); }

    /// Ends a drag where it is, so that a command can run.
    void finishDrag();

Q_SIGNALS:
    void playChanged();
    /// The pointer or the camera has moved.
    void viewChanged();

private:
    bool compose(DrawList& list) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void begin(std::shared_ptr<Run> run);
    void resumeBefore(int tick);
    void setCamera(Camera camera);
    void zoomAbout(Vec2 screenPoint, double zoom);
    /// Moves the camera so that what was at one point of the screen comes to another.
    void pan(Vec2 from, Vec2 to);
    void panBy(Vec2 screenDistance);
    void trackKeys(const QKeyEvent& event);
    void refresh();

    LevelTab* tab_ = nullptr;
    Rect fitted_;
    Minimap minimap_;
    Travel travel_;
    Speaker speaker_;
    std::unique_ptr<PlaySession> session_;
    std::optional<Vec2> cursor_; ///< on screen
    Qt::KeyboardModifiers modifiers_;
    Tool* dragging_ = nullptr;
    Gesture gesture_;
    bool editingInPlay_ = false;
    bool overlays_ = false;
    bool panning_ = false;
    bool rightHeld_ = false;
    bool onMinimap_ = false;
    bool spaceHeld_ = false;
    int wheelTravel_ = 0;
};

} // namespace triptych
