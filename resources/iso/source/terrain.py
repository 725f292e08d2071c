"""The corner set: a flat tile for every way to put four terrains on the diamond's corners."""

import math
from functools import cache
from itertools import product
from random import Random

import ground
from canvas import Canvas
from palette import DIRT, GRASS, SAND, WATER, Color, shift

_GRASS, _DIRT, _SAND, _WATER = range(4)
_TUFTS = "01100210011200101100120010021001"

# This near an edge the two far corners have no say. It exceeds every look at a neighbouring pixel.
_MARGIN = 3.0


def _ease(c: float) -> float:
    t = min(1.0, max(0.0, (c - _MARGIN) / (32 - 2 * _MARGIN)))
    return 0.75 * t + 0.25 * t * t * (3 - 2 * t)


@cache
def _ragged(terrain: int, x: int, y: int) -> float:
    """Noise that repeats with the cell, so that neighbours agree on it."""
    u, v = (c * math.tau / 32 for c in ground.plan(x, y))
    rng = Random(terrain + 20)
    fine = (0.03, 0.025, 0.015, 0.0)[terrain]
    return sum(size * math.sin(a * u + b * v + rng.uniform(0, math.tau))
               for a, b, size in ((1, 1, 0.04), (2, -1, 0.035), (1, -2, 0.035), (3, 2, fine), (-3, 5, fine),
                                  (6, -4, fine)))


class _Blend:
    """Which terrain holds each pixel in and just around one tile."""

    def __init__(self, corners: tuple[int, ...]) -> None:
        self.corners = corners
        self.claims = cache(self._claims)

    def _claims(self, x: int, y: int) -> dict[int, float]:
        s, t = (_ease(c) for c in ground.plan(x, y))
        shares: dict[int, float] = {}
        for terrain, share in zip(self.corners, ((1 - s) * (1 - t), s * (1 - t), s * t, (1 - s) * t)):
            if share > 0:
                shares[terrain] = shares.get(terrain, 0) + share
        # The bias settles a checkerboard, which would otherwise break up into specks.
        middle = 16 * s * (1 - s) * t * (1 - t)
        return {terrain: share + (_ragged(terrain, x, y) + middle * (0.03, 0.09, 0, 0.14)[terrain]) * min(1, 4 * share)
                for terrain, share in shares.items()}

    def at(self, x: int, y: int) -> int:
        claims = self.claims(x, y)
        return max(claims, key=claims.__getitem__)

    def lead(self, x: int, y: int, rival: int) -> float:
        """The winner's margin over a rival; large when the rival is absent."""
        claims = self.claims(x, y)
        return max(claims.values()) - claims.get(rival, -1)


def _border(blend: _Blend, x: int, y: int, plain: Color) -> Color:
    here, above, below = blend.at(x, y), blend.at(x, y - 1), blend.at(x, y + 1)
    beside = {blend.at(x - 1, y), blend.at(x + 1, y)}
    around = {above, below, *beside}
    tuft = int(_TUFTS[x % 32])
    if here == _WATER:
        depth = min(blend.lead(x, y, land) for land in (_GRASS, _DIRT, _SAND))
        if above in (_GRASS, _DIRT):
            return WATER[5]
        if around != {_WATER} or blend.at(x, y - 2) in (_GRASS, _DIRT):
            return WATER[10 if tuft < 2 else 9]
        if depth < 0.2 or (0.44 < depth < 0.52 and _ragged(_DIRT, x, y) > 0):
            return WATER[9]
        return WATER[8] if depth < 0.36 else plain
    if here == _GRASS:
        if below != _GRASS:
            return GRASS[3 if tuft == 1 else 2]
        if around != {_GRASS} or (tuft and blend.at(x, y + 2) != _GRASS):
            return GRASS[3]
        near = min(blend.lead(x, y, other) for other in (_DIRT, _SAND, _WATER)) < 0.14 + 0.07 * tuft
        return GRASS[4] if near else plain
    ramp = DIRT if here == _DIRT else SAND
    if above == _GRASS:
        return GRASS[2] if tuft == 2 else ramp[3]
    if _WATER in around:
        return ramp[2 if here == _DIRT and below == _WATER else 3]
    if blend.lead(x, y, _WATER) < 0.32:
        return ramp[3 if blend.lead(x, y, _WATER) < 0.17 else 4]
    if _GRASS in around or blend.at(x, y - 2) == _GRASS:
        return shift(plain, -1)
    if here == _DIRT and _SAND in around:
        return DIRT[4 if below == _SAND else 6]
    if here == _SAND and blend.lead(x, y, _DIRT) < 0.12 + 0.1 * tuft:
        return SAND[3 if _DIRT in around else 4]
    return plain


def terrain_rows() -> list[list[Canvas]]:
    plains = (ground.grass(11), ground.dirt(), ground.sand(), ground.shallow_water())
    tiles = []
    for corners in product(range(4), repeat=4):
        blend, tile = _Blend(corners), Canvas()
        for x, y in ground.DIAMOND:
            tile.put(x, y, _border(blend, x, y, plains[blend.at(x, y)].pixels[x, y]))
        tiles.append(tile)
    return [tiles[start:start + 8] for start in range(0, len(tiles), 8)]
