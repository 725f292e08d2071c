"""Write the icons of the interface, the application and the installers. Needs Pillow."""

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
    packaging = folder.parent.parent / "packaging"
    app_icon.render(256).save(packaging / "windows" / "triptych.ico")
    app_icon.render(1024).save(packaging / "macos" / "triptych.icns")
    for size in (64, 128):
        app_icon.render(size).save(packaging / "linux" / f"icon-{size}.png", optimize=True)


if __name__ == "__main__":
    main()
