"""Things that the player works or is stopped by: the key, its door, the lever and the spikes."""

import math

from canvas import FEET_X, FEET_Y, Canvas
from palette import GOLD, GRASS, RED, STONE, WOOD, Color
from scene import Scene, panel

_KEY = """
    ...4444... .44544333. .453..333. 443....332 443....332 433....432 .333..432. .33344322. ...3322... ....43....
    ...4432... ....42.... ....42.... ....42.... ....43443. ....43222. ....43.... ....43443. ....32222.
"""

# The rows are skewed a little, so that no spike hides the one behind it.
_SOCKETS = [(8 * i + j, 8 * j - i) for i in (-1, 0, 1) for j in (-1, 0, 1)]


def key(frame: int) -> Canvas:
    art = Canvas()
    top = 51 + (0, -1, -2, -1)[frame]
    art.stamp(27, top, _KEY, {str(i): color for i, color in enumerate(GOLD)})
    for x, y in list(art.pixels):
        if 0 <= (x - 27) + (y - top) - (3, 10, 18, 40)[frame] < 3:
            art.shade(x, y, 2)
    art.outline()
    x, y, shape = ((25, -2, "..w.. ..w.. wwwww ..w.. ..w.."), (26, -1, ".w. www .w."),
                   (37, 12, ".w. www .w."), (38, 12, "w"))[frame]
    art.stamp(x, top + y, shape, {"w": GOLD[5]})
    return art.grounded((8, 7.5, 7, 7.5)[frame])


def _arch(x: int, y: int) -> Color | None:
    across, up = x + 0.5 - 16, 18 - y - 0.5
    if abs(across) < 3 and y < 9:
        return STONE[8 if y == 0 or x == 13 else 5 if y == 8 or x == 18 else 7]
    if up < 0:
        course, down = divmod(y - 18, 8)
        if abs(across) < 10:
            return None
        return STONE[3 if down == 7 else 5 + (course + (x > 16)) % 2 + (down == 0 or x in (0, 26))]
    radius, turn = math.hypot(across, up), math.atan2(up, across) * 7 / math.pi
    if not 10 <= radius <= 16.3:
        return None
    return STONE[3 if abs(turn - round(turn)) < 0.075 else 7 if radius > 15 else 6 - int(turn) % 2]


def _gate() -> Canvas:
    art = panel(20, 42, lambda x, y: WOOD[(5, 4, 3, 1)[x % 4]] if math.hypot(x - 9.5, min(0, y - 10)) < 11 else None)
    for y in (10, 33):
        art.overlay(_strap(y))
    plate = Canvas()
    plate.stamp(7, 16, """.444443. 45333332 433kk332 43kkkk32 43kkkk32 433kk332 433kk332 433kk332 43kkkk32
                          43333332 .222222.""", {"k": GOLD[0], **{str(i): color for i, color in enumerate(GOLD)}})
    art.paste(plate.outline())
    return art


def _strap(top: int) -> Canvas:
    art = Canvas()
    art.paste(panel(20, 3, lambda x, y: STONE[6 if y == 1 and x % 4 == 1 else 3 if y == 0 else 2]), 0, top)
    return art


def door(closed: bool) -> Canvas:
    scene = Scene((FEET_X, FEET_Y))
    front = panel(32, 50, _arch)
    body = Canvas()
    for (x, y), color in front.pixels.items():
        sunlit = y < 14 and x < 19 and math.hypot(x - 15.5, y - 17.5) > 14
        joint = color == STONE[3] and y > 8
        body.put(x, y, STONE[2 if joint else 7 if sunlit else 5 if y < 7 else 3])
    for x, y in ((0, 41), (2, 37), (0, 34), (1, 29), (3, 45), (27, 46)):
        front.stamp(x, y, ".aa. abbc .bc.", {"a": GRASS[7], "b": GRASS[4], "c": GRASS[2]})
    scene.floor(panel(20, 6, lambda x, y: STONE[3 if x in (6, 13) or y == 5 else 5]), -10, -3, 0)
    for step in range(12):
        scene.left(body, -16, step / 2 - 3, 50)
    scene.left(front, -16, 3, 50)
    if closed:
        scene.left(_gate(), -10, 2, 42)
    return scene.grounded(19, 8, 0)


def lever(on: bool) -> Canvas:
    scene = Scene((FEET_X, FEET_Y))
    scene.box((-8, -8, 0), (16, 16, 4), STONE, 5)
    art = scene.picture()
    side, ramp, level = (1, GRASS, 5.4) if on else (-1, RED, 2.6)
    handle = Canvas()
    handle.line((31.5, 73), (31.5 + 9 * side, 58), WOOD[3], 3)
    handle.line((30.5, 73), (30.5 + 9 * side, 58), WOOD[5])
    handle.ball(32 + 10 * side, 56, 4.5, 4.5, ramp, level - on, 1.6 + on)
    handle.rect(30 + 10 * side, 53, 2, 1, GOLD[5])
    art.paste(handle.outline())
    housing = Canvas()
    housing.stamp(25, 70, """....555443.... ..5543333322.. .543333333322. .43333yo33322. 543333oe333221
                             43333333333221 .333333322221. ...22222211...""",
                  {"y": GOLD[4], "o": GOLD[3], "e": GOLD[2], **{str(i): color for i, color in enumerate(STONE)}})
    art.paste(housing.outline())
    return art.grounded(20)


def spikes(raised: bool) -> Canvas:
    def plate(x: int, y: int) -> Color:
        rim = min(x, y, 27 - x, 27 - y)
        return STONE[5 if rim == 0 else 4 if rim == 1 else 2 if 2 in (x, y) else 3]

    scene = Scene((FEET_X, FEET_Y))
    scene.box((-14, -14, 0), (28, 28, 2), STONE, 3)
    scene.floor(panel(28, 28, plate), -14, -14, 2)
    art = scene.grounded(16.5, 16.5)
    colors = {str(i): color for i, color in enumerate(STONE)}
    for u, v in sorted(_SOCKETS, key=sum):
        x, y = (math.floor(c) for c in scene.project(u, v, 2))
        art.stamp(x - 3, y - 2, "..111.. .10701. 1005001 .55554.", colors)
        if raised:
            spike = Canvas()
            spike.stamp(x - 2, y - 9, "..8.. ..8.. ..7.. .874. .863. .763. 87532 76432 65422 .432.", colors)
            art.paste(spike.outline())
    return art
