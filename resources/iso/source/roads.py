"""The edge set: a cobbled road for every choice of the edges that it leaves by."""

import math
from random import Random

import ground
from canvas import Canvas
from palette import DIRT, GRASS, STONE

# Map directions in the order of the index's bits.
_EXITS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_HALF_WIDTH = 7.2


def _cobbles() -> Canvas:
    """Smaller stones than the cobblestone tile's, or only two would fit across."""
    rng = Random(8)
    sites = [((i + j % 2 / 2) * 6.4 + rng.uniform(-0.8, 0.8), (j + 0.5) * 32 / 6 + rng.uniform(-0.8, 0.8))
             for i in range(5) for j in range(6)]
    found = {p: ground.cells(*ground.plan(*p), sites, (32, 32)) for p in ground.DIAMOND}
    return ground.paving({p: i if gap > 1.05 else -1 for p, (i, gap) in found.items()}, (5, 6, 5, 5, 4, 6, 5), 3)


def _outside(mask: int, x: int, y: int) -> float:
    """How far a pixel lies beyond the road's rim, in ground-plane units."""
    u, v = (c - 16 for c in ground.plan(x, y))
    exits = [way for bit, way in enumerate(_EXITS) if mask >> bit & 1]
    if not exits:
        return math.hypot(u, v) - _HALF_WIDTH - 2
    corners = [(a + c, b + d) for a, b in exits for c, d in exits if a * d - b * c > 0]
    # Bends straighten out before the edge, so that they meet any neighbour squarely.
    spans = [abs(math.hypot(max(0, 12 - u * a), max(0, 12 - v * b)) - 12) for a, b in corners]
    if len(exits) != 2 or not corners:
        spans += [math.hypot(min(0, u * a + v * b), u * b - v * a) for a, b in exits]
    return min(spans) - _HALF_WIDTH


def _road(mask: int, cobbles: Canvas) -> Canvas:
    tile = ground.grass(11)
    for x, y in ground.DIAMOND:
        u, v = (c * math.tau / 32 for c in ground.plan(x, y))
        ragged = 0.45 * math.sin(3 * u + 2 * v) + 0.4 * math.sin(4 * v - 5 * u + 1)
        beyond = _outside(mask, x, y)
        far_side = _outside(mask, x, y - 1) > beyond
        if beyond < -0.4:
            tile.put(x, y, cobbles.pixels[x, y])
        elif beyond < 0.6:
            tile.put(x, y, GRASS[2] if far_side and ragged < 0.2 else DIRT[3] if far_side else STONE[2])
        elif beyond < 1.6 + ragged:
            tile.put(x, y, GRASS[3] if far_side or ragged < 0.1 else DIRT[4])
        elif beyond < 2.6 + 1.5 * ragged:
            tile.put(x, y, GRASS[4])
    return tile


def road_rows() -> list[list[Canvas]]:
    cobbles = _cobbles()
    return [[_road(row * 8 + column, cobbles) for column in range(8)] for row in range(2)]
