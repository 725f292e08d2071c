#pragma once

#include <atomic>

namespace triptych::test {

/// What is to go wrong next. On Linux only.
struct Faults {
    /// As when a sync client holds the file.
    std::atomic<int> failingRenames = 0;
    /// Raise it, and each OpenGL context that there is now finds that the driver has been reset.
    std::atomic<int> graphicsResets = 0;
};

Faults& faults();

} // namespace triptych::test
