"""/admin region and channels: each server's own settings."""

from collections.abc import Collection

import discord
from discord import app_commands, ui

from bot.text import servers as text
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, buttons, defer
from cogs.common.rights import require_server_admin
from models.league.platforms import PLATFORMS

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
