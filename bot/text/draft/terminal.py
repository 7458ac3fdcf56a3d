"""What `riftstory draft` prints."""

from collections.abc import Iterable, Iterator

from bot.services.draft.tables import RowAnswer
from bot.text.draft import advice, why
from bot.text.formats import joined, points, side_name
from models.draft.advice.analysis import Analysis
from models.draft.turns import Turn
from models.league.champions import Champions
from models.league.sides import SLOTS, Side, opposite

TABLE_OR_LISTS = "Give either --from or lists of champions, not both."


def row_text(row: RowAnswer) -> str:
    text = f"{row.match_id or 'No id'}: Blue {row.blue:.1%}"
    return f"{text}. {advice.newer_note(row.newer)}" if row.newer else text


def analysis_text(
    analysis: Analysis, champions: Champions, pro: bool, side: Side, turn: Turn, brief: bool = False
) -> str:
    """`side` is the one that the edge and the plan are told for. `brief` leaves those out."""
    evaluation = analysis.evaluation
    by_length = (f"{length} min {chance:.1%}" for length, chance in evaluation.by_length.items())
    paragraphs: list[Iterable[str | None]] = [
        [
            f"{advice.verdict(evaluation)}. Blue's chance is {evaluation.blue:.1%}.",
            _turn(turn),
            f"If the game ends in: {', '.join(by_length)}",
            *advice.warnings(analysis),
            *advice.caveats(analysis, champions),
        ],
        _lanes(analysis, champions),
        *(_offers(analysis, champions, team) for team in analysis.bans),
        *(_bans(analysis, champions, team) for team in analysis.bans if turn.banning),
        _why(analysis, champions, side) if analysis.draft.picks and not brief else [],
        [
            why.footer(pro) if len(analysis.draft.picks) > 1 and not brief else None,
            f"{advice.basis(analysis.basis, pro)}.",
        ],
    ]
    return joined("\n\n", *(joined("\n", *lines) for lines in paragraphs))


def _turn(turn: Turn) -> str | None:
    if turn.side is None:
        return "Both teams are banning." if turn.banning else None
    if turn.banning:
        return f"{side_name(turn.side)} has ban {turn.number} of 10."
    return f"{side_name(turn.side)} has pick {turn.number} of 10."


def _lanes(analysis: Analysis, champions: Champions) -> Iterator[str]:
    def pick(slot: int) -> str:
        if (champion := analysis.draft.slots[slot]) is None:
            return f"{'–':22}"
        impact = points(analysis.evaluation.impact[SLOTS[slot]])
        return f"{champions.name_of(champion) + advice.guess_mark(analysis, slot):16}{impact:>6}"

    yield f"{'':9}{'Blue':16}Impact   {'Red':16}Impact   Blue's gold lead at 15"
    for slot, gap in enumerate(analysis.evaluation.gold15.values()):
        yield f"{advice.role_name(slot):9}{pick(slot)}   {pick(opposite(slot))}   {gap:+z6.0f}"


def _offers(analysis: Analysis, champions: Champions, side: Side) -> Iterator[str]:
    offers = [offer for offer in analysis.shown if offer.side is side]
    team = side_name(side)
    if offers:
        yield f"Picks for {team}"
    elif side in map(Side.of_slot, analysis.wanted):
        yield f"No picks for {team}: every champion in --pool is picked or banned."
    elif analysis.draft.open_slots(side):
        yield f"No picks for {team}: that role is filled. Name another, or leave out --role."
    elif analysis.draft.turn is not None:
        yield f"No picks for {team}: it has all five."
    for offer in offers:
        said = advice.remarks(offer, champions)
        name = champions.name_of(offer.champion)
        yield f"{advice.role_name(offer.slot):9}{name:16}{offer.chance:6.1%}   {'; '.join(said)}"


def _bans(analysis: Analysis, champions: Champions, side: Side) -> Iterator[str]:
    if bans := analysis.shown_bans[side]:
        yield f"Bans for {side_name(side)}"
    for ban in bans:
        threat = advice.ban_reason(ban, side, analysis, champions)
        yield f"{advice.role_name(ban.role):9}{champions.name_of(ban.champion):16}{threat}"


def _why(analysis: Analysis, champions: Champions, side: Side) -> Iterator[str]:
    yield why.title(analysis, side)
    for heading, lines in why.sections(analysis, champions, side).items():
        yield heading
        yield from (f"  {line}" for line in lines)
