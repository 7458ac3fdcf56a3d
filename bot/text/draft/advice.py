"""A draft's numbers in words, for Discord, the chart and the terminal alike."""

from collections.abc import Iterable, Iterator, Sequence

from bot.text.formats import ROLE_NAMES, listed, side_name, signed
from models.draft.advice import Ban, Evaluation, Merit
from models.draft.analysis import Analysis, Basis, Offer
from models.draft.draft import LENGTHS
from models.league.champions import Champions
from models.league.patch import UNKNOWN_PATCH, Patch
from models.league.sides import SLOTS, Side, role_of

GOLD_HEADING, IMPACT_HEADING = "Gold lead at 15", "Impact"
LENGTH_HEADING = "Who wins if the game ends in…"
SHORT_ROLES = ("TOP", "JGL", "MID", "BOT", "SUP")
EVEN_GOLD, EVEN_CHANCE, OPEN_SLOT = "even", "Even", "open"

_MERITS = {
    Merit.STRENGTH: "strong this patch",
    Merit.LANE: "lane matchup vs {name}",
    Merit.DUO: "duo with {name}",
    Merit.TEAMMATE: "good with {name}",
    Merit.OPPONENT: "good into {name}",
}
_NOTABLE_SCALING = 0.04  # between the chances in the shortest games and the longest
_NOTABLE_BAN = 0.0025


def role_name(slot: int) -> str:
    return ROLE_NAMES[role_of(slot)]


def pick_name(champion: int, slot: int, champions: Champions) -> str:
    return f"{champions.name_of(champion)} {role_name(slot)}"


def names(ids: Iterable[int], champions: Champions) -> str:
    return ", ".join(map(champions.name_of, ids))


def points(change: float) -> str:
    """A change in a chance, in percentage points."""
    return signed(100 * change, "z.1f")


def length_label(length: str) -> str:
    return f"{length.replace('-', '–')} min"


def side_chance(evaluation: Evaluation, side: Side) -> str:
    return f"{side_name(side)} {side.chance(evaluation.blue):.1%}"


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
    trend = "scales better" if slope > 0 else "wants a short game"
    return (
        f"{side_name(side)} {trend}: {early:.0%} if it ends by 25 minutes, {late:.0%} after 35 "
        f"({usual_early:.0%} and {usual_late:.0%} before any pick)."
    )


def newer_note(newer: Sequence[str]) -> str:
    if len(newer) > 1:
        return f"{listed(newer)} are newer than the data, and count as average."
    return f"{newer[0]} is newer than the data, and counts as average."


def patch_note(asked: Patch, judged: Patch) -> str:
    lacking = "" if asked == judged else f", as the model has no games from {asked.public_name}"
    return f"Judged as patch {judged.public_name}{lacking}."


def caveats(analysis: Analysis, champions: Champions) -> Iterator[str]:
    """Where the answer rests on few games, or none."""
    evaluation = analysis.evaluation
    if evaluation.newer:
        yield newer_note([champions.name_of(champion) for champion in evaluation.newer])
    if rare := [
        pick_name(champion, slot, champions)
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
    other = suggestion.reason_champion
    return _MERITS[suggestion.reason].format(name=other and champions.name_of(other))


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


def alt_text(analysis: Analysis, champions: Champions) -> str:
    evaluation = analysis.evaluation
    lengths = (f"{length} minutes {chance:.0%}" for length, chance in evaluation.by_length.items())
    gaps = enumerate(evaluation.gold15.values())
    impacts = [
        f"{champions.name_of(champion)} {points(evaluation.impact[slot])}"
        for slot, champion in zip(SLOTS, analysis.lineup.slots, strict=True)
        if champion
    ]
    return (
        f"Blue's chance to win is {evaluation.blue:.1%}. By game length: {', '.join(lengths)}. "
        f"Blue's gold lead at 15 minutes: "
        f"{', '.join(f'{role_name(role)} {gap:+z.0f}' for role, gap in gaps)}. "
        f"Impact in points: {', '.join(impacts) or 'no picks yet'}."
    )
