"""Colours and sizes. A picture brings its own background, so it suits both of Discord's themes."""

from models.league.sides import Side

Colour = tuple[int, int, int]


def _hex(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def blend(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(a + share * (b - a)) for a, b in zip(under, over, strict=True))
    return red, green, blue


BACKGROUND = _hex("181c24")
PANEL = _hex("242c38")
GRID = _hex("303848")
MUTED = _hex("a0a8b8")
INK = _hex("f8f8f8")
# Blue against an orange-leaning red stays distinct with any common colour blindness.
BLUE = _hex("58a8f8")
RED = _hex("f87858")
GOLD = _hex("f8d068")
BAND = _hex("403c30")

JUNGLE = _hex("20382c")
WALL = _hex("182c24")
LANE = _hex("4c5040")
RIVER = _hex("204c5c")
ICE = _hex("485868")
TERRAIN = (JUNGLE, WALL, LANE, RIVER, ICE)

SIDE_COLOURS = {Side.BLUE: BLUE, Side.RED: RED}
SHADE = 0.36


def shade(colour: Colour) -> Colour:
    """The dim version, for areas."""
    return blend(BACKGROUND, colour, SHADE)


# Pictures are drawn 800 wide and read at 400, so no text is smaller than SMALL.
WIDTH = 800
SMALL = 21
NORMAL = 24
LARGE = 30
TITLE = 42
MARGIN = 20
