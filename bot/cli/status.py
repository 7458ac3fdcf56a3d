"""`riftstory status`."""

from typing import Any

import click

from bot.cli.output import Output, with_output
from bot.runtime.settings import Settings, load_settings
from bot.services.status import Status
from bot.startup.status import read_status
from bot.text.attention import attention
from bot.text.reasons import with_sentences
from bot.text.status import CHANNEL_IN_TERMINAL, sections, settings_section

_name_channel = CHANNEL_IN_TERMINAL.format


@click.command()
@with_output
async def status(output: Output) -> None:
    settings = load_settings()
    found = await read_status(settings)
    output.answer(lambda: _data(found, settings), lambda: _text(found, settings))


def _data(found: Status, settings: Settings) -> Any:
    return with_sentences(found) | {
        "feeds": with_sentences([feed._asdict() for feed in found.feeds]),
        "attention": attention(found, _name_channel),
        "data_dir": str(settings.data_dir),
        "discord_token_set": settings.discord_token is not None,
    }


def _text(found: Status, settings: Settings) -> str:
    configured = settings_section(settings.data_dir, settings.discord_token is not None)
    parts = sections(found, _name_channel) | configured
    return "\n\n".join(
        "\n  ".join([click.style(title, bold=True), *lines]) for title, lines in parts.items()
    )
