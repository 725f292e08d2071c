"""Poses the hero: a drawn head and body, with limbs swung along the facing direction."""

import math
from typing import NamedTuple

from canvas import Canvas
from hero_parts import BODIES, HEADS, KEY, MODELLED
from palette import BLUE, SKIN, STONE, WOOD, shift


class Pose(NamedTuple):
    """Pairs hold one value for each side of the body; lengths are in pixels."""
    bob: int = 0
    nod: int = 0
    stride: tuple[float, float] = (0, 0)
    lift: tuple[int, int] = (0, 0)
    hands: tuple[int, int] = (0, 0)
    spread: int = 0


_POSES = (
    Pose(),
    Pose(bob=1),
    Pose(bob=1, stride=(4, -4)),
    Pose(stride=(1.5, -2), lift=(0, 2)),
    Pose(stride=(-2, 2), lift=(0, 3)),
    Pose(bob=1, stride=(-4, 4)),
    Pose(stride=(-2, 1.5), lift=(2, 0)),
    Pose(stride=(2, -2), lift=(3, 0)),
    Pose(bob=-2, stride=(3, -2), lift=(4, 1), hands=(3, 3), spread=2),
    Pose(bob=-1, nod=-1, stride=(-1, 2), lift=(1, 2), hands=(8, 8), spread=4),
)


def _part(art: str, top: int, mirrored: bool) -> Canvas:
    letters = {(24 - x if mirrored else 7 + x, top + y): letter
               for y, row in enumerate(art.split()) for x, letter in enumerate(row) if letter != "."}
    part = Canvas()
    for (x, y), letter in letters.items():
        light, dark = MODELLED.get(letter, (0, 0))
        steps = 0
        if (x + 1, y) not in letters or (x > 16 and (x + 2, y) not in letters):
            steps = dark
        elif x < 16 and ((x, y - 1) not in letters or (x - 2, y) not in letters):
            steps = light
        part.put(x, y, shift(KEY[letter], steps))
    return part


def _frame(facing: int, pose: Pose) -> Canvas:
    view, mirrored = min(facing, 8 - facing), facing > 4
    ahead_x, ahead_y = -math.sin(facing * math.tau / 8), math.cos(facing * math.tau / 8)
    legs: list[tuple[float, Canvas]] = []
    far_arms, near_arms = Canvas(), Canvas()
    for i, side in enumerate((-1, 1)):
        out_x, depth = side * ahead_y, -side * ahead_x
        far = depth < -0.1
        stride = pose.stride[i]

        leg = Canvas()
        hip = 15.5 + (1.3 if view % 2 and stride else 2.5) * out_x - 0.9 * depth * ahead_x * (view == 2)
        x = round(hip + stride * ahead_x - 1)
        y = 40 + round(stride * ahead_y * 0.36) - far - pose.lift[i]
        leg.line((hip, 35 + pose.bob), (x + 1, y - 1), BLUE[1 if far else 2], 3)
        boot = "aab bbc ccc" if view in (0, 4) else ".aab abbb cccc" if not mirrored else "aab. abbb cccc"
        leg.stamp(x - (0 < facing < 4), y, boot, {"a": WOOD[4 - far], "b": WOOD[3 - far], "c": WOOD[2 - far]})
        legs.append((depth, leg.outline()))

        arm = far_arms if far else near_arms
        shoulder = (15.5 + 5.2 * out_x, 29 + pose.bob)
        reach = -1.5 * pose.spread * depth * (view == 2) if pose.spread else -stride * 0.9
        # In profile a fully raised hand would vanish against the face.
        raised = min(pose.hands[i], 3) if view == 2 else pose.hands[i]
        hand = (15.5 + (6.4 + pose.spread) * out_x + reach * ahead_x,
                33.4 + pose.bob + reach * ahead_y * 0.4 - abs(reach * ahead_x) * 0.3 - raised - far)
        arm.line(shoulder, hand, STONE[5 if far else 7 if out_x > 0.9 else 8], 2)
        arm.stamp(math.floor(hand[0]), math.floor(hand[1]), "aa bb", {"a": SKIN[3 - far], "b": SKIN[2 - far]})

    art = far_arms.outline()
    for _, leg in sorted(legs, key=lambda entry: entry[0]):
        art.paste(leg)
    body = _part(BODIES[view], 27 + pose.bob, mirrored)
    body.overlay(_part(HEADS[view], 10 + pose.bob + pose.nod, mirrored))
    if pose.nod < 0:
        body.rect(14, 26 + pose.bob, 4, 1, SKIN[1])
    art.paste(body.outline())
    for pixel, color in near_arms.pixels.items():
        art.put(*pixel, color)
    # The sleeve is inked only near the hand, so that it does not blot out the tunic.
    for pixel, color in near_arms.outline().pixels.items():
        if pixel not in art.pixels or pixel[1] > 31 + pose.bob:
            art.put(*pixel, color)
    return art


def hero_rows() -> list[list[Canvas]]:
    return [[_frame(facing, pose) for pose in _POSES] for facing in range(8)]
