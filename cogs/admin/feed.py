"""/admin feed and digest: where games are posted, which, and when the week is summed up."""

import discord
from discord import app_commands

from bot.jobs.feed.poster import ChannelError
from bot.parsing.time_zones import parse_zone, zones_like
from bot.services.digests import OFF
from bot.text import digest as digest_text
from bot.text import servers as text
from cogs.common.controls import chosen, control
from cogs.common.posting import usable_channel
from cogs.common.replies import MOST_CHOICES, Interaction, buttons, defer
from cogs.common.rights import require_server_admin
from models.errors import ExplainedError
from models.records.queue_choices import QUEUE_CHOICES

_DAYS = [*enumerate(digest_text.DAYS), (OFF, digest_text.OFF)]


@app_commands.command()
async def feed(interaction: Interaction, channel: discord.TextChannel | None = None) -> None:
    guild_id = require_server_admin(interaction)
    if interaction.client.get_guild(guild_id) is None:
        raise ExplainedError("feed_needs_the_bot")
    await defer(interaction, private=True)
    if channel:
        usable_channel(interaction.client, channel.id)
        await interaction.client.app.guilds.start_feed(guild_id, channel.id)
    await _show_feed(interaction, guild_id)


@control("feed-queues")
async def choose_queues(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    await interaction.response.defer()
    queues = [choice for choice in QUEUE_CHOICES if str(choice) in chosen(interaction)]
    await interaction.client.app.guilds.set_feed_queues(guild_id, queues)
    await _show_feed(interaction, guild_id)


@control("feed-stop")
async def stop_feed(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    await interaction.response.defer()
    await interaction.client.app.guilds.delete_feed(guild_id)
    await _show_feed(interaction, guild_id)


async def _show_feed(interaction: Interaction, guild_id: int) -> None:
    if (overview := await interaction.client.app.guilds.feed_overview(guild_id)) is None:
        await interaction.edit_original_response(content=text.FEED_OFF, view=None)
        return
    status, trouble = overview.feed, None
    try:
        usable_channel(interaction.client, status.channel_id)
    except ChannelError as error:
        trouble = error.reason
    options = [
        discord.SelectOption(
            label=text.choice_name(each), value=str(each), default=each in status.queues
        )
        for each in QUEUE_CHOICES
    ]
    queues = choose_queues.menu(text.QUEUES, options, max_values=len(options))
    view = buttons(queues, stop_feed.button(text.STOP_THE_FEED))
    await interaction.edit_original_response(content=text.feed_state(overview, trouble), view=view)


async def _suggest_zones(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=z, value=z) for z in zones_like(typed)[:MOST_CHOICES]]


@app_commands.command()
@app_commands.choices(day=[app_commands.Choice(name=name, value=day) for day, name in _DAYS])
@app_commands.autocomplete(time_zone=_suggest_zones)
async def digest(
    interaction: Interaction,
    day: int | None = None,
    hour: app_commands.Range[int, 0, 23] | None = None,
    time_zone: app_commands.Range[str, 1, 60] | None = None,
) -> None:
    guild_id, digests = require_server_admin(interaction), interaction.client.app.digests
    zone = time_zone and parse_zone(time_zone)
    await defer(interaction, private=True)
    next_time = await digests.reschedule(guild_id, day, hour, zone)
    await interaction.edit_original_response(content=digest_text.schedule(next_time))
