"""`riftstory story` and `riftstory demo`."""

from dataclasses import replace
from pathlib import Path

import click

from bot.cli.inputs import WHOLE_GAMES, answer_each, region_option
from bot.cli.output import Output, with_output
from bot.files.records import records_at
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.store.names import champions_at
from bot.text.story import telling
from bot.text.story.headlines import headline
from models.league.champions import shipped_champions
from models.league.sides import Side
from models.learning.model import Model
from models.records.game import Game
from models.story.story import Story, StoryModels, tell

DEMO_GAME = Path(__file__).with_name("demo.jsonl.gz")  # written by `make demo-game`


@click.command()
@click.argument("refs", metavar="REF...", nargs=-1, required=True)
@click.option("--png", type=click.Path(file_okay=False, path_type=Path))
@region_option
@with_output
async def story(
    output: Output, refs: tuple[str, ...], png: Path | None, platform: str | None
) -> None:
    settings = load_settings()
    models = await ModelShelf(settings.models_dir).for_stories()
    champions = await champions_at(settings.database_path)

    def answer(game: Game, slot: int | None) -> None:
        told = tell(game, models, champions, slot)
        if png:
            _write_chart(told, png / f"{game.match_id}.png")
        _print(output, told)

    await answer_each(output, settings, WHOLE_GAMES, refs, platform, answer)


@click.command()
@with_output
def demo(output: Output) -> None:
    [game] = records_at([DEMO_GAME])
    assert isinstance(game, Game), game
    models = StoryModels(*(Model.shipped(name).weights for name in StoryModels._fields))
    told = tell(game, models, shipped_champions())
    path = Path("riftstory-demo.png")
    _write_chart(told, path, telling.DEMO_LABEL)
    click.echo(telling.DEMO_NOTE.format(path=path) + "\n", err=output.as_json)
    _print(output, told)


def _write_chart(told: Story, path: Path, note: str = "") -> None:
    from bot.charts.story import story_chart  # matplotlib is slow to import

    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(story_chart(told, told.moments(), note))


def _print(output: Output, told: Story) -> None:
    output.answer(lambda: _as_json(told), lambda: _as_text(told))


def _as_json(told: Story) -> dict[str, object]:
    told = replace(told, side=Side.BLUE, slot=None)
    curve = zip(
        told.curve.ms.tolist(), told.curve.blue.astype(float).round(6).tolist(), strict=True
    )
    return {
        "match_id": told.game.match_id,
        "winner": told.winner.name.lower(),
        "headline": headline(told),
        "draft": telling.draft_verdict(told),
        "note": telling.caveat(told.game),
        "curve": [{"ms": ms, "blue": blue} for ms, blue in curve],
        "moments": [
            {
                "start_ms": moment.play.start_ms,
                "end_ms": moment.play.end_ms,
                "before": round(moment.before, 6),
                "after": round(moment.after, 6),
                "text": telling.describe(told, moment),
            }
            for moment in told.moments()
        ],
    }


def _as_text(told: Story) -> str:
    return "\n".join([click.style(headline(told), bold=True), *telling.terminal_lines(told), ""])
