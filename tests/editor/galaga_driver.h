#pragma once

#include "editor/modes/galaga/editor.h"
#include "editor/modes/galaga/timeline.h"
#include "tests/editor/driver.h"

#include <QListWidget>

namespace triptych::test {

/// A window with a new Galaga level in it.
class GalagaDriver : public Driver {
public:
    GalagaDriver() { newLevel("galaga"); }

    [[nodiscard]] galaga::GalagaEditor& editor() const { return static_cast<galaga::GalagaEditor&>(*tab().editor); }
    [[nodiscard]] const galaga::GalagaLevel& level() const { return editor().level(); }
    [[nodiscard]] const galaga::Stage& stage() const { return editor().stage(); }
    [[nodiscard]] const galaga::FlightPath& flightPath() const { return *level().paths.find(editor().path()); }
    [[nodiscard]] const galaga::Game& game() const { return static_cast<const galaga::Game&>(simulation()); }
    [[nodiscard]] galaga::Timeline& timeline() const { return find<galaga::Timeline>(); }
    [[nodiscard]] Vec2 seat(IVec2 place) const { return editor().frameOf(place).centre(); }
    /// Empty where there is no slot.
    [[nodiscard]] std::string typeAt(IVec2 place) const {
        return stage().slotAt(place) < 0 ? "" : stage().slots[stage().slotAt(place)].type.text;
    }

    void pickRow(const char* list, int row) { clickRow(find<QListWidget>(list), row); }
    void dragIn(QWidget& widget, QPointF from, QPointF to, Modifiers modifiers = {}) {
        mouse(QTest::MousePress, widget, from.toPoint(), Qt::LeftButton, modifiers);
        mouse(QTest::MouseMove, widget, to.toPoint(), Qt::LeftButton, modifiers);
        mouse(QTest::MouseRelease, widget, to.toPoint(), Qt::LeftButton, modifiers);
    }
    void movePlayhead(double seconds) { dragIn(timeline(), {timeline().xOf(0.5), 8}, {timeline().xOf(seconds), 8}); }
};

} // namespace triptych::test
