"""Stands flat drawings up in isometric space and sorts out what hides what.

Places are (u, v, z): u and v follow the map's x and y at 32 to a cell, and z is the height in pixels.
"""

import math
from collections.abc import Callable

from canvas import Canvas, Pixel
from palette import SHADOW, Color, Ramp, shift, tone

Vector = tuple[float, float, float]

BUILDING_ANCHOR = (96, 144)


def panel(width: int, height: int, paint: Color | Callable[[int, int], Color | None]) -> Canvas:
    art = Canvas()
    for y in range(height):
        for x in range(width):
            color = paint(x, y) if callable(paint) else paint
            if color:
                art.put(x, y, color)
    return art


class Scene:
    def __init__(self, anchor: Pixel) -> None:
        self.anchor = anchor
        self._colors: dict[Pixel, Color] = {}
        self._nearness: dict[Pixel, float] = {}

    def project(self, u: float, v: float, z: float) -> tuple[float, float]:
        return self.anchor[0] + u - v, self.anchor[1] + (u + v) / 2 - z

    def _put(self, x: int, y: int, nearness: float, color: Color) -> None:
        if nearness >= self._nearness.get((x, y), -math.inf) - 1e-6:
            self._colors[x, y], self._nearness[x, y] = color, nearness

    def face(self, art: Canvas, origin: Vector, right: Vector, down: Vector, steps: int = 0) -> None:
        """Lay a drawing on a plane; right and down are where one of its pixels leads."""
        ox, oy = self.project(*origin)
        (ax, ay), (bx, by) = ((u - v, (u + v) / 2 - z) for u, v, z in (right, down))
        columns, rows = zip(*art.pixels)
        xs, ys = zip(*((ox + s * ax + t * bx, oy + s * ay + t * by)
                       for s in (min(columns), max(columns) + 1) for t in (min(rows), max(rows) + 1)))
        area = ax * by - ay * bx
        for y in range(math.floor(min(ys)), math.ceil(max(ys))):
            for x in range(math.floor(min(xs)), math.ceil(max(xs))):
                dx, dy = x + 0.5 - ox, y + 0.5 - oy
                s, t = (dx * by - dy * bx) / area, (ax * dy - ay * dx) / area
                if color := art.pixels.get((math.floor(s), math.floor(t))):
                    nearness = sum(origin[i] + s * right[i] + t * down[i] for i in (0, 1))
                    self._put(x, y, nearness, shift(color, steps) if steps else color)

    def left(self, art: Canvas, u: float, v: float, z: float) -> None:
        """A wall that faces +y and the light, placed by its drawing's upper left corner."""
        self.face(art, (u, v, z), (1, 0, 0), (0, 0, -1))

    def right(self, art: Canvas, u: float, v: float, z: float, steps: int = -1) -> None:
        """A wall that faces +x, in the shade."""
        self.face(art, (u, v, z), (0, -1, 0), (0, 0, -1), steps)

    def floor(self, art: Canvas, u: float, v: float, z: float) -> None:
        self.face(art, (u, v, z), (1, 0, 0), (0, 1, 0))

    def box(self, low: tuple[int, int, int], size: tuple[int, int, int], ramp: Ramp, level: int) -> None:
        (u, v, z), (length, width, height) = low, size
        self.left(panel(length, height, tone(ramp, level)), u, v + width, z + height)
        self.right(panel(width, height, tone(ramp, level - 1 - (len(ramp) > 7))), u + length, v + width, z + height, 0)
        self.floor(panel(length, width, tone(ramp, level + 1)), u, v, z + height)

    def layer(self, z: int, reach: int, paint: Callable[[float, float, int], Color | None]) -> None:
        """One level slice of a rounded solid; paint returns nothing outside it."""
        for y in range(-reach, reach):
            for x in range(-2 * reach, 2 * reach):
                u, v = y + 0.5 + (x + 0.5) / 2, y + 0.5 - (x + 0.5) / 2
                if max(abs(u), abs(v)) <= reach and (color := paint(u, v, z)):
                    self._put(self.anchor[0] + x, self.anchor[1] + y - z, u + v, color)

    def sprite(self, art: Canvas, u: float, v: float, z: float) -> None:
        """A drawing that faces the viewer, with its origin at the given place."""
        ox, oy = self.project(u, v, z)
        for (x, y), color in art.pixels.items():
            self._put(math.floor(ox + x), math.floor(oy + y), u + v, color)

    def picture(self, drop: int = 3) -> Canvas:
        """Flatten and outline, darkening what lies just under or behind something nearer."""
        art = Canvas()
        for (x, y), color in self._colors.items():
            def covered(dx: int, dy: int, by: float) -> bool:
                return self._nearness.get((x + dx, y + dy), -math.inf) > self._nearness[x, y] + by

            rim = any(covered(dx, dy, 6) for dx, dy in ((-1, 0), (1, 0), (0, 1), (0, -1)))
            under = any(covered(0, -dy, 2.5) for dy in range(1, drop + 1))
            art.put(x, y, shift(color, -2 if rim else -1) if rim or under else color)
        return art.outline()

    def grounded(self, half_u: float, half_v: float, drop: int = 3) -> Canvas:
        """The picture over a soft shadow with the given half sizes."""
        art = self.picture(drop)
        reach = math.ceil(half_u + half_v)
        for y in range(-reach, reach):
            for x in range(-reach, reach):
                u, v = abs(y + 0.5 + (x + 0.5) / 2) - half_u, abs(y + 0.5 - (x + 0.5) / 2) - half_v
                inside = 4 - math.hypot(max(0, u + 4), max(0, v + 4))
                if inside > 0:
                    art.pixels.setdefault((self.anchor[0] + x, self.anchor[1] + y), (*SHADOW, 84 if inside > 2 else 44))
        return art
