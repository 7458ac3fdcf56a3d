"""Everything there is to say about one draft, as plain data. Blocking."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from models.draft.advice.advisor import advisor_of
from models.draft.advice.bans import Ban, suggest_bans, worth_reading
from models.draft.advice.comfort import Comfort
from models.draft.advice.evaluation import Evaluation, evaluate
from models.draft.advice.guesses import guessed_slots
from models.draft.advice.makeup import Makeup
from models.draft.advice.merits import Merit
from models.draft.advice.picks import Candidates, Offer, best_first, suggest, weigh
from models.draft.advice.shortlist import shortlist
from models.draft.advice.why import Why, split_edge
from models.draft.draft import Draft
from models.league.patch import UNKNOWN_PATCH, Patch, patch_of_version
from models.league.sides import Side, slots_of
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
    draft: Draft
    evaluation: Evaluation
    wanted: Collection[int]  # the slots that offers were sought for
    offers: list[Offer]  # best first
    shown: list[Offer]  # the few of them to show, for each side
    what_ifs: list[Offer]  # each candidate that could still be picked, judged by itself
    bans: dict[Side, list[Ban]]  # best first
    shown_bans: dict[Side, list[Ban]]  # those worth reading, which may be none
    teams: dict[Side, Makeup]
    why: Why
    guessed: tuple[int, ...]  # slots whose role is in doubt
    basis: Basis
    patch: Patch  # the known one that stands for the draft's


def analyse(
    model: Model,
    draft: Draft,
    wanted: Mapping[int, Collection[int] | None] = {},
    banning: Iterable[Side] = (),
    *,
    candidates: Mapping[Side, Candidates] = {},
    pools: Mapping[int, Sequence[int]] = {},
    today: Patch | None = None,
    specialists: bool = False,
    off_role: bool = False,
) -> Analysis:
    """Evaluates the draft, and suggests for each `wanted` slot: only from its list, if it has one.

    `pools` are by slot, most played first. They rank the picks by comfort, and bans protect them.
    `today` is the live patch.
    """
    advisor, age = advisor_of(model), age_of(model.card, today) if today else None
    current = knows(model.card, draft.patch) if draft.patch else age is not None and not age.patches
    offers = []
    for slot, only in wanted.items():
        listed, pool = suggest(advisor, draft, slot, only, off_role=off_role), pools.get(slot, ())
        if only is None and (rest := set(pool).difference(offer.champion for offer in listed)):
            listed += suggest(advisor, draft, slot, rest)
        offers += [_in_context(offer, pool, current) for offer in listed]
    offers.sort(key=best_first)
    playable = [o for o in offers if specialists or off_role or wanted[o.slot] or not o.specialist]
    shown = [offer for side in Side for offer in shortlist(playable, side)]

    def may_want(side: Side) -> set[int]:
        lists = (pools.get(slot) or wanted.get(slot) or () for slot in slots_of(side))
        return {offer.champion for offer in shown if offer.side is side}.union(*lists)

    ours = {slot: dict.fromkeys(pool, 1 / len(pool)) for slot, pool in pools.items() if pool}
    bans = {side: suggest_bans(advisor, draft.expecting(ours), side) for side in banning}
    evaluation = evaluate(advisor, draft)
    return Analysis(
        draft=draft,
        evaluation=evaluation,
        wanted=wanted,
        offers=offers,
        shown=shown,
        what_ifs=[
            o for side, some in candidates.items() for o in weigh(advisor, draft, side, some)
        ],
        bans=bans,
        shown_bans={side: worth_reading(bans[side], may_want(side)) for side in bans},
        teams={side: advisor.profiles.makeup(draft.team(side)) for side in Side},
        why=split_edge(advisor, draft, evaluation),
        guessed=tuple(guessed_slots(draft, advisor.role_shares)),
        basis=basis_of(model)._replace(age=age),
        patch=advisor.judged_as(draft.patch),
    )


def _in_context(offer: Offer, pool: Sequence[int], current: bool) -> Offer:
    if current and offer.reason is Merit.STRENGTH:
        offer = offer._replace(reason=Merit.THIS_PATCH)
    if (comfort := Comfort.in_pool(offer.champion, pool)) is not Comfort.NONE:
        return offer._replace(comfort=comfort, specialist=False)
    return offer


@lru_cache(maxsize=2)
def basis_of(model: Model) -> Basis:
    counts = {patch_of_version(name): games for name, games in model.card.games_by_patch.items()}
    counts.pop(UNKNOWN_PATCH, None)
    if not (patches := sorted(counts)):
        return Basis(model.card.games, UNKNOWN_PATCH, UNKNOWN_PATCH)
    so_far = list(accumulate(map(counts.__getitem__, patches)))
    oldest = patches[bisect_left(so_far, _OLD_STRAYS * so_far[-1])]
    return Basis(model.card.games, oldest, max(oldest, newest_known(model.card)))
