"""`riftstory boxscore`."""

import click

from bot.cli.inputs import MATCHES, answer_each, region_option
from bot.cli.output import Output, with_output
from bot.runtime.settings import load_settings
from bot.services.boxscore import CAVEAT, BoxScore, box_score
from bot.services.models import ModelShelf
from bot.store.champions import champions_at
from bot.text.formats import percent
from models.league.sides import Side
from models.records.game import Game


@click.command()
@click.argument("refs", metavar="REF...", nargs=-1, required=True)
@region_option
@with_output
async def boxscore(output: Output, refs: tuple[str, ...], platform: str | None) -> None:
    settings = load_settings()
    weights = (await ModelShelf(settings.models_dir).usable("boxscore")).weights
    champions = await champions_at(settings.database_path)

    def answer(game: Game, slot: int | None) -> None:
        box = box_score(game, weights, champions)
        output.answer(lambda: _as_json(box), lambda: _as_text(box, slot))

    await answer_each(output, settings, MATCHES, refs, platform, answer)


def _as_json(box: BoxScore) -> dict[str, object]:
    players = [
        {"champion": line.champion, "chance": line.chance, "won": line.won} for line in box.lines
    ]
    return {"match_id": box.game.match_id, "players": players}


def _as_text(box: BoxScore, slot: int | None) -> str:
    rows = [click.style(box.setting, bold=True)]
    for side in Side:
        rows.append(box.heading(side))
        for line in box.team(side):
            about = f"{percent(line.chance):>5}  {line.champion:<15}{line.score:<10}"
            rows.append(f"{about}{box.strengths(line)}".rstrip())
            if line.player.slot == slot:
                rows += [f"{effect.points:>12}  {effect.fact}" for effect in box.effects(line)]
    return "\n".join([*rows, *filter(None, [box.praise]), CAVEAT, ""])
