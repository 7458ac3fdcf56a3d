"""`riftstory draft`."""

from pathlib import Path

import click

from bot.cli.draft_output import analysis_json, analysis_text, row_text
from bot.cli.output import Output, with_output
from bot.parsing.champion_lists import parse_names
from bot.runtime.settings import load_settings
from bot.services.draft.analysis import Question, TypedDraft, advisor_of, analyse, model_name
from bot.services.draft.tables import evaluate_table
from bot.services.models import ModelShelf
from bot.store.champions import champions_at
from bot.text import draft as wording
from bot.text.formats import ROLE_NAMES
from models.league.patch import parse_patch
from models.league.roles import ROLE_WORDS
from models.league.sides import Side, role_of
from models.league.tiers import TIERS

_LIST = "CHAMPIONS"
_ROLE = f"[{'|'.join(ROLE_NAMES)}]"


@click.command()
@click.option("--blue", default="", metavar=_LIST)
@click.option("--red", default="", metavar=_LIST)
@click.option("--bans", default="", metavar=_LIST)
@click.option("--fearless", default="", metavar=_LIST)
@click.option("--pro", is_flag=True)
@click.option("--patch")
@click.option("--rank", type=click.Choice(TIERS, case_sensitive=False))
@click.option("--side", type=click.Choice(Side, case_sensitive=False))
@click.option(
    "--role",
    type=click.Choice(ROLE_WORDS, case_sensitive=False),
    metavar=f"[{'|'.join(ROLE_NAMES)}]",
)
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
        raise click.UsageError("Give either --from or lists of champions, not both.")
    settings = load_settings()
    champions = await champions_at(settings.database_path)
    model = await ModelShelf(settings.models_dir).usable(model_name(pro))
    advisor, on_patch = advisor_of(model), parse_patch(patch) if patch else None
    if table:
        if on_patch and (judged := advisor.judged_as(on_patch)) != on_patch:
            click.echo(wording.patch_note(on_patch, judged), err=True)
        output.rows(evaluate_table(table, advisor, champions, on_patch, rank), row_text)
        return
    lineup = TypedDraft(**lists).lineup(champions, advisor.role_shares)
    allowed = [champion.id for champion in parse_names(pool, champions)] or None
    sides = list(Side) if side is None else [side]
    wanted = {
        slot: allowed
        for advised in sides
        for slot in lineup.open_slots(advised)
        if role is None or ROLE_WORDS[role] == role_of(slot)
    }
    question = Question(lineup, wanted, sides, on_patch, rank, off_role)
    analysis = analyse(model, question)
    output.answer(
        lambda: analysis_json(analysis, champions),
        lambda: analysis_text(question, analysis, champions, pro),
    )
