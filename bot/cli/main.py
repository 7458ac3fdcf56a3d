"""The `riftstory` executable."""

import errno
import os
from pkgutil import resolve_name
from typing import Any

import click

from models.errors import ExplainedError

# Each is imported only when run, so that --help starts at once.
COMMANDS = {
    "setup": ("bot.cli.setup:setup", "Ask for the token and key, check them and save them."),
    "run": ("bot.cli.run:run", "Start the bot."),
    "demo": ("bot.cli.story:demo", "Tell the story of a made-up game, with no key or network."),
    "story": ("bot.cli.story:story", "Tell how games were won."),
    "draft": ("bot.cli.draft:draft", "Evaluate a draft, and suggest picks and bans."),
    "boxscore": ("bot.cli.boxscore:boxscore", "Say how much each stat line looks like a win."),
    "tft": ("bot.cli.tft:tft", "Give each final TFT board's chance of a top four."),
    "odds": ("bot.cli.odds:odds", "The win chance of a described state."),
    "import": ("bot.cli.importing:import_", "Add games, drafts and boards to the store."),
    "collect": ("bot.cli.collect:collect", "Gather ranked games from Riot until stopped."),
    "refit": ("bot.cli.refit:refit", "Fit the models again on the stored games."),
    "report": ("bot.cli.report:report", "Show the models' report cards."),
    "forget": ("bot.cli.forget:forget", "Erase a player or a member, for a deletion request."),
    "restore": ("bot.cli.refit:restore", "Go back to a model's previous weights."),
    "backup": ("bot.cli.backup:backup", "Copy the database, even while the bot runs."),
    "status": ("bot.cli.status:status", "Show what is configured, stored and wrong."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(COMMANDS[cmd_name][0]) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ExplainedError as error:
            raise click.ClickException(str(error)) from None
        except OSError as error:
            if error.filename is None and error.errno == errno.EPIPE:
                raise  # click ends quietly when the reader of a pipe has gone
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="riftstory")
@click.option("--json", is_flag=True, help="Print one JSON object a line.")
def main(json: bool) -> None:
    """Win-chance stories and draft help for League of Legends."""


def start() -> None:
    """`main`, in a process that is all ours."""
    # Our matrices are small: BLAS's threads cost more to start than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    main(prog_name="riftstory")
