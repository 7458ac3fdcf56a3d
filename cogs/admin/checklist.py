"""The checklist that a new server gets once, and /admin setup, which shows it again."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands, ui

from bot.jobs.feed.poster import ChannelError
from bot.parsing.references import LONGEST_REFERENCE, parse_riot_id
from bot.services.admissions import Standing
from bot.startup.client import DISCORD_FAILURES, Riftstory
from bot.text import checklist as words
from bot.text.members import linked
from cogs.admin.key import FORM_SECONDS, KeyForm
from cogs.common.controls import chosen, control
from cogs.common.posting import send_once, usable_channel
from cogs.common.replies import Interaction, answering, buttons, defer
from cogs.common.rights import require_operator, require_server_admin
from models.errors import ExplainedError
from models.league.platforms import PLATFORMS

log = logging.getLogger(__name__)


async def post_checklist(bot: Riftstory, guild: discord.Guild) -> None:
    """Post it if the server has never had it. With no channel to post in, it stays owed."""
    admissions = bot.app.admissions
    if admissions.standings.get(guild.id) in (None, Standing.REFUSED):
        return
    if not (channel := _first_channel(bot, guild)) or not await admissions.welcome(guild.id):
        return
    try:
        await send_once(channel, "checklist", None, **await _message(bot, guild.id))
    except ChannelError as error:
        log.warning("Server %d refused its checklist: %r", guild.id, error)
    except DISCORD_FAILURES as error:
        log.warning("Server %d has not had its checklist yet: %r", guild.id, error)
        await admissions.owe_welcome(guild.id)


def _first_channel(bot: Riftstory, guild: discord.Guild) -> discord.TextChannel | None:
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        with suppress(ChannelError):
            return usable_channel(bot, channel.id)
    return None


@app_commands.command(name="setup")
async def show_checklist(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    await defer(interaction, private=True)
    await _show(interaction)
    await interaction.client.app.admissions.welcome(guild_id)


@control("setup")
async def take_step(interaction: Interaction, step: str) -> None:
    if step == "key":
        require_operator(interaction)
        await interaction.response.send_modal(_KeyForm("league"))
    elif step == "link":
        await interaction.response.send_modal(_LinkForm())
    else:
        guild_id = require_server_admin(interaction)
        if step == "feed" and interaction.client.get_guild(guild_id) is None:
            raise ExplainedError("feed_needs_the_bot")
        await interaction.response.defer()
        await _show(interaction, *_menus(step))


@control("setup-region")
async def choose_region(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    await interaction.response.defer()
    await interaction.client.app.guilds.set_platform(guild_id, *chosen(interaction))
    await _show(interaction)


@control("setup-feed")
async def choose_feed(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    channel = usable_channel(interaction.client, int(chosen(interaction)[0]))
    await interaction.response.defer()
    await interaction.client.app.guilds.start_feed(guild_id, channel.id)
    await _show(interaction)


class _KeyForm(KeyForm):
    async def save(self, interaction: Interaction) -> None:
        await interaction.response.defer()
        await interaction.client.app.keys.set(self.game, self.key.value)
        await _show(interaction)


class _LinkForm(ui.Modal):
    def __init__(self) -> None:
        super().__init__(title=words.LINK_TITLE, timeout=FORM_SECONDS)
        self.riot_id: ui.TextInput[_LinkForm] = ui.TextInput(
            custom_id="riot_id", placeholder=words.LINK_EXAMPLE, max_length=LONGEST_REFERENCE
        )
        self.add_item(
            ui.Label(text=words.LINK_LABEL, description=words.LINK_HINT, component=self.riot_id)
        )

    async def on_submit(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            player = parse_riot_id(self.riot_id.value)
            await interaction.response.defer()
            links = interaction.client.app.links
            account = await links.link(interaction.user.id, interaction.guild_id, player)
            await _show(interaction)
            await interaction.followup.send(linked(account), ephemeral=True)


def _menus(step: str) -> list[ui.Item[Any]]:
    if step == "region":
        options = [discord.SelectOption(label=name, value=each) for each, name in PLATFORMS.items()]
        return [choose_region.menu(words.PICK_A_REGION, options)]
    if step == "feed":
        kinds = [discord.ChannelType.text, discord.ChannelType.news]
        return [
            ui.ChannelSelect(
                custom_id=choose_feed.id(), placeholder=words.PICK_A_CHANNEL, channel_types=kinds
            )
        ]
    return []


async def _show(interaction: Interaction, *menus: ui.Item[Any]) -> None:
    message = await _message(interaction.client, interaction.guild_id or 0, *menus)
    await interaction.edit_original_response(**message)


async def _message(bot: Riftstory, guild_id: int, *menus: ui.Item[Any]) -> dict[str, Any]:
    steps = await bot.app.guilds.checklist(guild_id)
    styles = {True: discord.ButtonStyle.secondary, False: discord.ButtonStyle.primary}
    offers = [
        take_step.button(words.BUTTONS[step], step, style=styles[is_done])
        for step, is_done in words.done(steps).items()
    ]
    view = buttons(*offers, take_step.button(words.REFRESH, "refresh"), *menus)
    return {"content": words.checklist(steps), "view": view}
