#pragma once

#include "editor/modes/race/editor.h"
#include "tests/editor/driver.h"

namespace triptych::test {

/// A window with a new race in it.
class RaceDriver : public Driver {
public:
    RaceDriver() { newLevel("race"); }

    [[nodiscard]] race::RaceEditor& editor() const { return static_cast<race::RaceEditor&>(*tab().editor); }
    [[nodiscard]] const race::RaceLevel& level() const { return editor().level(); }
    [[nodiscard]] const race::Course& course() const { return editor().course(); }
    [[nodiscard]] const race::Gate& gate(int number) const { return course().gate(number); }
    [[nodiscard]] const race::Game& game() const { return static_cast<const race::Game&>(simulation()); }
    /// The AI's lap, once it has caught up.
    [[nodiscard]] const race::Trial& trial() const {
        waitUntil([this] { return editor().racingLine().current(); });
        return editor().racingLine().trial();
    }
    /// Whether two points are as near as a pointer can bring them.
    [[nodiscard]] bool meet(Vec2 first, Vec2 second) const {
        return (onScreen(first) - onScreen(second)).manhattanLength() <= 3;
    }
};

} // namespace triptych::test
