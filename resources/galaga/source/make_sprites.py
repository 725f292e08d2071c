"""Write the shooter's sprite sheet, shapes.png, into the parent folder. Needs Pillow."""

from pathlib import Path

from PIL import Image

import enemies
import player
from pixels import FRAME, frames, poses

COLUMNS = 4


def main() -> None:
    rows = [poses(drawing) for drawing in enemies.ROWS]
    rows.append(poses(player.SHIP) + poses(player.SHIP, player.CAPTURED))
    rows.append(frames(player.SMALL_THINGS))
    sheet = Image.new("RGBA", (COLUMNS * FRAME, len(rows) * FRAME))
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            sheet.paste(frame, (x * FRAME, y * FRAME))
    sheet.save(Path(__file__).resolve().parent.parent / "shapes.png", optimize=True)


if __name__ == "__main__":
    main()
