#pragma once

#include "runtime/core/result.h"
#include "runtime/sim/level.h"

#include <QStringList>

#include <functional>
#include <stdexcept>

namespace triptych::bench {

/// Does the work once, and returns what it cost.
using Trial = std::function<double()>;

/// A trial whose cost is the work's wall time in milliseconds.
Trial timed(std::function<void()> work);
double median(std::vector<double> values);

/// Prints one row of the table. The ratio is ours over theirs, so less is better.
void row(const QString& work, double ours, const QString& against, double theirs, const QString& unit = "ms");
/// Prints the medians of two trials. They take turns, so that a busy machine slows both alike.
void compare(const QString& work, const Trial& ours, const QString& against, const Trial& theirs, int rounds = 21);
/// Prints the time that a bot takes to play a level to its end, against the time that the game lasts.
void compareBotWithRealTime(const QString& work, const LevelPtr& level);

/// A path in a folder that is removed at the end.
QString scratchFile(const QString& name);

/// The value, or an exception that ends the run with the error's message.
template <class T>
T required(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().message());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

bool registerArea(const char* name, void (*run)());

} // namespace triptych::bench

/// Adds a function that prints rows. `./dev bench NAME` runs those whose name begins with NAME.
#define TRIPTYCH_BENCH(name, function) const bool function##Registered = triptych::bench::registerArea(name, function);
