"""Icons for files, playback, views and status."""

from collections.abc import Iterator

from geometry import arc, bend, box, curve, loop, mirrored, points, turn
from glyph import Glyph

Icons = Iterator[tuple[str, Glyph]]


def files() -> Icons:
    yield "new", Glyph().stroke(loop("5,3 14,3 19,8 19,21 5,21", 2), "12,10 12,16", "9,13 15,13")
    yield "open", Glyph().stroke(
        bend("18.5,10.5 18.5,7 11.5,7 9.3,4.5 3,4.5 3,19.5 8,19.5", 1.8),
        loop("7,11 21.7,11 18.6,19.5 3.9,19.5", 1.3))
    yield "save", Glyph().stroke(
        loop("4,4 16.5,4 20,7.5 20,20 4,20", 2), bend("8,4 8,8.5 14,8.5 14,4", 0.8),
        bend("8,20 8,13.5 16,13.5 16,20", 1))
    yield "image", Glyph().stroke(
        bend("12.5,5 3,5 3,20.5 19.5,20.5 19.5,12", 2.5), bend("5.5,20.3 13.5,12.6 19.4,18.3", 1),
        "18,3 18,9", "15,6 21,6").dot(8.2, 10.3, 1.6)


def editing() -> Icons:
    hook = [points("4,9.5") + arc(14.75, 14.75, 5.25, -90, 90) + points("10,20"), points("8.8,4.5 3.8,9.5 8.8,14.5")]
    yield "undo", Glyph().stroke(*hook)
    yield "redo", Glyph().stroke(*map(mirrored, hook))
    yield "reset", Glyph().stroke(arc(12, 12, 6.5, 160, -135) + points("5.3,9.5"), "5.3,5.3 5.3,9.5 9.5,9.5")
    yield "add", Glyph().stroke("12,5 12,19", "5,12 19,12")
    yield "remove", Glyph().stroke(
        "4,6.6 20,6.6", bend("9,6.6 9,3 15,3 15,6.6", 1.4), bend("5.7,6.6 6.6,21 17.4,21 18.3,6.6", 2),
        "10.2,11 10.2,16.6", "13.8,11 13.8,16.6")
    yield "duplicate", Glyph().stroke(
        box(9, 9, 21, 21, 2.4), bend("15,5.5 15,3 3,3 3,15 5.5,15", 2.4))
    yield "close", Glyph().stroke("6,6 18,18", "18,6 6,18")
    yield "check", Glyph().stroke("4.5,12.7 9.5,17.5 19.5,6.5")
    for name, degrees in (("up", 0), ("right", 90), ("down", 180)):
        yield name, Glyph().stroke(turn(points("6,15 12,9 18,15"), degrees))
    sliders = Glyph()
    for x, y in ((15, 5.4), (8.5, 12), (14, 18.6)):
        sliders.stroke([(3.5, y), (20.5, y)]).dot(x, y, 2.2, erase=True).stroke(arc(x, y, 2.2))
    yield "settings", sliders


def playback() -> Icons:
    yield "play", Glyph().solid(loop("7,4 20.5,12 7,20", 1.2))
    pin = arc(18, 15, 3.9, 145, 395) + points("18,22.2")
    yield "play-here", Glyph().solid(loop("3.2,2.6 14.6,9 3.2,15.4", 1.1)).fill(pin).dot(18, 15, 1.6, erase=True)
    yield "pause", Glyph().fill(box(5.5, 4.5, 10.25, 19.5, 1.4), box(13.75, 4.5, 18.5, 19.5, 1.4))
    yield "step", Glyph().solid(loop("5,5.5 14,12 5,18.5", 1.1)).fill(box(16.6, 4.8, 19.8, 19.2, 1.1))
    yield "step-back", Glyph().solid(loop("19,5.5 10,12 19,18.5", 1.1)).fill(box(4.2, 4.8, 7.4, 19.2, 1.1))
    yield "report", Glyph().stroke("3,20.5 21,20.5").fill(
        box(4.5, 12, 8.3, 17.6, 1), box(10.1, 3.5, 13.9, 17.6, 1), box(15.7, 8, 19.5, 17.6, 1))
    yield "ghost", Glyph().stroke(
        points("5,20.5") + arc(12, 10.5, 7, 180, 360) + points("19,20.5 15.5,17.5 12,20.5 8.5,17.5 5,20.5")).dot(
        9.3, 10.5, 1.4).dot(14.7, 10.5, 1.4)
    yield "stop", Glyph().fill(box(4.8, 4.8, 19.2, 19.2, 2.4))
    yield "restart", Glyph().stroke(
        arc(12, 12, 8.5, 15, 315) + points("20.5,8.5"), "20.5,3.5 20.5,8.5 15.5,8.5")


def _lens() -> Glyph:
    return Glyph().stroke(arc(10.5, 10.5, 7.25), "15.8,15.8 20.75,20.75")


def _eyelids() -> Glyph:
    lid = curve("2.6,12 4.6,7.8 8,5.4 12,5.4 16,5.4 19.4,7.8 21.4,12")
    return Glyph().stroke(lid, turn(lid, 180))


def views() -> Icons:
    yield "search", _lens()
    yield "zoom-in", _lens().stroke("7.5,10.5 13.5,10.5", "10.5,7.5 10.5,13.5")
    yield "zoom-out", _lens().stroke("7.5,10.5 13.5,10.5")
    yield "visible", _eyelids().stroke(arc(12, 12, 2.9))
    yield "hidden", _eyelids().stroke("5.2,2.8 21.2,18.8", width=2.2, erase=True).stroke(
        "3.8,3.8 20.2,20.2", arc(12, 12, 2.9, 45, 225))
    yield "layers", Glyph().stroke(
        loop("12,3 21,7.7 12,12.4 3,7.7", 0.5), bend("3,12.1 12,16.8 21,12.1", 0.5),
        bend("3,16.4 12,21.1 21,16.4", 0.5))
    yield "fit", Glyph().stroke(*(turn(bend("4,9 4,4 9,4", 2), 90 * i) for i in range(4)))
    yield "grid", Glyph().stroke(loop("12,5 22,12 12,19 2,12", 0.8), "7,8.5 17,15.5", "17,8.5 7,15.5")


def status() -> Icons:
    octagon = loop("8.2,3 15.8,3 21,8.2 21,15.8 15.8,21 8.2,21 3,15.8 3,8.2", 0.8)
    yield "error", Glyph().solid(octagon).stroke("8.6,8.6 15.4,15.4", "15.4,8.6 8.6,15.4", width=2.1, erase=True)
    yield "warning", Glyph().solid(loop("12,2.8 21.8,20 2.2,20", 1.5)).stroke(
        "12,8.8 12,13.3", width=2.1, erase=True).dot(12, 17, 1.3, erase=True)
    yield "ok", Glyph().stroke(arc(12, 12, 9), "8,12.3 10.8,15 16,9.3")


def icons() -> Icons:
    for group in (files, editing, playback, views, status):
        yield from group()
