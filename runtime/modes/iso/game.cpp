#include "runtime/modes/iso/game.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/contact.h"
#include "runtime/modes/iso/sounds.h"

namespace triptych::iso {
namespace {

constexpr double strideCells = 1.05;
/// Shorter falls, such as down one step, land without a thud.
constexpr int audibleFallTicks = 14;
constexpr int stunnedTicks = 36;
constexpr int shieldedTicks = 90;
/// How much farther than a touch signs are read and doors swing open.
constexpr double noticeReach = 0.5;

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
                world.index().forEachIn(IRect::at(cell, IVec2(1)), [&](const Placed&) { taken = true; });
                if (const std::optional<Room> room = roomAt(world, Vec2(cell) + 0.5, 0, endless);
                    !taken && room &&
                    !harmedByHazard(world, {.position = Vec2(cell) + 0.5, .z = room->floor, .footing = room->footing}))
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
    walker.footing = room ? room->footing : walker.footing;
    return walker;
}

Game::Game(LevelPtr level, const PlayOptions& options)
    : world_(std::move(level)), walker_(spawn(world_, options.from)), home_(walker_) {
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
    world_.unlock(touched_);
    sign_ = lockedDoor_ = nullptr;
    if (!roomAt(world_, walker_.position, walker_.z, 0)) {
        walker_ = spawn(world_, Place{{}, walker_.position});
        showWalkerAtRest();
    }
}

std::uint64_t Game::hash() const {
    Hasher hasher;
    hasher.add(ticks(), outcome(), walker_.position, walker_.z, walker_.rising, walker_.ticksAirborne,
               walker_.jumpSpent, walked_, checkpoint_, deaths_, stunned_, shielded_);
    for (const auto& [id, tick] : setOff_)
        hasher.add(id, tick);
    return hasher.value();
}

std::vector<Reading> Game::readings() const {
    return {{"x", walker_.position.x},
            {"y", walker_.position.y},
            {"z", walker_.z},
            {"grounded", walker_.grounded() ? 1.0 : 0.0},
            {"pickups", static_cast<double>(count(Role::Pickup))},
            {"deaths", static_cast<double>(deaths_)}};
}

Game::Pose Game::pose(double fraction) const {
    return {blend(previous_.position, pose_.position, fraction), std::max(previous_.z, pose_.z),
            blend(previous_.shownZ, pose_.shownZ, fraction), blend(previous_.cameraZ, pose_.cameraZ, fraction)};
}

bool Game::active(const Placed& placed) const {
    const Role role = placed.role();
    if (role == Role::Hazard || role == Role::Patrol)
        return world_.unlocked(placed);
    if (role == Role::Door && !world_.unlocked(placed)) // an edit has locked it again
        return false;
    return role == Role::Checkpoint ? placed.object->id == checkpoint_
                                    : role != Role::Scenery && setOff_.contains(placed.object->id);
}

std::uint64_t Game::progress() const {
    return Hasher().add(setOff_.size(), checkpoint_).value();
}

int Game::count(Role role) const {
    return static_cast<int>(std::ranges::count_if(
        world_.withRole(role), [&](const Placed* placed) { return touched_.contains(placed->object->id); }));
}

void Game::advance(Input input) {
    shielded_ = std::max(0, shielded_ - 1);
    if (stunned()) {
        if (--stunned_ == 0)
            comeBack();
        return;
    }
    const Walker before = walker_;
    const Walker::Events events = walker_.step(world_, input);
    const double distance = glm::distance(before.position, walker_.position);
    walking_ = distance > 1e-4;
    if (const int deadZone = std::max(std::abs(input.x), std::abs(input.y)) * 2 / 5; input.x != 0 || input.y != 0)
        facing_ = {signOf(input.x, deadZone), signOf(input.y, deadZone)};
    playMovementSounds(events, distance, before.ticksAirborne);
    // A drop is a fall if the player cannot jump back up it.
    const Player& player = world_.level().player;
    if (events.landed && stoodAt_ - walker_.z > std::max<double>(player.jumpHeight, player.stepHeight)) {
        note(Mishap::Fall);
        ++falls_;
    }
    stoodAt_ = walker_.grounded() ? walker_.z : stoodAt_;

    previous_ = pose_;
    pose_.position = walker_.position;
    pose_.z = walker_.z;
    pose_.shownZ = walker_.grounded() ? std::min(walker_.z, blend(pose_.shownZ, walker_.z, 0.3) + 0.03) : walker_.z;
    if (walker_.grounded() || walker_.z < pose_.cameraZ)
        pose_.cameraZ = blend(pose_.cameraZ, walker_.z, 0.12);
    touchObjects();
    if (!over() && (harmedByHazard(world_, walker_) || (!shielded() && harmedByPatrol(world_, walker_, ticks()))))
        suffer();
}

void Game::suffer() {
    queueSound(sounds::hurt);
    note(Mishap::Death);
    ++deaths_;
    stunned_ = stunnedTicks;
    walking_ = false;
    previous_ = pose_;
}

void Game::comeBack() {
    if (const int lives = world_.level().player.lives; lives > 0 && deaths_ >= lives) {
        finish(Outcome::Lost);
        return;
    }
    // An edit may have left no room there.
    walker_ = roomAt(world_, home_.position, home_.z, 0) ? home_ : spawn(world_, Place{{}, home_.position});
    shielded_ = shieldedTicks;
    showWalkerAtRest();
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

void Game::touch(const Placed& placed) {
    const Id& id = placed.object->id;
    const Role role = placed.role();
    if (isTrigger(role) && touched_.insert(id).second) {
        setOff_.emplace(id, ticks());
        queueSound(role == Role::Pickup ? sounds::pickup : role == Role::Key ? sounds::key : sounds::lever);
        if (!placed.object->links.empty())
            world_.unlock(touched_);
    } else if (role == Role::Checkpoint && walker_.grounded() && id != checkpoint_) {
        // Coming back into harm would never end, and two checkpoints side by side would take turns.
        const Placed* current = checkpoint_.empty() ? nullptr : world_.index().find(checkpoint_);
        if (harmedByHazard(world_, walker_) || (current && touches(world_, walker_, *current)))
            return;
        checkpoint_ = id;
        home_ = {.position = walker_.position, .z = walker_.z, .footing = walker_.footing};
        queueSound(sounds::checkpoint);
    }
}

void Game::touchObjects() {
    const Placed* end = nullptr;
    sign_ = lockedDoor_ = nullptr;
    forEachNear(world_, walker_.position, [&](const Placed& placed) {
        const Role role = placed.role();
        if (role == Role::Scenery ||
            !touches(world_, walker_, placed, role == Role::Sign || role == Role::Door ? -noticeReach : 0))
            return;
        if (isEnd(role))
            end = &placed;
        else if (role == Role::Sign)
            sign_ = &placed;
        else if (role == Role::Door && !world_.unlocked(placed))
            lockedDoor_ = &placed;
        else if (role == Role::Door && setOff_.emplace(placed.object->id, ticks()).second)
            queueSound(sounds::door);
        else
            touch(placed);
    });
    // A door that a switch has opened does not wait for the player to come up to it.
    for (const Lock& lock : world_.index().locks()) {
        const bool byKey = std::ranges::count(lock.triggers, Role::Key, &Placed::role) > 0;
        if (lock.target->role() == Role::Door && !byKey && world_.unlocked(*lock.target) &&
            setOff_.emplace(lock.target->object->id, ticks()).second)
            queueSound(sounds::door);
    }
    atClosedGoal_ = end && world_.level().collectAll && count(Role::Pickup) < pickupCount();
    if (end && !atClosedGoal_) {
        queueSound(sounds::winTune);
        queueSound(sounds::winBass);
        walking_ = false;
        previous_ = pose_;
        nextLevel_ = end->role() == Role::Exit ? end->object->level : LinkedFile{};
        finish(Outcome::Won);
    }
}

} // namespace triptych::iso
