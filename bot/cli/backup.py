"""`riftstory backup`."""

from datetime import datetime
from pathlib import Path

import click

from bot.cli.output import Output, with_output
from bot.runtime.settings import load_settings
from bot.store.backup import back_up
from bot.store.keys import SECRET_FILE


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@with_output
def backup(output: Output, path: Path) -> None:
    settings = load_settings()
    if path.is_dir():
        path /= f"riftstory-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    back_up(settings.database_path, path)
    beside = {
        settings.data_dir / SECRET_FILE: "unlocks the stored Riot key; keep it apart from the copy",
        settings.env_path: "holds the Discord token",
        settings.models_dir: "holds the refitted models",
    }
    others = {other: why for other, why in beside.items() if other.exists()}
    lines = [f"Also keep {other}, which {why}." for other, why in others.items()]
    output.answer(
        lambda: {"path": str(path), "also_keep": list(map(str, others))},
        lambda: "\n".join([f"Copied the database to {path}.", *lines]),
    )
