"""Dwellings: the half-timbered house and the thatched cottage, from the front and from behind."""

import math

from canvas import Canvas
from materials import chance, doorway, fit, ivy, masonry, roofing, window
from palette import BLUE, PINE, RED, SAND, STONE, WOOD, Color, tone
from scene import BUILDING_ANCHOR, Scene, panel


def _plaster(width: int, height: int) -> Canvas:
    return panel(width, height, lambda x, y: STONE[7 if chance((x + y % 2 * 2) // 4, y, width) < 0.05 else 8])


def _beam(wall: Canvas, x: int, y: int, width: int, height: int) -> None:
    fit(wall, panel(width, height, lambda s, t: WOOD[3 if (t if width > height else s) == 0 else 2]), x, y)


def _framed(width: int, posts: tuple[int, ...], braces: tuple[tuple[int, int], ...]) -> Canvas:
    wall = _plaster(width, 52)
    for start, end in braces:
        wall.line((start, 17), (end, 40), WOOD[2], 2)
    for x in range(0, width - 14, 15):
        ends = (x + 2, x + 13) if x // 15 % 2 else (x + 13, x + 2)
        wall.line((ends[0], 3), (ends[1], 14), WOOD[2], 2)
    for x in posts:
        _beam(wall, x, 0, 3, 43)
    for y in (0, 14, 40):
        _beam(wall, 0, y, width, 3)
    wall.paste(masonry(width, 10, width, 10, 5), 0, 43)
    return wall


def _chimney(scene: Scene, u: int, v: int, bottom: int, top: int) -> None:
    scene.left(masonry(10, top - bottom, 1, 6, 4), u, v + 10, top)
    scene.right(masonry(10, top - bottom, 2, 6, 4), u + 10, v + 10, top, -2)
    scene.box((u - 1, v - 1, top), (12, 12, 3), STONE, 6)
    scene.floor(panel(6, 6, STONE[0]), u + 2, v + 2, top + 3)


def _gable() -> Canvas:
    art = _plaster(60, 30)
    for start, end in ((6, 20), (53, 39)):
        art.line((start + (end - start) * 0.6, 19), (end, 29), WOOD[2], 2)
    for x in (20, 37):
        _beam(art, x, 0, 3, 30)
    _beam(art, 0, 11, 60, 3)
    fit(art, window(), 23, 15)
    art.pixels = {(x, y): color for (x, y), color in art.pixels.items() if abs(x + 0.5 - 30) < y + 1 and y < 30}
    return art


def _dormer(scene: Scene, u: int) -> None:
    def gable(x: int, y: int) -> Color | None:
        if abs(x - 9.5) > y + 0.5:
            return None
        return WOOD[2] if x in (0, 1, 18, 19) or y > 22 else STONE[8]

    front = panel(20, 28, gable)
    fit(front, window(), 3, 10)
    scene.left(front, u - 10, 27, 82)
    scene.right(panel(20, 16, STONE[7]), u + 10, 27, 72)
    scene.face(roofing(29, 24, RED), (u, 29, 83), (0, -1, 0), (0.5, 0, -0.5), -1)
    for side in (-1, 1):
        scene.face(panel(13, 3, lambda x, y: WOOD[(4, 2, 1)[y]]), (u, 29, 83), (side, 0, -1), (0, 0, -1))
    scene.box((u - 1, 2, 82), (2, 27, 2), RED, 3)


def house(front: bool) -> Canvas:
    scene = Scene(BUILDING_ANCHOR)
    long = _framed(92, (0, 30, 59, 89), () if front else ((33, 58), (58, 33)))
    short = _framed(60, (0, 17, 40, 57), ((16, 3), (43, 56)))
    for x in (10, 69):
        fit(long, window(PINE, front), x, 20)
    fit(short, window(), 23, 20)
    if front:
        fit(long, doorway(22, 35, WOOD, 3), 35, 17)
        scene.box((-12, 30, 0), (24, 3, 2), STONE, 6)
        _dormer(scene, 0)
    else:
        ivy(long, 4, 52, 14)
    ivy(short, 46, 52, 16 if front else 26)
    scene.left(long, -46, 30, 52)
    scene.right(short, 46, 30, 52)
    scene.right(_gable(), 46, 30, 82)
    scene.face(roofing(100, 68, RED), (-50, 0, 85), (1, 0, 0), (0, 0.5, -0.5))
    scene.left(panel(100, 2, WOOD[2]), -50, 34, 51)
    for side in (-1, 1):
        scene.face(panel(34, 4, lambda x, y: WOOD[(4, 3, 3, 2)[y]]), (50, 0, 85), (0, side, -1), (0, 0, -1))
    for u in range(-50, 50, 10):
        scene.box((u, -2, 83), (10, 4, 3), RED, 3)
        scene.left(panel(1, 3, RED[1]), u + 9, 2, 86)
    _chimney(scene, *((-38, 3) if front else (28, -13)), 68, 98)
    return scene.grounded(51, 35)


def _thatch(u: float, v: float, z: int) -> Color | None:
    """A hipped roof with rounded corners, laid in courses that are ragged along their lower edge."""
    up = z - 36
    inset = (2, 1, 0, 0, 0)[up] if up < 5 else 32 * ((up - 4) / 42) ** 1.2
    bend = min(11, 35 - inset)
    du, dv = max(0, abs(u) - (35 - inset * 0.62 - bend)), max(0, abs(v) - (35 - inset - bend))
    distance = math.hypot(du, dv)
    if distance > bend:
        return None
    light = (math.copysign(dv, v) * 0.9 - math.copysign(du, u) * 0.75) / max(distance, 1)
    # Straws run down the slope, so they are numbered along the eave that they point at.
    straw = math.floor(u * 0.8 if dv > du else v * 0.8 + 99)
    if up >= 36 + abs(straw % 8 - 4) * 0.8:
        return tone(WOOD, 4.1 + light - 2 * (up == 42) + (up > 44) - (straw % 4 == 0 and up < 45))
    if up >= 34 + abs(straw % 8 - 4) * 0.8:
        return tone(SAND, 1.5 + light)
    if up < 4:
        return tone(SAND, 1.5 + light + (straw % 2 and up > 1) * 0.8)
    course, rise = divmod(up - 4 + int(chance(straw // 2, up // 10) * 2.4), 10)
    streak = chance(straw, course)
    level = 3.3 + light + (rise < 4 and streak > 0.45) - (rise > 2 and streak < 0.22) - (rise == 8) - 1.7 * (rise == 9)
    return tone(SAND, level)


def cottage(front: bool) -> Canvas:
    scene = Scene(BUILDING_ANCHOR)
    long, short = _plaster(60, 42), _plaster(60, 42)
    for wall in (long, short):
        wall.paste(masonry(60, 10, 4 + front, 9, 5), 0, 32)
        for y in range(2, 32, 5):
            stone = masonry(5 + y % 2 * 3, 5, y, 12, 5)
            wall.paste(stone, 0, y)
            wall.paste(stone, 55 - y % 2 * 3, y)
    if front:
        fit(long, doorway(20, 31, WOOD, 3), 8, 11)
        fit(long, window(BLUE, True), 35, 15)
        scene.box((-23, 30, 0), (22, 3, 2), STONE, 6)
    else:
        fit(long, window(BLUE), 13, 15)
        ivy(long, 44, 42, 30)
    fit(short, window(BLUE, not front), 23, 15)
    scene.left(long, -30, 30, 42)
    scene.right(short, 30, 30, 42)
    for z in range(36, 83):
        scene.layer(z, 35, _thatch)
    _chimney(scene, *((6, -15) if front else (-16, 5)), 56, 90)
    return scene.grounded(35, 35)
