"""Everything there is to say about one draft, as plain data. Blocking."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from models.draft.advice import Ban, Evaluation, Likely, Suggestion
from models.draft.advisor import Advisor
from models.draft.draft import Draft
from models.draft.lineup import Lineup
from models.league.patch import UNKNOWN_PATCH, Patch, patch_of_version
from models.league.sides import TEAM_SIZE, Side, role_of
from models.learning.model import Model

# The shares of the oldest and the newest games, whose patches would misdescribe the rest.
_OLD_STRAYS, _NEW_STRAYS = 0.05, 0.01


class Offer(NamedTuple):
    slot: int
    suggestion: Suggestion


class Basis(NamedTuple):
    """The games behind a model."""

    games: int
    oldest: Patch  # both leave out a few strays
    newest: Patch
    since: int  # games after `newest`


class Analysis(NamedTuple):
    lineup: Lineup
    evaluation: Evaluation
    wanted: Collection[int]  # the slots that offers were sought for
    offers: list[Offer]  # best first
    bans: dict[Side, list[Ban]]  # best first
    basis: Basis
    asked_patch: Patch | None
    patch: Patch  # the known one that stands for it


def model_name(pro: bool) -> str:
    return "pro" if pro else "draft"


@lru_cache(maxsize=2)  # the solo model and the pro model
def advisor_of(model: Model) -> Advisor:
    return Advisor(model.weights)


def analyse(
    model: Model,
    lineup: Lineup,
    wanted: Mapping[int, Collection[int] | None] = {},
    banning: Iterable[Side] = (),
    *,
    patch: Patch | None = None,
    tier: str | None = None,
    off_role: bool = False,
    likely: Likely | None = None,
) -> Analysis:
    """Evaluates the lineup, and suggests for each `wanted` slot: from its pool, if it has one."""
    advisor = advisor_of(model)
    draft = Draft(lineup.slots, (*lineup.bans, *lineup.fearless), patch, tier)
    offers = [
        Offer(slot, suggestion)
        for slot, pool in wanted.items()
        for suggestion in advisor.suggest(
            draft, Side.of_slot(slot), role_of(slot), allowed=pool, off_role=off_role, likely=likely
        )
    ]
    offers.sort(key=_best_first)
    bans = {side: advisor.bans(draft, side, likely) for side in banning}
    evaluation, judged_as = advisor.evaluate(draft, likely), advisor.judged_as(patch)
    return Analysis(lineup, evaluation, wanted, offers, bans, _basis(model), patch, judged_as)


def shortlist(offers: Iterable[Offer]) -> list[Offer]:
    """Five champions, best first, spread as evenly as they can be over the open roles."""
    listed: Counter[int] = Counter()
    ranked: dict[int, tuple[int, Offer]] = {}
    for offer in offers:
        if offer.suggestion.champion not in ranked:
            ranked[offer.suggestion.champion] = listed[offer.slot], offer
            listed[offer.slot] += 1
    chosen = sorted(ranked.values(), key=lambda pair: pair[0])[:TEAM_SIZE]
    return sorted((offer for _, offer in chosen), key=_best_first)


def _best_first(offer: Offer) -> float:
    return -offer.suggestion.chance


@lru_cache(maxsize=2)
def _basis(model: Model) -> Basis:
    counts = {patch_of_version(name): games for name, games in model.card.games_by_patch.items()}
    counts.pop(UNKNOWN_PATCH, None)
    if not (patches := sorted(counts)):
        return Basis(model.card.games, UNKNOWN_PATCH, UNKNOWN_PATCH, 0)
    so_far = list(accumulate(map(counts.__getitem__, patches)))
    first, last = (
        bisect_left(so_far, part * so_far[-1]) for part in (_OLD_STRAYS, 1 - _NEW_STRAYS)
    )
    return Basis(model.card.games, patches[first], patches[last], so_far[-1] - so_far[last])
