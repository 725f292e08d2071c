"""Places that the player makes for: the checkpoint brazier and the exit portal."""

import math

from canvas import FEET_X, FEET_Y, Canvas, column_light, ellipse
from objects import drum
from palette import BLUE, GOLD, GRASS, PINK, RED, STONE, WATER, tone
from scene import Scene

_FLAME = """
    .......r........ .......rr....... ......rer....... ......reer...... .....reeer...r.. ..r..reoeer..r..
    ..r.reeooer.rr.. .rr.reoooeerer.. .rerreooooeeer.. .reeeooyooeeeer. rreeooyyyooeoer. reeoooyyyyoooerr
    reeooyywyyyooeer reooyywwwyyyooer reooyywwwwyyooer .reoyywwwwyyoer. ..eooywwwwyooe.. ....oyywwyyo....
"""


def brazier(lit: bool) -> Canvas:
    scene = Scene((FEET_X, FEET_Y))
    scene.box((-7, -7, 0), (14, 14, 4), STONE, 5)
    art = Canvas()
    drum(art, 74, 76, 6, STONE, 7)
    drum(art, 62, 73, 4.5, STONE, 7)
    bowl = Canvas()
    for x, y, nx, ny in ellipse(32, 56, 11, 10):
        if ny > 0:
            bowl.put(x, y, tone(STONE, 2.3 + 1.3 * column_light(nx) - (ny > 0.8)))
    for x, y, nx, _ in ellipse(32, 56, 11.5, 5):
        bowl.put(x, y, tone(GOLD, 1.9 + lit + column_light(nx)))
    bowl.disc(32, 55.5, 9, 3.4, RED[2] if lit else STONE[0])
    for x, y in ((31, 52), (26, 53), (35, 54), (29, 55), (33, 56)):
        bowl.stamp(x, y, ".ab. abbc .cc.", dict(zip("abc", (GOLD[3], RED[3], RED[1]) if lit else STONE[3:0:-1])))
    art.overlay(bowl, 2)
    plinth = scene.picture()
    plinth.paste(art.outline())
    if lit:
        plinth.stamp(24, 40, _FLAME,
                     {"r": RED[3], "e": RED[4], "o": GOLD[3], "y": GOLD[4], "w": GOLD[5]})
        for x, y in ((27, 38), (36, 36), (37, 40)):
            plinth.put(x, y, GOLD[4])
    return plinth.grounded(18)


def _ring(frame: int) -> Canvas:
    art = Canvas()
    for dx, dy in ((3, -2), (2, -1), (1, -1)):
        for x, y, nx, ny in ellipse(31 + dx, 55 + dy, 21, 25):
            art.put(x, y, STONE[6 if nx + ny < -0.6 else 4 if ny < -0.75 else 2])
    for x, y, nx, ny in ellipse(31, 55, 21, 25):
        radius, turn = math.hypot(nx, ny), math.atan2(ny, nx) * 10 / math.tau
        bevel = -(nx + ny) * (1 if radius > 0.93 else -1.6 if radius < 0.77 else 0)
        joint = abs(turn - round(turn)) < 0.045
        art.put(x, y, STONE[2] if joint else tone(STONE, 4.8 + math.floor(turn) % 2 * 0.7 - 0.6 * nx + bevel))
    for i in range(4):
        angle = (i + 0.5) * math.tau / 4 + (-0.16 if i % 2 else 0.16)
        art.stamp(round(29.5 + 18 * math.cos(angle)), round(53.5 + 21.4 * math.sin(angle)), ".a. aba .a.",
                  {"a": WATER[7 if i == frame else 4], "b": WATER[10 if i == frame else 8]})
    art.stamp(27, 28, "88888886 87777764 877ab764 87abbc64 .77bc74. .777764. .555544.",
              {"a": WATER[10], "b": WATER[7], "c": WATER[4], **{str(i): color for i, color in enumerate(STONE)}})
    return art


def portal(frame: int) -> Canvas:
    art = Canvas()
    drum(art, 78, 81, 21, STONE, 6)
    art.disc(32, 81, 12, 4.5, BLUE[4])
    art.disc(32, 81, 8, 3, WATER[9])
    ring = _ring(frame)
    glow = (BLUE[0], BLUE[1], BLUE[2], BLUE[3], WATER[7], WATER[9], WATER[10])
    for x, y, nx, ny in ellipse(31, 55, 15, 18.5):
        radius = math.hypot(nx, ny)
        # Three arms move on by one arm in a loop.
        arm = math.sin(3 * math.atan2(ny, nx) + 9 * radius + frame * math.tau / 4)
        level = 5.9 - 4.6 * radius + 1.6 * arm * min(1, 3 * radius)
        ring.put(x, y, BLUE[0] if radius > 0.94 else PINK[3] if arm > 0.8 and radius > 0.68 else tone(glow, level))
    for x, y in ((13, 66), (16, 70), (19, 74), (15, 75), (43, 73)):
        ring.stamp(x, y, ".aa. abbc .bc.", {"a": GRASS[7], "b": GRASS[4], "c": GRASS[2]})
    art.outline().paste(ring.outline())
    for i, (x, y) in enumerate(((6, 52), (54, 38), (11, 34), (56, 66))):
        age = (frame + i) % 4
        art.stamp(x, y - 2 * age, ("... .a.", ".a. aba .a.", "... .b.", ".")[age], {"a": WATER[8], "b": WATER[10]})
    return art.grounded(24)
