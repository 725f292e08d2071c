"""Icons for the editing tools of the three games."""

from collections.abc import Iterator

from geometry import Outline, arc, bend, box, curve, loop, mirrored, points, shift, turn
from glyph import FINE, Glyph

Icons = Iterator[tuple[str, Glyph]]


def _slant(outline: Outline) -> Outline:
    """Hand tools are drawn upright, then leant so that the tip is at the bottom left."""
    return turn(outline, 45)


def pointers() -> Icons:
    yield "select", Glyph().stroke(loop("6,3 19,14.2 13.5,14.7 16,19.8 13,21.2 10.4,16 6,19.8", 0.4))
    hand = (points("7.4,14.5") + arc(9.05, 6, 1.65, 180, 360) + arc(12.35, 4.4, 1.65, 180, 360)
            + arc(15.65, 5.6, 1.65, 180, 360) + arc(18.95, 8.4, 1.65, 180, 360)
            + curve("20.6,14.5 20.6,18.6 18,21.2 14,21.2 10.6,21.2 9,20.4 7.2,18.4 6,17 4.6,15.4 3.6,14 "
                    "2.4,12.2 4.4,10.8 5.7,12.4 6.2,13 6.8,13.8 7.4,14.5"))
    yield "pan", Glyph().stroke(shift(hand, -0.2, 0), "10.5,6 10.5,11", "13.8,5 13.8,10.8", "17.1,8 17.1,11.3")
    corner, dash = bend("4,7 4,4 7,4", 1.6), points("10.8,4 13.2,4")
    yield "marquee", Glyph().stroke(*(turn(part, 90 * i) for part in (corner, dash) for i in range(4)))


def paints() -> Icons:
    handle = curve("9.8,13.4 9.8,9 10.2,5 10.6,1.8 10.8,0 13.2,0 13.4,1.8 13.8,5 14.2,9 14.2,13.4")
    tuft = curve("8.2,14.2 5.8,14.2 5.2,16 5,17.4 4.8,18.8 4.2,19.8 3,20.4 6.4,21.6 11.2,21 11.2,17.2 "
                 "11.2,15.6 9.9,14.2 8.2,14.2")
    yield "brush", Glyph().stroke(_slant(handle)).solid(tuft)
    yield "eraser", Glyph().stroke(
        loop("14,3 21.3,10.3 11.6,20 6.7,20 2.6,15.9 2.6,14.4", 1.4), "8,9 15.3,16.3", "10,20 20.5,20")
    tube = bend("9.6,8.5 9.6,19.4 11.6,22 11.6,23.6 12.4,23.6 12.4,22 14.4,19.4 14.4,8.5", 0.8)
    bulb = points("9.9,8") + arc(12, 3, 2.1, 180, 360) + points("14.1,8")
    yield "eyedropper", Glyph().stroke(_slant(tube), _slant(points("7.4,8.3 16.6,8.3"))).solid(_slant(bulb))


def _slab() -> Glyph:
    sides = loop("3,14.5 12,19 21,14.5 21,16.5 12,21 3,16.5")
    return Glyph().stroke("3,14.5 6.6,12.7", "21,14.5 17.4,12.7").solid(sides)


def terrain() -> Icons:
    yield "raise", _slab().stroke("12,13.5 12,2.9", "8.2,6.7 12,2.9 15.8,6.7")
    yield "lower", _slab().stroke("12,2.9 12,12.5", "8.2,8.7 12,12.5 15.8,8.7")
    wedge = loop("8,19.5 21.2,7.8 21.2,16", 0.3)
    yield "ramp", Glyph().stroke(loop("2.6,16 15.8,4.5 21.2,7.8 8,19.5", 0.3)).solid(wedge)
    hatching = ("3,13.6 6.6,9", "5.3,17.8 10.6,11", "12,16.6 19,8.2", "14.2,20 21,11.8")
    yield "cliff", Glyph().stroke(
        loop("12,2.8 21,7.2 21,16.8 12,21.2 3,16.8 3,7.2", 0.6), "3.2,7.3 12,11.6 20.8,7.3", "12,11.6 12,21").stroke(
        *hatching, width=FINE)
    half = points("12,2.8 17,9 14.8,9 19.5,16.5 12,16.5")
    yield "object", Glyph().stroke(half, mirrored(half), "12,16.5 12,21.2")


def _flip(degrees: float) -> Glyph:
    flap = loop("9.8,11 9.8,21 3,21", 0.3)
    head = points("7.2,2.9 4.5,5.6 7.2,8.3")
    parts = (mirrored(flap), head, mirrored(head), points("4.5,5.6 19.5,5.6"))
    return Glyph().solid(turn(flap, degrees)).stroke(*(turn(part, degrees) for part in parts))


def symmetry() -> Icons:
    sail = loop("8.4,6 8.4,18 2.8,18", 0.3)
    dashes = (shift(points("12,0 12,1.8"), 0, y) for y in (3, 8.4, 13.8, 19.2))
    yield "mirror", Glyph().solid(sail).stroke(mirrored(sail), *dashes)
    yield "flip-horizontal", _flip(0)
    yield "flip-vertical", _flip(-90)


def motion() -> Icons:
    yield "path", Glyph().stroke(curve("5,18.5 16,18.5 8,5.5 19,5.5")).stroke(
        "5,18.5 18,18.5", "19,5.5 6,5.5", width=FINE).fill(
        box(2.5, 16, 7.5, 21, 1), box(16.5, 3, 21.5, 8, 1)).dot(19, 18.5, 1.9).dot(5, 5.5, 1.9)
    yield "wave", Glyph().stroke("3,3.5 3,20.5").fill(
        box(6, 4.2, 15, 8, 1.4), box(11, 10.1, 22, 13.9, 1.4), box(8, 16, 17.5, 19.8, 1.4))
    yield "bot", Glyph().stroke(
        box(5, 8, 19, 20.5, 3), "12,8 12,4.5", "2.5,12.7 2.5,15.8", "21.5,12.7 21.5,15.8", "10,17 14,17").dot(
        12, 3.8, 1.7).dot(9.2, 12.8, 1.45).dot(14.8, 12.8, 1.45)


def icons() -> Icons:
    for group in (pointers, paints, terrain, symmetry, motion):
        yield from group()
