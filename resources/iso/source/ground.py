"""Flat diamond tiles. Marks wrap around the diamond, so every tile repeats without a seam."""

import math
from collections.abc import Sequence
from random import Random

from canvas import Canvas, Pixel, Point
from palette import DIRT, GOLD, GRASS, PINK, SAND, STONE, WATER, WOOD, Color, Ramp


def _radius(x: float, y: float) -> float:
    return abs(x + 0.5 - 32) / 32 + abs(y + 0.5 - 16) / 16


def plan(x: float, y: float) -> Point:
    """Ground-plane coordinates, 0..32 along each edge of the diamond."""
    return y + 0.5 + (x - 31.5) / 2, y + 0.5 - (x - 31.5) / 2


def wrap(x: int, y: int) -> Pixel:
    u, v = (math.floor(c / 32) for c in plan(x, y))
    return x - 32 * (u - v), y - 16 * (u + v)


DIAMOND = [(x, y) for y in range(32) for x in range(64) if _radius(x, y) <= 1]


class Tile(Canvas):
    def __init__(self, color: Color) -> None:
        self.pixels = dict.fromkeys(DIAMOND, color)

    def put(self, x: float, y: float, color: Color) -> None:
        self.pixels[wrap(math.floor(x), math.floor(y))] = color


def scatter(rng: Random, count: int, reach: float = 1.0) -> list[Pixel]:
    """Evenly spread spots, each the loneliest of a few candidates on the wrapped tile."""
    pool = [p for p in DIAMOND if _radius(*p) <= reach]
    spots: list[Pixel] = []

    def room(p: Pixel) -> float:
        return min((math.hypot(p[0] - x + dx, (p[1] - y + dy) * 1.5) for x, y in spots
                    for dx, dy in ((0, 0), (32, 16), (-32, 16), (32, -16), (-32, -16))), default=0.0)

    for _ in range(count):
        spots.append(max((rng.choice(pool) for _ in range(7)), key=room))
    return spots


