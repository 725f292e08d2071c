#pragma once

#include "editor/modes/iso/editor.h"

// What the editor draws over the level.

namespace triptych::iso {

/// Where a position on a layer is in the picture: at a given height, or on the layer's surface.
Vec2 onLayer(const Scene& scene, Vec2 position, int layer, double z);
std::array<Vec2, 4> topOnLayer(const Scene& scene, IVec2 cell, int layer, double z);
Vec2 onSurface(const Scene& scene, Vec2 position, int layer);
/// The reverse, kept on the map.
Vec2 pointedAt(const Scene& scene, Vec2 point, int layer);
/// Where a link begins or ends.
Vec2 linkPoint(const Scene& scene, const Placed& placed);
/// With its points on the map. A patrol with no path has one point.
List<PathPoint> pathOnMap(const Object& patrol);

/// Outlines cells at their heights, and washes them if they are not too many.
void drawCells(DrawList& list, const Scene& scene, const Region& cells, int layer, Colour colour, double wash = 0);
/// A line through positions of the map that follows the ground between them.
void drawDraped(DrawList& list, const Scene& scene, std::span<const Vec2> positions, int layer, Colour colour,
                double width = 1.5);
void drawKnob(DrawList& list, Vec2 point, Colour colour, double radius = 4);
void drawArrow(DrawList& list, Vec2 from, Vec2 to, Colour colour);
/// A few words beside the pointer.
void drawNote(DrawList& list, const Pointer& pointer, const QString& text);
/// Says so, and returns true, if the layer is locked.
bool refuseIfLocked(DrawList& list, const IsoLevel& level, int layer, const Pointer& pointer);
/// Where no ground shows it.
void drawMapEdge(DrawList& list, const Scene& scene);

// In object_overlays.cpp
void markObject(DrawList& list, const Scene& scene, const Placed& placed, Colour colour);
/// Zones, patrols' paths and links.
void drawWiring(DrawList& list, const IsoEditor& editor);
void drawSelectedObjects(DrawList& list, const IsoEditor& editor);

} // namespace triptych::iso
