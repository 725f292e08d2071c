"""What stands on the village square: the stall and the well."""

import math

from canvas import Canvas, column_light
from materials import boards, chance, roofing
from palette import GOLD, GRASS, PINK, RED, SAND, STONE, WATER, WOOD, Color, Ramp, tone
from scene import BUILDING_ANCHOR, Scene, panel


def _stripe(x: int, level: int) -> Color:
    return tone(STONE, level + 5) if x // 6 % 2 else tone(RED, level)


def _valance(width: int) -> Canvas:
    return panel(width, 6, lambda x, y: None if y - 3 > (0, 1, 2, 2, 1, 0)[x % 6] else _stripe(x, 2))


def _crate(scene: Scene, u: int, ramp: Ramp, level: float) -> None:
    scene.box((u, 3, 15), (12, 11, 3), WOOD, 3)
    fruit = Canvas()
    fruit.ball(0, -1, 2.5, 2.5, ramp, level, 1.4)
    fruit.put(-1, -3, ramp[-1])
    fruit.outline()
    for du, dv, z in ((3, 6, 19), (8, 6, 19), (3, 11, 19), (8, 11, 19), (7, 10, 23)):
        scene.sprite(fruit, u + du + 2, dv + 2, z + 2)


def stall() -> Canvas:
    scene = Scene(BUILDING_ANCHOR)
    scene.left(boards(60, 13), -30, 14, 13)
    scene.right(boards(28, 13), 30, 14, 13)
    scene.box((-31, 1, 13), (62, 14, 2), WOOD, 5)
    scene.box((26, -14, 13), (5, 15, 2), WOOD, 5)
    scene.left(boards(60, 30, 3), -30, -13, 30)
    scene.floor(boards(58, 16, 2), -29, -13, 1)
    for u in (-31, 28):
        scene.box((u, 12, 0), (3, 3, 49), WOOD, 4)
        scene.box((u, -15, 0), (3, 3, 56), WOOD, 4)
    for u, ramp, level in ((-27, RED, 2.6), (-13, GRASS, 5.4), (1, GOLD, 2.7), (15, PINK, 2.0)):
        _crate(scene, u, ramp, level)

    def height(v: float) -> float:
        return 60 - 11 * ((v + 17) / 34) ** 2

    # The cloth curves over, so it is laid in narrow strips.
    for v in range(-17, 17):
        cloth = panel(66, 1, lambda x, y: _stripe(x, 4 if v < -9 else 3))
        scene.face(cloth, (-33, v, height(v)), (1, 0, 0), (0, 1, height(v + 1) - height(v)))
        hem = panel(1, 4 + (0, 1, 2, 2, 1, 0)[(16 - v) % 6], _stripe(16 - v, 2))
        scene.right(hem, 33, v + 1, height(v + 0.5))
    scene.left(_valance(66), -33, 17, 49)
    return scene.grounded(35, 19)


def _shaft(u: float, v: float, z: int) -> Color | None:
    radius, turn = math.hypot(u, v), math.atan2(v, u) * 11 / math.tau
    if radius > 14:
        return None
    if radius < 9.5:
        return WATER[6 if 0 < (u + v + 12) % 5 < 1.5 and abs(u - v + 2) < 5 else 2] if z == 8 else None
    if z == 14:
        return STONE[4 if turn % 1 < 0.12 else 7 if int(turn + 11) % 2 else 6]
    if radius < 12:
        return STONE[2]
    course, up = divmod(z, 5)
    stone, along = divmod(turn + course / 2, 1)
    level = 4 + 1.3 * column_light((u - v) / 20)
    return tone(STONE, level - 2 if up == 0 or along < 0.12 else level + chance(int(stone), course) - 0.5)


def well() -> Canvas:
    scene = Scene(BUILDING_ANCHOR)
    for z in range(15):
        scene.layer(z, 14, _shaft)
    for u in (-13, 10):
        scene.box((u, -1, 14), (3, 3, 38), WOOD, 4)
    scene.box((-10, -1, 31), (26, 2, 3), WOOD, 3)
    scene.left(panel(8, 5, lambda x, y: SAND[5 - x % 2 * 2 - (y > 2)]), -4, 2, 35)
    scene.box((16, 0, 27), (1, 1, 7), STONE, 3)
    scene.box((16, 0, 26), (4, 2, 2), WOOD, 5)
    bucket = Canvas()
    bucket.stamp(-3, 0, "...s... ...s... ...s... ..iii.. .i...i. 6111115 5666543 iiiiiii 5544332 .54432.",
                 {"s": SAND[5], "i": STONE[3], **{str(i): color for i, color in enumerate(WOOD)}})
    scene.sprite(bucket, 2, 2, 31)
    scene.face(roofing(32, 24, RED), (-16, 0, 59), (1, 0, 0), (0, 0.5, -0.5))
    scene.left(panel(32, 1, WOOD[2]), -16, 12, 47)
    gable = boards(22, 11)
    gable.pixels = {(x, y): color for (x, y), color in gable.pixels.items() if abs(x - 10.5) < y + 1}
    scene.right(gable, 14, 11, 58)
    for side in (-1, 1):
        scene.face(panel(12, 3, lambda x, y: WOOD[4 - y]), (16, 0, 59), (0, side, -1), (0, 0, -1))
    scene.box((-16, -1, 58), (33, 2, 2), WOOD, 4)
    return scene.grounded(16, 16)
