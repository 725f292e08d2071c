// Loads each level that is named, whatever its mode, and lets its bot play it.
#include "runtime/modes/modes.h"
#include "runtime/sim/loading.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace triptych;
    for (const char* path : std::span(argv + 1, argv + argc)) {
        const Result<LevelPtr> level = loadLevelFile(path, allModes());
        if (!level) {
            std::cerr << level.error().message() << '\n';
            return 1;
        }
        const Mode& mode = (*level)->mode();
        const std::unique_ptr<Simulation> game = mode.start(*level, {Seed{1}});
        const std::unique_ptr<Bot> bot = mode.bot(Seed{1}, Skill::Expert);
        // A game of your own passes the player's Input here, 60 times a second.
        while (!game->over() && !bot->gaveUp() && game->ticks() < mode.tickLimit(**level))
            game->step(bot->next(*game));
        std::cout << mode.id() << (game->outcome() == Outcome::Won ? ": won" : ": not won") << " after "
                  << game->ticks() << " ticks, hash " << toHex(game->hash(), 16) << '\n';
    }
}
