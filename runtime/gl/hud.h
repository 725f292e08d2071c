#pragma once

#include "runtime/gl/picture.h"

// Parts of a game's display that all modes share. They draw in screen space.

namespace triptych::hud {

constexpr Colour panel = Colour::rgb(0x10141f, 215);
constexpr Colour gold = Colour::rgb(0xffd45e);
constexpr Colour quiet = Colour::rgb(0xb4bed4);

/// Text on a rounded plate, with an optional picture before it.
void badge(DrawList& list, const QString& text, Vec2 where, Vec2 anchor, const QImage& icon = {});
/// A row of keys and what they do, centred on `where`.
void keyRow(DrawList& list, const std::vector<Caption>& keys, Vec2 where, double opacity = 1);
/// A card in the middle of the dimmed screen.
void card(DrawList& list, const Text& title, const std::vector<Caption>& rows, const std::vector<Caption>& keys);
/// As in 1:07.4.
std::string clock(int ticks);

} // namespace triptych::hud
