"""`riftstory backup`."""

from datetime import datetime
from pathlib import Path

import click

from bot.cli.output import Output, with_output
from bot.runtime.settings import load_settings
from bot.store.backup import back_up
from bot.store.keys import SECRET_FILE
from bot.text.hosting import backed_up


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@with_output
def backup(output: Output, path: Path) -> None:
    settings = load_settings()
    if path.is_dir():
        path /= f"riftstory-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    back_up(settings.database_path, path)
    secret = settings.data_dir / SECRET_FILE
    beside = {"secret": secret, "env": settings.env_path, "models": settings.models_dir}
    others = {what: other for what, other in beside.items() if other.exists()}
    output.answer(
        lambda: {"path": str(path), "also_keep": list(map(str, others.values()))},
        lambda: backed_up(path, others),
    )
