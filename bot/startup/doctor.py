"""Runs all of doctor's checks side by side, for the terminal and for /admin doctor."""

import asyncio
import logging
import tempfile
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

import discord

from bot.charts.card import story_card
from bot.runtime.asker import asking_member
from bot.runtime.settings import Settings, load_settings
from bot.runtime.worker import compute
from bot.services.doctor.findings import Finding, Grade, failure
from bot.services.doctor.machine import check_clock, check_database, check_disk, check_settings
from bot.services.doctor.riot import RiotChecks, check_data_dragon
from bot.services.games.players import Located
from bot.startup.app import App, open_app
from bot.startup.client import Riftstory
from bot.startup.discord_checks import check_running_bot, check_server, check_token, check_webhooks
from bot.store.links import LinkStore
from bot.text.story import telling
from bot.text.story.headlines import headline
from models.errors import ExplainedError, because
from models.records.game import Game
from models.story.story import tell

log = logging.getLogger(__name__)


async def examine_installation() -> list[Finding]:
    """Check from outside the bot, even if the settings or the database cannot be opened."""
    try:
        settings = load_settings()
    except ExplainedError as error:
        return [failure("settings", error.reason)]
    async with AsyncExitStack() as stack:
        try:
            app = await stack.enter_async_context(open_app(settings))
        except ExplainedError as error:
            return await _without_the_folder(settings, failure("database", error.reason))
        except OSError as error:
            closed = because("doctor_folder_closed", cause=error.strerror)
            return await _without_the_folder(settings, failure("disk", closed))
        return await _examine(app, check_token(app))


async def examine_from_server(
    bot: Riftstory, guild_id: int | None, rights: discord.Permissions, *, whole: bool
) -> list[Finding]:
    """Check a server where the bot has these rights, and if `whole`, what all servers share."""
    findings = await check_server(bot, bot.app, guild_id)
    if guild := bot.get_guild(guild_id or 0):
        findings.append(check_webhooks(guild, rights))
    if whole:
        findings += await _examine(bot.app, check_running_bot(bot, bot.app))
    return findings


async def _without_the_folder(settings: Settings, fault: Finding) -> list[Finding]:
    """Check the rest in an empty folder, which knows no stored key and no feed."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_app(replace(settings, data_dir=Path(folder))) as app:
            findings = await _examine(app, check_token(app))
    unknown = {"database", "disk", "channels"}
    untried = Finding("riot_key", Grade.FAILED, because("doctor_key_locked_away"))
    kept = (untried if each.why.code == "no_key" else each for each in findings)
    return [fault, *(each for each in kept if each.check not in unknown)]


async def _examine(app: App, discord_checks: Awaitable[list[Finding]]) -> list[Finding]:
    asking_member.set(None)  # these calls are more than one member's share of the key
    signed_in, riot, ddragon, disk, database = await asyncio.gather(
        discord_checks,
        _check_riot(app),
        check_data_dragon(app.ddragon),
        check_disk(app.settings.data_dir, app.collecting),
        check_database(app.settings.database_path),
    )
    clock = check_clock(app.calls.seconds_ahead)
    return [check_settings(app.settings), *signed_in, *riot, ddragon, clock, disk, database]


async def _check_riot(app: App) -> list[Finding]:
    try:
        account = await LinkStore(app.db).any_account()
    except ExplainedError:  # the database's own check tells of that
        account = None
    linked = Located(account.puuid, account.platform) if account else None
    checks = RiotChecks(app.riot, app.keys, linked)
    await checks.run()
    return [*checks.findings.values(), await _check_story(app, checks.game)]


async def _check_story(app: App, game: Game | None) -> Finding:
    if game is None:
        return Finding("story", Grade.NOTE, because("doctor_no_game"))
    try:
        story = await compute(tell, game, await app.models.for_stories(), app.champions)
        telling.message(story, story.moments(), in_full=True)
        await compute(story_card, story, story.moments(), {})
    except ExplainedError as error:
        is_withheld = (await app.models.current("winchance")).withheld
        return Finding("story", Grade.FAILED if is_withheld else Grade.NOTE, error.reason)
    except Exception as error:
        log.exception("A real game could not be told")
        return failure("story", because("doctor_story_crashed", kind=type(error).__name__))
    return Finding("story", Grade.OK, because("doctor_story_told", headline=headline(story)))
