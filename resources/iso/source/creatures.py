"""The patrolling enemies, each a loop of four frames."""

import math

from canvas import Canvas, ellipse, sphere_light
from palette import BLUE, GOLD, PINK, RED, STONE, tone

_FACE = {"k": PINK[0], "y": GOLD[4], "o": GOLD[3], "w": PINK[6], "r": RED[3], "d": RED[1]}


def slime(frame: int) -> Canvas:
    half, height, lift = ((15, 17, 0), (12, 24, 2), (13, 21, 8), (13.5, 20, 2))[frame]
    art = Canvas()
    bottom = 85 - lift
    belly = bottom - (6, 9, 9, 7)[frame]
    top = bottom - height
    for radius, lower in ((belly - top, False), (bottom - belly, True)):
        for x, y, nx, ny in ellipse(32, belly, half, radius):
            if (ny > 0) == lower:
                light = sphere_light(nx * 0.9, (y - top) / height * 1.7 - 0.9)
                # Light that comes through the lower rim makes it read as jelly.
                through = lower and 0.62 < nx * nx + ny * ny < 0.85 and nx > -0.2
                art.put(x, y, PINK[2] if through else tone(PINK, 1.6 + 1.5 * light))
    for dx, dy in ((-9, -1), (-2, -4), (6, -1)):
        art.stamp(32 + dx, top + dy, ".a. .ab aab aab abb", {"a": PINK[3 - (dx > 0)], "b": PINK[2 - (dx > 0)]})
    art.stamp(25, top + 3, "..ww .wp. wp..", {"w": PINK[6], "p": PINK[4]})
    eyes = top + (height - 11) // 2 + 2
    art.stamp(23, eyes, "kk...........kk kykk.......kkyk kyyykk...kkyyyk .kyoky...ykoyk. ..kkk.....kkk..", _FACE)
    jaw = ".wkdddddkw. ..kdrrrdk.. ...kkkkk..." if frame else ".w.......w."
    art.stamp(25, eyes + 6, ".kkkkkkkkk. kwwkkwkkwwk " + jaw, _FACE)
    for x, y in (((13, 82), (48, 83)), (), ((28, 80), (36, 82)), ())[frame]:
        art.stamp(x, y, "ab bc", {"a": PINK[4], "b": PINK[2], "c": PINK[1]})
    return art.outline().grounded((17, 14, 11, 14)[frame])


def _leg(hip: tuple[int, int], side: int, phase: float) -> Canvas:
    """Side 1 is the near one, which points down-right."""
    art = Canvas()
    stride, lift = 2.2 * math.cos(phase), max(0.0, 2 * math.sin(phase))
    knee = (hip[0] + 5 * side - stride / 2, hip[1] - lift + (1 if side > 0 else -3))
    art.line(hip, knee, STONE[2], 2)
    art.line(knee, (knee[0] + 2 * side - stride, knee[1] + 5 + stride / 2), STONE[2])
    art.put(*knee, STONE[4])
    return art.outline()


def beetle(frame: int) -> Canvas:
    art = Canvas()
    bob = frame % 2
    for side, hips in ((-1, ((27, 72), (22, 75))), (1, ((42, 75), (37, 79), (30, 81)))):
        for i, hip in enumerate(hips):
            art.paste(_leg(hip, side, -frame * math.tau / 4 + (i + (side < 0)) * math.pi))
    shell = Canvas()
    for x, y, nx, ny in ellipse(34, 72 - bob, 12, 8.5):
        shell.put(x, y - round(nx * 2.4), tone(BLUE, 1.8 + 1.8 * sphere_light(nx, ny)))
    shell.line((26, 71 - bob), (31, 66 - bob), BLUE[1])
    shell.line((31, 66 - bob), (40, 63 - bob), BLUE[1])
    bone = {"w": STONE[8], "b": STONE[6], "s": STONE[4], "k": BLUE[0], "r": RED[3]}
    for x, y, shape in ((35, 56, "..r. ..r. .wb. .wb. wwbs wbbs .kk."), (27, 58, "r... rr.. wb.. wwb. wwbs wbbs .kk."),
                        (42, 60, "....r ...rr ..wb. .wbs. wbbs. kbs.. .k..."),
                        (33, 65, "..r. ..r. .wb. wwbs wbbs .kk."), (40, 69, "....r ..wbr wwbs. wbs.. kk...")):
        shell.stamp(x, y - bob, shape, bone)
    art.paste(shell.outline())
    head = Canvas()
    head.ball(24, 78, 6, 5, STONE, 1.7, 1.4)
    head.stamp(19, 76, "r......rr yr...ryr. .r...rr..", {"r": RED[3], "y": GOLD[4]})
    head.stamp(14 + bob, 79, "..wb wwb. wb.. w... .w..", bone)
    head.stamp(19 - bob, 82, "....wb ....wb w..wb. .wbs..", bone)
    art.paste(head.outline())
    return art.grounded(18)
