#include "runtime/modes/race/game.h"

#include "runtime/modes/race/collisions.h"
#include "runtime/modes/race/sounds.h"

#include <numeric>

namespace triptych::race {
namespace {

constexpr double loudImpact = 1.2; ///< m/s
constexpr double loudSlam = 1.5;

int gridPlaceOf(int racer, int racers) {
    return racers == 1 ? 1 : (racer + racers - 1) % racers;
}

} // namespace

Pose startingPose(const Course& course, int racer, int racers) {
    const Gate& start = course.gate(0);
    return {gridPlace(start.at(), start.facing, gridPlaceOf(racer, racers)), start.facing};
}

Game::Game(LevelPtr level, const PlayOptions& options)
    : level_(std::move(level)), options_(options), course_(std::make_shared<Course>(this->level())),
      sea_(this->level().sea) {
    lineUp();
}

void Game::lineUp() {
    Random random(options_.seed);
    seaPhase_ = random.between(0, waves::frames);
    const Surface surface(sea_, seaPhase_);
    const std::optional<Vec2> from = options_.from ? options_.from->point : std::nullopt;
    time_ = from ? 0 : -countdownTicks;
    racers_.assign(toIndex(level().rules.rivals + 1), {});
    shells_.clear();
    bursts_.clear();
    firstPassed_.clear();
    log_ = {};
    for (int index = 0; index < countOf(racers_); ++index) {
        Racer& each = stage(index);
        Pose pose = startingPose(course(), index, countOf(racers_));
        if (from) {
            // The player is put on the very spot, and the rivals behind.
            each.passed = (course().legNearest(*from) + 1) % countOf(course().gates);
            pose.forward = unit(course().gate(each.passed).at() - *from);
            pose.at = index == player ? *from : gridPlace(*from, pose.forward, index - 1);
        }
        each.boat.launch(pose.at, pose.forward, surface);
        each.before = each.boat.pose;
        each.helm = Helm({random.bits()}, 0, false);
    }
    trainRivals();
}

void Game::trainRivals() {
    // Some are a little better than the setting and some a little worse, so that they overtake each other.
    constexpr double spread = 0.3;
    const RaceRules& rules = level().rules;
    for (int index = 1; index < countOf(racers_); ++index) {
        const double rank = (index * 3 % 5) / 4.0 - 0.5;
        stage(index).helm.retrain(std::clamp(rules.skill + spread * rank, 0.0, 1.0),
                                  index > rules.rivals - rules.gunners);
    }
}

void Game::adopt(LevelPtr level) {
    const LevelPtr old = std::exchange(level_, std::move(level));
    const std::size_t gatesBefore = course().gates.size();
    course_ = std::make_shared<Course>(this->level());
    sea_ = Sea(this->level().sea);
    if (old->seed != level_->seed || gatesBefore != course().gates.size() ||
        asRace(*old).rules.rivals != this->level().rules.rivals)
        lineUp();
    else
        trainRivals();
}

void Game::advance(Input input) {
    const Racer& me = racer(player);
    const Standing before{me.passed, me.passedAt, me.hitsTaken, me.missedGate};
    if (time_ <= 0 && time_ % ticksPerSecond == 0)
        queueSound(time_ == 0 ? sounds::go : sounds::count);
    seaPhase_ += sea_.frameRate() * tickSeconds;
    const Surface surface(sea_, seaPhase_);
    if (!std::exchange(askedBack_, input.second) && input.second && started())
        putBack(surface);
    for (int index = 0; index < countOf(racers_); ++index) {
        Racer& each = stage(index);
        const Input wanted = index == player ? input : each.helm.next(*this, index);
        const bool wasSlamming = each.boat.slam > loudSlam;
        each.before = each.boat.pose;
        each.boat.advance(started() ? wanted : Input{}, level().boat, surface);
        if (!started()) {
            // Held on the grid, rising and falling with the sea.
            each.boat.pose.at = each.before.at;
            each.boat.velocity = Vec2(0);
        }
        if (!wasSlamming && each.boat.slam > loudSlam && each.boat.speed() > 3) {
            bursts_.push_back({Burst::Kind::Spray, each.boat.hull().to, raised(each.boat.velocity, 0), ticks()});
            soundAt(sounds::slap, each.boat.pose.at);
        }
        each.boat.water = std::max(0.0, each.boat.water - level().cannon.pump * tickSeconds);
        each.reloading = std::max(0, each.reloading - 1);
        if (wanted.action && started() && level().cannon.enabled && each.reloading == 0)
            fire(index);
    }
    collideAll();
    // Not erase_if, whose test may not change what it is given.
    for (Shell& shell : std::exchange(shells_, {}))
        if (fly(shell, surface))
            shells_.push_back(shell);
    std::erase_if(bursts_, [&](const Burst& burst) { return ticks() - burst.tick > Burst::lifeTicks; });
    ++time_;
    for (int index = 0; index < countOf(racers_); ++index)
        judge(index);
    keepLog(before);
    if (me.finished())
        finish(Outcome::Won);
}

void Game::putBack(const Surface& surface) {
    Racer& me = stage(player);
    const Gate& last = course().gate(me.passed - 1);
    const Pose pose = me.passed == 0 ? startingPose(course(), player, countOf(racers_)) : Pose{last.at(), last.facing};
    // This comes before the tick's move begins, so the jump itself is never tested against a gate.
    me.boat.launch(pose.at, pose.forward, surface);
    me.wake = {};
    me.wrongWayTicks = 0;
    me.missedGate = false;
    queueSound(sounds::putBack);
}

void Game::collideAll() {
    for (std::size_t first = 0; first < racers_.size(); ++first) {
        Boat& boat = racers_[first].boat;
        double impact = 0;
        for (std::size_t second = first + 1; second < racers_.size(); ++second)
            impact = std::max(impact, collide(boat, racers_[second].boat));
        impact = std::max(impact, collide(boat, course()));
        if (impact > loudImpact)
            soundAt(sounds::bump, boat.pose.at, std::min(1.0, impact / 5));
    }
}

void Game::judge(int index) {
    constexpr double nearMiss = 40;
    Racer& each = stage(index);
    const Boat& boat = each.boat;
    if (ticks() % Racer::wakeTicks == 0) {
        std::shift_right(each.wake.begin(), each.wake.end(), 1);
        each.wake[0] = {boat.keel().from, std::clamp(boat.speed() / level().boat.topSpeed, 0.0, 1.0)};
    }
    const Gate& gate = course().gate(each.passed);
    const Segment move{each.before.at, boat.pose.at};
    if (gate.crossedBy(move))
        passGate(index);
    else if (gate.offsetOfCrossing(move).value_or(1e9) < gate.source.width / 2 + nearMiss)
        each.missedGate = true;
    const bool leaving =
        boat.speed() > 1 && glm::dot(boat.pose.forward, unit(course().gate(each.passed).at() - boat.pose.at)) < -0.3;
    each.wrongWayTicks = leaving ? each.wrongWayTicks + 1 : 0;
}

void Game::passGate(int index) {
    Racer& each = stage(index);
    if (countOf(firstPassed_) <= each.passed)
        firstPassed_.resize(toIndex(each.passed + 1), time_);
    each.behind = time_ - firstPassed_[toIndex(each.passed)];
    each.passedAt = time_;
    each.missedGate = false;
    const int gates = countOf(course().gates);
    const bool atLine = each.passed % gates == 0;
    if (atLine && each.passed > 0 && !each.finished()) {
        each.lastLap = time_ - each.lapStart;
        // In a race that began partway round, the first lap ran from time 0 and is no record to beat.
        const bool noRecord = each.bestLap == 0 || each.bestLap == each.lapStart;
        each.bestLap = noRecord ? each.lastLap : std::min(each.bestLap, each.lastLap);
        if (each.passed >= level().rules.laps * gates)
            each.finishTime = time_;
    }
    if (atLine)
        each.lapStart = time_;
    if (index == player) {
        // The chime comes from the side of the post that is nearer.
        const Gate& gate = course().gate(each.passed);
        queueSound(each.finished()             ? sounds::finish
                   : atLine && each.passed > 0 ? sounds::lap
                                               : sounds::gate,
                   gate.locate(each.boat.pose.at).y / gate.source.width);
    }
    ++each.passed;
}

std::vector<int> Game::standings() const {
    std::vector<int> order(racers_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) {
        const Racer& each = racer(index);
        return std::tuple(each.finished() ? each.finishTime : INT_MAX, -each.passed,
                          squared(course().gate(each.passed).at() - each.boat.pose.at));
    });
    return order;
}

