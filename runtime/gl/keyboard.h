#pragma once

#include "runtime/sim/simulation.h"

#include <map>

class QKeyEvent;

namespace triptych {

/// The Latin letter that a US keyboard has on the key that was pressed, or else the event's own key.
int keyByPosition(const QKeyEvent& event);

/// Turns the keys that are held into Input.
class Keyboard {
public:
    /// False if the key does not steer.
    bool handle(const QKeyEvent& event);
    void releaseAll();
    /// A key that was tapped since the last tick counts once, however short the tap.
    Input take();

private:
    struct Key {
        bool held = false;
        bool tapped = false;
    };
    std::map<int, Key> keys_;
};

} // namespace triptych
