#include "runtime/sim/seed_search.h"

#include "runtime/core/parallel.h"

namespace triptych {

SeedSearch::SeedSearch(LevelPtr level, std::vector<Wish> wishes, int kept)
    : level_(std::move(level)), wishes_(std::move(wishes)), kept_(kept) {}

std::optional<FoundSeed> SeedSearch::judge(Seed seed) const {
    const Mode& mode = level_->mode();
    const std::shared_ptr<Level> level = level_->clone();
    level->seed = seed;
    const double toBeat = countOf(best_) < kept_ ? HUGE_VAL : best_.back().miss;
    const std::vector<Trait> traits = mode.traits();
    FoundSeed found{seed};
    // What is slow to measure is asked only of a seed that still has a chance.
    for (const bool slow : {false, true}) {
        if (slow && std::ranges::none_of(wishes_, [&](const Wish& wish) { return traits[toIndex(wish.trait)].slow; }))
            break;
        found.traits = mode.traitsOf(*level, slow);
        for (const Wish& wish : wishes_)
            if (const double value = found.traits[toIndex(wish.trait)]; traits[toIndex(wish.trait)].slow == slow) {
                const double nearest = std::clamp(value, wish.least, wish.most);
                found.miss += std::abs(value - nearest) / std::max(1.0, nearest);
            }
        if (!(found.miss < toBeat))
            return std::nullopt;
    }
    return mode.generated(*level)->sound ? std::optional(found) : std::nullopt;
}

void SeedSearch::tryConsecutive(Seed first, int count, const Cancellation& cancellation) {
    constexpr int batchSize = 64;
    for (int done = 0; done < count && !cancellation.requested(); done += batchSize) {
        std::vector<std::optional<FoundSeed>> batch(toIndex(std::min(batchSize, count - done)));
        parallelFor(countOf(batch), [&](int index) {
            if (!cancellation.requested())
                batch[toIndex(index)] = judge({first.value + toIndex(done + index)});
        });
        for (std::optional<FoundSeed>& found : batch)
            if (found)
                best_.insert(std::ranges::upper_bound(best_, found->miss, {}, &FoundSeed::miss), std::move(*found));
        best_.resize(std::min(best_.size(), toIndex(kept_)));
    }
}

std::string describeTraits(const Mode& mode, const std::vector<double>& values) {
    std::vector<std::string> parts;
    for (std::size_t index = 0; const Trait& trait : mode.traits())
        if (const double value = values[index++]; !std::isnan(value))
            parts.push_back((trait.unit.empty() ? tr("%1 %2") : tr("%1 %2 %3"))
                                .arg(trait.label)
                                .arg(std::floor(value * 10 + 0.5) / 10)
                                .arg(trait.unit)
                                .str());
    return join(parts, ", ");
}

} // namespace triptych
