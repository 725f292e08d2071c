#pragma once

#include <atomic>
#include <memory>

namespace triptych {

/// Asks work on another thread to stop. Copies share the one flag.
class Cancellation {
public:
    void request() const { *flag_ = true; }
    [[nodiscard]] bool requested() const { return *flag_; }

private:
    std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace triptych
