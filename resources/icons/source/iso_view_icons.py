"""Icons for the ways to view an isometric map and for its panels."""

from collections.abc import Iterator

from geometry import arc, bend, box, curve, loop, mirrored, points, shift
from glyph import Glyph

Icons = Iterator[tuple[str, Glyph]]


def overlays() -> Icons:
    stump = loop("12,9.4 20.5,13.2 20.5,17.6 12,21.4 3.5,17.6 3.5,13.2", 0.4)
    yield "cutaway", Glyph().solid(stump).fill(loop("12,10.4 18.4,13.2 12,16 5.6,13.2"), erase=True).stroke(
        "3.5,9.2 3.5,6.4 6,5.3", "9.6,3.7 12,2.6 14.4,3.7", "20.5,9.2 20.5,6.4 18,5.3")
    yield "see-through", Glyph().stroke(box(3, 3, 15.5, 15.5, 2), arc(14.6, 14.6, 6.8)).fill(
        points("15.5,15.5") + arc(14.6, 14.6, 6.8, 173, 277))
    drop = curve("12,2.6 10,6 5,9.6 5,14.2") + arc(12, 14.2, 7, 180, 90)
    yield "tint", Glyph().stroke(drop, mirrored(drop), "7,9.6 17,9.6").fill(arc(12, 14.2, 7, -6, 186))
    sole = curve("4.8,13.6 4.4,11.6 3.4,10.4 3.4,7.8 3.4,3.2 10.2,1.8 10.2,8.4 10.2,10.6 9.4,11.6 9.4,13.6")
    heel = points("4.8,15.2 9.4,15.2") + arc(7.1, 16.4, 2.3, 0, 180)
    yield "reach", Glyph().fill(*(shift(part, 0, 3) for part in (sole, heel)),
                                *(shift(mirrored(part), 0, -1.8) for part in (sole, heel)))


def panels() -> Icons:
    yield "minimap", Glyph().stroke(loop("3,6.5 9,4 15,6.5 21,4 21,17.5 15,20 9,17.5 3,20", 0.5), "9,4 9,17.5",
                                    "15,6.5 15,20")
    yield "tileset", Glyph().fill(*(box(x, y, x + 5.2, y + 5.2, 1) for x in (2.6, 9.4, 16.2) for y in (2.6, 9.4, 16.2)))
    yield "type", Glyph().stroke(loop("3,3 12,3 21.6,12.6 12.6,21.6 3,12", 1.8)).dot(8, 8, 1.7)
    yield "field", Glyph().stroke("3,5.5 11,5.5", box(3, 10, 21, 19.5, 2), "7,13.2 7,16.3")
    body = box(4.8, 11, 19.2, 20.8, 2)
    yield "lock", Glyph().solid(body).stroke(bend("7.8,11 7.8,3 16.2,3 16.2,11", 4.2)).stroke(
        "12,14.4 12,17.4", width=2.1, erase=True)
    yield "unlock", Glyph().stroke(shift(body, -2, 0), bend("13,11 13,3 21.2,3 21.2,7.8", 4.1), "10,14.6 10,17.2")


def icons() -> Icons:
    for group in (overlays, panels):
        yield from group()
