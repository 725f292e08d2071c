#include "runtime/modes/galaga/formation.h"

#include "runtime/sim/simulation.h"

namespace triptych::galaga {
namespace {

constexpr double widestSway = 28;
constexpr double deepestBreath = 0.25;
constexpr int breathPeriod = 4 * ticksPerSecond;
constexpr double clearOfShip = 48;

} // namespace

void Formation::step(const GalagaLevel& level, const Rect& extent, bool allEntered) {
    const FormationRules& rules = level.formation;
    const double stride = rules.speed * tickSeconds;
    const bool arcade = rules.motion == Motion::SwayThenBreathe;
    if (arcade && allEntered) {
        offset.x -= std::clamp(offset.x, -stride, stride);
        if (offset.x != 0 && stride > 0)
            return;
        const double middle = level.fieldSize.x / 2.0;
        const double reach = std::max({middle - extent.min.x, extent.max.x - middle, 1.0});
        const double depth = std::max(extent.max.y - rules.top, 1.0);
        const double fullest =
            std::min((middle - rules.wallMargin) / reach, (level.shipRow() - clearOfShip - rules.top) / depth);
        const double room = std::clamp(fullest - 1, 0.0, deepestBreath);
        const double wanted = 1 + room * (1 - portableCos(2 * pi * ++breathTicks / breathPeriod)) / 2;
        spread += std::clamp(wanted - spread, -0.01, 0.01); // the room grows at once when an outer enemy dies
        return;
    }
    spread = 1;
    double left = rules.wallMargin - extent.min.x;
    double right = level.fieldSize.x - rules.wallMargin - extent.max.x;
    if (arcade) {
        left = std::max(left, -widestSway);
        right = std::min(right, widestSway);
    }
    // With no room to move it would meet a wall, and drop, on every tick.
    if (right - left < std::max(1.0, 2 * stride) || stride == 0)
        return;
    // Only the wall that it is heading for can turn it, so one touch is one turn.
    const double wall = direction > 0 ? right : left;
    if ((wall - offset.x) * direction > stride) {
        offset.x += direction * stride;
        return;
    }
    offset.x = wall;
    direction = -direction;
    const double floor = std::min(rules.deepestDrop, level.shipRow() - clearOfShip - extent.max.y);
    if (!arcade)
        offset.y = std::max(offset.y, std::min(offset.y + rules.drop, floor));
}

} // namespace triptych::galaga
