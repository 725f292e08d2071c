"""Flat drawings that the buildings share: masonry, roofing, doors, windows and greenery."""

import math
from random import Random

from canvas import Canvas
from palette import GOLD, GRASS, PINK, RED, STONE, WATER, WOOD, Color, Ramp, tone
from scene import panel


def chance(*seeds: int) -> float:
    """A fixed number in 0..1 for a given brick, tile or straw."""
    return Random(sum(seed * 1009 ** i for i, seed in enumerate(seeds))).random()


def masonry(width: int, height: int, seed: int, length: int = 12, course: int = 7) -> Canvas:
    def paint(x: int, y: int) -> Color:
        row, down = divmod(y, course)
        stone, along = divmod(x + row % 2 * length // 2 + int(chance(seed, row) * 3), length)
        if down == course - 1 or along == length - 1:
            return STONE[3]
        luck = chance(seed, row, stone)
        chipped = down == 3 and 2 < along < 6 and 0.4 < luck < 0.6
        return STONE[5 + (luck > 0.72) - (luck < 0.16) + (down == 0 or along == 0) - chipped]
    return panel(width, height, paint)


def roofing(width: int, height: int, ramp: Ramp, level: int = 3) -> Canvas:
    def paint(x: int, y: int) -> Color:
        row, up = divmod(height - 1 - y, 7)
        tile, along = divmod(x + row % 2 * 4, 8)
        luck = chance(row, tile, 3)
        if up == 0 or (up == 1 and along in (0, 7)):
            return tone(ramp, level - 2)
        if along == 7 or up == 6:
            return tone(ramp, level - 1)
        return tone(ramp, level - (luck < 0.16) + (up in (1, 2) and along < 5 and luck > 0.35))
    return panel(width, height, paint)


def boards(width: int, height: int, level: int = 4) -> Canvas:
    return panel(width, height, lambda x, y: tone(WOOD, level - 2 if x % 5 == 4 else level + (
        x % 5 == 0 and chance(x, y // 5) < 0.7) - (x % 5 == 2 and chance(x, y // 4) < 0.3)))


def doorway(width: int, height: int, frame: Ramp, level: int) -> Canvas:
    art = Canvas()
    half = width / 2
    for (x, y), color in boards(width, height).pixels.items():
        depth = half - math.hypot(x + 0.5 - half, min(0, y + 0.5 - half))
        if depth > 4 or (depth > 3 and x > half and y > half):
            strap = y in (height // 3 + 1, height // 3 + 2, height - 7, height - 6) and x < width - 7
            art.put(x, y, STONE[2] if strap else color)
        elif depth > 3:
            art.put(x, y, WOOD[1])
        elif depth > 0:
            art.put(x, y, tone(frame, level - 2 * (frame is STONE and y % 6 == 5) - (depth < 1 and x > half)))
    art.stamp(width - 8, height // 2 + 2, "ab bc", {"a": GOLD[5], "b": GOLD[3], "c": GOLD[1]})
    return art


def window(shutters: Ramp | None = None, flowers: bool = False) -> Canvas:
    art = panel(13, 14, WOOD[2])
    art.stamp(1, 1, """ddddd.ddddd dgggg.dgggw dggwg.dggwg dgwgl.dgwgl dwgll.dggll ........... ddddd.ddddd
                       dgggl.dgggl dggll.dggll dglll.dglll dllll.dllll""".replace(".", "f"),
              {"d": WATER[1], "g": WATER[4], "l": WATER[6], "w": WATER[9], "f": WOOD[5]})
    art.rect(-1, 12, 15, 1, WOOD[6])
    art.rect(-1, 13, 15, 1, WOOD[3])
    if shutters:
        slats = Canvas()
        slats.stamp(0, 0, "abbc abbc cccc " * 4, dict(zip("cba", shutters[2:])))
        art.paste(slats, -4, 0)
        art.paste(slats, 13, 0)
    if flowers:
        art.stamp(-1, 10, """..p...r...w.r.. .pypgrrGgwywrrg gGpgGggpgGwgGgg dgdgdgdgddgdgdd 555555555555553
                             444444444444443 .2222222222222.""",
                  {"p": PINK[4], "r": RED[3], "w": PINK[6], "y": GOLD[3], "g": GRASS[3], "G": GRASS[6], "d": GRASS[2],
                   **{str(i): color for i, color in enumerate(WOOD)}})
    return art


def fit(wall: Canvas, part: Canvas, x: int, y: int) -> None:
    """Set a part into a wall, with the short shadow that it casts there."""
    placed = Canvas()
    placed.paste(part, x, y)
    wall.overlay(placed)


def ivy(wall: Canvas, x: int, bottom: int, height: int) -> None:
    rng = Random(x + height)
    leaves = Canvas()
    for up in range(height, 2, -1):
        spread = 2 + 7 * (1 - up / height)
        leaves.stamp(round(x + 2 * math.sin(up / 4) + rng.uniform(-spread, spread)), bottom - up, ".aa. abbc .bc.",
                     {"a": GRASS[rng.choice((5, 7))], "b": GRASS[rng.choice((3, 4))], "c": GRASS[2]})
    leaves.pixels = {pixel: color for pixel, color in leaves.pixels.items() if pixel in wall.pixels}
    wall.overlay(leaves)
