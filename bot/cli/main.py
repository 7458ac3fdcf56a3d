"""The `riftstory` executable."""

import errno
import gc
import os
from pkgutil import resolve_name
from typing import Any

import click

from bot.text.reasons import explain
from bot.text.terminal_help import ABOUT, HEADING, HELP, SUMMARIES
from models.errors import ExplainedError

# Each is imported only when run, so that --help starts at once.
COMMANDS = {
    "setup": "bot.cli.setup:setup",
    "run": "bot.cli.run:run",
    "demo": "bot.cli.story:demo",
    "story": "bot.cli.story:story",
    "draft": "bot.cli.draft:draft",
    "follow": "bot.cli.follow:follow",
    "boxscore": "bot.cli.boxscore:boxscore",
    "tft": "bot.cli.tft:tft",
    "odds": "bot.cli.odds:odds",
    "import": "bot.cli.importing:import_",
    "unimport": "bot.cli.unimporting:unimport",
    "collect": "bot.cli.collect:collect",
    "refit": "bot.cli.models:refit",
    "report": "bot.cli.models:report",
    "forget": "bot.cli.forget:forget",
    "restore": "bot.cli.models:restore",
    "weights": "bot.cli.weights:weights",
    "backup": "bot.cli.backup:backup",
    "restore-backup": "bot.cli.backup:restore_backup",
    "doctor": "bot.cli.doctor:doctor",
    "status": "bot.cli.status:status",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = resolve_name(COMMANDS[cmd_name])
        command.help = HELP.get(cmd_name, SUMMARIES[cmd_name])
        for option in command.params:
            if isinstance(option, click.Option):
                option.help = HELP.get(f"{cmd_name} {option.opts[0]}", HELP.get(option.opts[0]))
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(HEADING):
            formatter.write_dl(list(SUMMARIES.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ExplainedError as error:
            raise click.ClickException(explain(error)) from None
        except OSError as error:
            if error.filename is None and error.errno == errno.EPIPE:
                raise  # click ends quietly when the reader of a pipe has gone
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from None


@click.group(cls=_Commands, help=ABOUT, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="riftstory")
@click.option("--json", is_flag=True, help=HELP["--json"])
def main(json: bool) -> None:
    """Holds the commands. Each reads `--json` from here."""
    if not gc.isenabled():
        gc.freeze()  # `start` turned it off for the imports, which are over by now
        gc.enable()


def start() -> None:
    """`main`, in a process that is all ours."""
    # Our matrices are small: BLAS's threads cost more to start than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports leave no garbage, and searching them for it takes a tenth of a short command.
    gc.disable()
    main(prog_name="riftstory")
