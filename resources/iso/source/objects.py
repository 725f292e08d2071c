"""Built things: the pickup, the goal, the start marker and village furniture."""

import math

from canvas import Canvas, column_light, ellipse
from palette import GOLD, GRASS, RED, STONE, WATER, WOOD, Ramp, tone


def drum(art: Canvas, top: int, bottom: int, radius: float, ramp: Ramp, level: int) -> None:
    for y in range(bottom, top, -1):
        for px, py, nx, _ in ellipse(32, y, radius, radius / 2):
            art.put(px, py, tone(ramp, level - 2 + 1.3 * column_light(nx)))
    art.disc(32, top, radius, radius / 2, ramp[level])


def _post(art: Canvas, top: int, bottom: int) -> None:
    for dx, level in enumerate((5, 4, 3, 2)):
        art.rect(30 + dx, top, 1, bottom - top - (dx in (0, 3)), WOOD[level])


def gem(frame: int) -> Canvas:
    art = Canvas()
    girdle = 58 + (0, -1, -2, -1)[frame]
    # The stone turns by one facet per loop, so the fourth frame leads back into the first.
    for facet in range(6):
        start = (facet + (frame + 0.5) / 4) * math.tau / 6
        middle, end = start + math.tau / 12, start + math.tau / 6
        if math.cos(middle) <= 0:
            continue
        a, b = 8.4 * math.sin(start), 8.4 * math.sin(end)
        away = abs(math.remainder(middle + 0.75, math.tau))
        art.polygon(((32 + a, girdle), (32 + b, girdle), (32, girdle + 12)), tone(GOLD, 4.1 - 1.7 * away))
        art.polygon(((32 + a, girdle), (32 + b, girdle), (32 + b / 2, girdle - 6), (32 + a / 2, girdle - 6)),
                    tone(GOLD, 5 - 1.6 * away))
    for x in range(24, 40):
        art.shade(x, girdle - 1, 1)
        art.shade(x, girdle - 6, 1)
    art.outline()
    x, y, shape = ((25, -8, "..w.. ..w.. wwwww ..w.. ..w.."), (26, -7, ".w. www .w."),
                   (39, 4, ".w. www .w."), (40, 4, "w"))[frame]
    art.stamp(x, girdle + y, shape, {"w": GOLD[5]})
    return art.grounded((8, 7.5, 7, 7.5)[frame])


def banner(frame: int) -> Canvas:
    art = Canvas()
    drum(art, 77, 80, 7, STONE, 6)
    art.rect(31, 28, 1, 50, WOOD[5])
    art.rect(32, 28, 1, 50, WOOD[3])
    art.ball(32, 27, 3, 3, GOLD, 3)
    emblem = "...#... ..###.. ####### .#####. ..###.. .##.##.".split()
    for i in range(25):
        phase = i / 3.2 - frame * math.tau / 4
        lift = round(math.sin(phase) * min(2.2, i / 4) + i / 10)
        fold = -1 if math.cos(phase) < -0.45 else 1 if math.cos(phase) > 0.85 else 0
        for j in range(17):
            if i > 18 + abs(j - 8) * 0.9:
                continue
            gilt = j in (1, 15) or (5 <= j < 11 and 5 <= i < 12 and emblem[j - 5][i - 5] == "#")
            art.put(33 + i, 32 + j + lift, (GOLD if gilt else RED)[3 + fold])
    for y in (33, 47):
        art.rect(31, y, 2, 1, GOLD[4])
    return art.outline().grounded(11)


def start_marker() -> Canvas:
    art = Canvas()
    drum(art, 79, 81, 19, STONE, 6)
    for x, y, nx, ny in ellipse(32, 79, 19, 9.5):
        radius, angle = math.hypot(nx, ny), math.atan2(ny, nx)
        if radius > 0.8:
            joint = abs(math.sin(angle * 4 + 1.57)) < 0.16
            art.put(x, y, STONE[4 if joint else 7 if nx + ny < 0 else 6])
        elif radius > 0.42:
            art.put(x, y, WATER[(6, 8, 9, 8, 6)[min(4, int((radius - 0.42) / 0.076))]])
        else:
            art.put(x, y, WATER[9] if abs(nx) + abs(ny) < 0.24 else STONE[2])
    return art.outline().grounded(21)


