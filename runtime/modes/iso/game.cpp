#include "runtime/modes/iso/game.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/sounds.h"

namespace triptych::iso {
namespace {

constexpr double strideCells = 1.05;
/// Shorter falls, such as down one step, land without a thud.
constexpr int audibleFallTicks = 14;

int signOf(int value, int deadZone) {
    return value > deadZone ? 1 : value < -deadZone ? -1 : 0;
}

} // namespace

std::optional<Vec2> nearestFooting(const World& world, Vec2 position) {
    constexpr int farthest = 64;
    const IVec2 middle = glm::clamp(floorToInt(position), IVec2(0), world.level().gridSize() - 1);
    for (int ring = 0; ring <= farthest; ++ring) {
        for (int dy = -ring; dy <= ring; ++dy) {
            for (int dx = -ring; dx <= ring; dx += std::abs(dy) == ring ? 1 : 2 * ring) {
                const IVec2 cell = middle + IVec2(dx, dy);
                bool taken = false;
                world.objectsIn(IRect::at(cell, IVec2(1)), [&](const Placed&) { taken = true; });
                if (!taken && roomAt(world, Vec2(cell) + 0.5, 0, endless))
                    return Vec2(cell) + 0.5;
            }
        }
    }
    return std::nullopt;
}

Walker spawn(const World& world, const std::optional<Place>& from) {
    Walker walker;
    walker.position = Vec2(world.level().gridSize() / 2) + 0.5;
    int layer = groundLayer;
    if (from && from->point) {
        walker.position = *from->point;
        layer = world.level().layers.indexOf(from->thing);
    } else if (const auto& starts = world.withRole(Role::Start); !starts.empty()) {
        walker.position = starts.front()->object->position;
        layer = starts.front()->layer;
    }
    walker.z = world.heightAt(walker.position, layer);
    const Vec2 middleOfCell = Vec2(floorToInt(walker.position)) + 0.5;
    std::optional<Room> room = roomAt(world, walker.position, walker.z, 0.5);
    if (!room && (room = roomAt(world, middleOfCell, walker.z, 1)))
        walker.position = middleOfCell;
    if (!room) {
        walker.position = nearestFooting(world, walker.position).value_or(walker.position);
        room = roomAt(world, walker.position, 0, endless);
    }
    walker.z = room ? room->floor : walker.z;
    return walker;
}

Game::Game(LevelPtr level, const PlayOptions& options)
    : world_(std::move(level)), walker_(spawn(world_, options.from)) {
    showWalkerAtRest();
}

void Game::showWalkerAtRest() {
    previous_ = pose_ = {walker_.position, walker_.z, walker_.z, walker_.z};
}

void Game::adopt(LevelPtr level) {
    if (level->seed != world_.level().seed || level->gridSize() != world_.level().gridSize()) {
        *this = Game(std::move(level), {});
        return;
    }
    world_ = World(std::move(level), &world_);
    std::map<Id, int> stillThere;
    for (const Placed* pickup : world_.withRole(Role::Pickup))
        stillThere.insert(collected_.extract(pickup->object->id));
    collected_ = std::move(stillThere);
    if (!roomAt(world_, walker_.position, walker_.z, 0)) {
        walker_ = spawn(world_, Place{{}, walker_.position});
        showWalkerAtRest();
    }
}

std::uint64_t Game::hash() const {
    Hasher hasher;
    hasher.add(ticks(), outcome(), walker_.position, walker_.z, walker_.rising, walker_.ticksAirborne,
               walker_.jumpSpent, walked_);
    for (const auto& [id, tick] : collected_)
        hasher.add(id, tick);
    return hasher.value();
}

std::vector<Reading> Game::readings() const {
    return {{"x", walker_.position.x},
            {"y", walker_.position.y},
            {"z", walker_.z},
            {"grounded", walker_.grounded() ? 1.0 : 0.0},
            {"pickups", static_cast<double>(collected_.size())}};
}

Game::Pose Game::pose(double fraction) const {
    return {blend(previous_.position, pose_.position, fraction), std::max(previous_.z, pose_.z),
            blend(previous_.shownZ, pose_.shownZ, fraction), blend(previous_.cameraZ, pose_.cameraZ, fraction)};
}

void Game::advance(Input input) {
    const Walker before = walker_;
    const Walker::Events events = walker_.step(world_, input);
    const double distance = glm::distance(before.position, walker_.position);
    walking_ = distance > 1e-4;
    if (const int deadZone = std::max(std::abs(input.x), std::abs(input.y)) * 2 / 5; input.x != 0 || input.y != 0)
        facing_ = {signOf(input.x, deadZone), signOf(input.y, deadZone)};
    playMovementSounds(events, distance, before.ticksAirborne);

    previous_ = pose_;
    pose_.position = walker_.position;
    pose_.z = walker_.z;
    pose_.shownZ = walker_.grounded() ? std::min(walker_.z, blend(pose_.shownZ, walker_.z, 0.3) + 0.03) : walker_.z;
    if (walker_.grounded() || walker_.z < pose_.cameraZ)
        pose_.cameraZ = blend(pose_.cameraZ, walker_.z, 0.12);
    touchObjects();
}

void Game::playMovementSounds(Walker::Events events, double distance, int ticksAirborne) {
    const bool wading = walker_.footing == Footing::ShallowWater;
    if (events.jumped)
        queueSound(sounds::jump);
    if (events.landed && ticksAirborne >= audibleFallTicks)
        queueSound(wading ? sounds::splash : sounds::land);
    if (!walker_.grounded())
        return;
    const int stride = floorToInt(walked_);
    walked_ += distance / strideCells;
    if (floorToInt(walked_) == stride)
        return;
    const bool left = stride % 2 == 0;
    queueSound(wading ? sounds::splash : left ? sounds::leftStep : sounds::rightStep, left ? -0.12 : 0.12);
}

void Game::touchObjects() {
    bool atGoal = false;
    const Rect near = Rect::around(walker_.position, Vec2(2 * reachOf(world_.widestObject())));
    world_.objectsIn(near.enclosing(), [&](const Placed& placed) {
        if (placed.role() != Role::Pickup && placed.role() != Role::Goal)
            return;
        if (glm::distance(placed.object->position, walker_.position) > reachOf(placed.type->radius) ||
            std::abs(world_.heightOf(placed) - walker_.z) > reachUp)
            return;
        if (placed.role() == Role::Goal)
            atGoal = true;
        else if (collected_.emplace(placed.object->id, ticks()).second)
            queueSound(sounds::pickup);
    });
    atClosedGoal_ = atGoal && world_.level().collectAll && countOf(collected_) < pickupCount();
    if (atGoal && !atClosedGoal_) {
        queueSound(sounds::winTune);
        queueSound(sounds::winBass);
        walking_ = false;
        previous_ = pose_;
        finish(Outcome::Won);
    }
}

} // namespace triptych::iso
