#include "runtime/modes/race/trial.h"

namespace triptych::race {

int patienceFor(double legLength, const Handling& handling) {
    const double oneCircle = 360 / handling.turnRate;
    return toTicks(60 + 4 * oneCircle + 5 * legLength / handling.topSpeed);
}

Skipper::Skipper(Seed seed, Skill skill)
    : helm_({scramble(seed.value)}, std::array{0.15, 0.65, 1.0}[static_cast<std::size_t>(skill)],
            skill != Skill::Novice) {}

Input Skipper::next(const Simulation& simulation) {
    const auto& game = static_cast<const Game&>(simulation);
    const Racer& me = game.racer(Game::player);
    gaveUp_ = game.time() - me.passedAt > patienceFor(game.course().leg(me.passed - 1).length(), game.level().boat);
    return helm_.next(game, Game::player);
}

Trial driveTrial(const RaceLevel& level, const Cancellation& cancellation) {
    constexpr int sampleTicks = 15;
    const auto alone = std::make_shared<RaceLevel>(level);
    alone->rules.rivals = 0;
    alone->rules.laps = 1;
    Game game(alone, {});
    Skipper skipper({}, Skill::Expert);
    const Racer& me = game.racer(Game::player);
    Trial trial;
    std::ptrdiff_t legBegins = 0;
    while (!game.over() && !skipper.gaveUp() && !cancellation.requested()) {
        game.step(skipper.next(game));
        if (game.started() && (game.time() % sampleTicks == 0 || game.over()))
            trial.line.push_back({me.boat.pose.at, me.boat.speed()});
        if (me.passedAt == game.time())
            legBegins = std::ssize(trial.line);
    }
    trial.lapTicks = me.lastLap;
    trial.failedGate = me.passed % countOf(game.course().gates);
    if (!game.over() && legBegins < std::ssize(trial.line)) {
        const auto distance = [&](const Trial::Sample& sample) {
            return squared(sample.at - game.course().gate(me.passed).at());
        };
        trial.line.erase(std::ranges::min_element(trial.line.begin() + legBegins, trial.line.end(), {}, distance) + 1,
                         trial.line.end());
    }
    return trial;
}

} // namespace triptych::race
