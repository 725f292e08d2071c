#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/core/parallel.h"
#include "runtime/sim/seed_search.h"

#include <iostream>

namespace triptych::app {
namespace {

struct SeedReport {
    std::string text;
    bool sound = true;
};

SeedReport reportOn(const Level& level, Seed seed, bool json) {
    const std::shared_ptr<Level> reseeded = level.clone();
    reseeded->seed = seed;
    Generated made = level.mode().generated(*reseeded).value_or(Generated{});
    SeedReport report{{}, made.sound};
    if (json) {
        made.members.insert(made.members.begin(), {"seed", {std::to_string(seed.value)}});
        appendNode(report.text, {std::move(made.members)});
    } else {
        report.text =
            (made.sound ? tr("seed %1: %2") : tr("seed %1: %2 (has problems)")).arg(seed.value).arg(made.summary).str();
    }
    return report;
}

/// As in length=1500 or turns=5..8. Either end of a range may be left out.
Result<Wish> wishFrom(const QString& text, const std::vector<Trait>& traits) {
    const QStringList ends = text.section('=', 1).split("..");
    std::vector<std::string> keys;
    for (const Trait& trait : traits) {
        if (text.section('=', 0, 0).compare(toQt(trait.key), Qt::CaseInsensitive) != 0) {
            keys.emplace_back(trait.key);
            continue;
        }
        std::array<bool, 2> valid{true, true};
        const Wish wish{countOf(keys), ends.front().isEmpty() ? 0 : ends.front().toDouble(&valid[0]),
                        ends.back().isEmpty() ? 1e9 : ends.back().toDouble(&valid[1])};
        if (valid[0] && valid[1] && ends.size() <= 2 && wish.least <= wish.most && !ends.join("").isEmpty())
            return wish;
        return fail(tr("expected %1, found %2").arg(tr("a number, or a range such as 5..8")).arg(text.toStdString()),
                    "--want");
    }
    return fail(tr("expected one of %1").arg(join(keys, ", ")), "--want");
}

Result<Exit> findSeeds(const Arguments& arguments, const LevelPtr& level, Seed first, int count) {
    const Mode& mode = level->mode();
    std::vector<Wish> wishes;
    for (const QString& text : arguments.all("want")) {
        const Result<Wish> wish = wishFrom(text, mode.traits());
        if (!wish)
            return fail(wish.error());
        wishes.push_back(*wish);
    }
    const Result<int> kept = arguments.wholeNumber("best", 1, 10'000);
    if (!kept)
        return fail(kept.error());
    SeedSearch search(level, wishes, *kept);
    search.tryConsecutive(first, count);
    std::vector<std::string> lines;
    for (const FoundSeed& found : search.best()) {
        const std::shared_ptr<Level> reseeded = level->clone();
        reseeded->seed = found.seed;
        Node::Object members{{"seed", {std::to_string(found.seed.value)}}, {"miss", {found.miss}}};
        for (std::size_t index = 0; const Trait& trait : mode.traits())
            if (const double value = found.traits[index++]; !std::isnan(value))
                members.push_back({std::string(trait.key), {value}});
        std::ranges::copy(mode.generated(*reseeded)->members, std::back_inserter(members));
        lines.push_back(arguments.has("json")
                            ? AnyValue({members}).text()
                            : tr("seed %1: %2").arg(found.seed.value).arg(describeTraits(mode, found.traits)).str());
    }
    print(arguments.has("json") ? "{\n  \"courses\": [\n    " + join(lines, ",\n    ") + "\n  ]\n}\n"
                                : join(lines, "\n") + '\n');
    return Exit::Fine;
}

Result<Exit> listSeeds(const Arguments& arguments) {
    const Result<int> count =
        arguments.has("want") && !arguments.has("count") ? 1000 : arguments.wholeNumber("count", 1, 10'000'000);
    if (!count)
        return fail(count.error());
    const Result<LevelPtr> level = levelAt(arguments.operand(0));
    if (!level)
        return fail(level.error());
    const Result<Seed> first = arguments.has("from") ? arguments.seed("from") : (*level)->seed;
    if (!first)
        return fail(first.error());
    if (!(*level)->mode().generated(**level))
        return failIn(
            arguments.operand(0).toStdString(),
            {tr("the seed of a level of the mode \"%1\" gives no course").arg((*level)->mode().id()), "mode"});

    if (arguments.has("want"))
        return findSeeds(arguments, *level, *first, *count);

    // In batches, so that any number of seeds takes little memory.
    constexpr int batchSize = 512;
    const bool json = arguments.has("json");
    int unsound = 0;
    print(json ? "{\n  \"courses\": [\n    " : "");
    for (int done = 0; done < *count && std::cout; done += batchSize) {
        std::vector<SeedReport> batch(toIndex(std::min(batchSize, *count - done)));
        parallelFor(countOf(batch), [&](int index) {
            batch[toIndex(index)] = reportOn(**level, {first->value + toIndex(done + index)}, json);
        });
        std::string text;
        for (const SeedReport& report : batch) {
            text.append(done == 0 && text.empty() ? "" : json ? ",\n    " : "\n").append(report.text);
            unsound += !report.sound;
        }
        print(text);
    }
    print(json ? "\n  ]\n}\n" : "\n");
    if (unsound > 0)
        tell(tr("%1: %2 of the %3 courses have problems; \"triptych check\" names those of one seed")
                 .arg(arguments.operand(0).toStdString())
                 .arg(unsound)
                 .arg(*count)
                 .str());
    return unsound > 0 ? Exit::Faulty : Exit::Fine;
}

} // namespace

Command seedsCommand() {
    return {"seeds",
            "LEVEL",
            tr("List the race courses that consecutive seeds give with a level's settings."),
            1,
            1,
            {option("from", tr("The first seed. The default is the level's own."), "S"),
             option("count", tr("How many seeds. The default is 1, or 1000 with --want."), "N", "1"),
             option("want",
                    tr("Rank the seeds by length, lap, turns, tightest or land, as in length=1500 or turns=5..8. May "
                       "be repeated."),
                    "WISH"),
             option("best", tr("How many of the ranked seeds to list. The default is 10."), "N", "10"), jsonOption()},
            listSeeds};
}

} // namespace triptych::app
