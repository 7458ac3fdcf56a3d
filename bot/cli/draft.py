"""`riftstory draft`."""

from pathlib import Path

import click

from bot.cli.output import Output, with_output
from bot.parsing.champion_lists import ROLE_KEYWORDS, ROLE_WORDS, parse_draft, parse_names
from bot.runtime.settings import load_settings
from bot.services.draft.tables import evaluate_table
from bot.services.models import ModelShelf
from bot.store.names import champions_at
from bot.text.draft import advice
from bot.text.draft.terminal import TABLE_OR_LISTS, analysis_text, row_text
from models.draft.advice import Evaluation
from models.draft.analysis import Analysis, Offer, advisor_of, analyse, model_name
from models.league.champions import Champions
from models.league.modes import TIERS
from models.league.patch import parse_patch
from models.league.sides import ROLES, SLOTS, Side, role_of

_LIST = "CHAMPIONS"
_ROLE = f"[{'|'.join(ROLE_KEYWORDS)}]"


@click.command()
@click.option("--blue", default="", metavar=_LIST)
@click.option("--red", default="", metavar=_LIST)
@click.option("--bans", default="", metavar=_LIST)
@click.option("--fearless", default="", metavar=_LIST)
@click.option("--pro", is_flag=True)
@click.option("--patch")
@click.option("--rank", type=click.Choice(TIERS, case_sensitive=False))
@click.option("--side", type=click.Choice(Side, case_sensitive=False))
@click.option("--role", type=click.Choice(ROLE_WORDS, case_sensitive=False), metavar=_ROLE)
@click.option("--pool", default="", metavar=_LIST)
@click.option("--off-role", is_flag=True)
@click.option("--from", "table", type=click.Path(path_type=Path))
@with_output
async def draft(
    output: Output,
    pro: bool,
    patch: str | None,
    rank: str | None,
    side: Side | None,
    role: str | None,
    pool: str,
    off_role: bool,
    table: Path | None,
    **lists: str,
) -> None:
    if table and any(lists.values()):
        raise click.UsageError(TABLE_OR_LISTS)
    settings = load_settings()
    champions = await champions_at(settings.database_path)
    model = await ModelShelf(settings.models_dir).usable(model_name(pro))
    advisor, on_patch = advisor_of(model), parse_patch(patch) if patch else None
    if table:
        if on_patch and (judged := advisor.judged_as(on_patch)) != on_patch:
            click.echo(advice.patch_note(on_patch, judged), err=True)
        answers = evaluate_table(table, advisor, champions, on_patch, rank, output.remark)
        output.rows(answers, row_text)
        return
    lineup = parse_draft(champions, **lists).lineup(advisor.role_shares)
    allowed = [champion.id for champion in parse_names(pool, champions)] or None
    sides = list(Side) if side is None else [side]
    wanted = {
        slot: allowed
        for advised in sides
        for slot in lineup.open_slots(advised)
        if role is None or ROLE_WORDS[role] == role_of(slot)
    }
    analysis = analyse(model, lineup, wanted, sides, patch=on_patch, tier=rank, off_role=off_role)
    output.answer(
        lambda: _analysis_json(analysis, champions),
        lambda: analysis_text(analysis, champions, pro),
    )


def _analysis_json(analysis: Analysis, champions: Champions) -> dict[str, object]:
    evaluation = analysis.evaluation
    picks = zip(SLOTS, analysis.lineup.slots, strict=True)
    bans = [(side, ban) for side, best in analysis.bans.items() for ban in best]
    return {
        "blue": evaluation.blue,
        "range": [evaluation.low, evaluation.high],
        "too_close": evaluation.too_close,
        "picks": {slot: champions.name_of(champion) for slot, champion in picks if champion},
        "by_length": evaluation.by_length,
        "gold15": evaluation.gold15,
        "gold15_each": evaluation.gold15_each,
        "impact": evaluation.impact,
        "suggestions": [_offer_json(offer, evaluation, champions) for offer in analysis.offers],
        "bans": [
            {
                "champion": champions.name_of(ban.champion),
                "role": ROLES[ban.role],
                "side": side.name.lower(),
                "gain": ban.gain,
                "pick_chance": ban.pick_chance,
            }
            for side, ban in sorted(bans, key=lambda each: -each[1].gain)
        ],
        "newer": list(map(champions.name_of, evaluation.newer)),
        "rare": [SLOTS[slot] for slot in evaluation.rare],
        "patch": str(analysis.patch),
        "games": analysis.basis.games,
        "patches": [str(analysis.basis.oldest), str(analysis.basis.newest)],
    }


def _offer_json(offer: Offer, evaluation: Evaluation, champions: Champions) -> dict[str, object]:
    slot, suggestion = offer
    return {
        "champion": champions.name_of(suggestion.champion),
        "role": ROLES[role_of(slot)],
        "side": Side.of_slot(slot).name.lower(),
        "chance": suggestion.chance,
        "reason": advice.reason(offer, evaluation, champions),
        "counter": suggestion.counter and champions.name_of(suggestion.counter),
        "countered_chance": suggestion.countered_chance,
    }