def _sprinkle(tile: Tile, ramp: Ramp, marks: Sequence[str], seed: int, count: int, reach: float = 1.0) -> None:
    """Stamp marks whose digits index the ramp; a reach below 1 keeps them clear of other variants."""
    key = {f"{i:x}": color for i, color in enumerate(ramp)}
    for i, (x, y) in enumerate(scatter(Random(seed), count, reach)):
        rows = marks[i % len(marks)].split()
        tile.stamp(x - len(rows[0]) // 2, y - len(rows) // 2, " ".join(rows), key)


_PATCHES = ("...#..#.#... .#.#######.# ############ .#########.. ...##.##....",
            "..#.#.... .######.# ######### ..####...",
            ".#..#. ###### .####.")


def _patches(*levels: str) -> list[str]:
    return [patch.replace("#", level) for patch in _PATCHES for level in levels]


def grass(seed: int) -> Tile:
    tile = Tile(GRASS[5])
    _sprinkle(tile, GRASS, ("4.4 .4.", "6.6 66.", "4..4 .44.", ".6 6."), 3, 16)
    _sprinkle(tile, GRASS, _patches("4", "6"), seed, 5, 0.72)
    _sprinkle(tile, GRASS, ("7.7 6.6 .4.", "..6.. 6.6.6 .444.", "4.4 .3."), seed + 40, 4, 0.8)
    return tile


def tufted_grass() -> Tile:
    tile = grass(14)
    tufts = ("...7... 7..7..7 .7.6.7. .63636. ..3333.", ".7..7 .7.7. 66.6. .363. ..333")
    _sprinkle(tile, GRASS, tufts, 8, 5, 0.68)
    return tile


def flowering_grass() -> Tile:
    tile = grass(15)
    for i, (x, y) in enumerate(scatter(Random(6), 6, 0.72)):
        key = {"p": (PINK[6], PINK[4], PINK[6], GOLD[4])[i % 4], "c": GOLD[3], "s": GRASS[3]}
        tile.stamp(x - 1, y - 2, ".p. pcp sps .s." if i < 4 else "pp ss", key)
    return tile


def forest_grass() -> Tile:
    tile = Tile(GRASS[3])
    _sprinkle(tile, GRASS, ("2.2 .2.", "4.4 44.", "..4.. 4.4.4 .222.", "2..2 .22.", _patches("2")[2]), 9, 21)
    return tile


def dirt(pebbles: bool = False) -> Tile:
    tile = Tile(DIRT[5])
    _sprinkle(tile, DIRT, ("666. .666", "44", ".666 66..", "444. ..66"), 2, 14)
    _sprinkle(tile, DIRT, ("..66666.. 666666666 .44666...", "76 44"), 5 + pebbles, 4, 0.7)
    if pebbles:
        for i, (x, y) in enumerate(scatter(Random(4), 6, 0.72)):
            key = {"a": STONE[7], "b": STONE[5], "c": STONE[3], "s": DIRT[3]}
            tile.stamp(x - 2, y - 1, (".aab. abbbc .cccs ..ss.", "aab. bbcs .ss.", "ab ss")[i % 3], key)
    return tile


def sand(shells: bool = False) -> Tile:
    tile = Tile(SAND[5])
    _sprinkle(tile, SAND, ("..6666.. 66444466", "44", "666", "4", ".666. 6...."), 7, 14)
    if shells:
        _sprinkle(tile, SAND, ("...6666...... .66444466..66 644.....4444.",), 3, 4, 0.62)
        key = {"w": PINK[6], "p": PINK[4], "d": PINK[3], "s": SAND[3]}
        tile.stamp(20, 13, ".www. wpwpw wpwpw .dpds ..ss.", key)
        tile.stamp(39, 18, "ww. wpd .ss", key)
    return tile


def cells(x: float, y: float, sites: Sequence[Point], period: Point, squash: float = 1.0) -> tuple[int, float]:
    """The nearest site on a torus, and how much farther away the runner-up is."""
    width, height = period
    found = sorted((math.hypot((x - sx + width / 2) % width - width / 2,
                               ((y - sy + height / 2) % height - height / 2) * squash), i)
                   for i, (sx, sy) in enumerate(sites))
    return found[0][1], found[1][0] - found[0][0]


def paving(stones: dict[Pixel, int], levels: Sequence[int], joint: int) -> Tile:
    """Bevel numbered stones; -1 marks the joints between them."""
    tile = Tile(STONE[joint])
    for (x, y), stone in stones.items():
        if stone >= 0:
            lit = stones[wrap(x, y - 1)] < 0
            tile.put(x, y, STONE[levels[stone % len(levels)] + lit])
    return tile


def cobblestone() -> Tile:
    rng = Random(3)
    sites = [(i * 8 + j % 2 * 4 + rng.uniform(-1.3, 1.3), j * 8 + rng.uniform(-1.3, 1.3))
             for i in range(4) for j in range(4)]
    found = {p: cells(*plan(*p), sites, (32, 32)) for p in DIAMOND}
    return paving({p: i if gap > 1.25 else -1 for p, (i, gap) in found.items()}, (5, 6, 5, 5, 4, 6, 5), 3)


def flagstone() -> Tile:
    stones = {}
    for pixel in DIAMOND:
        u, v = (int(c) for c in plan(*pixel))
        row = (v + 8) % 32 // 16
        u = (u + 4 + row * 8) % 32
        stones[pixel] = -1 if u % 16 == 0 or v % 16 == 8 else row * 2 + u // 16
    tile = paving(stones, (6,), 4)
    _sprinkle(tile, STONE, ("55", "777", "5... .55. ..75"), 2, 5)
    return tile


def rock() -> Tile:
    tile = Tile(STONE[4])
    ledge = "....5555....... ..555555555.55. 555555555555555 ..55555555553.. ....33555333... ......333......"
    _sprinkle(tile, STONE, (ledge, "33....... 5533...33 ..5533355 ....535..", "..555.. 5555555 ..5555.",
                            "65 33", "555"), 4, 11)
    return tile


def planks() -> Tile:
    tile = Tile(WOOD[4])
    for x, y in DIAMOND:
        u, v = (int(c) for c in plan(x, y))
        board, across = divmod((v + 4) % 32, 8)
        along = (u + (3, 19, 10, 26)[board]) % 32
        level = (4, 5, 4, 5)[board]
        if across == 0:
            level = 2
        elif along == 0 or (along in (2, 30) and across in (2, 6) and x % 2):
            level = 3
        elif (across == 3 and 6 < along < 15) or (across == 5 and 17 < along < 24):
            level -= 1
        elif across == 1 and along < 20:
            level += 1
        tile.put(x, y, WOOD[level])
    return tile


def shallow_water() -> Tile:
    tile = Tile(WATER[7])
    _sprinkle(tile, WATER, ("...66666... 66666666666 ..66666....", "88.....88 ..88888..", ".6666. 666666",
                            "..898.. 88...88", "888"), 11, 13)
    return tile


def deep_water() -> Tile:
    tile = Tile(WATER[3])
    _sprinkle(tile, WATER, ("22....22 ..2222..", "....44.... ..44..44.. 44......44",
                            "22222", "..444.. 44...44", "444"), 5, 14)
    return tile


def flat_rows() -> list[list[Canvas]]:
    return [[grass(11), grass(12), grass(13), tufted_grass(), flowering_grass(), forest_grass(), dirt(), dirt(True)],
            [sand(), sand(True), cobblestone(), flagstone(), rock(), planks(), shallow_water(), deep_water()]]
