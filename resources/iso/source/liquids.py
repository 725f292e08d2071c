"""Animated flat tiles, each a loop of four frames."""

import math
from random import Random

import ground
from canvas import Canvas
from palette import DIRT, GOLD, RED, WATER

_WAVES = ("............ ....4444.... ..44....44.. ............",
          "....4554.... ..44....44.. 44..2222..44 ............",
          ".....455.... ...44...44.. .44.2222..44 ...2....2...",
          "............ ......44.... ....4...44.. ....2222....")
_GLINTS = ("..... ..6.. .696. ..6.. .....", "..... ..9.. 69a96 ..9.. .....", "..... ..... .575. ..... .....", ".")
_BUBBLES = ("....... ....... ...y... ..yoo.. .......", "....... ..wyo.. .yyooe. .yooee. ..rrr..",
            ".w...y. ...w... y.rrr.y yrrrrry .yyyyy.", "....... ....... ..ooo.. .o...o. ..ooo..")
_CRUSTS = ((4, 5), (17, 2), (27, 10), (13, 14), (3, 20), (22, 23), (11, 27))


def sparkling_water(frame: int) -> Canvas:
    tile = ground.Tile(WATER[3])
    key = {f"{i:x}": color for i, color in enumerate(WATER)}
    for i, (x, y) in enumerate(ground.scatter(Random(5), 11)):
        tile.stamp(x - 6, y - 2, _WAVES[(frame + i) % 4], key)
    for i, (x, y) in enumerate(ground.scatter(Random(9), 4)):
        tile.stamp(x - 2, y - 2, _GLINTS[(frame + i) % 4], key)
    return tile


def lava(frame: int) -> Canvas:
    tile = ground.Tile(RED[3])
    for x, y in ground.DIAMOND:
        u, v = ground.plan(x, y)
        a, b, phase = u * math.tau / 32, v * math.tau / 32, frame * math.tau / 4
        crust, gap = ground.cells(u + 1.2 * math.sin(2 * b), v + 1.2 * math.sin(2 * a + 1), _CRUSTS, (32, 32))
        heat = gap - 0.6 * math.sin(a + b - phase) - 0.3 * math.sin(2 * a - b + phase)
        bands = ((0.1, GOLD[4]), (1, GOLD[3]), (2, RED[4]), (3.8, RED[3]), (5.6, RED[2]))
        cooled = RED[2] if crust % 3 == 2 else DIRT[1] if gap > 8 else RED[1]
        tile.put(x, y, next((color for limit, color in bands if heat < limit), cooled))
    key = {"w": GOLD[5], "y": GOLD[4], "o": GOLD[3], "e": GOLD[2], "r": RED[2]}
    for i, (x, y) in enumerate(((18, 14), (38, 16))):
        tile.stamp(x, y, _BUBBLES[(frame + 2 * i) % 4], key)
    return tile


def liquid_row() -> list[Canvas]:
    return [draw(frame) for draw in (sparkling_water, lava) for frame in range(4)]
