"""The shared palette. Ramps run dark to light, from cool shadows to warm highlights."""

Color = tuple[int, int, int, int]
Ramp = tuple[Color, ...]


def _ramp(codes: str) -> Ramp:
    return tuple((int(c[0:2], 16), int(c[2:4], 16), int(c[4:6], 16), 255) for c in codes.split())


GRASS = _ramp("16332f 215440 327545 4c9445 6aad46 79b849 8bc54f aed95e dcef88")
PINE = _ramp("122b35 184446 1e5e50 2a7b58 459a5e 79bd6a")
DIRT = _ramp("38202e 573238 75443b 935a41 b0764b c28a55 d19d62 e6bd7e")
SAND = _ramp("6e4040 a3654a c48853 dba965 e9c27b f1d08a f8df9f fff3cb")
STONE = _ramp("29263f 464362 615d7a 7e7990 9993a0 b0a8ac c5bcb6 dbd1c2 f6eedb")
WOOD = _ramp("331c2a 552d30 7a4334 9e5f3a bd7d44 d49a55 ebbd76")
WATER = _ramp("16204f 1d3f85 235ba6 2869b3 307ec2 36a0cc 40b9cf 4fc8d3 72dbd8 a9f0e2 ecfff6")
RED = _ramp("45152f 852039 bd2f3c e84b3f fa7d55")
GOLD = _ramp("5c2c26 b05f22 e39226 fac23c ffe474 fffbd8")
PINK = _ramp("4d2248 8c3a6c c05586 e5799c f7a3b4 ffcdce fff0e6")
BLUE = _ramp("1e1b4b 2d3588 3a58bd 5585e3 8db8f5")
SKIN = _ramp("52283a d9866c f7b78e ffd7ae")

SHADOW = (24, 30, 62)

_RAMPS = (GRASS, PINE, DIRT, SAND, STONE, WOOD, WATER, RED, GOLD, PINK, BLUE, SKIN)
_HOME = {color: (ramp, index) for ramp in _RAMPS for index, color in enumerate(ramp)}


def tone(ramp: Ramp, level: float) -> Color:
    """Pick from a ramp, keeping its darkest entry free for outlines."""
    return ramp[max(1, min(len(ramp) - 1, round(level)))]


def shift(color: Color, steps: int) -> Color:
    """Move a colour along its own ramp."""
    ramp, index = _HOME[color]
    return tone(ramp, index + steps) if index else color


def ink(color: Color) -> Color:
    """The outline colour that matches a body colour."""
    return _HOME[color][0][0]