def signpost() -> Canvas:
    art = Canvas()
    _post(art, 50, 82)
    for top, side, length in ((54, 1, 15), (65, -1, 12)):
        board = Canvas()
        for i in range(-9, length):
            trim = max(0, i - length + 5)
            x = 32 + side * i
            for j in range(trim, 9 - trim):
                letter = j == 4 and -6 <= i < length - 5 and i % 5 != 3
                level = 2 if letter else 6 if j == trim else 3 if j == 8 - trim else 5
                board.put(x, top + j - side * i * side // 8, WOOD[level])
        art.overlay(board, 2, -2)
    return art.outline().grounded(11)


def barrel() -> Canvas:
    art = Canvas()
    for height in range(20):
        radius = 8.4 + 2 * math.sin(math.pi * height / 19)
        for x, y, nx, _ in ellipse(32, 80 - height, radius, radius / 2):
            if height in (3, 4, 14, 15):
                art.put(x, y, tone(STONE, 3 + 1.8 * column_light(nx) + (height in (4, 15))))
            else:
                seam = any(x == math.floor(32 + radius * at) for at in (-0.62, -0.2, 0.25, 0.68))
                art.put(x, y, tone(WOOD, 3.4 + 1.3 * column_light(nx) - seam))
    art.disc(32, 61, 8.6, 4.4, WOOD[6])
    art.disc(32, 61, 7, 3.2, WOOD[2])
    for x, y, _, _ in ellipse(32, 61.6, 6.6, 2.7):
        art.put(x, y, WOOD[3 if (x + 2 * y) % 7 == 0 else 4])
    return art.outline().grounded(14)


def lantern() -> Canvas:
    art = Canvas()
    drum(art, 76, 80, 5, STONE, 6)
    _post(art, 33, 77)
    art.line((34, 44), (39, 39), WOOD[2], 2)
    for dy, level in enumerate((5, 4, 2)):
        art.rect(27, 36 + dy, 21, 1, WOOD[level])
    art.stamp(39, 39, """....d.... ....d.... ...ccd... ..cccdd.. cccccdddd .dyyyyod. .dywwyod. .dywwyod. .dywwyod.
                        .doyyood. .dooooed. ..ccddd.. ....d....""",
              {"c": STONE[3], "d": STONE[1], "w": GOLD[5], "y": GOLD[4], "o": GOLD[3], "e": GOLD[2]})
    art.rect(33, 46, 1, 6, WOOD[4])
    return art.outline().grounded(11)


def pillar() -> Canvas:
    art = Canvas()
    art.polygon(((17, 75), (32, 75), (32, 87.5), (17, 80)), STONE[5])
    art.polygon(((47, 75), (32, 75), (32, 87.5), (47, 80)), STONE[3])
    art.polygon(((17, 75), (32, 67.5), (47, 75), (32, 82.5)), STONE[6])
    shaft = Canvas()
    drum(shaft, 72, 74, 10, STONE, 7)
    for i, level in enumerate("6787687676564543"):
        x, nx = 24 + i, (i - 7.5) / 8
        bulge = round(4 * math.sqrt(1 - nx * nx))
        broken = 38 + int("2100011345567778"[i])
        for y in range(broken - bulge + 1, 72 + bulge):
            if y < broken + bulge:
                shaft.put(x, y, STONE[8 if y == broken + bulge - 1 else 5 if i in (7, 8) else 6])
            else:
                shaft.put(x, y, tone(STONE, int(level) - 1 - 2 * (y - bulge == 58)))
    art.overlay(shaft, 2)
    ivy = Canvas()
    for x, y in ((36, 53), (33, 57), (29, 59), (25, 62), (23, 66), (27, 68), (23, 72), (20, 75), (26, 75)):
        ivy.stamp(x, y, ".aa. abbc .bc.", {"a": GRASS[7], "b": GRASS[4], "c": GRASS[2]})
    art.overlay(ivy)
    return art.outline().grounded(20)
