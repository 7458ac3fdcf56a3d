"""A draft's numbers in words, for Discord and the terminal alike."""

from collections.abc import Iterable

from bot.services.draft.analysis import Basis, Offer
from bot.wording import signed
from models.champions.catalogue import Champions
from models.champions.roles import ROLE_NAMES
from models.draft.advice import Ban, Evaluation, Reason
from models.draft.draft import LENGTHS
from models.records.patch import UNKNOWN_PATCH
from models.records.sides import TEAM_SIZE, Side

_NOTABLE_SCALING = 0.04  # between the chances in the shortest games and the longest


def role_name(slot: int) -> str:
    return ROLE_NAMES[slot % TEAM_SIZE]


def names(ids: Iterable[int], champions: Champions) -> str:
    return ", ".join(map(champions.name_of, ids))


def points(change: float) -> str:
    """A change in a chance, in percentage points."""
    return signed(100 * change, "z.1f")


def verdict(evaluation: Evaluation) -> str:
    if evaluation.too_close:
        return "Too close to call"
    favourite = (Side.BLUE if evaluation.blue > 0.5 else Side.RED).label
    return (
        f"Leans {favourite}" if evaluation.low < 0.5 < evaluation.high else f"Favours {favourite}"
    )


def chance_range(evaluation: Evaluation, side: Side) -> str:
    low, high = sorted(map(side.chance, (evaluation.low, evaluation.high)))
    return f"{100 * low:.1f}–{high:.1%}"


def scaling(evaluation: Evaluation, side: Side) -> str | None:
    """Whether the side wants a short game or a long one, if that matters."""
    early, late = (side.chance(evaluation.by_length[LENGTHS[end]]) for end in (0, -1))
    if abs(late - early) < _NOTABLE_SCALING:
        return None
    wish = "scales better" if late > early else "wants a short game"
    return f"{side.label} {wish}: {early:.0%} if it ends by 25 minutes, {late:.0%} after 35."


def newer_note(evaluation: Evaluation, champions: Champions) -> str | None:
    if not evaluation.newer:
        return None
    verbs = "is newer than the data, and counts"
    if len(evaluation.newer) > 1:
        verbs = "are newer than the data, and count"
    return f"{names(evaluation.newer, champions)} {verbs} as average."


def reason(offer: Offer, evaluation: Evaluation, champions: Champions) -> str:
    slot, suggestion = offer
    if suggestion.chance < Side.of_slot(slot).chance(evaluation.blue):
        return "below the average pick here"
    if suggestion.reason_champion is None:
        return suggestion.reason.value
    link = "vs" if suggestion.reason is Reason.LANE else "with"
    return f"{suggestion.reason.value} {link} {champions.name_of(suggestion.reason_champion)}"


def remarks(offer: Offer, evaluation: Evaluation, champions: Champions) -> list[str]:
    """The reason, then what a blind pick falls to against its worst common lane opponent."""
    said, suggestion = [reason(offer, evaluation, champions)], offer.suggestion
    if suggestion.counter is not None:
        said.append(
            f"{suggestion.countered_chance:.1%} into {champions.name_of(suggestion.counter)}"
        )
    return said


def ban_reason(ban: Ban) -> str:
    return f"{100 * ban.gain:+.2f} points, {max(ban.pick_chance, 0.01):.0%} likely to be picked"


def basis(behind: Basis, pro: bool) -> str:
    games = f"From {behind.games:,} {'pro' if pro else 'solo queue'} games"
    if behind.newest == UNKNOWN_PATCH:
        return games
    if behind.oldest == behind.newest:
        return f"{games}, mostly on patch {behind.newest.public_name}"
    return f"{games}, mostly on patches {behind.oldest.public_name}–{behind.newest.public_name}"
