"""The 256 colours of every picture. A palette PNG is a third of the size, and quicker to make."""

from functools import cache

import numpy as np
from PIL import Image

from bot.charts import theme

# The centres of 144 k-means clusters of champion portraits' pixels, with bright and vivid pixels
# counted more. A palette fitted to each picture would take longer than all of its drawing.
_ART_COLOURS = """
    000008 040004 080810 180808 101018 2c0408 0c0828 201014 400804 1c0c28 18201c 2c1810
    081444 380c1c 142030 281824 5c0c0c 201440 441c14 1c5010 341838 2c2c2c 402424 242840
    143844 101470 582818 7c1808 341454 1c285c 581830 403034 4c401c 701c24 303450 5c3430
    4c3048 a00c18 384844 341c78 74381c 287430 283c6c 14546c 5c1c64 203094 983418 483c60
    584848 6c403c 7c2050 883038 405864 985014 d00828 503480 146494 646c3c 2030bc 904c34
    349848 604c68 784c50 385c84 b43c2c ac2c54 4828c0 981088 646c6c 583ca8 8c6050 60508c
    a85c3c c0641c 7c5870 248c98 2864c8 10d470 a4605c 5c788c 4c6ca8 f84424 908c48 c85844
    9830a0 e82464 6cb05c b87450 907478 8424d8 84649c c04c7c 788888 ec7c20 c88c3c b07870
    24a4d0 6458e0 549cb0 5880cc e87058 3cd0a8 a07c9c cc8864 a89480 7c90b0 88a498 cc44bc
    9868d0 eca440 cc8c84 c0bc6c 50c0dc e49c70 a49cb4 ec7494 c4a494 7ca0e0 94d498 d848e4
    3ce4ec f4d054 90bccc ecac8c d49cb8 ac9ce8 d4bca8 c0bcc0 74e8f0 f0c4a4 f8e480 accce4
    e88cec d0b8e8 ecccbc d0d4d4 f8eca8 b4f0f8 e8d4f0 f4e4d4 d4f0f8 fcf8c8 f8f4e8 f8fcfc
"""


def to_palette(image: Image.Image, dither: bool = False) -> Image.Image:
    """Give each RGB pixel its nearest colour, or with `dither` a mix that averages to its own."""
    method = Image.Dither.FLOYDSTEINBERG if dither else Image.Dither.NONE
    return image.quantize(palette=_palette(), dither=method)


@cache
def _palette() -> Image.Image:
    """Build the palette: the theme's colours, the blends at their edges, and colours for art."""
    strong = (theme.INK, theme.MUTED, theme.BLUE, theme.RED, theme.GOLD)
    shades = [theme.shade(colour) for colour in strong]
    grounds = (theme.BACKGROUND, theme.PANEL, theme.GRID, theme.BAND, *theme.TERRAIN)
    banded = [theme.blend(theme.BAND, colour, theme.SHADE) for colour in (theme.BLUE, theme.RED)]
    edges = [(theme.BACKGROUND, colour, 9) for colour in strong]
    edges += [(theme.shade(colour), theme.INK, 6) for colour in (theme.BLUE, theme.RED)]
    edges += [(theme.JUNGLE, colour, 4) for colour in (*theme.TERRAIN[1:], theme.BLUE, theme.RED)]
    blends = [theme.blend(a, b, step / steps) for a, b, steps in edges for step in range(1, steps)]
    colours = np.array([*grounds, *strong, *shades, *banded, *blends], np.uint8)
    image = Image.new("P", (1, 1))
    # Pillow looks a colour up by the top six bits of each channel.
    image.putpalette((colours & 0xFC).tobytes() + bytes.fromhex(_ART_COLOURS))
    return image
