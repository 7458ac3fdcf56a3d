"""/story and its buttons."""

from bot.startup.client import Riftstory
from cogs.story.command import story


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(story)
