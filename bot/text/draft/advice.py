"""A draft's numbers in words, for Discord, the chart and the terminal alike."""

from collections.abc import Iterable, Iterator, Sequence

from bot.text.age import BASIS, aged
from bot.text.formats import ROLE_NAMES, listed, points, side_name
from models.draft.advice.analysis import Analysis, Basis
from models.draft.advice.bans import Ban
from models.draft.advice.comfort import Comfort
from models.draft.advice.evaluation import Evaluation
from models.draft.advice.makeup import Weakness
from models.draft.advice.merits import Merit
from models.draft.advice.picks import Offer
from models.league.champions import Champions
from models.league.patch import Patch
from models.league.sides import SLOTS, Side, role_of

GOLD_HEADING, IMPACT_HEADING = "Gold lead at 15", "Impact"
LENGTH_HEADING = "Who wins if the game ends in…"
LENGTH_LABELS = ("0–25 min", "25–30 min", "30–35 min", "35+ min")  # by LENGTHS
SHORT_ROLES = ("TOP", "JGL", "MID", "BOT", "SUP")
EVEN_GOLD, EVEN_CHANCE, OPEN_SLOT = "even", "Even", "open"

_NOTABLE_RISK = 0.01
_VERDICTS = ("Too close to call", "Leans {side}", "Favours {side}")
_TEMPOS = {
    1: "{side} scales better: {early:.0%} if it ends by 25 minutes, {late:.0%} after 35.",
    -1: "{side} wants a short game: {early:.0%} if it ends by 25 minutes, {late:.0%} after 35.",
}
_MERITS = {
    Merit.LANE: "good matchup vs {name}",
    Merit.DUO: "strong duo with {name}",
    Merit.TEAMMATE: "good with {name}",
    Merit.OPPONENT: "good into {name}",
    Merit.STRENGTH: "wins more than most",
    Merit.GOLD: "ahead in gold at 15",
    Merit.EARLY: "strongest in short games",
    Merit.LATE: "scales into long games",
    Merit.THIS_PATCH: "strong this patch",
    Merit.NEWER: "newer than the data, so it counts as average",
}
_BELOW_AVERAGE = "below the average pick"
_DEMERITS = {
    Merit.LANE: "hard matchup vs {name}",
    Merit.DUO: "weak duo with {name}",
    Merit.TEAMMATE: "poor fit with {name}",
    Merit.OPPONENT: "weak into {name}",
}
_MENDS = {
    Weakness.ALL_PHYSICAL: "adds the missing magic damage",
    Weakness.ALL_MAGIC: "adds the missing physical damage",
    Weakness.NO_FRONTLINE: "adds the missing frontline",
}
_COMFORTS = {Comfort.MAIN: "first in the pool", Comfort.PLAYED: "in the pool"}
# For a team that can still mend it, and for a full one.
_WARNINGS = {
    Weakness.ALL_PHYSICAL: (
        "{side} is nearly all physical so far, and needs magic damage.",
        "{side} is nearly all physical, so armour counters it.",
    ),
    Weakness.ALL_MAGIC: (
        "{side} is nearly all magic so far, and needs physical damage.",
        "{side} is nearly all magic, so magic resist counters it.",
    ),
    Weakness.NO_FRONTLINE: (
        "{side} has no frontline yet, and needs a tank or a bruiser.",
        "{side} has no frontline.",
    ),
}


def role_name(slot: int) -> str:
    return ROLE_NAMES[role_of(slot)]


def pick_name(champion: int, slot: int, champions: Champions) -> str:
    return f"{champions.name_of(champion)} {role_name(slot)}"


def names(ids: Iterable[int], champions: Champions) -> str:
    return ", ".join(map(champions.name_of, ids))


def side_chance(evaluation: Evaluation, side: Side) -> str:
    return f"{side_name(side)} {side.chance(evaluation.blue):.1%}"


def length_label(favourite: Side, chance: float) -> str:
    return f"{side_name(favourite)} {chance:.0%}"


def verdict(evaluation: Evaluation) -> str:
    favourite = Side.BLUE if evaluation.blue > 0.5 else Side.RED
    return _VERDICTS[evaluation.lean].format(side=side_name(favourite))


def scaling(evaluation: Evaluation, side: Side) -> str | None:
    early, late = evaluation.early_and_late(side)
    sentence = _TEMPOS.get(evaluation.tempo(side))
    return sentence and sentence.format(side=side_name(side), early=early, late=late)


def warnings(analysis: Analysis) -> Iterator[str]:
    for side, team in analysis.teams.items():
        full = not analysis.draft.open_slots(side)
        yield from (_WARNINGS[flaw][full].format(side=side_name(side)) for flaw in team.warnings)


