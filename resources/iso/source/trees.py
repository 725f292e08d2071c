"""Trees and bushes, built from overlapping masses of small leaf clusters."""

import math
from collections.abc import Sequence
from random import Random

from canvas import Canvas, Point, column_light, ellipse, sphere_light
from palette import GRASS, PINE, PINK, RED, WOOD, Ramp, tone

Lobe = tuple[float, float, float]

_LEAVES = (*GRASS[:5], *GRASS[6:])
_CLUSTERS = ("..###.. .#####. ####### s#####s .ss##s. ...ss..",
             ".####. ###### ###### s###ss .sss..",
             ".###... ######. ####### ss####s ..ssss.")


def _crown(lobes: Sequence[Lobe], ramp: Ramp, level: float, seed: int) -> Canvas:
    """Lobes go back to front; each is lit as a ball of its own and as part of the whole crown."""
    rng = Random(seed)
    crown = Canvas()
    middle = sum(lobe[1] for lobe in lobes) / len(lobes)
    for cx, cy, radius in lobes:
        lobe = Canvas()

        def light(x: float, y: float) -> float:
            local = sphere_light((x - cx) / radius, (y - cy) / (radius * 0.85))
            return level + 2.1 * local - (x - 32) / 34 - (y - middle) / 22

        for x, y, _, _ in ellipse(cx, cy, radius - 1, radius * 0.85 - 1):
            lobe.put(x, y, tone(ramp, light(x, y)))
        spots = [(x + rng.randint(-1, 1), y + rng.randint(-1, 0))
                 for x, y, _, _ in ellipse(cx, cy, radius - 1, radius * 0.85 - 1)
                 if y % 4 == 0 and (x + y // 4 * 3) % 6 == 0]
        for x, y in sorted(spots, key=lambda spot: -spot[1]):
            lit = light(x, y) + 0.3
            lobe.stamp(x - 3, y - 2, rng.choice(_CLUSTERS), {"#": tone(ramp, lit), "s": tone(ramp, lit - 1)})
        crown.overlay(lobe, 2)
    return crown


def trunk(top: int, half: float, sway: float = 0.0) -> Canvas:
    art = Canvas()
    for y in range(top, 84):
        centre = 32 + sway * math.sin((80 - y) / 7)
        reach = half + max(0, y - 73) ** 2 / 16
        for x in range(round(centre - reach), round(centre + reach)):
            nx = (x + 0.5 - centre) / reach
            if y > 81.8 - 2.2 * nx * nx + 1.3 * math.cos(nx * 7.5):
                continue
            furrow = math.sin(nx * 8 + math.sin(y / 3.5)) < -0.72
            art.put(x, y, tone(WOOD, 2.6 + 1.2 * column_light(nx) - furrow))
    return art


def oak() -> Canvas:
    art = trunk(48, 4.5, 0.8)
    art.line((30, 65), (21, 53), WOOD[3], 3)
    art.line((35, 64), (43, 53), WOOD[2], 3)
    art.overlay(_crown(((32, 42, 17), (46, 50, 11), (18, 50, 11), (43, 26, 11), (49, 38, 11), (30, 20, 13),
                        (16, 34, 12), (38, 47, 11), (30, 36, 12)), _LEAVES, 3.1, 2), 5)
    return art.outline().grounded(22)


def blossom() -> Canvas:
    art = trunk(46, 3, 2)
    art.line((32, 65), (19, 50), WOOD[3], 3)
    art.line((33, 62), (45, 50), WOOD[2], 3)
    art.overlay(_crown(((33, 44, 14), (48, 47, 10), (44, 31, 12), (31, 24, 12), (15, 47, 10), (19, 33, 11),
                        (34, 42, 11)), PINK, 3.1, 5), 4)
    art.outline()
    for x, y in ((19, 81), (24, 86), (42, 84), (46, 79), (35, 88)):
        art.rect(x, y, 2, 1, PINK[4 + x % 2])
    return art.grounded(21)


def bush() -> Canvas:
    art = _crown(((37, 68, 8), (27, 67, 9), (42, 76, 7), (21, 76, 7), (31, 77, 9)), _LEAVES, 2.9, 3)
    for x, y in ((22, 73), (34, 66), (29, 76), (41, 73), (36, 78)):
        art.stamp(x, y, "ab bc", {"a": PINK[5], "b": RED[3], "c": RED[2]})
    return art.outline().grounded(20)


def pine() -> Canvas:
    art = trunk(62, 3)
    for top, height, half in ((43, 24, 22), (33, 22, 19), (24, 19, 15), (16, 16, 11), (7, 15, 7)):
        tier = Canvas()
        boughs = max(2, round(half / 4))
        for i in sorted(range(-boughs, boughs + 1), key=abs, reverse=True):
            nx = i / boughs
            tip = (32 + nx * half, top + height + 5 * math.sqrt(1 - nx * nx) * half / 22 - i % 2)
            root = (32 + nx * half * 0.62, tip[1] - height * 0.33)
            bough = Canvas()
            bough.polygon(((32, top), (root[0] + 3.6, root[1]), (tip[0] + 1.5, tip[1] - 1), tip,
                           (tip[0] - 1.5, tip[1] - 1), (root[0] - 3.6, root[1])), PINE[1])
            for x, y in bough.pixels:
                edge = (x - 1, y) not in bough.pixels and y > root[1] - 3
                tier.put(x, y, tone(PINE, 1.9 - 1.6 * nx + 1.7 * (y - top) / height + 0.9 * edge))
        art.overlay(tier, 2, -2)
    return art.outline().grounded(19)


def _frond(base: Point, reach: float, rise: float, droop: float, level: int) -> Canvas:
    art = Canvas()
    spine = [(base[0] + reach * i / 24, base[1] - rise * i / 24 + droop * (i / 24) ** 2) for i in range(25)]
    for i, (x, y) in enumerate(spine):
        length = 7.5 * math.sin(math.pi * (0.08 + i / 27)) * (0.6 if i % 5 > 2 else 1)
        art.line((x, y), (x + reach / 16, y + length), _LEAVES[level - 1 - (i % 5 == 3)])
        art.line((x, y), (x + reach / 14, y - length / 3), _LEAVES[level])
    for x, y in spine:
        art.put(x, y, _LEAVES[level + 1])
    return art


def palm() -> Canvas:
    art = Canvas()
    for y in range(30, 83):
        t = (82 - y) / 52
        centre, half = 32 + 5 * math.sin(t * 2.9), 2.4 + 2.2 * (1 - t) ** 3 - (y > 80) * (y - 80)
        for x in range(round(centre - half), round(centre + half)):
            nx = (x + 0.5 - centre) / half
            art.put(x, y, tone(WOOD, 4 + 1.2 * column_light(nx) - 1.3 * ((y - (abs(nx) < 0.6)) % 5 == 0)))
    for reach, rise, droop, level in ((13, 30, 15, 4), (-14, 31, 16, 5), (25, 22, 21, 4), (-27, 23, 21, 5)):
        art.overlay(_frond((33, 29), reach, rise, droop, level))
    for x, y in ((30, 36), (38, 36), (34, 38)):
        nut = Canvas()
        nut.ball(x, y, 2.6, 2.6, WOOD, 2.2)
        art.paste(nut.outline())
    for reach, rise, droop, level in ((21, 8, 22, 4), (-22, 8, 22, 5), (-12, 2, 16, 5)):
        art.overlay(_frond((33, 29), reach, rise, droop, level))
    return art.outline().grounded(17)
