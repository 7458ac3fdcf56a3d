"""The advice for champion select as it stands. Blocking."""

from typing import NamedTuple

from models.draft.advice.advisor import advisor_of
from models.draft.advice.analysis import Analysis, analyse
from models.draft.advice.candidates import weigh
from models.draft.advice.picks import Offer
from models.draft.champion_select import ChampionSelect
from models.league.patch import Patch
from models.league.sides import Side, role_of
from models.learning.model import Model


class LiveAdvice(NamedTuple):
    analysis: Analysis
    what_ifs: list[Offer]  # each hover that could still be picked, judged by itself


def advise(
    select: ChampionSelect, model: Model, tier: str | None, today: Patch, *, own_role: bool
) -> LiveAdvice:
    """Advises the player's side, or for a spectator the side whose turn it is.

    `own_role` keeps the picks to the player's role, until they have locked one in.
    """
    lineup = select.lineup(advisor_of(model).role_shares)
    advised = select.turn.side if select.ours is None else select.ours
    sides = list(Side) if advised is None else [advised]
    slots = [slot for side in sides for slot in lineup.open_slots(side)]
    own = [slot for slot in slots if own_role and select.you and role_of(slot) == select.you.role]
    analysis = analyse(model, lineup, dict.fromkeys(own or slots), sides, tier=tier, today=today)
    hovers = (weigh(model, lineup, side, select.hovers(side), tier=tier) for side in Side)
    return LiveAdvice(analysis, [offer for offers in hovers for offer in offers])
