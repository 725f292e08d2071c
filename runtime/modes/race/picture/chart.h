#pragma once

#include "runtime/gl/draw_list.h"
#include "runtime/modes/race/course.h"
#include "runtime/modes/race/picture/mesh.h"

// The course from above. None of this is text, so all of it can be drawn with no display.

namespace triptych::race::chart {

constexpr Colour water = Colour::rgb(0x10456b);
constexpr double gridStep = 100;

void drawWater(DrawList& list);
void drawIslands(DrawList& list, const Course& course, const Mesh& land);
/// Only their outlines, for the minimap.
void drawShores(DrawList& list, const Course& course);
void drawLegs(DrawList& list, const Course& course);
void drawGates(DrawList& list, const Course& course);
/// It is never shorter on the screen than `leastLength`.
void drawBoat(DrawList& list, const Pose& pose, Colour colour, double leastLength);

void dashes(DrawList& list, const Segment& line, Colour colour, double width);
/// Its radius is in screen units.
void dot(DrawList& list, Vec2 at, double radius, Colour colour);

} // namespace triptych::race::chart
