"""Which few picks a person sees."""

from collections import Counter
from collections.abc import Iterable

from models.draft.advice.picks import Offer, best_first
from models.league.sides import TEAM_SIZE, Side

_USUAL_GAIN_SET_ASIDE = 0.95
_FEW_ROLES = 2
_MOST_GIVEN_UP = 0.02  # of the chance, for variety


def shortlist(offers: Iterable[Offer], side: Side) -> list[Offer]:
    """Five of the side's champions, best first, spread as evenly as can be over the open roles.

    Picks that suit this draft go ahead of those that would top any draft's list. With few roles to
    fill, or a wide lead, the best of all has a place too.
    """
    ours = sorted((each for each in offers if each.side is side), key=best_first)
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
        if offer.champion not in ranked:
            ranked[offer.champion] = listed[offer.slot], offer
            listed[offer.slot] += 1
    chosen = sorted(ranked.values(), key=lambda pair: pair[0])[:TEAM_SIZE]
    return sorted((offer for _, offer in chosen), key=best_first)


def _best_suited_first(offer: Offer) -> tuple[bool, float]:
    below_average = offer.gain + offer.comfort.value < 0
    return below_average, best_first(offer) + _USUAL_GAIN_SET_ASIDE * max(offer.usual_gain, 0)
