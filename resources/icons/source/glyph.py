"""A one-colour drawing on the 24-unit icon grid."""

import math

from PIL import Image, ImageDraw

from geometry import Outline, arc, points

GRID = 24
SIZE = 96
SUPERSAMPLE = 12
STROKE = 1.75
# Only for texture inside a shape, where the full stroke would clog at 20 px.
FINE = 1.25

Shape = Outline | str


def _outline(shape: Shape) -> Outline:
    return points(shape) if isinstance(shape, str) else shape


class Glyph:
    """Drawing calls return the glyph so that they chain; `erase` cuts instead of inking."""

    def __init__(self) -> None:
        self._mask = Image.new("L", (SIZE * SUPERSAMPLE, SIZE * SUPERSAMPLE))
        self._draw = ImageDraw.Draw(self._mask)

    def fill(self, *shapes: Shape, erase: bool = False) -> "Glyph":
        scale = SIZE * SUPERSAMPLE / GRID
        for shape in shapes:
            self._draw.polygon([(x * scale, y * scale) for x, y in _outline(shape)], fill=0 if erase else 255)
        return self

    def dot(self, x: float, y: float, radius: float, erase: bool = False) -> "Glyph":
        return self.fill(arc(x, y, radius), erase=erase)

    def stroke(self, *shapes: Shape, width: float = STROKE, erase: bool = False) -> "Glyph":
        # Pillow's wide lines have no round caps and crack at joints, so build them from discs and quads.
        half = width / 2
        for shape in shapes:
            outline = _outline(shape)
            for x, y in set(outline):
                self.dot(x, y, half, erase)
            for (ax, ay), (bx, by) in zip(outline, outline[1:]):
                length = math.hypot(bx - ax, by - ay)
                if length > 0:
                    nx, ny = (ay - by) * half / length, (bx - ax) * half / length
                    self.fill([(ax + nx, ay + ny), (bx + nx, by + ny), (bx - nx, by - ny), (ax - nx, ay - ny)],
                              erase=erase)
        return self

    def solid(self, *shapes: Shape) -> "Glyph":
        """Fill out to the same silhouette that stroking would give."""
        return self.fill(*shapes).stroke(*shapes)

    def image(self) -> Image.Image:
        # Transparent pixels are white too, so that scaling leaves no dark fringe.
        result = Image.new("RGBA", (SIZE, SIZE), "white")
        result.putalpha(self._mask.reduce(SUPERSAMPLE))
        return result
