#include "editor/ui/window/viewport.h"

#include <QMouseEvent>

namespace triptych {
namespace {

constexpr double farthestZoom = 1.0 / 1024;

double allowedZoom(double zoom, const std::optional<Orbit>& orbit) {
    return orbit ? std::clamp(zoom, 1.0 / 32, 32.0) : std::clamp(zoom, farthestZoom, 16.0);
}

/// Powers of two, and one and a half times each.
double nextZoom(double zoom, bool closer) {
    double below = farthestZoom;
    for (int exponent = -10; exponent <= 5; ++exponent) {
        for (const double rung : {std::exp2(exponent), 1.5 * std::exp2(exponent)}) {
            if (rung > zoom * (closer ? 1.02 : 0.98))
                return closer ? rung : below;
            below = rung;
        }
    }
    return below;
}

} // namespace

Viewport::Viewport() {
    setObjectName("viewport");
    setAccessibleName(tr("Level view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    connect(&minimap_, &Minimap::changed, this, &Viewport::refresh);
}

void Viewport::setTab(LevelTab* tab) {
    stop();
    finishDrag();
    if (tab_)
        for (const QObject* source : std::initializer_list<QObject*>{&tab_->document, tab_->editor.get()})
            source->disconnect(this);
    if (tab_)
        tab_->editor->setPointer({});
    tab_ = tab;
    minimap_.clear();
    if (!tab)
        return;
    fitted_ = tab->editor->picture().bounds();
    for (const auto signal : {&ModeEditor::imagesReloaded, &ModeEditor::stateChanged, &ModeEditor::overlayChanged})
        connect(tab->editor.get(), signal, this, &Viewport::refresh);
    connect(tab->editor.get(), &ModeEditor::imagesReloaded, &minimap_, &Minimap::invalidate);
    connect(&tab->document, &Document::changed, this, [this](const LevelPtr& before, const LevelPtr& after) {
        if (session_)
            session_->adopt(after);
        minimap_.invalidate();
        // A level that is resized or rolled stays in view, but it does not shift with every tall thing that is added.
        const Rect bounds = tab_->editor->picture().bounds();
        const bool resized = std::abs(bounds.size().x - fitted_.size().x) > 0.03 * fitted_.size().x;
        if (!dragging_ && (resized || before->seed != after->seed))
            fitted_ = bounds;
        if (!dragging_ && resized && !bounds.contains(view().camera.centre))
            tab_->camera.reset();
        refresh();
    });
    refresh();
}

void Viewport::refresh() {
    const bool onMark = pointer() && !dragging_ && runOverlay().markAt(view(), pointer()->screen);
    setCursor(playing()    ? Qt::ArrowCursor
              : onMark     ? Qt::PointingHandCursor
              : panning_   ? Qt::ClosedHandCursor
              : spaceHeld_ ? Qt::OpenHandCursor
                           : Qt::ArrowCursor);
    if (tab_)
        tab_->editor->setPointer(pointer());
    update();
    Q_EMIT viewChanged();
}

View Viewport::view() const {
    const std::optional<Orbit> orbit = tab_ ? tab_->editor->orbit() : std::nullopt;
    constexpr double margin = 16;
    if (tab_ && tab_->camera)
        return viewWith({tab_->camera->centre, allowedZoom(tab_->camera->zoom, orbit), orbit});
    const double zoom = viewWith({.orbit = orbit}).zoomToShow(glm::max(fitted_.size(), 1.0), margin);
    return viewWith({fitted_.centre(), allowedZoom(std::min(zoom, 2.0), orbit), orbit});
}

std::optional<Pointer> Viewport::pointer() const {
    if (!cursor_ || !tab_ || playing())
        return std::nullopt;
    const View now = view();
    const Vec2 point = now.toLevel(*cursor_);
    const Vec2 slant = now.camera.orbit ? (flat(now.eye().at) - point) / now.eye().at.y : Vec2(0);
    return Pointer{point, modifiers_, now.pixelAt(point), *cursor_, slant};
}

void Viewport::setCamera(Camera camera) {
    constexpr double farthest = 2e7; // beyond the largest map, and well within an int
    tab_->camera = {glm::clamp(camera.centre, -farthest, farthest), camera.zoom};
    refresh();
}

void Viewport::fit() {
    fitted_ = tab_->editor->picture().bounds();
    tab_->camera.reset();
    refresh();
}

void Viewport::zoomAbout(Vec2 screenPoint, double zoom) {
    const View now = view();
    const Vec2 offset = now.offsetOf(screenPoint);
    zoom = allowedZoom(zoom, now.camera.orbit);
    setCamera({now.camera.centre + offset * (1 - now.camera.zoom / zoom), zoom});
}

void Viewport::zoomTo(double zoom) {
    zoomAbout(cursor_.value_or(view().size / 2.0), zoom);
}

void Viewport::zoomBy(int steps) {
    for (int step = 0; step < std::abs(steps); ++step)
        zoomTo(nextZoom(view().camera.zoom, steps > 0));
}

void Viewport::pan(Vec2 from, Vec2 to) {
    const View now = view();
    setCamera({now.camera.centre + now.offsetOf(from) - now.offsetOf(to), now.camera.zoom});
}

void Viewport::panBy(Vec2 screenDistance) {
    pan(view().size / 2.0 - screenDistance / 2.0, view().size / 2.0 + screenDistance / 2.0);
}

void Viewport::lookAt(Vec2 point) {
    setCamera({point, std::max(view().camera.zoom, 1.0)});
}

void Viewport::finishDrag() {
    if (Tool* tool = std::exchange(dragging_, nullptr)) {
        tool->release();
        refresh();
    }
}

bool Viewport::compose(DrawList& list) {
    if (playing())
        return session_->frame(list);
    if (!tab_)
        return false;
    list.setCamera(view().camera);
    const bool complete = tab_->editor->picture().drawLevel(list);
    runOverlay().draw(list, dragging_ ? std::nullopt : cursor_);
    if (editingInPlay_)
        runOverlay().drawPlayer(list, session_->game().spot());
    tab_->editor->drawSelection(list);
    if (const std::optional<Pointer> at = pointer();
        at && !panning_ && !spaceHeld_ && !rightHeld_ &&
        (dragging_ || !(minimap_.covers(at->screen) || runOverlay().markAt(view(), at->screen))))
        (dragging_ ? *dragging_ : tab_->editor->tool()).preview(list, *at);
    minimap_.draw(list, tab_->editor->picture());
    return !complete;
}

bool Viewport::event(QEvent* event) {
    if (playing()) {
        const bool wasMoving = session_->moving();
        const bool used = session_->handle(*event);
        if (used && !wasMoving)
            update();
        if (used)
            return true;
    } else if (event->type() == QEvent::ShortcutOverride && dragging_ &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept(); // it cancels the drag, and does not stop a game that is being held
        return true;
    } else if (event->type() == QEvent::NativeGesture && tab_) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAbout(fromQt(gesture->position()), view().camera.zoom * (1 + gesture->value()));
        return true;
    }
    return Canvas::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    cursor_ = fromQt(event->position());
    modifiers_ = event->modifiers();
    const std::optional<Pointer> at = pointer();
    if (!at || dragging_ || panning_)
        return;
    if (event->button() == Qt::MiddleButton || spaceHeld_) {
        panning_ = true;
    } else if (event->button() == Qt::LeftButton && minimap_.covers(at->screen)) {
        onMinimap_ = true;
        setCamera({minimap_.toLevel(at->screen), view().camera.zoom});
    } else if (event->button() == Qt::RightButton) {
        rightHeld_ = true;
        tab_->editor->sample(*at);
    } else if (const Run::Mark* mark =
                   event->button() == Qt::LeftButton ? runOverlay().markAt(view(), at->screen) : nullptr) {
        resumeBefore(mark->tick);
    } else if (event->button() == Qt::LeftButton) {
        gesture_ = Gesture::begin();
        dragging_ = &tab_->editor->tool();
        dragging_->press(*at, gesture_);
    }
    refresh();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 now = fromQt(event->position());
    const Vec2 before = std::exchange(cursor_, now).value_or(now);
    modifiers_ = event->modifiers();
    if (!pointer())
        return;
    if (panning_)
        pan(before, now);
    else if (const std::optional<Orbit>& orbit = tab_->editor->orbit(); orbit && rightHeld_)
        tab_->editor->setOrbit(orbit->dragged(now - before));
    else if (rightHeld_)
        tab_->editor->sampleOn(*pointer());
    else if (onMinimap_)
        setCamera({minimap_.toLevel(now), view().camera.zoom});
    else if (dragging_)
        dragging_->drag(*pointer(), gesture_);
    refresh();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (fromQt(event->position()) != cursor_)
        mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton)
        finishDrag();
    rightHeld_ = rightHeld_ && event->buttons().testFlag(Qt::RightButton);
    onMinimap_ = onMinimap_ && event->buttons().testFlag(Qt::LeftButton);
    panning_ = panning_ && event->buttons() != Qt::NoButton;
    refresh();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    cursor_ = fromQt(event->position());
    if (!pointer())
        return;
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const bool trackpad =
        event->deviceType() == QInputDevice::DeviceType::TouchPad || event->phase() != Qt::NoScrollPhase;
    if (trackpad && event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomTo(view().camera.zoom * std::exp2(event->angleDelta().y() / (3.0 * notch)));
    } else if (trackpad) {
        panBy(fromQt(event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta())));
    } else {
        wheelTravel_ += event->angleDelta().y();
        zoomBy(wheelTravel_ / notch);
        wheelTravel_ %= notch;
    }
}

