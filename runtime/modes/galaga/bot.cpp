#include "runtime/modes/galaga/bot.h"

namespace triptych::galaga {
namespace {

constexpr std::array reactionBySkill{38, 28, 12};
constexpr std::array aimErrorBySkill{16.0, 12.0, 3.0};
constexpr double horizon = 60;

} // namespace

Pilot::Pilot(Seed seed, Skill skill)
    : random_({scramble(seed.value)}), reactionTicks_(reactionBySkill[static_cast<std::size_t>(skill)]),
      aimError_(aimErrorBySkill[static_cast<std::size_t>(skill)]) {}

template <class Visit>
void Pilot::forEachTarget(const Game& game, Visit visit) const {
    const GalagaLevel& level = game.level();
    const double shotPace = level.ship.shotSpeed * tickSeconds;
    const auto lead = [&](const Body& body, bool flying) {
        const double above = level.shipRow() - body.position.y;
        if (above <= 0 || body.position.y < 0)
            return;
        const double x =
            body.position.x + body.velocity().x * above / std::max(shotPace / 2, shotPace + body.velocity().y);
        if (x > 0 && x < level.fieldSize.x)
            visit(x + misjudged_, flying);
    };
    for (const Enemy& enemy : game.enemies())
        if (enemy.present())
            lead(enemy, enemy.doing != Enemy::Doing::Sitting && enemy.doing != Enemy::Doing::Beaming);
    if (game.captive() && !game.captive()->freed && level.attack.rescue == Rescue::ShootShip)
        lead(*game.captive(), false);
}

void Pilot::watch(const Game& game) {
    const double row = game.level().shipRow();
    const double halfWidth = game.ship().dual ? dualGap / 2 : 0;
    const auto note = [&](const Body& body, double reach) {
        const Vec2 velocity = body.velocity();
        const double above = row - body.position.y;
        const double sinking = std::max(velocity.y, 0.05);
        const double arrives = std::max(0.0, (above - reach) / sinking);
        if (above > -reach && arrives < horizon)
            dangers_.push_back({body.position.x + misjudged_ / 2, velocity.x, arrives,
                                std::min(horizon, (above + reach) / sinking), reach + halfWidth + 2});
    };
    dangers_.clear();
    if (game.stage().challenging)
        return;
    for (const Shot& shot : game.enemyShots())
        if (game.stageTicks() - shot.firedAt >= reactionTicks_)
            note(shot, shipRadius);
    for (const Enemy& enemy : game.enemies()) {
        if (enemy.doing == Enemy::Doing::Beaming && enemy.ticksAtIt >= reactionTicks_ && !game.ship().dual)
            dangers_.push_back({enemy.position.x, 0, enemy.beam() < 1 ? 14.0 : 0.0, horizon, beamRadius + 3});
        else if (enemy.present() && enemy.doing != Enemy::Doing::Sitting)
            note(enemy, shipRadius + 5);
    }
}

double Pilot::riskOfGoingTo(const Game& game, double x) const {
    const double from = game.ship().position.x;
    const double pace = game.level().ship.speed * tickSeconds;
    double risk = 0;
    for (const Danger& danger : dangers_) {
        const auto gapAt = [&](double tick) {
            return danger.x + danger.drift * tick - from - std::clamp(x - from, -pace * tick, pace * tick);
        };
        const double first = gapAt(danger.arrives);
        const double last = gapAt(danger.leaves);
        const double nearest = first * last < 0 ? 0 : std::min(std::abs(first), std::abs(last));
        if (nearest < danger.reach)
            risk += (2 - nearest / danger.reach) * (2 * horizon - danger.arrives);
    }
    return risk;
}

void Pilot::decide(const Game& game) {
    const double here = game.ship().position.x;
    const double width = game.level().fieldSize.x;
    misjudged_ = random_.between(-aimError_, aimError_);
    double aim = width / 2;
    double bother = 1e9;
    forEachTarget(game, [&](double x, bool flying) {
        // Chasing what is in flight leads into its fire.
        if (const double cost = std::abs(x - here) + (flying ? 60 : 0); cost < bother) {
            bother = cost;
            aim = x;
        }
    });
    aim += game.ship().dual ? (aim > here ? -dualGap / 2 : dualGap / 2) : 0;
    watch(game);
    double least = 1e18;
    for (const double step : {aim - here, 0.0, -8.0, 8.0, -16.0, 16.0, -28.0, 28.0, -48.0, 48.0}) {
        const double x = std::clamp(here + step, 8.0, width - 8);
        const double cornered = std::max(0.0, 20 - std::min(x, width - x));
        if (const double cost = 4 * riskOfGoingTo(game, x) + std::abs(x - aim) + cornered / 2; cost < least) {
            least = cost;
            goal_ = x;
        }
    }
}

Input Pilot::next(const Simulation& simulation) {
    const auto& game = static_cast<const Game&>(simulation);
    const Ship& ship = game.ship();
    if (--untilDecision_ <= 0) {
        untilDecision_ = reactionTicks_ / 2 + random_.below(3);
        decide(game);
    }
    bool linedUp = false;
    if (!fired_ && ship.reload <= 4 && countOf(game.shots()) < game.level().ship.maxShots * ship.hulls())
        forEachTarget(game, [&](double x, bool /*flying*/) {
            linedUp = linedUp || std::abs(std::abs(x - ship.position.x) - (ship.dual ? dualGap / 2 : 0)) < enemyRadius;
        });
    fired_ = linedUp;
    // A key is down or up, as for a person.
    const double gap = goal_ - ship.position.x;
    const int way = std::abs(gap) < game.level().ship.speed * tickSeconds ? 0 : gap > 0 ? 1 : -1;
    return {way * Input::full, 0, linedUp};
}

} // namespace triptych::galaga