def guess_mark(analysis: Analysis, slot: int) -> str:
    return "?" if slot in analysis.guessed else ""


def newer_name(champions: Champions, champion: int) -> str:
    return champions.name_of(champion, f"Champion {champion}")


def newer_note(newer: Sequence[str]) -> str:
    if len(newer) > 1:
        return f"{listed(newer)} are newer than the data, and count as average."
    return f"{newer[0]} is newer than the data, and counts as average."


def patch_note(asked: Patch, judged: Patch, behind: Basis) -> str:
    """Says which patch stands for the one asked for. Stray games past the newest hardly count."""
    wanted, used = asked.public_name, min(judged, behind.newest).public_name
    if judged <= behind.newest:
        if asked == judged:
            return f"Judged as patch {used}."
        return f"Judged as patch {used}, as the model has no games from {wanted}."
    if asked == judged:
        return f"This rests on patches up to {used}, as the model has few games from {wanted}."
    return f"This rests on patches up to {used}, as the model has no games from {wanted}."


def caveats(analysis: Analysis, champions: Champions) -> Iterator[str]:
    """Where the answer rests on few games, or none."""
    evaluation = analysis.evaluation
    if evaluation.newer:
        yield newer_note([newer_name(champions, champion) for champion in evaluation.newer])
    if rare := [
        pick_name(champion, slot, champions)
        for slot, champion in enumerate(analysis.draft.slots)
        if champion and slot in evaluation.rare
    ]:
        yield f"There are almost no games of {listed(rare)}, so treat this as a rough guess."
    if analysis.guessed:
        yield "A role marked ? is a guess."
    if analysis.draft.patch:
        yield patch_note(analysis.draft.patch, analysis.patch, analysis.basis)


def reason(offer: Offer, champions: Champions) -> str:
    name = offer.reason_champion and champions.name_of(offer.reason_champion)
    if offer.gain < 0:
        return _DEMERITS.get(offer.reason, _BELOW_AVERAGE).format(name=name)
    return _MENDS[offer.mends] if offer.mends else _MERITS[offer.reason].format(name=name)


def remarks(offer: Offer, champions: Champions) -> list[str]:
    """Whose pick it is, the reason, and what a blind pick falls to against its worst opponent."""
    said = [_COMFORTS.get(offer.comfort), reason(offer, champions)]
    if offer.counter is not None and offer.chance - (offer.countered_chance or 0) >= _NOTABLE_RISK:
        counter = champions.name_of(offer.counter)
        said.append(f"falls to {offer.countered_chance:.1%} if they pick {counter}")
    if offer.rare:
        said.append("almost no games in this role")
    elif offer.specialist:
        said.append("specialist's pick")
    return list(filter(None, said))


def ban_reason(ban: Ban, side: Side, analysis: Analysis, champions: Champions) -> str:
    """What `side` has to fear from the champion."""
    if ban.favourite:
        worth = 100 * (ban.gain + ban.comfort)
        return f"scouted favourite, {ban.pick_chance:.0%} likely: a ban gains {worth:.1f} points"
    cost = f"{100 * ban.cost:.1f}"
    if (slot := ban.because_of) is None:
        return f"in {ban.pick_chance:.0%} of drafts: costs {cost} points if they get it"
    if (champion := analysis.draft.slots[slot]) is None:
        return f"good into the {role_name(slot)} pool: costs {cost} points if they get it"
    if Side.of_slot(slot) is side:
        return f"counters {champions.name_of(champion)}: costs {cost} points if they get it"
    return f"good with their {champions.name_of(champion)}: costs {cost} points if they get it"


def basis(behind: Basis, pro: bool) -> str:
    games = f"{behind.games:,} pro games" if pro else f"{behind.games:,} solo queue games"
    return aged(BASIS, behind.age, games=games) if behind.age else f"From {games}"


def alt_text(analysis: Analysis, champions: Champions) -> str:
    evaluation = analysis.evaluation
    lengths = (f"{length} minutes {chance:.0%}" for length, chance in evaluation.by_length.items())
    gaps = enumerate(evaluation.gold15.values())
    impacts = [
        f"{champions.name_of(champion)} {points(evaluation.impact[slot])}"
        for slot, champion in zip(SLOTS, analysis.draft.slots, strict=True)
        if champion
    ]
    return (
        f"Blue's chance to win is {evaluation.blue:.1%}. By game length: {', '.join(lengths)}. "
        f"Blue's gold lead at 15 minutes: "
        f"{', '.join(f'{role_name(role)} {gap:+z.0f}' for role, gap in gaps)}. "
        f"Impact in points: {', '.join(impacts) or 'no picks yet'}."
    )
