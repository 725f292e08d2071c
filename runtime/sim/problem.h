#pragma once

#include "runtime/core/cancel.h"
#include "runtime/sim/level.h"

namespace triptych {

enum class Severity { Error, Warning };

/// An ordinary edit. It may be applied to a later version of the level than the one that was checked.
struct Fix {
    Text text;
    std::function<void(Level&)> apply;
};

template <class ModeLevel, class Change>
// NOLINTNEXTLINE(performance-unnecessary-value-param)
Fix fixWith(Text text, Change change) {
    return {std::move(text), [change](Level& level) { change(static_cast<ModeLevel&>(level)); }};
}

struct Problem {
    Severity severity = Severity::Error;
    std::string where; ///< a JSON path
    Text message;
    Place place{};
    std::optional<Fix> fix{};
    /// The path of an image that the designer may be able to locate.
    std::string missingImage{};
    /// Where there is a choice to make.
    std::optional<Fix> otherFix{};
};

using Problems = std::vector<Problem>;

/// The checks that follow from the field descriptions, then the mode's own. Errors come first.
Problems checkLevel(const Level& level, const Cancellation& cancellation = {});
bool hasErrors(const Problems& problems);
/// As in `objects[3]`.
std::string itemPath(std::string_view list, int index);

} // namespace triptych
