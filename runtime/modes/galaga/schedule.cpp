#include "runtime/modes/galaga/schedule.h"

#include "runtime/sim/simulation.h"

#include <map>

namespace triptych::galaga {
namespace {

constexpr double entryHaste = 1.5;

std::pair<int, int> sortKey(const Stage& stage, Order order, IVec2 place) {
    const int fromCentre = std::abs(2 * place.x - stage.columns + 1);
    switch (order) {
    case Order::LeftToRight:
        return {place.x, place.y};
    case Order::RightToLeft:
        return {-place.x, place.y};
    case Order::TopDown:
        return {place.y, fromCentre};
    case Order::BottomUp:
        return {-place.y, fromCentre};
    case Order::CentreOut:
        return {fromCentre, place.y};
    default:
        return {0, 0};
    }
}

} // namespace

std::vector<Arrival> scheduleOf(const GalagaLevel& level, const Stage& stage) {
    std::map<Id, std::vector<Arrival>> byWave;
    for (const Slot& slot : stage.slots)
        if (const EnemyType* type = level.enemyTypes.find(slot.type))
            byWave[slot.wave].push_back({&slot, type, 0, 0, 0, 0, nullptr});

    std::vector<Arrival> all;
    for (int index = 0; index < stage.waves.size(); ++index) {
        const Wave& wave = stage.waves[index];
        std::vector<Arrival> members = std::move(byWave[wave.id]);
        if (members.empty())
            continue;
        std::ranges::stable_sort(members, {},
                                 [&](const Arrival& one) { return sortKey(stage, wave.order, one.slot->place); });
        // At one speed, so that the line keeps its order.
        const double speed =
            std::ranges::min(members, {}, [](const Arrival& one) { return one.type->speed; }).type->speed;
        std::array<std::shared_ptr<const Curve>, 2> routes;
        if (const std::optional<Curve> drawn = Curve::of(level.paths.find(wave.path)))
            routes = {std::make_shared<const Curve>(*drawn),
                      std::make_shared<const Curve>(drawn->mirrored(level.fieldSize.x))};
        for (int rank = 0; Arrival& arrival : members) {
            const bool pairs = wave.side == Side::Both;
            arrival.wave = index;
            arrival.tick = toTicks(wave.start + wave.spacing * (pairs ? rank / 2 : rank));
            arrival.pace = speed * entryHaste * stage.speed * tickSeconds;
            arrival.mirrored = wave.side == Side::Mirrored || (pairs && rank % 2 == 1);
            arrival.route = routes[arrival.mirrored ? 1 : 0];
            arrival.rank = rank++;
            all.push_back(std::move(arrival));
        }
    }
    return all;
}

int endOfEntry(const Arrival& arrival) {
    return arrival.tick + (arrival.route ? floorToInt(arrival.route->length() / arrival.pace) : 0);
}

} // namespace triptych::galaga
