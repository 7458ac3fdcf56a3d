"""The digest: its weekly post, and /digest."""

from functools import partial

import discord
from discord import app_commands, ui

from bot.jobs.feed.digest import DigestPost
from bot.parsing.references import MatchReference
from bot.startup.background import weekly_digest
from bot.startup.client import Riftstory
from bot.text import digest as text
from cogs.common.controls import control
from cogs.common.posting import run_once_ready, send_once, usable_channel
from cogs.common.replies import SIDE_COLOURS, Interaction, answer, buttons, defer
from cogs.story.message import Detail, story_message
from models.errors import ExplainedError
from models.league.sides import Side
from models.story.digest import Digest


@app_commands.command()
async def digest(interaction: Interaction) -> None:
    if interaction.guild_id is None:
        raise ExplainedError("needs_a_server")
    week = await interaction.client.app.digests.last_seven_days(interaction.guild_id)
    await defer(interaction)
    embed, view = _message(week, text.ON_DEMAND)
    await answer(interaction, embed, view=view)


async def publish_digest(bot: Riftstory, post: DigestPost) -> None:
    channel = usable_channel(bot, post.plan.channel_id)
    embed, view = _message(post.digest, text.footer(post.day))
    await send_once(channel, str(post.day), post.plan.first_sent_at, embed=embed, view=view)


async def setup(bot: Riftstory) -> None:
    run_once_ready(bot, weekly_digest(bot.app, partial(publish_digest, bot)))


@control("digest-story")
async def open_story(interaction: Interaction, match_id: str, slot: str, _place: str) -> None:
    """Answers privately, so that the digest stays. The place keeps two buttons' ids apart."""
    await defer(interaction, private=True)
    app = interaction.client.app
    story, _ = await app.stories.story(MatchReference(match_id, int(slot)))
    await answer(interaction, *await story_message(story, Detail(), app.gallery))


def _message(week: Digest, footer: str) -> tuple[discord.Embed, ui.View]:
    embed = discord.Embed(title=text.TITLE, colour=SIDE_COLOURS[Side.BLUE])
    embed.description = text.summary(week)
    for heading, lines in text.sections(week):
        embed.add_field(name=heading, value=lines, inline=False)
    games = {text.COMEBACK: next(iter(week.comeback), None), text.BIGGEST_PLAY: week.biggest_play}
    stories = [
        open_story.button(label, game.match_id, game.slot, place)
        for place, (label, game) in enumerate(games.items())
        if game
    ]
    return embed.set_footer(text=footer), buttons(*stories)
