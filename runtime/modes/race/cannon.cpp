// The part of the game that fires shells and follows them.
#include "runtime/modes/race/game.h"
#include "runtime/modes/race/sounds.h"

namespace triptych::race {
namespace {

constexpr Vec2 muzzle{2.6, 0};
constexpr double muzzleHeight = 1.15;
constexpr double postHeight = 10;
constexpr double miss = 2;

/// How far along its flight of one tick a shell comes within `radius` of an axis, or `miss`.
double sweep(const Segment3& flight, const Segment3& axis, double radius) {
    const Segment3 gap = flight.bridgeTo(axis);
    return gap.length() <= radius ? flight.shareNearest(gap.from) : miss;
}

double sweep(const Segment3& flight, const Course& course) {
    const Segment track{flat(flight.from), flat(flight.to)};
    double first = miss;
    for (const Gate& gate : course.gates)
        for (const Vec2 post : {gate.posts().from, gate.posts().to})
            first =
                std::min(first, sweep(flight, {raised(post, -postHeight), raised(post, postHeight)}, Gate::postRadius));
    for (const Island& island : course.islands)
        for (int index = 0; index < Island::corners && track.distanceTo(island.at()) <= island.source.radius; ++index)
            if (const double share = meeting(track, island.edge(index)); share >= 0)
                first = std::min(first, share);
    return first;
}

} // namespace

void Game::fire(int index) {
    Racer& gunner = stage(index);
    const Boat& boat = gunner.boat;
    gunner.reloading = toTicks(level().cannon.reload);
    // The gun is on gimbals and stays level, or nobody could aim it in a sea.
    const Vec3 from = raised(boat.pose.placeOf(muzzle), boat.pose.heightAt(muzzle) + muzzleHeight);
    const Vec3 carried = raised(boat.velocity, boat.climb);
    shells_.push_back({from, raised(boat.pose.forward * level().cannon.shellSpeed, 0) + carried, index});
    bursts_.push_back({Burst::Kind::Muzzle, from, carried + raised(boat.pose.forward * 4.0, 0), ticks()});
    soundAt(sounds::cannon, boat.pose.at);
}

bool Game::fly(Shell& shell, const Surface& surface) {
    shell.velocity.y -= gravity * tickSeconds;
    const Segment3 flight{shell.at, shell.at + shell.velocity * tickSeconds};
    double first = sweep(flight, course());
    Racer* struck = nullptr;
    for (Racer& target : racers_) {
        // As the target sees it, since that has moved during the tick too.
        const Segment3 seen{flight.from + raised(target.boat.pose.at - target.before.at, 0), flight.to};
        if (const double share = sweep(seen, target.boat.hull(), Boat::hullRadius);
            share < first && &target != &racer(shell.owner)) {
            first = share;
            struck = &target;
        }
    }
    shell.at = flight.at(std::min(first, 1.0));
    if (struck) {
        struck->boat.water = std::min(Boat::mostWater, struck->boat.water + level().cannon.water);
        ++struck->hitsTaken;
        ++stage(shell.owner).hitsGiven;
    }
    const bool solid = first < miss;
    if (!solid && shell.at.y > surface.heightAt(flat(shell.at)))
        return true;
    bursts_.push_back({solid ? Burst::Kind::Hit : Burst::Kind::Splash, shell.at,
                       struck ? raised(struck->boat.velocity, 0) : Vec3(0), ticks()});
    soundAt(solid ? sounds::hit : sounds::splash, flat(shell.at));
    return false;
}

} // namespace triptych::race
