"""`riftstory story` and `riftstory demo`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.inputs import Named, Wanted, answer_each, region_option
from bot.cli.output import Output, Printable, with_output
from bot.cli.story_json import as_json, result_as_json
from bot.files.art import ArtFolder
from bot.files.problem import Problem
from bot.files.records import records_at
from bot.parsing.champion_names import index_of
from bot.riot.urgency import BATCH
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.store.names import champions_at
from bot.text.story import my_game, telling
from bot.text.story import result as result_words
from bot.text.story.headlines import headline
from models.errors import ExplainedError
from models.league.champions import Champion, Champions, shipped_champions
from models.learning.model import Model
from models.records.game import Game
from models.story.models import StoryModels
from models.story.result import GameResult, story_or_result
from models.story.review import review_of
from models.story.story import Story, tell

if TYPE_CHECKING:
    from bot.startup.app import App

DEMO_GAME = Path(__file__).with_name("demo.jsonl.gz")  # written by `make demo-game`


@click.command()
@click.argument("refs", metavar="REF...", nargs=-1, required=True)
@click.option("--png", type=click.Path(file_okay=False, path_type=Path))
@click.option("--as", "played", metavar="CHAMPION")
@region_option
@with_output
async def story(
    output: Output,
    refs: tuple[str, ...],
    png: Path | None,
    played: str | None,
    platform: str | None,
) -> None:
    settings = load_settings()
    models = await ModelShelf(settings.models_dir).for_stories()
    champions = await champions_at(settings.database_path)
    champion = None
    if played is not None:
        names = index_of(champions)
        champion = names.numbered(played.strip()) or names.resolve(played)

    async def complete(app: "App", named: Named[Game]) -> Named[Game]:
        game, no_timeline = await app.stories.completed(named.record, models, BATCH)
        return Named(game, named.slot, no_timeline)

    wanted = Wanted(
        Game,
        "wanted_league_game",
        lambda app, reference: app.finder.find(reference, urgency=BATCH, any_mode=True),
        complete,
    )
    answer = partial(_answers, models, champions, champion, png)
    await answer_each(output, settings, wanted, refs, platform, answer)


def _answers(
    models: StoryModels,
    champions: Champions,
    champion: Champion | None,
    png: Path | None,
    batch: list[Named[Game]],
) -> Iterator[Printable | Problem]:
    for game, slot, no_timeline in batch:
        try:
            told = story_or_result(game, models, champions, slot, no_timeline)
            if champion:
                told = told.about(told.slot_playing(champion))
            yield _shown(told, png, with_player=champion is not None)
        except ExplainedError as error:
            yield Problem(game.match_id, error.reason)


@click.command()
@with_output
def demo(output: Output) -> None:
    [game] = records_at([DEMO_GAME])
    assert isinstance(game, Game), game
    models = StoryModels(*(Model.shipped(name).weights for name in StoryModels._fields))
    told = tell(game, models, shipped_champions())
    path = Path("riftstory-demo.png")
    _write_card(told, path, {}, telling.DEMO_LABEL)
    click.echo(telling.DEMO_NOTE.format(path=path) + "\n", err=output.as_json)
    show_story(output, told, None)


def show_story(output: Output, told: Story | GameResult, png: Path | None) -> None:
    output.answer(*_shown(told, png, with_player=False))


def _shown(told: Story | GameResult, png: Path | None, with_player: bool) -> Printable:
    if png:
        ids = (player.champion for player in told.game.players)
        art = ArtFolder(load_settings().art_dir).portraits(ids, shipped_champions())
        _write_card(told, png / f"{told.game.match_id}.png", art)
    slot = told.slot if with_player else None
    if isinstance(told, GameResult):
        return Printable(lambda: result_as_json(told.about(slot)), lambda: _result_as_text(told))
    return Printable(lambda: as_json(told.about(slot)), lambda: _as_text(told, with_player))


def _write_card(
    told: Story | GameResult, path: Path, art: dict[int, bytes], note: str = ""
) -> None:
    from bot.charts.card import story_card  # Pillow is slow to import
    from bot.charts.result import result_card

    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(told, GameResult):
        path.write_bytes(result_card(told, art))
    else:
        path.write_bytes(story_card(told, told.moments(), art, note))


def _result_as_text(result: GameResult) -> str:
    title = click.style(result_words.headline(result), bold=True)
    return "\n".join([title, *result_words.terminal_lines(result), ""])


def _as_text(told: Story, with_player: bool) -> str:
    lines = [click.style(headline(told), bold=True), *telling.terminal_lines(told)]
    if with_player and told.slot is not None:
        for heading, text in my_game.sections(told, review_of(told, told.slot)):
            lines += [click.style(heading, bold=True), *(f"  {each}" for each in text.splitlines())]
    return "\n".join([*lines, ""])
