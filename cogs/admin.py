"""/admin: the Riot key, and each server's own settings."""

from collections.abc import Collection

import discord
from discord import app_commands, ui

from bot.client import Riftstory
from bot.riot.key import KeyKind
from bot.riot.routing import PLATFORMS
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, answering, buttons, defer
from cogs.common.rights import require_operator, require_server_admin

_GAMES = {KeyKind.LEAGUE: "League of Legends", KeyKind.TFT: "TFT"}
_CHANNEL_TYPES = [discord.ChannelType[name] for name in ("text", "news", "voice", "forum")]
_FORM_SECONDS = 840

admin = app_commands.Group(
    name="admin",
    description="Set up riftstory",
    default_permissions=discord.Permissions(manage_guild=True),
)


@admin.command(description="Enter the Riot API key, in a private form")
@app_commands.describe(game="TFT, if it has a key of its own")
@app_commands.choices(
    game=[app_commands.Choice(name=name, value=kind.name) for kind, name in _GAMES.items()]
)
async def key(interaction: Interaction, game: str = KeyKind.LEAGUE.name) -> None:
    require_operator(interaction)
    await interaction.response.send_modal(KeyForm(KeyKind[game]))


@admin.command(description="Set the region that a bare game number means in this server")
@app_commands.choices(
    region=[app_commands.Choice(name=name, value=platform) for platform, name in PLATFORMS.items()]
)
async def region(interaction: Interaction, region: str) -> None:
    guild_id = require_server_admin(interaction)
    await defer(interaction, private=True)
    await interaction.client.app.guilds.set_platform(guild_id, region)
    await interaction.edit_original_response(
        content=f"This server's region is now {PLATFORMS[region]}."
    )


@admin.command(description="Choose the channels where the bot answers publicly")
async def channels(interaction: Interaction) -> None:
    settings = await interaction.client.app.guilds.get(require_server_admin(interaction))
    public = settings.public_channels
    await interaction.response.send_message(
        _channels_text(public), view=_menu(public), ephemeral=True
    )


class KeyForm(ui.Modal):
    def __init__(self, kind: KeyKind) -> None:
        super().__init__(title=f"Riot API key for {_GAMES[kind]}", timeout=_FORM_SECONDS)
        self.kind = kind
        self.key: ui.TextInput[KeyForm] = ui.TextInput(
            custom_id="key", placeholder="RGAPI-…", max_length=200
        )
        hint = "From developer.riotgames.com. It is stored encrypted and never shown."
        self.add_item(ui.Label(text="Key", description=hint, component=self.key))

    async def on_submit(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            require_operator(interaction)
            await defer(interaction, private=True)
            await interaction.client.app.keys.set(self.kind, self.key.value)
            await interaction.edit_original_response(
                content="Riot accepted the key. It is stored encrypted and already in use."
            )


@control("channels")
async def choose_channels(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    public = [int(channel_id) for channel_id in chosen(interaction)]
    await interaction.response.defer()
    await interaction.client.app.guilds.set_public_channels(guild_id, public)
    await interaction.edit_original_response(content=_channels_text(public), view=_menu(public))


def _menu(public: Collection[int]) -> ui.View:
    return buttons(
        ui.ChannelSelect(
            custom_id=choose_channels.id(),
            placeholder="Every channel",
            channel_types=_CHANNEL_TYPES,
            min_values=0,
            max_values=25,
            default_values=[discord.Object(channel_id) for channel_id in public],
        )
    )


def _channels_text(public: Collection[int]) -> str:
    if not public:
        return "The bot answers publicly in every channel. Pick some to limit it to those."
    where = ", ".join(f"<#{channel_id}>" for channel_id in sorted(public))
    return f"The bot answers publicly in {where}, and privately elsewhere. Clear the list for all."


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(admin)