void Viewport::trackKeys(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    for (const auto& [key, modifier] :
         {std::pair(Qt::Key_Shift, Qt::ShiftModifier), std::pair(Qt::Key_Alt, Qt::AltModifier),
          std::pair(Qt::Key_Control, Qt::ControlModifier)})
        if (event.key() == key)
            modifiers_.setFlag(modifier, pressed);
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat())
        spaceHeld_ = pressed;
    refresh();
}

/// On a layout with no Latin letters no shortcut matches a bare key, so it goes by its place on the keyboard.
static QAction* actionByPosition(ModeEditor& editor, const QKeyEvent& event) {
    constexpr int lastLatinLetter = 0x24f;
    const QKeySequence key(event.modifiers() | static_cast<Qt::Key>(keyByPosition(event)));
    for (const ActionSet::Entry& entry : editor.actions().entries())
        if (event.key() > lastLatinLetter && keyByPosition(event) != event.key() && entry.qt->shortcuts().contains(key))
            return entry.qt;
    return nullptr;
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (QAction* action = tab_ ? actionByPosition(*tab_->editor, *event) : nullptr) {
        action->trigger();
        return;
    }
    if (!tab_ || playing())
        return;
    constexpr double nudge = 64;
    const auto is = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const Vec2 way(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down));
    const std::optional<Orbit>& orbit = tab_->editor->orbit();
    if (way != Vec2(0) && orbit && event->modifiers().testFlag(Qt::ShiftModifier)) {
        tab_->editor->setOrbit(orbit->dragged(way * (nudge / 2)));
    } else if (way != Vec2(0)) {
        panBy(way * nudge);
    } else if (is(Qt::Key_Escape) && dragging_) {
        tab_->document.cancel(gesture_);
        dragging_->abandon();
        finishDrag();
    } else if (is(Qt::Key_Escape)) {
        tab_->editor->clearSelection();
    }
    trackKeys(*event);
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (!playing())
        trackKeys(*event);
}

void Viewport::resizeEvent(QResizeEvent* event) {
    Canvas::resizeEvent(event);
    Q_EMIT viewChanged();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    cursor_.reset();
    refresh();
}

void Viewport::focusOutEvent(QFocusEvent* event) {
    finishDrag();
    panning_ = onMinimap_ = rightHeld_ = spaceHeld_ = false;
    Canvas::focusOutEvent(event);
}

} // namespace triptych
