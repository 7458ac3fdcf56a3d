"""A draft's numbers in words, for Discord and the terminal alike."""

from collections.abc import Iterable, Iterator, Sequence

from bot.services.draft.analysis import Analysis, Basis, Offer
from bot.text.formats import ROLE_NAMES, listed, side_name, signed
from models.draft.advice import Ban, Evaluation
from models.draft.draft import LENGTHS
from models.league.champions import Champions
from models.league.patch import UNKNOWN_PATCH, Patch
from models.league.sides import Side, role_of

_NOTABLE_SCALING = 0.04  # between the chances in the shortest games and the longest
_NOTABLE_BAN = 0.0025


def role_name(slot: int) -> str:
    return ROLE_NAMES[role_of(slot)]


def names(ids: Iterable[int], champions: Champions) -> str:
    return ", ".join(map(champions.name_of, ids))


def points(change: float) -> str:
    """A change in a chance, in percentage points."""
    return signed(100 * change, "z.1f")


def verdict(evaluation: Evaluation) -> str:
    if evaluation.too_close:
        return "Too close to call"
    favourite = side_name(Side.BLUE if evaluation.blue > 0.5 else Side.RED)
    return (
        f"Leans {favourite}" if evaluation.low < 0.5 < evaluation.high else f"Favours {favourite}"
    )


def chance_range(evaluation: Evaluation, side: Side) -> str:
    low, high = sorted(map(side.chance, (evaluation.low, evaluation.high)))
    return f"{100 * low:.1f}–{high:.1%}"


def scaling(evaluation: Evaluation, side: Side) -> str | None:
    """Whether the picks want a short game or a long one, beyond the side's own slope."""
    early, late, usual_early, usual_late = (
        side.chance(chances[LENGTHS[end]])
        for chances in (evaluation.by_length, evaluation.by_length_unpicked)
        for end in (0, -1)
    )
    if abs(slope := (late - early) - (usual_late - usual_early)) < _NOTABLE_SCALING:
        return None
    return (
        f"{side_name(side)} {'scales better' if slope > 0 else 'wants a short game'}: {early:.0%} if it "  # noqa: E501
        f"ends by 25 minutes, {late:.0%} after 35 ({usual_early:.0%} and {usual_late:.0%} before "
        "any pick)."
    )


def newer_note(newer: Sequence[str]) -> str:
    verbs = "is newer than the data, and counts"
    if len(newer) > 1:
        verbs = "are newer than the data, and count"
    return f"{listed(newer)} {verbs} as average."


def patch_note(asked: Patch, judged: Patch) -> str:
    lacking = "" if asked == judged else f", as the model has no games from {asked.public_name}"
    return f"Judged as patch {judged.public_name}{lacking}."


def caveats(analysis: Analysis, champions: Champions) -> Iterator[str]:
    """Where the answer rests on few games, or none."""
    evaluation = analysis.evaluation
    if evaluation.newer:
        yield newer_note([champions.name_of(champion) for champion in evaluation.newer])
    if rare := [
        f"{champions.name_of(champion)} {role_name(slot)}"
        for slot, champion in enumerate(analysis.lineup.slots)
        if champion and slot in evaluation.rare
    ]:
        yield f"There are almost no games of {listed(rare)}, so treat this as a rough guess."
    if analysis.asked_patch:
        yield patch_note(analysis.asked_patch, analysis.patch)


def reason(offer: Offer, evaluation: Evaluation, champions: Champions) -> str:
    slot, suggestion = offer
    if suggestion.chance < Side.of_slot(slot).chance(evaluation.blue):
        return "below the average pick here"
    if suggestion.reason_champion is None:
        return suggestion.reason.value
    return f"{suggestion.reason.value} {champions.name_of(suggestion.reason_champion)}"


def remarks(offer: Offer, evaluation: Evaluation, champions: Champions) -> list[str]:
    """The reason, then what a blind pick falls to against its worst likely lane opponent."""
    said, suggestion = [reason(offer, evaluation, champions)], offer.suggestion
    if suggestion.counter is not None:
        said.append(
            f"{suggestion.countered_chance:.1%} into {champions.name_of(suggestion.counter)}"
        )
    if suggestion.rare:
        said.append("almost no games in this role")
    return said


def ban_reason(ban: Ban) -> str:
    worth = "scouted favourite" if ban.favourite else f"{100 * ban.gain:+.2f} points"
    return f"{worth}, {max(ban.pick_chance, 0.01):.0%} likely to be picked"


def bans_note(bans: Sequence[Ban]) -> str | None:
    if bans and not any(ban.favourite or ban.gain >= _NOTABLE_BAN for ban in bans):
        return "No ban changes much here, so ban what you least like to face."
    return None


def basis(behind: Basis, pro: bool) -> str:
    games = f"From {behind.games:,} {'pro' if pro else 'solo queue'} games"
    if behind.newest == UNKNOWN_PATCH:
        return games
    patches = f"patch {behind.newest.public_name}"
    if behind.oldest != behind.newest:
        patches = f"patches {behind.oldest.public_name}–{behind.newest.public_name}"
    since = f", with only {behind.since:,} since" if behind.since else ""
    return f"{games}, mostly on {patches}{since}"
