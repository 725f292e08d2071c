#pragma once

#include "runtime/core/maths.h"
#include "runtime/core/text.h"

#include <QString>

#include <array>

class QKeyEvent;

namespace triptych {

enum class Control { Left, Right, Up, Down, Action, Second };
constexpr std::size_t controlCount = 6;
/// Two keys for each control, as `keyByPosition` gives them. 0 is none.
using Bindings = std::array<std::array<int, 2>, controlCount>;

Bindings usualBindings();
Bindings chosenBindings();
void chooseBindings(const Bindings& bindings);
QString nameOfKey(int key);
/// For a game's help: `usual` while these controls have their usual keys, and else the keys that they have.
Text keysFor(std::initializer_list<Control> controls, Text usual);

/// The Latin letter that a US keyboard has on the key that was pressed, or else the event's own key.
int keyByPosition(const QKeyEvent& event);

} // namespace triptych
