"""Blocks: a flat tile over two faces, each textured by a pattern that repeats every 32 x 16 pixels."""

import math
from collections.abc import Callable

import ground
from canvas import Canvas
from palette import DIRT, GRASS, SAND, STONE, WATER, WOOD, Color, shift

Face = Callable[[int, int], Color]

_LIP = "44565433455676544334565443456654"
_CLODS = ((3, 2), (14, 4), (24, 1), (8, 10), (19, 12), (29, 9))
_CRAGS = ((3, 3), (13, 6), (23, 2), (7, 12), (19, 13), (28, 10))


def _wave(s: int, cycles: int, phase: float) -> float:
    return math.sin(s * cycles * math.tau / 32 + phase)


def _soil(s: int, t: int) -> Color:
    clod, gap = ground.cells(s, t, _CLODS, (32, 16), 1.5)
    above, _ = ground.cells(s, t - 1, _CLODS, (32, 16), 1.5)
    below, _ = ground.cells(s, t + 1, _CLODS, (32, 16), 1.5)
    if below != clod or (gap < 0.7 and clod % 2):
        return DIRT[3]
    return DIRT[5 if above != clod and clod % 3 else 4]


def _grassy(s: int, t: int) -> Color:
    lip = int(_LIP[s])
    if t < lip:
        return GRASS[2 if t == lip - 1 and s % 3 else 3 if t or s % 4 else 4]
    if t <= lip + 1:
        return DIRT[2 if t == lip else 3]
    return _soil(s, t)


def _strata(s: int, t: int) -> Color:
    for left, top, art in ((6, 7, ".665. 65554 .443s ..ss."), (23, 2, "65. 54s .s.")):
        rows = art.split()
        if 0 <= t - top < len(rows) and 0 <= s - left < len(rows[0]):
            letter = rows[t - top][s - left]
            if letter != ".":
                return DIRT[2] if letter == "s" else STONE[int(letter)]
    return _soil(s, t)


def _sandstone(s: int, t: int) -> Color:
    band = (t + round(0.9 * _wave(s, 1, t // 8) + 0.5 * _wave(s, 3, 2))) % 16
    if (s == 9 and 1 < band < 6) or (s == 24 and 8 < band < 14):
        return SAND[2]
    return SAND[int("4433332443333223"[band])]


def _crag(s: int, t: int) -> Color:
    def owner(ds: int, dt: int) -> int:
        return ground.cells(s + ds, t + dt, _CRAGS, (32, 16), 0.9)[0]

    crag = owner(0, 0)
    if crag != owner(0, 1) or crag != owner(1, 0):
        return STONE[2]
    if crag != owner(0, -1) or crag != owner(-1, 0):
        return STONE[5 if crag % 2 else 4]
    return STONE[4 if crag % 2 and crag == owner(2, 2) else 3]


def _bricks(s: int, t: int) -> Color:
    course, down = divmod(t, 8)
    brick, along = divmod((s + 4 + course * 8) % 32, 16)
    if down == 7 or along == 15:
        return STONE[2]
    level = 4 + (brick == course)
    if down == 0 or along == 0:
        level += 1
    elif down == 6 or along == 14 or (down == 3 + brick and 0 <= along - 4 - 4 * course < 3):
        level -= 1
    return STONE[level]


def _boards(s: int, t: int) -> Color:
    if 13 <= s <= 18:
        return WOOD[2 if s == 18 or (s in (15, 16) and t % 8 == 3) else 5 if s == 13 else 4]
    if t % 8 == 7 or s == 19:
        return WOOD[2]
    grain = t % 8 == 3 + t // 8 and (s + t * 3) % 16 < 6
    return WOOD[4 if t % 8 == 0 or grain else 3]


def _water(level: int) -> Face:
    def face(s: int, t: int) -> Color:
        ripple = (t + round(_wave(s, 2, 0))) % 8 == 4 and (s + t // 8 * 13) % 32 < 12
        return WATER[level + (ripple or (s, t) in ((22, 3), (23, 6), (6, 10)))]
    return face


def _block(top: Canvas, face: Face) -> Canvas:
    block = Canvas()
    # Columns 0 and 63 have no diamond above them, but a wall would show gaps without them.
    for x in range(64):
        edge = 16 + (min(x, 63 - x) + 1) // 2
        for t in range(16):
            color = face(x % 32, t)
            block.put(x, edge + t, color if x < 32 else shift(color, -1))
    block.paste(top)
    return block


def block_row() -> list[Canvas]:
    return [_block(ground.grass(11), _grassy), _block(ground.dirt(), _strata), _block(ground.sand(), _sandstone),
            _block(ground.rock(), _crag), _block(ground.flagstone(), _bricks), _block(ground.planks(), _boards),
            _block(ground.shallow_water(), _water(6)), _block(ground.deep_water(), _water(2))]
