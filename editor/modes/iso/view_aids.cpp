#include "editor/modes/iso/view_aids.h"

#include "editor/document/background.h"
#include "editor/modes/iso/editor.h"
#include "runtime/gl/hud.h"
#include "runtime/modes/iso/picture/compose.h"
#include "runtime/modes/iso/picture/peek.h"

namespace triptych::iso {

ViewAids::ViewAids(IsoEditor& editor) : editor_(editor) {
    clock_.start();
    nextFrame_.setInterval(50);
    connect(&nextFrame_, &QTimer::timeout, this, [this] {
        // The next drawing starts it again, so it stops with a tab that is not shown.
        if (editor_.picture().animateTo(static_cast<int>(clock_.elapsed() % INT_MAX)))
            Q_EMIT editor_.overlayChanged();
        else if (editor_.picture().showsAnimation())
            return;
        nextFrame_.stop();
    });
    connect(&reaching_, &QFutureWatcherBase::finished, this, [this] {
        searching_ = false;
        if (cancellation_.requested())
            findReach();
        else
            changeAids([&](IsoPicture::Aids& aids) { aids.reach = reaching_.result(); });
    });
}

ViewAids::~ViewAids() {
    cancellation_.request();
}

void ViewAids::changeAids(const std::function<void(IsoPicture::Aids&)>& change) {
    IsoPicture::Aids aids = editor_.picture().aids();
    change(aids);
    editor_.picture().setAids(aids);
    Q_EMIT editor_.overlayChanged();
}

void ViewAids::follow() {
    showSight();
    if (reachOf_ != editor_.document().level())
        findReach();
}

void ViewAids::showSight() {
    editor_.picture().setSight({cut().value_or(INT_MAX), peeking_ ? std::optional(editor_.layer()) : std::nullopt});
}

void ViewAids::findReach() {
    cancellation_.request();
    reachOf_ = reachWanted_ ? editor_.document().level() : nullptr;
    if (searching_ || !reachWanted_)
        return;
    searching_ = true;
    cancellation_ = {};
    reaching_.setFuture(inBackground([world = editor_.scene().world(), cancellation = cancellation_] {
        return std::make_shared<const Reach>(reachFrom({world, spawn(world)}, cancellation));
    }));
}

bool ViewAids::reachIsCurrent() const {
    return reachWanted_ && !searching_;
}

void ViewAids::cutAt(int height) {
    cutting_ = true;
    cut_ = std::clamp(height, 0, maxElevation);
    showSight();
    Q_EMIT editor_.stateChanged();
}

void ViewAids::drawUnder(DrawList& list) {
    if (animating_ && editor_.picture().showsAnimation() && !nextFrame_.isActive())
        nextFrame_.start();
    const std::optional<Pointer>& pointer = editor_.pointer();
    if (const std::optional<Hit> hit =
            peeking_ && pointer ? editor_.target(editor_.scene(), pointer->point) : std::nullopt;
        hit && pointer)
        drawPeek(list, editor_.scene(), editor_.picture().editorStaging(), pointer->point, *hit);
}

void ViewAids::drawOver(DrawList& list) const {
    constexpr TextStyle style{12, white, false, {0, 0.5}};
    const IsoPicture::Aids& aids = editor_.picture().aids();
    list.setSpace(DrawList::Space::Screen);
    Vec2 corner(8);
    const auto plate = [&](const QString& text, double more = 0) {
        const Rect box = Rect::at(corner, {list.measure(text, style).x + 16 + more, 24});
        list.fill(box, hud::panel, 6);
        list.text(text, {box.min.x + 8, box.centre().y}, style);
        corner.y += 28;
        return box;
    };
    if (cutting_)
        plate(tr("Cut above height %1").arg(cut_));
    if (reachWanted_)
        plate(searching_ ? tr("Finding where the player can get…")
              : aids.reach && !aids.reach->complete
                  ? tr("Dots: can be reached. The search stopped short, so more may be.")
                  : tr("Dots: can be reached. Stripes: cannot."));
    if (aids.tintByHeight) {
        constexpr int width = 96;
        const Rect box = plate(tr("Height 0 to %1").arg(editor_.scene().highestSurface()), width + 8);
        for (int x = 0; x < width; x += 4)
            list.fill(Rect::at({box.max.x - 8 - width + x, box.min.y + 8}, {4, 8}),
                      Colour::rgb(heightColour(1.0 * x / (width - 4))));
    }
    list.setSpace(DrawList::Space::Level);
}

std::vector<Action> ViewAids::commands() {
    std::vector<Action> all;
    const auto addToggle = [&](const char* id, const QString& text, const QString& tip, const char* icon,
                               const char* key, const std::function<bool()>& on, const std::function<void(bool)>& set) {
        const auto toggle = [=, this] {
            set(!on());
            showSight();
            Q_EMIT editor_.stateChanged();
        };
        all.push_back({id,
                       Menu::View,
                       1,
                       text,
                       tip,
                       icon,
                       *key ? QList{QKeySequence(key)} : QList<QKeySequence>(),
                       toggle,
                       {},
                       on});
    };
    const auto addAid = [&](const char* id, const QString& text, const QString& tip, const char* key,
                            bool IsoPicture::Aids::* aid) {
        addToggle(
            id, text, tip, id, key, [this, aid] { return editor_.picture().aids().*aid; },
            [this, aid](bool on) { changeAids([&](IsoPicture::Aids& aids) { aids.*aid = on; }); });
    };
    const auto halfway = [this] { return cut_ >= 0 ? cut_ : editor_.scene().highestSurface() / 2; };
    addAid("grid", tr("&Grid"), tr("Show the edges of the cells."), "G", &IsoPicture::Aids::grid);
    addAid("tint", tr("Tint by &Height"), tr("Colour the ground by its height."), "Shift+H",
           &IsoPicture::Aids::tintByHeight);
    addToggle(
        "cutaway", tr("&Cut Away"), tr("Hide all that is above a height. Page Up and Page Down move the cut."),
        "cutaway", "Shift+C", [this] { return cutting_; },
        [this, halfway](bool on) {
            cut_ = halfway();
            cutting_ = on;
        });
    addToggle(
        "seeThrough", tr("&See Through"), tr("Fade what hides the pointer, and let tools reach past other layers."),
        "see-through", "Shift+S", [this] { return peeking_; }, [this](bool on) { peeking_ = on; });
    addToggle(
        "reach", tr("What the Player Can &Reach"),
        tr("Mark where the player can get from the start, with keys and switches."), "reach", "Shift+G",
        [this] { return reachWanted_; },
        [this](bool on) {
            reachWanted_ = on;
            findReach();
            changeAids([](IsoPicture::Aids& aids) { aids.reach = nullptr; });
        });
    addToggle(
        "animate", tr("Animate &Tiles"), tr("Let animated tiles run while you edit."), "", "",
        [this] { return animating_; },
        [this](bool on) {
            animating_ = on;
            nextFrame_.stop();
        });
    all.push_back({"raiseCut",
                   Menu::View,
                   2,
                   tr("Raise the Cut"),
                   tr("Show one more step."),
                   {},
                   {Qt::Key_PageUp},
                   [this, halfway] { cutAt(halfway() + (cutting_ ? 1 : 0)); }});
    all.push_back({"lowerCut",
                   Menu::View,
                   2,
                   tr("Lower the Cut"),
                   tr("Cut away one more step."),
                   {},
                   {Qt::Key_PageDown},
                   [this, halfway] { cutAt(halfway() - (cutting_ ? 1 : 0)); }});
    return all;
}

} // namespace triptych::iso
