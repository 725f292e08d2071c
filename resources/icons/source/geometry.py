"""Outlines as lists of points. The y axis points down, so angles run clockwise."""

import math

Point = tuple[float, float]
Outline = list[Point]


def points(text: str) -> Outline:
    """Parse pairs written as "x,y x,y"."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def mix(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def polar(origin: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return origin[0] + radius * math.cos(angle), origin[1] + radius * math.sin(angle)


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Outline:
    return [polar((x, y), radius, start + (end - start) * i / 64) for i in range(65)]


def oval(x: float, y: float, across: float, down: float, start: float = 0, end: float = 360) -> Outline:
    """An arc of the ellipse with these two radii."""
    return [(x + across * u, y + down * v) for u, v in arc(0, 0, 1, start, end)]


def bezier(controls: Outline) -> Outline:
    """Sample a Bezier curve of any degree."""
    samples = []
    for i in range(25):
        level = controls
        while len(level) > 1:
            level = [mix(a, b, i / 24) for a, b in zip(level, level[1:])]
        samples.append(level[0])
    return samples


def curve(text: str) -> Outline:
    """Sample a chain of cubics: a start point, then two controls and an end for each."""
    controls = points(text)
    return [p for i in range(0, len(controls) - 1, 3) for p in bezier(controls[i:i + 4])]


def soften(outline: Outline, reach: float, closed: bool = True) -> Outline:
    """Round every corner, starting `reach` away from it along both edges."""
    count = len(outline)
    result: Outline = []
    for i, corner in enumerate(outline):
        if not closed and i in (0, count - 1):
            result.append(corner)
            continue
        before, after = (mix(corner, other, min(0.5, reach / math.dist(corner, other)))
                         for other in (outline[i - 1], outline[(i + 1) % count]))
        result += bezier([before, mix(before, corner, 0.56), mix(after, corner, 0.56), after])
    return result + result[:1] if closed else result


def loop(text: str, reach: float = 0) -> Outline:
    """A closed polygon with rounded corners."""
    return soften(points(text), reach)


def bend(text: str, reach: float) -> Outline:
    """An open polyline with rounded corners."""
    return soften(points(text), reach, closed=False)


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Outline:
    return soften([(left, top), (right, top), (right, bottom), (left, bottom)], radius)


def turn(outline: Outline, degrees: float, x: float = 12, y: float = 12) -> Outline:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x + (u - x) * cos - (v - y) * sin, y + (u - x) * sin + (v - y) * cos) for u, v in outline]


def shift(outline: Outline, dx: float, dy: float) -> Outline:
    return [(x + dx, y + dy) for x, y in outline]


def mirrored(outline: Outline) -> Outline:
    """Reflect about the vertical centre line of the 24-unit grid."""
    return [(24 - x, y) for x, y in outline]
