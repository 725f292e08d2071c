"""The stone tower, from the front and from behind."""

from canvas import Canvas
from materials import boards, doorway, fit, ivy, masonry, roofing
from palette import BLUE, GOLD, RED, STONE, WOOD, Color
from scene import BUILDING_ANCHOR, Scene, panel

_DECK = 84


def _slit() -> Canvas:
    art = Canvas()
    art.stamp(0, 0, "..777.. .77076. 7700165 " + "7600165 " * 4 + "4400144 " + "7600165 " * 4 + "8888887 5555554",
              {str(i): color for i, color in enumerate(STONE)})
    return art


def _hanging() -> Canvas:
    def paint(x: int, y: int) -> Color | None:
        hem = 24 - abs(x - 6) - y
        if hem < 0:
            return None
        gilt = x in (1, 11) or hem == 1 or abs(x - 6) + abs(y - 11) * 0.7 < 3
        return (GOLD if gilt else RED)[2 if x > 9 or x == 0 else 3]

    art = panel(13, 25, paint)
    art.rect(-2, 0, 17, 2, WOOD[2])
    return art


def _battlements(scene: Scene) -> None:
    scene.floor(boards(56, 56), -28, -28, _DECK)
    for at in (-32, 28):
        scene.left(masonry(64, 12, 7, 12, 6), -32, at + 4, _DECK + 6)
        scene.right(masonry(64, 12, 8, 12, 6), at + 4, 32, _DECK + 6, -2)
        scene.floor(panel(64, 4, STONE[6]), -32, at, _DECK + 6)
        scene.floor(panel(4, 64, STONE[6]), at, -32, _DECK + 6)
    for along in range(-32, 32, 14):
        for at in (-32, 28):
            scene.box((along, at, _DECK + 6), (8, 4, 7), STONE, 6)
            scene.box((at, along, _DECK + 6), (4, 8, 7), STONE, 6)
    for along in range(-27, 28, 10):
        scene.box((along, 29, _DECK - 11), (4, 3, 5), STONE, 6)
        scene.box((29, along, _DECK - 11), (3, 4, 5), STONE, 6)


def _turret(scene: Scene, front: bool) -> None:
    wall = masonry(24, 20, 9, 8, 5)
    scene.right(wall, 12, 12, _DECK + 20, -2)
    fit(wall, doorway(16, 16, STONE, 7) if front else _slit(), 4 if front else 8, 4)
    scene.left(wall, -12, 12, _DECK + 20)
    slates = roofing(30, 42, BLUE)
    slates.pixels = {(x, y): color for (x, y), color in slates.pixels.items() if abs(x - 14.5) < (y + 1.5) * 15 / 42}
    scene.face(slates, (-15, 0, _DECK + 47), (1, 0, 0), (0, 15 / 42, -27 / 42))
    scene.face(slates, (0, 15, _DECK + 47), (0, -1, 0), (15 / 42, 0, -27 / 42), -1)
    pennant = Canvas()
    pennant.stamp(-1, -11, "yo........ worrrr.... worrrrddrr worrrdddd. wo..rdd... wo........ wo........ "
                           "wo........ wo........ yo........ yo........ yo........ oo........",
                  {"y": GOLD[4], "w": GOLD[3], "o": GOLD[2], "r": RED[3], "d": RED[2]})
    scene.sprite(pennant, 1, 1, _DECK + 48)


def tower(front: bool) -> Canvas:
    scene = Scene(BUILDING_ANCHOR)
    lit, shaded = masonry(58, _DECK, 1 + front), masonry(58, _DECK, 3 + front)
    if front:
        fit(lit, doorway(26, 38, STONE, 7), 16, _DECK - 38)
        fit(lit, _hanging(), 23, 16)
        for x in (7, 45):
            fit(lit, _slit(), x, 22)
    else:
        for x, y in ((12, 21), (39, 21), (34, 53)):
            fit(lit, _slit(), x, y)
        ivy(lit, 13, _DECK - 6, 44)
    for y in (21, 53):
        fit(shaded, _slit(), 25, y)
    ivy(shaded, 44, _DECK - 6, 40 if front else 18)
    scene.left(lit, -29, 29, _DECK)
    scene.right(shaded, 29, 29, _DECK, -2)
    for u, length in ((-31, 18), (13, 18)) if front else ((-31, 62),):
        scene.left(masonry(length, 8, u, 16, 8), u, 31, 8)
        scene.floor(panel(length, 2, STONE[7]), u, 29, 8)
    scene.right(masonry(62, 8, 5, 16, 8), 31, 31, 8, -2)
    scene.floor(panel(2, 62, STONE[5]), 29, -31, 8)
    _battlements(scene)
    _turret(scene, front)
    return scene.grounded(35, 35)
