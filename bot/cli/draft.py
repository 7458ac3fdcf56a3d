"""`riftstory draft`."""

import time
from functools import partial
from pathlib import Path

import click

from bot.cli.draft_json import analysis_json
from bot.cli.output import Output, with_output
from bot.parsing.champion_lists import ROLE_KEYWORDS, ROLE_WORDS, parse_names
from bot.parsing.drafts import parse_typed
from bot.runtime.settings import load_settings
from bot.services.draft.tables import evaluate_table
from bot.services.models import ModelShelf
from bot.store.names import champions_at
from bot.store.season import live_patch_at
from bot.text.draft import advice
from bot.text.draft.terminal import TABLE_OR_LISTS, analysis_text, row_text
from models.draft.advice.advise import advise_typed
from models.draft.advice.advisor import advisor_of, model_name
from models.draft.advice.analysis import basis_of
from models.draft.draft import Draft
from models.draft.turns import Order, likely_order, turn_of
from models.league.patch import parse_patch
from models.league.ranks import TIERS
from models.league.sides import Side

_LIST = "CHAMPIONS"
_ROLE = f"[{'|'.join(ROLE_KEYWORDS)}]"


@click.command()
@click.option("--blue", default="", metavar=_LIST)
@click.option("--red", default="", metavar=_LIST)
@click.option("--picks", default="", metavar=_LIST)
@click.option("--first", type=click.Choice(Side, case_sensitive=False))
@click.option("--order", type=click.Choice(Order, case_sensitive=False))
@click.option("--bans", default="", metavar=_LIST)
@click.option("--fearless", default="", metavar=_LIST)
@click.option("--pro", is_flag=True)
@click.option("--patch")
@click.option("--rank", type=click.Choice(TIERS, case_sensitive=False))
@click.option("--side", type=click.Choice(Side, case_sensitive=False))
@click.option("--role", type=click.Choice(ROLE_WORDS, case_sensitive=False), metavar=_ROLE)
@click.option("--pool", default="", metavar=_LIST)
@click.option("--specialists", is_flag=True)
@click.option("--off-role", is_flag=True)
@click.option("--from", "table", type=click.Path(path_type=Path))
@with_output
async def draft(
    output: Output,
    first: Side | None,
    order: Order | None,
    pro: bool,
    patch: str | None,
    rank: str | None,
    side: Side | None,
    role: str | None,
    pool: str,
    specialists: bool,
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
            click.echo(advice.patch_note(on_patch, judged, basis_of(model)), err=True)
        name_of = partial(advice.newer_name, champions)
        answers = evaluate_table(table, advisor, champions, on_patch, rank, output.remark, name_of)
        await output.table(answers, row_text)
        return
    lineup, asked = parse_typed(champions, advisor.role_shares, first, **lists)
    turn = turn_of(lineup, order or likely_order(lineup, organised=pro))
    analysis = advise_typed(
        model,
        Draft.of(lineup, on_patch, rank),
        asked,
        side=side,
        role=ROLE_WORDS[role] if role else None,
        pool=[champion.id for champion in parse_names(pool, champions)],
        today=await live_patch_at(settings.database_path, time.time()),
        specialists=specialists,
        off_role=off_role,
    )
    output.answer(
        lambda: analysis_json(analysis, champions, turn),
        lambda: analysis_text(analysis, champions, pro, side or Side.BLUE, turn),
    )
