"""Which sides and roles to advise on without a board: for typed lists, or live. Blocking."""

from collections.abc import Mapping

from models.draft.advice.advisor import advisor_of
from models.draft.advice.analysis import Analysis, analyse
from models.draft.advice.picks import Candidates
from models.draft.champion_select import ChampionSelect
from models.draft.draft import Draft
from models.league.patch import Patch
from models.league.sides import Side, role_of
from models.learning.model import Model


def advise_typed(
    model: Model,
    draft: Draft,
    asked: Mapping[Side, Candidates],
    *,
    side: Side | None,
    role: int | None,
    pool: list[int],
    today: Patch,
    specialists: bool,
    off_role: bool,
) -> Analysis:
    """Advises the sides that ask, or else `side`, or else both.

    It shows every champion that is asked about, or else all of the pool, in place of its own few.
    """
    sides = list(asked) or (list(Side) if side is None else [side])
    slots = [s for each in sides for s in draft.open_slots(each) if role in (None, role_of(s))]
    if pool and not asked:
        asked = {Side.of_slot(slot): dict.fromkeys(pool) for slot in slots}
    analysis = analyse(
        model,
        draft,
        dict.fromkeys(slots, pool or None),
        sides,
        candidates={
            asker: {champion: role if given is None else given for champion, given in some.items()}
            for asker, some in asked.items()
        },
        today=today,
        specialists=specialists,
        off_role=off_role,
    )
    return analysis._replace(shown=analysis.what_ifs) if asked else analysis


def advise_live(
    model: Model, select: ChampionSelect, tier: str | None, today: Patch, *, own_role: bool
) -> Analysis:
    """Advises the player's side, or for a spectator the side whose turn it is.

    `own_role` keeps the picks to the player's role, until they have locked one in.
    """
    draft = Draft.of(select.lineup(advisor_of(model).role_shares), tier=tier)
    advised = select.turn.side if select.ours is None else select.ours
    sides = list(Side) if advised is None else [advised]
    slots = [slot for side in sides for slot in draft.open_slots(side)]
    own = [slot for slot in slots if own_role and select.you and role_of(slot) == select.you.role]
    wanted = dict.fromkeys(own or slots)
    return analyse(model, draft, wanted, sides, candidates=select.hovers, today=today)
