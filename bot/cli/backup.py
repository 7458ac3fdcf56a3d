"""`riftstory backup` and `restore-backup`."""

import os
import time
from datetime import datetime
from pathlib import Path

import click

from bot.cli.output import Output, with_output
from bot.runtime.settings import load_settings
from bot.store.backups import back_up
from bot.store.keys import SECRET_FILE
from bot.store.restoring import restore_backup as put_back
from bot.text.hosting import backed_up, backup_restored
from models.catalogue import RECIPES
from models.errors import ExplainedError


@click.command()
@click.argument("typed", metavar="PATH", type=click.Path())
@with_output
def backup(output: Output, typed: str) -> None:
    settings, path = load_settings(), Path(typed)
    # A folder that is missing, such as a disk that is not mounted, must not become a file.
    if path.is_dir() or not path.suffix or typed.endswith(("/", os.sep)):
        path /= f"riftstory-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    back_up(settings.database_path, path)
    secret = settings.data_dir / SECRET_FILE
    beside = {"secret": secret, "env": settings.env_path, "models": settings.models_dir}
    others = {what: other for what, other in beside.items() if other.exists()}
    output.answer(
        lambda: {"path": str(path), "also_keep": list(map(str, others.values()))},
        lambda: backed_up(path, others),
    )


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@with_output
def restore_backup(output: Output, file: Path | None) -> None:
    if file and str(file).lower() in RECIPES and not file.is_file():
        raise ExplainedError("backup_is_a_model", model=str(file))
    backup, replaced = put_back(load_settings().database_path, file, time.time())
    output.answer(
        lambda: {"path": str(backup), "replaced": replaced and str(replaced)},
        lambda: backup_restored(backup, replaced),
    )
