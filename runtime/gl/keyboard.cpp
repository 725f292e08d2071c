#include "runtime/gl/keyboard.h"

#include <QKeyEvent>

namespace triptych {

bool Keyboard::steers(const QKeyEvent& event) const {
    const int key = keyByPosition(event);
    return key != 0 &&
           std::ranges::any_of(bindings_, [&](const auto& keys) { return keys[0] == key || keys[1] == key; });
}

bool Keyboard::handle(const QKeyEvent& event) {
    if (!steers(event))
        return false;
    if (Key& key = keys_[keyByPosition(event)]; !event.isAutoRepeat()) {
        key.held = event.type() == QEvent::KeyPress;
        key.tapped = key.tapped || key.held;
    }
    return true;
}

void Keyboard::releaseAll() {
    keys_.clear();
    bindings_ = chosenBindings();
}

Input Keyboard::take() {
    const auto down = [&](Control control) {
        return std::ranges::any_of(bindings_[static_cast<std::size_t>(control)],
                                   [&](int key) { return keys_[key].held || keys_[key].tapped; });
    };
    const auto axis = [&](Control less, Control more) { return Input::full * (int{down(more)} - int{down(less)}); };
    const Input input{axis(Control::Left, Control::Right), axis(Control::Up, Control::Down), down(Control::Action),
                      down(Control::Second)};
    for (auto& [code, key] : keys_)
        key.tapped = false;
    return input;
}

} // namespace triptych
