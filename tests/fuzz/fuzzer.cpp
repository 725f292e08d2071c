// The libFuzzer entry points. TRIPTYCH_FUZZ_TARGET is one of the functions of targets.h.
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/replay.h"
#include "tests/fuzz/targets.h"
#include "tests/fuzz/wild.h"

#include <QGuiApplication>

using namespace triptych;

namespace {

/// Bytes changed at random seldom parse, and so seldom get far.
std::string withWildLevel(const std::string& text, Random& random) {
    const auto wild = [&](const Level& level) {
        const std::shared_ptr<Level> copy = level.clone();
        for (int count = 1 + random.below(4); count > 0; --count)
            test::changeWildly(*copy, random);
        return copy;
    };
    if (const Result<LevelPtr> level = readLevel(text, {}, allModes()))
        return writeLevel(*wild(**level), {});
    if (const Result<Replay> replay = readReplay(text, {}, allModes()))
        return writeReplay({wild(*replay->level), replay->recording}, {});
    const auto lineAt = [&] { return text.rfind('\n', toIndex(random.below(countOf(text)))) + 1; };
    const std::size_t from = lineAt();
    const std::string line = text.substr(from, text.find('\n', from) + 1 - from);
    return random.chance(0.5) ? std::string(text).insert(lineAt(), line) : std::string(text).erase(from, line.size());
}

std::string withOddNumber(std::string text, Random& random) {
    constexpr std::array numbers{"0",    "1",     "2",     "3",          "7",           "-1",         "0.5",
                                 "255",  "4096",  "65536", "2147483647", "-2147483648", "2147483649", "4294967295",
                                 "1e30", "-1e30", "1e-30", "nan",        "1000000"};
    const std::size_t at = text.find_first_of("0123456789", toIndex(random.below(countOf(text))));
    return at == std::string::npos ? text
                                   : text.replace(at, text.find_first_not_of("0123456789.", at) - at,
                                                  numbers[toIndex(random.below(countOf(numbers)))]);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* /*count*/, char*** words) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static int one = 1;
    [[maybe_unused]] static const auto* const application = new QGuiApplication(one, *words);
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Random random({seed});
    if (random.chance(0.3))
        return LLVMFuzzerMutate(data, size, room);
    const std::string text(reinterpret_cast<const char*>(data), size);
    const std::string changed = random.chance(0.6) ? withWildLevel(text, random) : withOddNumber(text, random);
    if (changed.size() > room)
        return size;
    std::ranges::copy(changed, data);
    return changed.size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    test::TRIPTYCH_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
