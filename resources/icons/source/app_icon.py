"""The application icon: one panel for each game."""

import math

from PIL import Image, ImageDraw

from geometry import Outline, arc, box, curve, points

SIZE = 512
SUPERSAMPLE = 4

ALIEN = (
    "#.....#",
    ".#...#.",
    ".#####.",
    "#######",
    "#o###o#",
    "#oo#oo#",
    "#######",
    ".#.#.#.",
    "#..#..#",
)


def _paint(image: Image.Image, outline: Outline, top: str, bottom: str | None = None) -> None:
    """Fill an outline with a flat colour or a vertical gradient."""
    scaled = [(x * SUPERSAMPLE, y * SUPERSAMPLE) for x, y in outline]
    left, upper = (math.floor(min(axis)) for axis in zip(*scaled))
    right, lower = (math.ceil(max(axis)) for axis in zip(*scaled))
    size = (right - left + 1, lower - upper + 1)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon([(x - left, y - upper) for x, y in scaled], fill=255)
    colours = Image.composite(Image.new("RGBA", size, bottom or top), Image.new("RGBA", size, top),
                              Image.linear_gradient("L").resize(size))
    image.paste(colours, (left, upper), mask)


def _cube_panel(image: Image.Image) -> None:
    _paint(image, box(48, 128, 176, 384, 28), "#2fc873", "#128a55")
    _paint(image, points("64,228 112,254 112,312 64,286"), "#9af0b4")
    _paint(image, points("160,228 112,254 112,312 160,286"), "#07502f")
    _paint(image, points("112,202 160,228 112,254 64,228"), "#f0fff0")


def _alien_panel(image: Image.Image) -> None:
    _paint(image, box(184, 80, 328, 432, 30), "#f84cc0", "#a51d9c")
    cell = 16
    for row, line in enumerate(ALIEN):
        for column, mark in enumerate(line):
            if mark != ".":
                x, y = 200 + column * cell, 184 + row * cell
                _paint(image, box(x, y, x + cell, y + cell), "#fff2fb" if mark == "#" else "#40083f")


def _wave_panel(image: Image.Image) -> None:
    _paint(image, box(336, 128, 464, 384, 28), "#45b4ff", "#1c6fe8")
    crest = curve("336,282 360,272 358,202 412,202 434,202 448,218 448,238 436,226 410,230 410,256 "
                  "410,280 440,290 464,280")
    floor = arc(436, 356, 28, 0, 90) + arc(364, 356, 28, 90, 180)
    _paint(image, crest + floor, "#f2fbff")
    swell = curve("336,314 358,314 366,294 384,294 404,294 416,326 464,308")
    _paint(image, swell + floor, "#1558d6", "#123fa8")


def render(size: int = SIZE) -> Image.Image:
    image = Image.new("RGBA", (SIZE * SUPERSAMPLE, SIZE * SUPERSAMPLE))
    # The lighter rim keeps the silhouette visible on a dark dock.
    _paint(image, box(16, 16, 496, 496, 108), "#4a5068", "#262a3a")
    _paint(image, box(20, 20, 492, 492, 104), "#262a3c", "#11131c")
    _cube_panel(image)
    _alien_panel(image)
    _wave_panel(image)
    return image.reduce(image.width // size)
