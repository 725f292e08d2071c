"""Draws the built-in isometric sheets into the parent directory. Needs Pillow."""

from pathlib import Path

import nature
import objects
import trees
from blocks import block_row
from canvas import Canvas, sheet
from ground import flat_rows
from hero import hero_rows


def prop_rows() -> list[list[Canvas]]:
    return [
        [trees.oak(), trees.pine(), trees.blossom(), trees.bush(),
         nature.boulder(), nature.rocks(), nature.flowers(), nature.stump()],
        [draw(frame) for draw in (objects.gem, objects.banner) for frame in range(4)],
        [objects.start_marker(), objects.signpost(), objects.barrel(), objects.lantern(),
         nature.reeds(), nature.mushrooms(), objects.pillar(), trees.palm()],
    ]


def main() -> None:
    folder = Path(__file__).resolve().parent.parent
    sheet([*flat_rows(), block_row()], 64, 48).save(folder / "meadow.png", optimize=True)
    sheet(prop_rows(), 64, 96).save(folder / "props.png", optimize=True)
    sheet(hero_rows(), 32, 48).save(folder / "hero.png", optimize=True)


if __name__ == "__main__":
    main()
