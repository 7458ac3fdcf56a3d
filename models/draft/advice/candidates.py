"""What champions would be worth if they were picked next. Nothing is committed. Blocking."""

from collections import defaultdict
from collections.abc import Mapping

from models.draft.advice.advisor import advisor_of
from models.draft.advice.picks import Likely, Merit, Offer, Suggestion
from models.draft.advice.shortlist import best_first
from models.draft.lineup import Lineup
from models.draft.model.draft import Draft
from models.league.patch import Patch
from models.league.sides import Side, role_of
from models.learning.model import Model


def weigh(
    model: Model,
    lineup: Lineup,
    side: Side,
    candidates: Mapping[int, int | None],
    *,
    patch: Patch | None = None,
    tier: str | None = None,
    likely: Likely | None = None,
) -> list[Offer]:
    """Ranks champions, each with a role or None, by the chance that picking it would give `side`.

    A champion lands where a real pick would, which may move an earlier one. Those that are taken
    are left out, as are all of them if the side is full.
    """
    if not lineup.open_slots(side):
        return []
    advisor, taken = advisor_of(model), lineup.taken
    # Most candidates leave the other picks where they are, so a few positions answer for all.
    groups: dict[tuple[Draft, int], list[int]] = defaultdict(list)
    for champion, role in candidates.items():
        if champion not in taken:
            after = lineup.placing(side, {champion: role}, advisor.role_shares)
            slot = after.slots.index(champion)
            groups[Draft.of(after, patch, tier).with_pick(slot, None), slot].append(champion)
    offers = []
    for (draft, slot), group in groups.items():
        known = advisor.suggest(draft, side, role_of(slot), allowed=group, likely=likely)
        offers += [Offer(slot, suggestion) for suggestion in known]
        for newer in set(group).difference(suggestion.champion for suggestion in known):
            average = side.chance(advisor.evaluate(draft, likely).blue)
            offers.append(Offer(slot, Suggestion(newer, average, 0, Merit.NEWER)))
    return sorted(offers, key=best_first)
