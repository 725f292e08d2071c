"""Write every interface icon and the application icon into the parent folder. Needs Pillow."""

from itertools import chain
from pathlib import Path

import app_icon
import command_icons
import tool_icons


def main() -> None:
    folder = Path(__file__).resolve().parent.parent
    for name, glyph in chain(command_icons.icons(), tool_icons.icons()):
        glyph.image().save(folder / f"{name}.png", optimize=True)
    app_icon.render().save(folder / "app.png", optimize=True)


if __name__ == "__main__":
    main()
