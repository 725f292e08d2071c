#pragma once

#include <atomic>
#include <memory>

namespace triptych {

/// Copy on write: gives the pointer's target for changing, after copying it if a snapshot shares it.
template <class T>
T& unshared(std::shared_ptr<T>& pointer) {
    if (!pointer)
        pointer = std::make_shared<T>();
    else if (pointer.use_count() > 1)
        pointer = std::make_shared<T>(*pointer);
    else // another thread may have just finished reading it
        std::atomic_thread_fence(std::memory_order_acquire);
    return *pointer;
}

} // namespace triptych
