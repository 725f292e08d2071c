#pragma once

#include "runtime/core/random.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "tests/support/suite.h"

#include <stdexcept>

namespace triptych::test {

/// The value, or an exception that ends the suite with the error's message.
template <class T>
T valueOf(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().message());
    return std::move(*result);
}

/// JSON that was written with single quotes, to spare the tests their backslashes.
inline std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline std::string listed(const Problems& problems) {
    std::string all;
    for (const Problem& problem : problems)
        all.append(problem.where).append(": ").append(problem.message.str()).append("\n");
    return all;
}

inline IVec2 randomCell(Random& random, IVec2 size) {
    const int x = random.below(size.x);
    return {x, random.below(size.y)};
}

inline Input randomInput(Random& random) {
    const IVec2 axes = random.chance(0.5) ? (randomCell(random, IVec2(3)) - 1) * Input::full
                                          : randomCell(random, IVec2(2 * Input::full + 1)) - Input::full;
    return {axes.x, axes.y, random.chance(0.3)};
}

} // namespace triptych::test
