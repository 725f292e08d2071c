"""Turns text drawings into frames. Only left halves are drawn, so every frame is symmetric."""

from PIL import Image

FRAME = 16
HALF = FRAME // 2

Palette = dict[str, tuple[int, int, int]]

PALETTE: Palette = {
    # The game multiplies pure greys by the enemy's colour and leaves the rest alone.
    "#": (255, 255, 255),
    "+": (190, 190, 190),
    "-": (120, 120, 120),
    "w": (255, 250, 235),
    "s": (168, 182, 212),
    "d": (88, 100, 144),
    "k": (26, 14, 48),
    "y": (255, 220, 64),
    "o": (255, 138, 32),
    "r": (244, 48, 64),
    "m": (255, 104, 200),
    "c": (72, 232, 255),
    "b": (36, 124, 240),
    "g": (140, 255, 96),
}


def frames(drawing: str, palette: Palette = PALETTE) -> list[Image.Image]:
    """Read left halves set side by side, with "." for transparency, and mirror each one."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    if len(rows) != FRAME or any(len(half) != HALF for row in rows for half in row):
        raise ValueError(f"each half must be {HALF}x{FRAME}:{drawing}")
    result = []
    for halves in zip(*rows, strict=True):
        frame = Image.new("RGBA", (FRAME, FRAME))
        for y, half in enumerate(halves):
            for x, mark in enumerate(half + half[::-1]):
                if mark != ".":
                    frame.putpixel((x, y), (*palette[mark], 255))
        result.append(frame)
    return result


def poses(drawing: str, palette: Palette = PALETTE) -> list[Image.Image]:
    """Lay the first half, the body, over each of the others, its moving parts."""
    body, *parts = frames(drawing, palette)
    return [Image.alpha_composite(part, body) for part in parts]
