"""Which few picks and bans a person sees."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from models.draft.advice.picks import Ban, Offer
from models.league.sides import TEAM_SIZE, Side, slots_of

_USUAL_GAIN_SET_ASIDE = 0.95
_FEW_ROLES = 2
_MOST_GIVEN_UP = 0.02  # of the chance, for variety
# A ban is worth reading for a scouted favourite, or if the pick is both costly and likely.
_NOTABLE_COST, _LIKELY_PICK = 0.01, 0.04
_BANS_SHOWN = 2


def best_first(offer: Offer) -> float:
    return -offer.suggestion.chance - offer.suggestion.comfort.value


def shortlist(offers: Iterable[Offer], side: Side) -> list[Offer]:
    """Five of the side's champions, best first, spread as evenly as can be over the open roles.

    Picks that suit this draft go ahead of those that would top any draft's list. With few roles to
    fill, or a wide lead, the best of all has a place too.
    """
    ours = sorted((each for each in offers if Side.of_slot(each.slot) is side), key=best_first)
    suited = sorted(ours, key=_best_suited_first)
    if len({offer.slot for offer in ours}) > _FEW_ROLES:
        varied = _spread(suited)
        if best_first(varied[0]) - best_first(ours[0]) <= _MOST_GIVEN_UP:
            return varied
    return _spread([*ours[:1], *suited])


def _spread(offers: list[Offer]) -> list[Offer]:
    """Takes each role's first, then each role's second, until there are five."""
    listed: Counter[int] = Counter()
    ranked: dict[int, tuple[int, Offer]] = {}
    for offer in offers:
        if offer.suggestion.champion not in ranked:
            ranked[offer.suggestion.champion] = listed[offer.slot], offer
            listed[offer.slot] += 1
    chosen = sorted(ranked.values(), key=lambda pair: pair[0])[:TEAM_SIZE]
    return sorted((offer for _, offer in chosen), key=best_first)


def _best_suited_first(offer: Offer) -> tuple[bool, float]:
    pick = offer.suggestion
    below_average = pick.gain + pick.comfort.value < 0
    return below_average, best_first(offer) + _USUAL_GAIN_SET_ASIDE * max(pick.usual_gain, 0)


def bans_worth_reading(
    bans: list[Ban], side: Side, shown: list[Offer], pools: Mapping[int, Collection[int] | None]
) -> list[Ban]:
    """Leaves out, too, whatever the side is told to pick or has in its pools."""
    ours = {pick.champion for slot, pick in shown if Side.of_slot(slot) is side}
    ours.update(*(pools.get(slot) or () for slot in slots_of(side)))
    return [
        ban
        for ban in bans
        if ban.favourite or (ban.cost >= _NOTABLE_COST and ban.pick_chance >= _LIKELY_PICK)
        if ban.champion not in ours
    ][:_BANS_SHOWN]
