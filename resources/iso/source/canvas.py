"""A sparse pixel canvas with the few aliased drawing tools that the art needs."""

import math
from collections.abc import Iterator, Mapping, Sequence

from PIL import Image

from palette import SHADOW, Color, Ramp, ink, shift, tone

Pixel = tuple[int, int]
Point = tuple[float, float]

FEET_X, FEET_Y = 32, 80


def ellipse(cx: float, cy: float, rx: float, ry: float) -> Iterator[tuple[int, int, float, float]]:
    """Yield each covered pixel with its position on the unit disc."""
    for y in range(math.floor(cy - ry), math.ceil(cy + ry)):
        for x in range(math.floor(cx - rx), math.ceil(cx + rx)):
            nx, ny = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
            if nx * nx + ny * ny <= 1:
                yield x, y, nx, ny


def sphere_light(nx: float, ny: float) -> float:
    """Brightness in -1..1 of a ball lit from the upper left."""
    return -0.55 * nx - 0.7 * ny + 0.45 * math.sqrt(max(0.0, 1 - nx * nx - ny * ny))


def column_light(nx: float) -> float:
    """Brightness in -1..1 across an upright cylinder lit from the left."""
    return math.cos((nx + 0.45) * 2.1)


class Canvas:
    def __init__(self) -> None:
        self.pixels: dict[Pixel, Color] = {}

    def put(self, x: float, y: float, color: Color) -> None:
        self.pixels[math.floor(x), math.floor(y)] = color

    def shade(self, x: int, y: int, steps: int) -> None:
        if (x, y) in self.pixels:
            self.pixels[x, y] = shift(self.pixels[x, y], steps)

    def rect(self, left: int, top: int, width: int, height: int, color: Color) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, color)

    def line(self, start: Point, end: Point, color: Color, width: int = 1) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        steps = max(1, round(max(abs(dx), abs(dy))))
        for i in range(steps + 1):
            x, y = start[0] + dx * i / steps, start[1] + dy * i / steps
            self.rect(math.floor(x + 1 - width / 2), math.floor(y + 1 - width / 2), width, width, color)

    def disc(self, cx: float, cy: float, rx: float, ry: float, color: Color) -> None:
        for x, y, _, _ in ellipse(cx, cy, rx, ry):
            self.put(x, y, color)

    def ball(self, cx: float, cy: float, rx: float, ry: float, ramp: Ramp, level: float, gain: float = 1.6) -> None:
        for x, y, nx, ny in ellipse(cx, cy, rx, ry):
            self.put(x, y, tone(ramp, level + gain * sphere_light(nx, ny)))

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        edges = list(zip(points, [*points[1:], points[0]]))
        for y in range(math.floor(min(p[1] for p in points)), math.ceil(max(p[1] for p in points))):
            cuts = sorted(ax + (y + 0.5 - ay) * (bx - ax) / (by - ay)
                          for (ax, ay), (bx, by) in edges if (ay <= y + 0.5) != (by <= y + 0.5))
            for left, right in zip(cuts[::2], cuts[1::2]):
                for x in range(math.ceil(left - 0.5), math.ceil(right - 0.5)):
                    self.put(x, y, color)

    def stamp(self, left: int, top: int, art: str, key: Mapping[str, Color]) -> None:
        """Draw whitespace-separated rows of letters; dots are left untouched."""
        for y, row in enumerate(art.split()):
            for x, letter in enumerate(row):
                if letter != ".":
                    self.put(left + x, top + y, key[letter])

    def paste(self, other: "Canvas", dx: int = 0, dy: int = 0) -> None:
        for (x, y), color in other.pixels.items():
            self.put(x + dx, y + dy, color)

    def overlay(self, other: "Canvas", drop: int = 1, steps: int = -1) -> None:
        """Paste a part and let it cast a short shadow on what is already drawn."""
        for x, y in sorted({(x + d // 2, y + d) for x, y in other.pixels for d in range(1, drop + 1)}):
            self.shade(x, y, steps)
        self.paste(other)

    def outline(self) -> "Canvas":
        for (x, y), color in sorted(self.pixels.items()):
            for neighbour in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                self.pixels.setdefault(neighbour, ink(color))
        return self

    def grounded(self, radius: float) -> "Canvas":
        """Add a soft shadow under a prop, clipped to the diamond it stands on."""
        for x, y, nx, ny in ellipse(FEET_X + (radius > 10), FEET_Y + 0.5, radius, radius / 2):
            if abs(x + 0.5 - FEET_X) / 32 + abs(y + 0.5 - FEET_Y) / 16 <= 1:
                self.pixels.setdefault((x, y), (*SHADOW, 84 if nx * nx + ny * ny < 0.62 else 44))
        return self


def sheet(rows: Sequence[Sequence[Canvas]], width: int, height: int) -> Image.Image:
    """Pack cells into one image, refusing any that would spill into a neighbour."""
    image = Image.new("RGBA", (width * len(rows[0]), height * len(rows)))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            for (x, y), color in cell.pixels.items():
                if not (0 <= x < width and 0 <= y < height):
                    raise ValueError(f"row {row}, column {column}: pixel ({x}, {y}) is outside the cell")
                image.putpixel((column * width + x, row * height + y), color)
    return image
