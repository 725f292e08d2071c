"""Draws the built-in isometric sheets into the parent directory. Needs Pillow."""

from pathlib import Path

import creatures
import mechanisms
import nature
import objects
import trees
import waypoints
from blocks import block_row
from canvas import Canvas, sheet
from ground import flat_rows
from hero import hero_rows
from houses import cottage, house
from liquids import liquid_row
from market import stall, well
from roads import road_rows
from terrain import terrain_rows
from tower import tower


def prop_rows() -> list[list[Canvas]]:
    return [
        [trees.oak(), trees.pine(), trees.blossom(), trees.bush(),
         nature.boulder(), nature.rocks(), nature.flowers(), nature.stump()],
        [draw(frame) for draw in (objects.gem, objects.banner) for frame in range(4)],
        [objects.start_marker(), objects.signpost(), objects.barrel(), objects.lantern(),
         nature.reeds(), nature.mushrooms(), objects.pillar(), trees.palm()],
        [*map(mechanisms.key, range(4)), mechanisms.door(closed=True), mechanisms.door(closed=False),
         mechanisms.lever(on=False), mechanisms.lever(on=True)],
        [mechanisms.spikes(raised=True), mechanisms.spikes(raised=False),
         waypoints.brazier(lit=False), waypoints.brazier(lit=True), *map(waypoints.portal, range(4))],
        [draw(frame) for draw in (creatures.slime, creatures.beetle) for frame in range(4)],
    ]


def building_rows() -> list[list[Canvas]]:
    return [[house(front=True), house(front=False), cottage(front=True), cottage(front=False)],
            [tower(front=True), tower(front=False), stall(), well()]]


def main() -> None:
    folder = Path(__file__).resolve().parent.parent
    meadow = [*flat_rows(), block_row(), *road_rows(), liquid_row(), *terrain_rows()]
    sheet(meadow, 64, 48).save(folder / "meadow.png", optimize=True)
    sheet(prop_rows(), 64, 96).save(folder / "props.png", optimize=True)
    sheet(building_rows(), 192, 192).save(folder / "buildings.png", optimize=True)
    sheet(hero_rows(), 32, 48).save(folder / "hero.png", optimize=True)


if __name__ == "__main__":
    main()
