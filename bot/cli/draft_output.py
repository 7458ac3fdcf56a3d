"""What `riftstory draft` prints."""

from collections.abc import Iterable, Iterator

from bot.services.draft import wording
from bot.services.draft.analysis import Analysis, Offer, shortlist
from bot.services.draft.tables import RowAnswer
from models.champions.catalogue import Champions
from models.draft.advice import Evaluation
from models.draft.draft import SLOTS, opposite
from models.records.sides import ROLES, TEAM_SIZE, Side

_SHOWN = 5


def row_text(row: RowAnswer) -> str:
    return f"{row.match_id or 'No id'}: Blue {row.blue:.1%}"


def analysis_json(analysis: Analysis, champions: Champions) -> dict[str, object]:
    evaluation = analysis.evaluation
    picks = zip(SLOTS, analysis.lineup.slots, strict=True)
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
                "side": analysis.banning.name.lower(),
                "gain": ban.gain,
                "pick_chance": ban.pick_chance,
            }
            for ban in analysis.bans
        ],
        "newer": list(map(champions.name_of, evaluation.newer)),
        "games": analysis.basis.games,
        "patches": [str(analysis.basis.oldest), str(analysis.basis.newest)],
    }


def analysis_text(analysis: Analysis, champions: Champions, pro: bool) -> str:
    evaluation = analysis.evaluation
    by_length = (f"{length} min {chance:.1%}" for length, chance in evaluation.by_length.items())
    paragraphs: list[Iterable[str | None]] = [
        [
            f"{wording.verdict(evaluation)}. Blue's chance is {evaluation.blue:.1%} "
            f"(likely {wording.chance_range(evaluation, Side.BLUE)}).",
            f"If the game ends in: {', '.join(by_length)}",
            wording.newer_note(evaluation, champions),
        ],
        _lanes(analysis, champions),
        *(_offers(analysis, champions, side) for side in Side),
        _bans(analysis, champions),
        [f"{wording.basis(analysis.basis, pro)}."],
    ]
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in paragraphs)))


def _offer_json(offer: Offer, evaluation: Evaluation, champions: Champions) -> dict[str, object]:
    slot, suggestion = offer
    return {
        "champion": champions.name_of(suggestion.champion),
        "role": ROLES[slot % TEAM_SIZE],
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


def _offers(analysis: Analysis, champions: Champions, side: Side) -> Iterator[str]:
    offers = [offer for offer in analysis.offers if Side.of_slot(offer.slot) is side]
    if offers:
        yield f"Picks for {side.label}"
    for offer in shortlist(offers):
        slot, suggestion = offer
        why = wording.remarks(offer, analysis.evaluation, champions)
        name = champions.name_of(suggestion.champion)
        yield f"{wording.role_name(slot):9}{name:16}{suggestion.chance:6.1%}   {'; '.join(why)}"


def _bans(analysis: Analysis, champions: Champions) -> Iterator[str]:
    if analysis.bans:
        yield f"Bans for {analysis.banning.label}"
    for ban in analysis.bans[:_SHOWN]:
        name = champions.name_of(ban.champion)
        yield f"{wording.role_name(ban.role):9}{name:16}{wording.ban_reason(ban)}"
