#pragma once

#include "editor/modes/race/racing_line.h"
#include "editor/ui/mode_editor.h"
#include "runtime/modes/race/picture/picture.h"

namespace triptych::race {

/// What the designer has in hand for one race. Its tools and panels all work through this.
class RaceEditor final : public ModeEditor {
    Q_OBJECT

public:
    explicit RaceEditor(Document& document);

    [[nodiscard]] const RaceLevel& level() const { return asRace(*document().level()); }
    [[nodiscard]] const Course& course() const { return picture_.course(); }
    [[nodiscard]] const RacingLine& racingLine() const { return line_; }
    template <class Change>
    void edit(const QString& text, Gesture gesture, Change change) {
        document().edit<RaceLevel>(text, gesture, change);
    }
    void setSeed(Seed seed);
    /// False, after saying why, if the level has no room for one more hand edit.
    [[nodiscard]] bool mayPin(const Id& thing) const;

    /// A gate or an island, which may be one that was removed.
    [[nodiscard]] const Id& selection() const { return selection_; }
    void select(const Id& thing);
    /// Null if it is not a gate that stands.
    [[nodiscard]] const Gate* gate(const Id& thing) const;
    [[nodiscard]] const Island* island(const Id& thing) const;
    [[nodiscard]] bool isPinned(const Id& thing) const;
    [[nodiscard]] std::optional<Vec2> placeOf(const Id& thing) const;
    [[nodiscard]] QString nameOf(const Id& thing) const;
    [[nodiscard]] Id thingUnder(const Pointer& pointer) const;

    [[nodiscard]] RacePicture& picture() override { return picture_; }
    [[nodiscard]] QWidget* makePalette() override;
    [[nodiscard]] QWidget* makeOutline() override;
    [[nodiscard]] QString outlineTitle() const override { return tr("Hand edits"); }
    [[nodiscard]] std::vector<Subject> subjects() override;
    void clearSelection() override { select({}); }
    void drawSelection(DrawList& list) override;
    void sample(const Pointer& pointer) override;
    [[nodiscard]] QString describe(Vec2 point) const override;
    [[nodiscard]] std::optional<Place> placeAt(Vec2 point) const override { return Place{{}, point}; }
    std::optional<Vec2> reveal(const Place& place) override;
    void addImage(const QString& path) override;

private:
    void keepAboveWater();

    // In commands.cpp
    [[nodiscard]] std::vector<Action> courseActions();
    [[nodiscard]] std::vector<Action> viewActions();

    RacePicture picture_;
    RacingLine line_;
    Id selection_;
    bool lineShown_ = true;
    /// As it was when the 3D view was last left.
    Orbit lastOrbit_;
};

} // namespace triptych::race
