"""Who most likely plays which role. A role is an index into ROLES."""

from collections.abc import Sequence
from itertools import permutations
from math import prod
from operator import getitem

from models.league.sides import TEAM_SIZE

TOP, JUNGLE, MIDDLE, BOTTOM, SUPPORT = range(TEAM_SIZE)

_LEAST_SHARE = 1e-4  # so that one unheard-of role does not make every assignment equally bad
# People often list a whole team from top to support, so that order wins unless it is far-fetched.
_ODDS_OF_ROLE_ORDER = 20


def assign_roles(
    shares: Sequence[Sequence[float]], named: Sequence[int | None], *, listed: bool = False
) -> tuple[int, ...]:
    """Give up to five their likeliest roles, from how each divides its games between roles.

    Roles in `named` are kept, and must differ. `listed` says that they were typed as one list.
    """
    in_order = tuple(range(TEAM_SIZE)) if listed else None

    # A named role rules out the others.
    fits = [
        [max(part, _LEAST_SHARE) * (wanted in (None, role)) for role, part in enumerate(share)]
        for share, wanted in zip(shares, named, strict=True)
    ]

    def likelihood(roles: tuple[int, ...]) -> float:
        return prod(map(getitem, fits, roles)) * (_ODDS_OF_ROLE_ORDER if roles == in_order else 1)

    return max(permutations(range(TEAM_SIZE), len(shares)), key=likelihood)
