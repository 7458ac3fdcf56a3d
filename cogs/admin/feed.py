"""/admin feed: the feed's state, its channel and its queues."""

import discord
from discord import app_commands

from bot.jobs.feed.courier import ChannelError
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, buttons, defer
from cogs.common.rights import require_server_admin
from cogs.feed.posting import usable_channel
from models.errors import ExplainedError
from models.records.eligibility import RIFT_QUEUES

_OFF = (
    "The feed is off. Give `/admin feed` a channel, and the story of each game that a member "
    "finishes is posted there. Members opt in with `/link`."
)


@app_commands.command()
async def feed(interaction: Interaction, channel: discord.TextChannel | None = None) -> None:
    guild_id = require_server_admin(interaction)
    if interaction.client.get_guild(guild_id) is None:
        raise ExplainedError(
            "A feed needs the bot in this server, not only on your account. Invite it."
        )
    await defer(interaction, private=True)
    if channel:
        usable_channel(interaction.client, channel.id)
        app = interaction.client.app
        await app.feeds.start(guild_id, channel.id, RIFT_QUEUES, app.clock.now())
    await _show(interaction, guild_id)


@control("feed-queues")
async def choose_queues(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    await interaction.response.defer()
    await interaction.client.app.feeds.set_queues(guild_id, map(int, chosen(interaction)))
    await _show(interaction, guild_id)


@control("feed-stop")
async def stop_feed(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    await interaction.response.defer()
    await interaction.client.app.feeds.stop(guild_id)
    await _show(interaction, guild_id)


async def _show(interaction: Interaction, guild_id: int) -> None:
    feeds = interaction.client.app.feeds
    if not (running := await feeds.statuses(guild_id)):
        await interaction.edit_original_response(content=_OFF, view=None)
        return
    (status,) = running
    last = f"<t:{status.posted_at:.0f}:R>" if status.posted_at else "none yet"
    lines = [
        f"The feed posts in <#{status.channel_id}>, for the queues below.",
        f"Accounts linked here: {status.linked_players}. Members opt in with `/link`.",
        f"Last post: {last}.",
    ]
    try:
        usable_channel(interaction.client, status.channel_id)
    except ChannelError as error:
        lines.append(f"**{error}**")
    if not interaction.client.app.admissions.covers(guild_id):
        lines.append("**Nothing is posted until the bot's owner admits this server.**")
    options = [
        discord.SelectOption(label=name, value=str(queue), default=queue in status.queues)
        for queue, name in RIFT_QUEUES.items()
    ]
    queues = choose_queues.menu("Queues", options, max_values=len(options))
    view = buttons(queues, stop_feed.button("Stop the feed"))
    await interaction.edit_original_response(content="\n".join(lines), view=view)
