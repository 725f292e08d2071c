"""Icons for the tools that change an isometric map."""

from collections.abc import Iterator

from geometry import Outline, arc, bend, box, curve, loop, mirrored, oval, points, shift, turn
from glyph import FINE, Glyph

Icons = Iterator[tuple[str, Glyph]]


def _sparkle(x: float, y: float, radius: float) -> Outline:
    spike = [(x, y - radius), (x + radius * 0.3, y - radius * 0.3)]
    return [p for i in range(4) for p in turn(spike, 90 * i, x, y)]


def painting() -> Icons:
    yield "line", Glyph().stroke("5,19 19,5").dot(5, 19, 2.5).dot(19, 5, 2.5)
    yield "rectangle", Glyph().stroke(box(3, 5.5, 21, 18.5, 1.2))
    drop = curve("19.6,13.4 18.4,15.6 17.4,17 17.4,18.4 17.4,21.3 21.8,21.3 21.8,18.4 21.8,17 20.8,15.6 19.6,13.4")
    yield "bucket", Glyph().stroke(loop("10.5,4.5 18,12 10.5,19.5 3,12", 1.2), "10.5,4.5 8,2.4").fill(
        points("3.5,12 17.5,12 10.5,19"), drop)
    yield "ellipse", Glyph().stroke(oval(12, 12, 9.5, 6.8))
    scatter = Glyph()
    for x, y, radius in ((5.5, 6, 2.3), (13, 3.8, 1.4), (19.5, 7.5, 2), (12, 11.5, 2.3), (4, 14, 1.4),
                         (8.8, 19.5, 2), (17.8, 17.8, 2.6)):
        scatter.dot(x, y, radius)
    yield "scatter", scatter
    knob = points("10.2,13") + arc(12, 6, 3.3, 125, 415) + points("13.8,13")
    yield "stamp", Glyph().stroke(knob, "5,21 19,21").solid(bend("4,17 4,13.2 20,13.2 20,17", 2.2) + points("4,17"))
    yield "wand", Glyph().stroke("3.8,20.2 12.4,11.6", width=2.6).fill(
        _sparkle(16.5, 7.5, 6), _sparkle(7, 5.5, 3.3), _sparkle(18.5, 17, 3.3))
    yield "same-tile", Glyph().solid(box(3.5, 3.5, 10, 10, 1), box(14, 14, 20.5, 20.5, 1)).stroke(
        box(14, 3.5, 20.5, 10, 1), box(3.5, 14, 10, 20.5, 1))
    patch = curve("12,3 17,1.6 22,4.4 21,10 20.6,12.4 22.4,15 20.6,18.2 18.4,22 14.6,20.4 12,20.6 "
                  "7,22.4 2,19.6 3,14 3.4,11.6 1.6,9 3.4,5.8 5.6,2 9.4,3.8 12,3")
    blade = curve("12,16.6 11,14 9.6,11.6 6.4,10 7.8,12 8.4,14 8.6,16.6")
    yield "terrain", Glyph().stroke(patch).fill(
        blade, mirrored(blade), curve("10.2,16.6 10.4,13 10.8,9.6 12,6.4 13.2,9.6 13.6,13 13.8,16.6"))


def sculpting() -> Icons:
    ground = "3,20.5 21,20.5"
    hill = curve("2.8,16 8,16 7.5,5 12,5 16.5,5 16,16 21.2,16")
    yield "smooth", Glyph().stroke(hill, ground)
    yield "roughen", Glyph().stroke("2.8,15.5 6,8.5 9,14.5 12.4,4 15.6,15.5 18.4,9.5 21.2,14", ground)
    arrow = (points("7,3 7,11.5"), points("4,8.5 7,11.5 10,8.5"))
    yield "flatten", Glyph().stroke(*arrow, *map(mirrored, arrow)).solid(loop("5.5,16 18.5,16 21,20.5 3,20.5", 0.4))
    head = points("14.3,6.2 17.5,3 20.7,6.2")
    yield "set-height", Glyph().stroke(
        box(3.5, 3, 10.5, 21, 1.4), "3.5,7.5 6.8,7.5", "3.5,12 6.8,12", "3.5,16.5 6.8,16.5", "17.5,3 17.5,21",
        head, turn(head, 180, 17.5, 12))
    ripple = curve("3,0 5.5,0 6.5,-1 7.5,-2.4 9.5,0.8 14.5,0.8 16.5,-2.4 17.5,-1 18.5,0 21,0")
    yield "water", Glyph().stroke(*(shift(ripple, 0, y) for y in (7.2, 13.2, 19.2)))
    yield "landscape", Glyph().stroke(
        loop("2.4,20 9,6 13.6,15.4 16.4,11.6 21.6,20", 0.7), "6.6,11.6 9,13.6 11.4,11.6").dot(18, 5.6, 2.4)
    cable = curve("2.2,11.5 4.4,10.4 5.8,7.6 6.5,4.5 8,13.2 16,13.2 17.5,4.5 18.2,7.6 19.6,10.4 21.8,11.5")
    yield "bridge", Glyph().stroke(cable, "6.5,4 6.5,20", "17.5,4 17.5,20", "2.2,15.8 21.8,15.8").stroke(
        "12,11 12,15.8", width=FINE)


def marking() -> Icons:
    hook = points("9.5,7.8") + arc(5.5, 12, 4.2, 270, 90) + points("9.5,16.2")
    yield "link", Glyph().stroke(*(turn(part, -45) for part in (hook, mirrored(hook), points("7.5,12 16.5,12"))))
    # The flag tells it from the marquee.
    corner, dash = bend("3,6.4 3,3 6.4,3", 1.6), points("10.6,3 13.4,3")
    yield "zone", Glyph().stroke(*(turn(part, 90 * i) for part in (corner, dash) for i in range(4))).stroke(
        "8.6,7.8 8.6,17").fill(loop("8.6,6.9 17,6.9 14.8,10 17,13.1 8.6,13.1", 0.3))
    corners = "10.5,4 20,8 17.5,19.5 6.5,19 4,10"
    polygon = Glyph().stroke(loop(corners))
    for x, y in points(corners):
        polygon.dot(x, y, 2.2)
    yield "polygon", polygon
    track = points("5,19") + arc(16.5, 15.6, 3.4, 90, -90) + arc(7.5, 8.8, 3.4, 90, 270) + points("20,5.4")
    yield "route", Glyph().stroke(track, "17.2,2.4 20.2,5.4 17.2,8.4").dot(5, 19, 2.5)
    yield "collision", Glyph().stroke(box(3, 4.5, 21, 19.5, 1.4)).stroke(
        "3,9.5 21,9.5", "3,14.5 21,14.5", "12,4.5 12,9.5", "8,9.5 8,14.5", "16,9.5 16,14.5", "12,14.5 12,19.5",
        width=FINE)


def transforms() -> Icons:
    # The tile tells them from undo, redo and restart.
    tile = box(3, 12, 11.8, 20.8, 1.2)
    sweep = (points("7,5") + arc(11.5, 12, 7, 270, 360) + points("18.5,14"), points("15.4,11.2 18.5,14.3 21.6,11.2"))
    yield "rotate-left", Glyph().solid(mirrored(tile)).stroke(*map(mirrored, sweep))
    yield "rotate-right", Glyph().solid(tile).stroke(*sweep)
    angle = bend("6.5,2.5 6.5,17.5 21.5,17.5", 1.8)
    yield "crop", Glyph().stroke(angle, turn(angle, 180))


def icons() -> Icons:
    for group in (painting, sculpting, marking, transforms):
        yield from group()
