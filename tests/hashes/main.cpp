// Plays recorded games and makes courses, and compares their hashes with those that every platform must get.
// It needs no Qt, so that it can be built with any compiler and run under an emulator.
#include "runtime/core/random.h"
#include "runtime/modes/modes.h"
#include "runtime/modes/race/course.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/playtest.h"

#include <iostream>

namespace triptych {
namespace {

/// If the rules are meant to change, raise the mode's rulesVersion with the hash.
std::string recordedGame(std::string_view id) {
    const Replay replay = recordBotRun(*starterLevel(**findMode(allModes(), id)), {1});
    const Result<Replay> read = readReplay(std::string_view(writeReplay(replay, "/")), "/", allModes());
    return read && verify(*read).objection.empty()
               ? "rules " + std::to_string(read->recording.rules) + ": " + read->recording.hash
               : "refused";
}

std::string courses() {
    Hasher hasher;
    for (int seed = 0; seed < 300; ++seed) {
        race::RaceLevel level;
        level.seed = {toIndex(seed)};
        level.course.gates = 3 + seed % 22;
        const race::Course course(level);
        for (const race::Gate& gate : course.gates)
            hasher.add(gate.at(), gate.source.width);
        for (const race::Island& island : course.islands)
            for (const Vec2 corner : island.outline)
                hasher.add(corner, island.source.height);
    }
    return std::to_string(hasher.value());
}

bool holds(std::string_view what, const std::string& hash, std::string_view pinned) {
    std::cout << what << ": " << hash
              << (hash == pinned ? "\n" : ", but the pinned one is " + std::string(pinned) + '\n');
    return hash == pinned;
}

} // namespace
} // namespace triptych

int main() {
    using namespace triptych;
    const std::array all{holds("iso", recordedGame("iso"), "rules 1: 6382342e42e64a60"),
                         holds("galaga", recordedGame("galaga"), "rules 1: 88cc6b0766b2d2c8"),
                         holds("race", recordedGame("race"), "rules 1: e1b82e87cc841f11"),
                         holds("300 courses", courses(), "13006430349738178890")};
    return std::ranges::count(all, false) == 0 ? 0 : 1;
}
