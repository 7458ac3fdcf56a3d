"""`riftstory follow`."""

import time
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

import click

from bot.cli.draft_json import analysis_json, offer_json
from bot.cli.output import Output, with_output
from bot.cli.story import show_story
from bot.riot.league_client.address import address_in_url, find_address
from bot.riot.league_client.connection import open_league_client
from bot.runtime.clock import Clock
from bot.runtime.settings import load_settings
from bot.runtime.stopping import on_stop_signal, run_until
from bot.services.following import Follower, Update
from bot.services.models import ModelShelf
from bot.services.relay.mailbox import Mailbox
from bot.services.relay.sender import Sender, sending
from bot.store.names import champions_at
from bot.store.season import live_patch_at
from bot.text.draft import following
from bot.text.reasons import explain
from models.draft.advice.advise import advise_live
from models.draft.advice.advisor import model_name
from models.draft.advice.analysis import Analysis
from models.draft.board.client_link import LinkState
from models.draft.champion_select import ChampionSelect, Stage
from models.errors import ExplainedError, Reason
from models.league.champions import Champions
from models.league.patch import Patch
from models.league.ranks import TIERS
from models.records.client_game import ClientGame
from models.story.result import story_or_result


@click.command()
@click.option("--pro", is_flag=True)
@click.option("--rank", type=click.Choice(TIERS, case_sensitive=False))
@click.option("--png", type=click.Path(file_okay=False, path_type=Path))
@click.option("--lockfile", type=click.Path(path_type=Path))
@click.option("--board", metavar="CODE")
@click.option("--post-scrims", is_flag=True)
@with_output
async def follow(
    output: Output,
    pro: bool,
    rank: str | None,
    png: Path | None,
    lockfile: Path | None,
    board: str | None,
    post_scrims: bool,
) -> None:
    stopping, settings = on_stop_signal(), load_settings()
    sender = None
    if board is not None:
        sender = Sender(Mailbox.of_code(board), settings.discord_url, Clock(), scrims=post_scrims)
    elif post_scrims:
        raise ExplainedError("scrims_need_a_board")
    fixed = address_in_url(settings.client_url) if settings.client_url and not lockfile else None
    models, champions = ModelShelf(settings.models_dir), await champions_at(settings.database_path)
    await models.usable(model_name(pro))
    today = await live_patch_at(settings.database_path, time.time())
    screen = _Screen(output, models, champions, pro, rank, png, today)

    async def keep_up() -> None:
        async with (
            open_league_client(lambda: fixed or find_address(lockfile)) as client,
            sending(sender, screen.tell_of_board) if sender else nullcontext(),
        ):
            async for update in Follower(client, Clock()).updates():
                if sender:
                    sender.offer(update)
                await screen.show(update)

    await run_until(stopping, keep_up())


@dataclass
class _Screen:
    output: Output
    models: ModelShelf
    champions: Champions
    pro: bool
    rank: str | None
    png: Path | None
    today: Patch
    _shown: object = None
    _of_board: str = ""

    def tell_of_board(self, news: Reason) -> None:
        self._of_board = explain(news)
        _say(self._of_board)

    async def show(self, update: Update) -> None:
        try:
            match update:
                case LinkState():
                    # A client that comes back to the same draft has changed nothing.
                    if update is not LinkState.NO_CLIENT or not self.output.as_json:
                        self._shown = None
                    _say(following.STATES[update])
                case Reason():
                    _say(explain(update))
                case ClientGame():
                    told = story_or_result(update, await self.models.for_stories(), self.champions)
                    show_story(self.output, told, self.png)
                case ChampionSelect(stage=Stage.OTHER_MODE):
                    _say(following.OTHER_MODE)
                case ChampionSelect():
                    await self._advise(update)
        except ExplainedError as error:
            _say(explain(error))

    async def _advise(self, select: ChampionSelect) -> None:
        as_json, model = self.output.as_json, await self.models.usable(model_name(self.pro))
        analysis = advise_live(model, select, self.rank, self.today, own_role=not as_json)
        shown = self._json(select, analysis) if as_json else self._text(select, analysis)
        # Some changes, such as a trade between two seats with no roles, alter no advice.
        if shown != self._shown:
            self._shown = shown
            if not as_json:
                click.clear()  # only a terminal: a file keeps every state
            self.output.answer(lambda: shown, lambda: str(shown))
            if self._of_board and not as_json:
                _say(self._of_board)  # again, as the screen was cleared

    def _text(self, select: ChampionSelect, analysis: Analysis) -> str:
        heading = click.style(following.heading(select), bold=True)
        return f"{heading}\n{following.live_text(select, analysis, self.champions, self.pro)}\n"

    def _json(self, select: ChampionSelect, analysis: Analysis) -> dict[str, object]:
        return analysis_json(analysis, self.champions, select.turn) | {
            "side": None if select.ours is None else select.ours.name.lower(),
            "banned": list(map(self.champions.name_of, select.bans)),
            "what_if": [offer_json(offer, self.champions) for offer in analysis.what_ifs],
        }


def _say(text: str) -> None:
    click.echo(text, err=True)
