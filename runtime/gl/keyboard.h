#pragma once

#include "runtime/gl/controls.h"
#include "runtime/sim/simulation.h"

#include <map>

namespace triptych {

/// Turns the keys that are held into Input.
class Keyboard {
public:
    [[nodiscard]] bool steers(const QKeyEvent& event) const;
    /// False if the key does not steer.
    bool handle(const QKeyEvent& event);
    /// Also takes up the keys that have been chosen meanwhile.
    void releaseAll();
    /// A key that was tapped since the last tick counts once, however short the tap.
    Input take();

private:
    struct Key {
        bool held = false;
        bool tapped = false;
    };
    Bindings bindings_ = chosenBindings();
    std::map<int, Key> keys_;
};

} // namespace triptych
