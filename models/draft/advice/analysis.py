"""Everything there is to say about one draft, as plain data. Blocking."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from models.draft.advice.advisor import advisor_of
from models.draft.advice.comfort import Comfort
from models.draft.advice.guesses import guessed_slots
from models.draft.advice.makeup import Makeup
from models.draft.advice.picks import Ban, Evaluation, Likely, Merit, Offer, Pools, Suggestion
from models.draft.advice.shortlist import bans_worth_reading, best_first, shortlist
from models.draft.advice.why import Why, split_edge
from models.draft.lineup import Lineup
from models.draft.model.counts import DraftCounts
from models.draft.model.draft import Draft
from models.league.patch import UNKNOWN_PATCH, Patch, patch_of_version
from models.league.sides import Side, role_of, slots_of
from models.learning.age import Age, age_of, knows, newest_known
from models.learning.model import Model

_OLD_STRAYS = 0.05  # the share of oldest games, whose patches would misdescribe the rest


class Basis(NamedTuple):
    """The games behind a model."""

    games: int
    oldest: Patch  # both leave out a few strays
    newest: Patch
    age: Age | None = None  # where the live patch is given


class Analysis(NamedTuple):
    lineup: Lineup
    evaluation: Evaluation
    wanted: Collection[int]  # the slots that offers were sought for
    offers: list[Offer]  # best first
    shown: list[Offer]  # the few of them to show, for each side
    bans: dict[Side, list[Ban]]  # best first
    shown_bans: dict[Side, list[Ban]]  # those worth reading, which may be none
    teams: dict[Side, Makeup]
    why: Why
    guessed: tuple[int, ...]  # slots whose role is in doubt
    basis: Basis
    asked_patch: Patch | None
    patch: Patch  # the known one that stands for it


def analyse(
    model: Model,
    lineup: Lineup,
    wanted: Mapping[int, Collection[int] | None] = {},
    banning: Iterable[Side] = (),
    *,
    patch: Patch | None = None,
    tier: str | None = None,
    today: Patch | None = None,
    specialists: bool = False,
    off_role: bool = False,
    likely: Likely | None = None,
    pools: Pools | None = None,
) -> Analysis:
    """Evaluates the lineup, and suggests for each `wanted` slot: only from its list, if it has one.

    `pools` rank the picks by comfort, and bans protect them. `today` is the live patch.
    """
    advisor, draft = advisor_of(model), Draft.of(lineup, patch, tier)
    judged_as, pools = advisor.judged_as(patch), pools or {}
    age = age_of(model.card, today) if today else None
    current = knows(model.card, patch) if patch else age is not None and not age.patches
    offers = []
    for slot, only in wanted.items():
        side, role, pool = Side.of_slot(slot), role_of(slot), pools.get(slot, ())
        listed = advisor.suggest(draft, side, role, allowed=only, off_role=off_role, likely=likely)
        if only is None and (rest := set(pool).difference(each.champion for each in listed)):
            listed += advisor.suggest(draft, side, role, allowed=rest, likely=likely)
        offers += [Offer(slot, _in_context(each, pool, current)) for each in listed]
    offers.sort(key=best_first)
    playable = [
        offer
        for offer in offers
        if specialists or off_role or wanted[offer.slot] or not offer.suggestion.specialist
    ]
    shown = [each for side in Side for each in shortlist(playable, side)]
    ours = {slot: dict.fromkeys(pool, 1 / len(pool)) for slot, pool in pools.items() if pool}
    bans = {side: advisor.bans(draft, side, {**(likely or {}), **ours}) for side in banning}
    evaluation = advisor.evaluate(draft, likely)
    edges = advisor.pair_edges(draft, evaluation)
    return Analysis(
        lineup=lineup,
        evaluation=evaluation,
        wanted=wanted,
        offers=offers,
        shown=shown,
        bans=bans,
        shown_bans={
            side: bans_worth_reading(bans[side], side, shown, {**wanted, **pools}) for side in bans
        },
        teams={s: advisor.profiles.makeup([lineup.slots[i] for i in slots_of(s)]) for s in Side},
        why=split_edge(draft, evaluation, edges, DraftCounts.of(model.weights)),
        guessed=tuple(guessed_slots(lineup, advisor.role_shares)),
        basis=_basis(model)._replace(age=age),
        asked_patch=patch,
        patch=judged_as,
    )


def _in_context(suggestion: Suggestion, pool: Sequence[int], current: bool) -> Suggestion:
    if current and suggestion.reason is Merit.STRENGTH:
        suggestion = suggestion._replace(reason=Merit.THIS_PATCH)
    if (comfort := Comfort.in_pool(suggestion.champion, pool)) is not Comfort.NONE:
        return suggestion._replace(comfort=comfort, specialist=False)
    return suggestion


@lru_cache(maxsize=2)
def _basis(model: Model) -> Basis:
    counts = {patch_of_version(name): games for name, games in model.card.games_by_patch.items()}
    counts.pop(UNKNOWN_PATCH, None)
    if not (patches := sorted(counts)):
        return Basis(model.card.games, UNKNOWN_PATCH, UNKNOWN_PATCH)
    so_far = list(accumulate(map(counts.__getitem__, patches)))
    oldest = patches[bisect_left(so_far, _OLD_STRAYS * so_far[-1])]
    return Basis(model.card.games, oldest, max(oldest, newest_known(model.card)))
