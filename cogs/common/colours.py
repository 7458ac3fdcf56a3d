"""The charts' side colours, for the edge of an embed."""

import discord

from bot.charts import theme

SIDE_COLOURS = {
    side: discord.Colour.from_rgb(*(round(255 * part) for part in colour))
    for side, colour in theme.SIDE_COLOURS.items()
}
