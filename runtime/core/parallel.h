#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace triptych {

/// Calls `work` once with each index below `count`, on all cores or on so many threads, and returns when all calls
/// have.
template <class Work>
void parallelFor(int count, const Work& work, int threads = 0) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::thread> others;
    for (int i = 1; i < std::min(count, threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency()));
         ++i)
        others.emplace_back(drain);
    drain();
    for (std::thread& thread : others)
        thread.join();
}

} // namespace triptych
