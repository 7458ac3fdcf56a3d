"""`riftstory boxscore`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click

from bot.cli.inputs import MATCHES, Named, answer_each, region_option
from bot.cli.output import Output, Printable, with_output
from bot.files.art import ArtFolder
from bot.files.problem import Problem
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.store.names import champions_at
from bot.text import boxscore as text
from bot.text.formats import points
from bot.text.games import kda
from models.boxscore.scores import BoxScore, box_scores
from models.league.champions import Champions
from models.league.sides import Side
from models.learning.weights import Weights
from models.records.game import Game


@click.command()
@click.argument("refs", metavar="REF...", nargs=-1, required=True)
@click.option("--png", type=click.Path(file_okay=False, path_type=Path))
@region_option
@with_output
async def boxscore(
    output: Output, refs: tuple[str, ...], png: Path | None, platform: str | None
) -> None:
    settings = load_settings()
    weights = (await ModelShelf(settings.models_dir).usable("boxscore")).weights
    champions = await champions_at(settings.database_path)
    answer = partial(_answers, weights, champions, png, ArtFolder(settings.art_dir))
    await answer_each(output, settings, MATCHES, refs, platform, answer)


def _answers(
    weights: Weights,
    champions: Champions,
    png: Path | None,
    art: ArtFolder,
    batch: list[Named[Game]],
) -> Iterator[Printable | Problem]:
    boxes = box_scores([named.record for named in batch], weights, champions)
    for (game, slot, _), box in zip(batch, boxes, strict=True):
        if not isinstance(box, BoxScore):
            yield Problem(game.match_id, box)
            continue
        if png:
            png.mkdir(parents=True, exist_ok=True)
            picture = _scoreboard(box, slot, art, champions)
            (png / f"{game.match_id}-boxscore.png").write_bytes(picture)
        yield Printable(partial(_as_json, box), partial(_as_text, box, slot))


def _scoreboard(box: BoxScore, slot: int | None, folder: ArtFolder, champions: Champions) -> bytes:
    from bot.charts.scoreboard import scoreboard  # Pillow is slow to import

    art = folder.portraits((player.champion for player in box.game.players), champions)
    icons = folder.items(item for player in box.game.players for item in player.items)
    return scoreboard(box, slot, art, icons)


def _as_json(box: BoxScore) -> dict[str, object]:
    players = [
        {"champion": line.champion, "chance": line.chance, "won": line.won} for line in box.lines
    ]
    return {"match_id": box.game.match_id, "players": players}


def _as_text(box: BoxScore, slot: int | None) -> str:
    rows = [click.style(text.setting(box), bold=True)]
    for side in Side:
        rows.append(text.heading(box, side))
        for line in box.team(side):
            about = f"{text.verdict(line):>5}  {line.champion:<15}{kda(line.player):<10}"
            rows.append(f"{about}{text.strengths(box, line)}".rstrip())
            if line.player.slot == slot:
                rows += [f"{points(e.change, 0):>12}  {text.effect(e)}" for e in box.effects(line)]
    return "\n".join([*rows, *filter(None, [text.praise(box)]), text.caveat(box), ""])
