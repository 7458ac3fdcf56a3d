"""`riftstory status`."""

from typing import Any

import click
import msgspec

from bot.cli.output import Output, with_output
from bot.runtime.settings import Settings, load_settings
from bot.services.status import Status, status_of
from bot.startup.app import open_app
from bot.text.reasons import explain
from bot.text.status import attention, sections

_name_channel = "channel {}".format


@click.command()
@with_output
async def status(output: Output) -> None:
    settings = load_settings()
    async with open_app(settings) as app:
        found = await status_of(app)
    output.answer(lambda: _data(found, settings), lambda: _text(found, settings))


def _data(found: Status, settings: Settings) -> dict[str, Any]:
    return msgspec.structs.asdict(found) | {
        "keys": {
            kind: vars(key) | {"problem": key.problem and explain(key.problem)}
            for kind, key in found.keys.items()
        },
        "collector": msgspec.structs.asdict(found.collector)
        | {"obstacle": found.collector.obstacle and explain(found.collector.obstacle)},
        "nightly": found.nightly
        and msgspec.structs.asdict(found.nightly)
        | {"errors": list(map(explain, found.nightly.errors))},
        "feeds": [
            feed._asdict() | {"trouble": feed.trouble and explain(feed.trouble)}
            for feed in found.feeds
        ],
        "attention": attention(found, _name_channel),
        "data_dir": str(settings.data_dir),
        "discord_token_set": settings.discord_token is not None,
    }


def _text(found: Status, settings: Settings) -> str:
    token = "set" if settings.discord_token else "not set; the bot needs it, so run riftstory setup"
    configured = [f"Data folder: {settings.data_dir}", f"Discord token: {token}."]
    parts = sections(found, _name_channel) | {"Settings": configured}
    return "\n\n".join(
        "\n  ".join([click.style(title, bold=True), *lines]) for title, lines in parts.items()
    )
