"""What `riftstory draft` prints."""

from collections.abc import Iterable, Iterator

from bot.services.draft.analysis import Analysis, Offer, Question, shortlist
from bot.services.draft.tables import RowAnswer
from bot.text import draft as wording
from bot.text.formats import side_name
from models.draft.advice import Evaluation
from models.league.champions import Champions
from models.league.sides import ROLES, SLOTS, Side, opposite, role_of

_SHOWN = 5


def row_text(row: RowAnswer) -> str:
    text = f"{row.match_id or 'No id'}: Blue {row.blue:.1%}"
    return f"{text}. {wording.newer_note(row.newer)}" if row.newer else text


def analysis_json(analysis: Analysis, champions: Champions) -> dict[str, object]:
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


def analysis_text(question: Question, analysis: Analysis, champions: Champions, pro: bool) -> str:
    evaluation = analysis.evaluation
    by_length = (f"{length} min {chance:.1%}" for length, chance in evaluation.by_length.items())
    paragraphs: list[Iterable[str | None]] = [
        [
            f"{wording.verdict(evaluation)}. Blue's chance is {evaluation.blue:.1%} "
            f"(likely {wording.chance_range(evaluation, Side.BLUE)}).",
            f"If the game ends in: {', '.join(by_length)}",
            *wording.caveats(analysis, champions),
        ],
        _lanes(analysis, champions),
        *(_offers(question, analysis, champions, side) for side in question.banning),
        *(_bans(analysis, champions, side) for side in question.banning),
        [f"{wording.basis(analysis.basis, pro)}."],
    ]
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in paragraphs)))


def _offer_json(offer: Offer, evaluation: Evaluation, champions: Champions) -> dict[str, object]:
    slot, suggestion = offer
    return {
        "champion": champions.name_of(suggestion.champion),
        "role": ROLES[role_of(slot)],
        "side": Side.of_slot(slot).name.lower(),
        "chance": suggestion.chance,
        "reason": wording.reason(offer, evaluation, champions),
        "counter": suggestion.counter and champions.name_of(suggestion.counter),
        "countered_chance": suggestion.countered_chance,
    }


def _lanes(analysis: Analysis, champions: Champions) -> Iterator[str]:
    def pick(slot: int) -> str:
        if (champion := analysis.lineup.slots[slot]) is None:
            return f"{'–':22}"
        impact = wording.points(analysis.evaluation.impact[SLOTS[slot]])
        return f"{champions.name_of(champion):16}{impact:>6}"

    yield f"{'':9}{'Blue':16}Impact   {'Red':16}Impact   Blue's gold lead at 15"
    for slot, gap in enumerate(analysis.evaluation.gold15.values()):
        yield f"{wording.role_name(slot):9}{pick(slot)}   {pick(opposite(slot))}   {gap:+z6.0f}"


def _offers(
    question: Question, analysis: Analysis, champions: Champions, side: Side
) -> Iterator[str]:
    offers = [offer for offer in analysis.offers if Side.of_slot(offer.slot) is side]
    if offers:
        yield f"Picks for {side_name(side)}"
    elif side in map(Side.of_slot, question.wanted):
        yield f"No picks for {side_name(side)}: every champion in --pool is picked or banned."
    elif analysis.lineup.open_slots(side):
        yield f"No picks for {side_name(side)}: that role is filled. Name another, or leave out --role."  # noqa: E501
    elif analysis.lineup.turn is not None:
        yield f"No picks for {side_name(side)}: it has all five."
    for offer in shortlist(offers):
        slot, suggestion = offer
        why = wording.remarks(offer, analysis.evaluation, champions)
        name = champions.name_of(suggestion.champion)
        yield f"{wording.role_name(slot):9}{name:16}{suggestion.chance:6.1%}   {'; '.join(why)}"


def _bans(analysis: Analysis, champions: Champions, side: Side) -> Iterator[str | None]:
    if bans := analysis.bans[side][:_SHOWN]:
        yield f"Bans for {side_name(side)}"
    yield wording.bans_note(bans)
    for ban in bans:
        name = champions.name_of(ban.champion)
        yield f"{wording.role_name(ban.role):9}{name:16}{wording.ban_reason(ban)}"