int Game::placeOf(int index) const {
    const std::vector<int> order = standings();
    return static_cast<int>(std::ranges::find(order, index) - order.begin()) + 1;
}

int Game::lapOf(int index) const {
    return std::clamp((racer(index).passed - 1) / countOf(course().gates) + 1, 1, level().rules.laps);
}

std::uint64_t Game::hash() const {
    Hasher hasher;
    hasher.add(ticks(), outcome(), time_, seaPhase_, askedBack_);
    for (const Racer& each : racers_) {
        const Boat& boat = each.boat;
        hasher.add(boat.pose.at, boat.pose.forward, boat.pose.height, boat.pose.pitch, boat.pose.roll, boat.velocity,
                   boat.climb, boat.yawRate, boat.pitchRate, boat.rollRate, boat.rudder, boat.revs, boat.water);
        hasher.add(each.passed, each.lapStart, each.bestLap, each.finishTime, each.reloading, each.hitsGiven);
        each.helm.addTo(hasher);
    }
    for (const Shell& shell : shells_)
        hasher.add(flat(shell.at), shell.at.y, shell.owner);
    return hasher.value();
}

std::vector<Reading> Game::readings() const {
    const Racer& me = racer(player);
    const Pose& pose = me.boat.pose;
    return {{"x", pose.at.x},
            {"y", pose.height},
            {"z", pose.at.y},
            {"speed", me.boat.speed()},
            {"pitch", pose.pitch},
            {"roll", pose.roll},
            {"revs", me.boat.revs},
            {"load", me.boat.load},
            {"water", me.boat.water},
            {"gates", static_cast<double>(me.passed)},
            {"lap", static_cast<double>(lapOf(player))},
            {"place", static_cast<double>(placeOf(player))}};
}

} // namespace triptych::race
