"""/admin region, channels and feed: each server's own settings."""

from collections.abc import Collection

import discord
from discord import app_commands, ui

from bot.jobs.feed.poster import ChannelError
from bot.text import servers as text
from bot.text.digest import schedule
from cogs.common.controls import chosen, control
from cogs.common.posting import usable_channel
from cogs.common.replies import Interaction, buttons, defer
from cogs.common.rights import require_server_admin
from models.errors import ExplainedError
from models.league.platforms import PLATFORMS
from models.records.queue_choices import QUEUE_CHOICES

_CHANNEL_TYPES = [discord.ChannelType[name] for name in ("text", "news", "voice", "forum")]


@app_commands.command()
@app_commands.choices(
    region=[app_commands.Choice(name=name, value=platform) for platform, name in PLATFORMS.items()]
)
async def region(interaction: Interaction, region: str) -> None:
    guild_id = require_server_admin(interaction)
    await defer(interaction, private=True)
    await interaction.client.app.guilds.set_platform(guild_id, region)
    await interaction.edit_original_response(content=text.region_set(region))


@app_commands.command()
async def channels(interaction: Interaction) -> None:
    settings = await interaction.client.app.guilds.get(require_server_admin(interaction))
    public = settings.public_channels
    await interaction.response.send_message(
        text.public_channels(public), view=_channel_menu(public), ephemeral=True
    )


@control("channels")
async def choose_channels(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    public = [int(channel_id) for channel_id in chosen(interaction)]
    await interaction.response.defer()
    await interaction.client.app.guilds.set_public_channels(guild_id, public)
    await interaction.edit_original_response(
        content=text.public_channels(public), view=_channel_menu(public)
    )


def _channel_menu(public: Collection[int]) -> ui.View:
    return buttons(
        ui.ChannelSelect(
            custom_id=choose_channels.id(),
            placeholder=text.EVERY_CHANNEL,
            channel_types=_CHANNEL_TYPES,
            min_values=0,
            max_values=25,
            default_values=[discord.Object(channel_id) for channel_id in public],
        )
    )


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
    app, trouble = interaction.client.app, None
    if (status := await app.guilds.feed(guild_id)) is None:
        await interaction.edit_original_response(content=text.FEED_OFF, view=None)
        return
    try:
        usable_channel(interaction.client, status.channel_id)
    except ChannelError as error:
        trouble = error.reason
    digest = schedule(await app.digests.next_time(guild_id))
    state = text.feed_state(status, digest, trouble, admitted=app.admissions.covers(guild_id))
    options = [
        discord.SelectOption(
            label=text.choice_name(each), value=str(each), default=each in status.queues
        )
        for each in QUEUE_CHOICES
    ]
    queues = choose_queues.menu(text.QUEUES, options, max_values=len(options))
    view = buttons(queues, stop_feed.button(text.STOP_THE_FEED))
    await interaction.edit_original_response(content=state, view=view)
