"""`riftstory setup`."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from typing import Any

import click

from bot.riot.key import KeyKind
from bot.runtime.settings import PREFIX, Settings, load_settings, save_setting
from bot.startup.app import open_app
from bot.startup.discord_login import application_id_of, tidy_token
from bot.startup.permissions import invite_url
from bot.text import hosting as words
from bot.text.reasons import explain
from bot.text.reasons.running import HOW_TO_GET_A_TOKEN
from models.errors import ExplainedError

_TRIES = 3
_CTRL_V = "\x16"  # what a hidden prompt gets in place of a paste, in Windows's classic console
_TOKEN_SETTING = f"{PREFIX}DISCORD_TOKEN"


@click.command()
def setup() -> None:
    settings = load_settings()
    click.echo(f"1. {HOW_TO_GET_A_TOKEN} {words.STAYS_HIDDEN}")
    has_token = bool(settings.discord_token)
    question = words.ASK_TOKEN_AGAIN if has_token else words.ASK_TOKEN
    _ask(question, has_token, lambda text: _save_token(settings, text))
    click.echo(f"\n2. {words.HOW_TO_GET_A_KEY}")
    _ask(words.ASK_KEY, True, lambda text: _save_key(settings, text))
    click.echo(f"\n{words.DONE}")


def _ask(question: str, optional: bool, save: Callable[[str], Coroutine[Any, Any, None]]) -> None:
    typed = sys.stdin.isatty()
    # A pipe gets one try, since its next line answers the next question.
    for tries_left in reversed(range(_TRIES if typed else 1)):
        if typed:
            text = click.prompt(question, "", hide_input=True, show_default=False)
        else:
            text = sys.stdin.readline().removeprefix("\ufeff")
        try:
            pasted = text.replace(_CTRL_V, "").strip()
            if not pasted and _CTRL_V in text:
                raise ExplainedError("paste_key_typed")
            if pasted or not optional:
                asyncio.run(save(pasted))
            return
        except ExplainedError as error:
            if not tries_left:
                raise
            click.echo(explain(error), err=True)


async def _save_token(settings: Settings, text: str) -> None:
    token = tidy_token(text)
    application_id = await application_id_of(token, settings)
    save_setting(settings.env_path, _TOKEN_SETTING, token)
    click.echo(words.TOKEN_SAVED.format(path=settings.env_path))
    in_use = load_settings().discord_token
    if in_use and in_use != token:
        click.echo(words.TOKEN_OVERRIDDEN.format(setting=_TOKEN_SETTING))
    click.echo(words.INVITE.format(url=invite_url(application_id)))


async def _save_key(settings: Settings, text: str) -> None:
    async with open_app(settings) as app:
        await app.keys.set(KeyKind.LEAGUE, text)
    click.echo(words.KEY_SAVED)
