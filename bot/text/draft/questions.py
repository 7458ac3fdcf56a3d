"""The private answer to "What about Ahri?", and the chances that autocomplete shows."""

from collections.abc import Iterator

from bot.text.draft import advice
from bot.text.draft.board import POOL_USED_UP, offer_line, pool_gap
from bot.text.formats import ROLE_NAMES, listed, side_name
from bot.text.markdown import safe
from models.draft.advice.comfort import Comfort
from models.draft.advice.picks import Offer
from models.draft.board.questions import Weighing

BUTTON = "More picks"
FOOTER = "Nothing changes until you tap a button."
NO_BOARD = "There is no board here, so this is for an empty draft. Start one with /draft."
IN_FULL = 5  # with their reasons, and a button each

_LONGEST_LIST = 900
_OTHERS_IN_A_ROLE = 8


def title(answer: Weighing) -> str:
    side = answer.side
    chance = side.chance(answer.view.analysis.evaluation.blue)
    return f"If {side_name(side)} picks… ({chance:.1%} as it stands)"


def lines(answer: Weighing) -> Iterator[str]:
    view = answer.view
    yield from (offer_line(view, offer) for offer in answer.offers[:IN_FULL])
    taken = view.board.lineup.taken
    if names := [view.champions.name_of(c) for c in answer.question.candidates if c in taken]:
        yield f"🚫 Already picked, banned or played: {safe(listed(names), _LONGEST_LIST)}."
    elif view.unpooled and not answer.question.candidates and answer.side is view.board.side:
        yield pool_gap(view)
    elif not answer.offers:
        yield POOL_USED_UP


def others(answer: Weighing) -> Iterator[tuple[str, str]]:
    """The rest in brief, by role: all of a pool, of a list or of one role, or else the best."""
    view, rest = answer.view, answer.offers[IN_FULL:]
    whole = answer.question.candidates or len({offer.role for offer in rest}) == 1
    for role, name in enumerate(ROLE_NAMES):
        picks = sorted((p for p in rest if p.role == role), key=lambda p: -p.chance)
        pooled = [pick for pick in picks[_OTHERS_IN_A_ROLE:] if pick.comfort is not Comfort.NONE]
        shown = picks if whole else [*picks[:_OTHERS_IN_A_ROLE], *pooled]
        if said := [f"{view.champions.name_of(p.champion)} {p.chance:.1%}" for p in shown]:
            yield f"More for {name}", safe(", ".join(said), _LONGEST_LIST)


def choice_name(choice: str, offer: Offer) -> str:
    """`bot.parsing.picks.without_chance` undoes this."""
    return f"{choice} · {offer.chance:.1%} as {advice.role_name(offer.slot)}"
