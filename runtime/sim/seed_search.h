#pragma once

#include "runtime/sim/mode.h"

namespace triptych {

/// A range that one of the mode's traits should be in. A single number is a range too.
struct Wish {
    int trait = 0;
    double least = 0;
    double most = 0;
};

struct FoundSeed {
    Seed seed;
    /// The sum of how far it is from each wish, as a share of that wish. 0 meets them all.
    double miss = 0;
    /// A slow one is measured only if it was wished for.
    std::vector<double> traits{};
};

/// Keeps the seeds that come nearest to the wishes, of those that it has tried. Seeds with problems are passed over.
class SeedSearch {
public:
    SeedSearch(LevelPtr level, std::vector<Wish> wishes, int kept);

    /// On all cores.
    void tryConsecutive(Seed first, int count, const Cancellation& cancellation = {});
    /// The best first. Of two that are as good, the one that was tried first.
    [[nodiscard]] const std::vector<FoundSeed>& best() const { return best_; }

private:
    [[nodiscard]] std::optional<FoundSeed> judge(Seed seed) const;

    LevelPtr level_;
    std::vector<Wish> wishes_;
    int kept_;
    std::vector<FoundSeed> best_;
};

/// As in "Length 1520 m, Turns 6".
std::string describeTraits(const Mode& mode, const std::vector<double>& values);

} // namespace triptych
