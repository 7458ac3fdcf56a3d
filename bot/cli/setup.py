"""`riftstory setup`."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import click
from dotenv import set_key

from bot.files.text import encoding_of
from bot.riot.key import KeyKind
from bot.runtime.settings import PREFIX, Settings, load_settings
from bot.startup.app import open_app
from bot.startup.discord_login import HOW_TO_GET_A_TOKEN, application_id_of, invite_url, tidy_token
from bot.text.reasons import explain
from models.durable import replacing
from models.errors import ExplainedError

_TRIES = 3


@click.command()
def setup() -> None:
    settings = load_settings()
    click.echo(f"1. {HOW_TO_GET_A_TOKEN} What you paste here stays hidden.")
    keep = " (Enter keeps the current one)" if settings.discord_token else ""
    _ask(f"Discord token{keep}", bool(keep), lambda text: _save_token(settings, text))
    click.echo("\n2. Sign in at https://developer.riotgames.com and copy your API key.")
    _ask("Riot key (Enter skips; /admin key sets it later)", True, lambda t: _save_key(settings, t))
    click.echo("\nAll set. Start the bot with: riftstory run")


def _ask(question: str, optional: bool, save: Callable[[str], Coroutine[Any, Any, None]]) -> None:
    typed = sys.stdin.isatty()
    # A pipe gets one try, since its next line answers the next question.
    for tries_left in reversed(range(_TRIES if typed else 1)):
        if typed:
            text = click.prompt(question, "", hide_input=True, show_default=False)
        else:
            text = sys.stdin.readline().removeprefix("\ufeff")
        try:
            if text.strip() or not optional:
                asyncio.run(save(text))
            return
        except ExplainedError as error:
            if not tries_left:
                raise
            click.echo(explain(error), err=True)


async def _save_token(settings: Settings, text: str) -> None:
    token = tidy_token(text)
    application_id = await application_id_of(token, settings)
    with replacing(settings.env_path.resolve(), 0o600) as unfinished:
        with suppress(FileNotFoundError):
            saved = settings.env_path.read_bytes()
            unfinished.write_bytes(saved.decode(encoding_of(saved)).encode())
        set_key(unfinished, f"{PREFIX}DISCORD_TOKEN", token)
    click.echo(f"Saved in {settings.env_path}.")
    in_use = load_settings().discord_token
    if in_use and in_use != token:
        click.echo(
            f"Remove {PREFIX}DISCORD_TOKEN from your environment or ./.env: it overrides this."
        )
    click.echo(f"Invite the bot to your server: {invite_url(application_id)}")


async def _save_key(settings: Settings, text: str) -> None:
    async with open_app(settings) as app:
        await app.keys.set(KeyKind.LEAGUE, text)
    click.echo("Riot accepted the key. It is stored encrypted.")
