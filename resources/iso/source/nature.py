"""Rocks and the small things that grow between them."""

import math

from canvas import Canvas, ellipse, sphere_light
from palette import BLUE, GOLD, GRASS, PINK, RED, SAND, STONE, WOOD, tone
from trees import trunk

_FACETS = (
    (((-21, -2), (-19, -15), (-11, -26), (3, -29), (14, -23), (21, -10), (21, 0), (12, 7), (-2, 9), (-15, 5)), 3),
    (((-21, -2), (-19, -15), (-11, -26), (2, -16), (3, -3), (-3, 4), (-14, 2)), 5),
    (((-21, -2), (-14, -5), (-6, -2), (3, -5), (0, 7), (-14, 3)), 4),
    (((2, -16), (14, -23), (18, -14), (11, -7), (3, -5)), 4),
    (((21, -10), (21, 0), (12, 7), (-2, 9), (4, 4), (13, -1)), 2),
    (((-18, -15), (-11, -26), (3, -29), (13, -23), (4, -15), (-7, -12)), 7),
    (((-13, -18), (-9, -26), (3, -29), (13, -23), (3, -17), (-6, -15)), 6),
)


def _stone(x: float, y: float, scale: float, skew: float = 0.0) -> Canvas:
    art = Canvas()
    for points, level in _FACETS:
        art.polygon([(x + (px + skew * py) * scale, y + py * scale) for px, py in points], STONE[level])
    return art


def _tuft(art: Canvas, x: int, y: int) -> None:
    art.stamp(x, y, "..a... a.a..a ababab .bbbc. .cccc.", {"a": GRASS[7], "b": GRASS[4], "c": GRASS[3]})


def boulder() -> Canvas:
    art = _stone(32, 79, 1)
    for start, end in (((25, 67), (23, 72)), ((23, 72), (26, 76)), ((44, 72), (41, 77)), ((41, 77), (42, 80))):
        art.line(start, end, STONE[3 if start[0] < 32 else 2])
    moss = Canvas()
    moss.stamp(27, 50, """.....aaaab...... .aaaaaabbbbb.... aaaabbbbbbbbcc.. .bbbbabbbbbcccc. ..cbbbbbccccccdd
                         ...cc.cccdd.ddd. .......cd....d..""",
               {"a": GRASS[7], "b": GRASS[6], "c": GRASS[4], "d": GRASS[3]})
    art.overlay(moss)
    _tuft(art, 15, 81)
    return art.outline().grounded(24)


def rocks() -> Canvas:
    art = Canvas()
    for x, y, scale, skew in ((30, 78, 0.42, -0.1), (42, 82, 0.25, 0.2), (23, 84, 0.2, 0.0)):
        art.paste(_stone(x, y, scale, skew).outline())
    return art.grounded(18)


def flowers() -> Canvas:
    art = Canvas()
    blooms = ((32, 66, PINK[6], PINK[5]), (23, 71, PINK[4], PINK[3]), (41, 71, BLUE[4], BLUE[3]),
              (32, 75, RED[4], RED[3]))
    for x, y, _, _ in blooms:
        art.line((32, 82), (x, y), GRASS[3], 2)
    for side in (-1, 1):
        art.polygon(((32, 82), (32 + side * 5, 77), (32 + side * 12, 77), (32 + side * 7, 82)), GRASS[5 - side])
        art.line((32 + side * 2, 81), (32 + side * 7, 79), GRASS[3])
    art.outline()
    for x, y, petal, shade in blooms:
        head = Canvas()
        head.stamp(x - 3, y - 3, "..aaa.. aaaaabb aaacdbb .aaddb. .abbbb. .bb.bb.",
                   {"a": petal, "b": shade, "c": GOLD[4], "d": GOLD[2]})
        art.paste(head.outline())
    return art.grounded(13)


def stump() -> Canvas:
    art = trunk(70, 8)
    for x, y, nx, ny in ellipse(32, 70, 8.4, 4.6):
        art.put(x, y, WOOD[(4, 6, 6, 5, 6, 6, 4)[min(6, int(math.hypot(nx, ny) * 7))]])
    art.line((33, 70), (37, 72), WOOD[3])
    _tuft(art, 37, 79)
    return art.outline().grounded(17)


def reeds() -> Canvas:
    art = Canvas()
    for root, lean, height, head in ((29, -4, 27, True), (35, 4, 23, True), (32, 0, 32, True), (27, -8, 15, False),
                                     (37, 9, 16, False), (30, -3, 12, False), (34, 3, 11, False)):
        stalk = Canvas()
        for i in range(height):
            x = root + round(lean * (i / height) ** 1.7)
            stalk.put(x, 81 - i, tone(GRASS, 3.5 + 4 * i / height))
            if not head and i < height * 0.7:
                stalk.put(x + 1, 81 - i, GRASS[3])
        if head:
            stalk.stamp(root + lean - 1, 80 - height, ".t. .t. abb abc abc abc bbc bcc",
                        {"t": SAND[4], "a": WOOD[4], "b": WOOD[3], "c": WOOD[2]})
        art.paste(stalk)
    return art.outline().grounded(11)


def mushrooms() -> Canvas:
    art = Canvas()
    for cx, foot, size in ((31, 79, 8), (41, 83, 5), (23, 84, 4)):
        one = Canvas()
        half = max(1, round(size / 3))
        one.rect(cx - half, foot - size, half * 2, size, SAND[7])
        one.rect(cx + half // 2, foot - size, half - half // 2, size, SAND[4])
        cap = Canvas()
        for x, y, nx, ny in ellipse(cx, foot - size, size, size):
            if ny < 0.25 - 0.25 * nx * nx:
                cap.put(x, y, tone(RED, 2.2 + 1.6 * sphere_light(nx, ny)))
        for dx, dy in ((-0.5, -0.4), (0.15, -0.7), (0.45, -0.2)):
            cap.disc(cx + dx * size, foot - size + dy * size, 0.5 + size / 8, 0.4 + size / 10, SAND[7])
        one.overlay(cap, 2, -3)
        art.paste(one.outline())
    return art.grounded(15)
