"""Icons for the boat race."""

from collections.abc import Iterator

from geometry import box, curve, loop, mirrored, oval, points
from glyph import FINE, Glyph

Icons = Iterator[tuple[str, Glyph]]


def course() -> Icons:
    yield "gate", Glyph().stroke("4.5,3 4.5,18", "19.5,3 19.5,18", "12,21 12,11", "8.6,14 12,10.6 15.4,14").solid(
        box(4.5, 3.6, 19.5, 5.6)).dot(4.5, 19, 2.6).dot(19.5, 19, 2.6)
    high = curve("12,8 11.5,2.6 7,1.2 4,4.4 7.6,4.4 9.4,5.8 12,8")
    low = curve("12,8 7.6,4.8 3.6,8 4,12.4 6.4,9.6 8.6,8.6 12,8")
    yield "island", Glyph().fill(high, low, mirrored(high), mirrored(low)).stroke(
        curve("12,7.5 13.2,10.5 13.2,14 12,17.5")).solid(curve("3,20.6 7,15.6 17,15.6 21,20.6") + points("3,20.6"))
    dice = Glyph().stroke(box(3.5, 3.5, 20.5, 20.5, 3.5))
    for x, y in points("8.2,8.2 15.8,8.2 12,12 8.2,15.8 15.8,15.8"):
        dice.dot(x, y, 1.55)
    yield "dice", dice
    yield "pin", Glyph().stroke("7.5,3 16.5,3", loop("9.2,3 14.8,3 14.8,9.5 18.5,15 5.5,15 9.2,9.5", 0.8),
                                "12,15 12,21.5")


def views() -> Icons:
    ring = (oval(12, 14.4, 9.7, 4.8, 212, 92), oval(12, 14.4, 9.7, 4.8, -32, 62))
    cube = Glyph().solid(loop("12,2.4 16.6,4.9 16.6,10.7 12,13.2 7.4,10.7 7.4,4.9", 0.3)).stroke(
        "6,4.4 12,7.6 18,4.4", "12,7.6 12,14.5", width=FINE, erase=True)
    yield "orbit", cube.stroke(*ring, "9.4,16.5 12.2,19.2 9.4,21.9")


def icons() -> Icons:
    for group in (course, views):
        yield from group()
