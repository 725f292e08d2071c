"""Write every interface icon and the application icon into the parent folder. Needs Pillow."""

from itertools import chain
from pathlib import Path

import app_icon
import boat_icons
import command_icons
import iso_tool_icons
import iso_view_icons
import tool_icons


def main() -> None:
    folder = Path(__file__).resolve().parent.parent
    sets = (command_icons, tool_icons, boat_icons, iso_tool_icons, iso_view_icons)
    for name, glyph in chain.from_iterable(module.icons() for module in sets):
        glyph.image().save(folder / f"{name}.png", optimize=True)
    app_icon.render().save(folder / "app.png", optimize=True)


if __name__ == "__main__":
    main()
