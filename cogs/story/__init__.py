"""/story and its buttons."""

from bot.client import Riftstory
from cogs.story.command import StoryCog, TryAgainButton
from cogs.story.message import StoryButton


async def setup(bot: Riftstory) -> None:
    bot.add_dynamic_items(StoryButton, TryAgainButton)
    await bot.add_cog(StoryCog())
