"""Holds a patch's timelines against the rules table, which a new season can outdate."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from models.errors import Reason, because
from models.league.patch import Patch
from models.learning.weights import Array
from models.records.eligibility import may_learn_from
from models.records.game import Game
from models.records.plausibility import flaw_of, timeline_flaw
from models.records.table_rows import LEADS
from models.records.timeline import LAST_TAKEDOWN, Kind, Timeline
from models.winchance.leads import Shown, largest_leads
from models.winchance.replay import states_at
from models.winchance.state import COLUMN

_FEWEST_GAMES = 100
_MINUTES = 60
# A rule shows in game after game. Damage is in a few, and in different ways.
_FEWEST_WITNESSES, _LEAST_SHARE = 10, 0.02
_WITNESSES_TO_LOOSEN = 3  # answering for an impossible state does less harm than a false alarm
_MOST_SHARE_IMPLAUSIBLE = 0.2
# Gold that the table may miss by: about twice the most that it does in any season's real games.
_GOLD_TOLERATED = {
    Kind.KILL: 100,
    Kind.PLATE: 40,
    Kind.TOWER: 100,
    **dict.fromkeys((Kind.INHIBITOR, Kind.DRAKE, Kind.HERALD, Kind.BARON, Kind.ELDER), 175),
    Kind.GRUB: 50,
}
_STANDARD_ERRORS = 3


class RuleCheck(Struct, frozen=True):
    patch: Patch
    games: int
    misfits: list[Reason]
    implausible: int  # games, if they are too many to be chance damage
    shown: Shown


def check_rules(games: Sequence[Game]) -> RuleCheck | None:
    """Check the newest patch that has enough of these games, or give None if none has."""
    # The patch of a timeline without its match is a guess from the date.
    games = [g for g in games if g.players and g.whole_timeline and may_learn_from(g, "winchance")]
    enough = [p for p, count in Counter(g.patch for g in games).items() if count >= _FEWEST_GAMES]
    if not enough:
        return None
    patch = max(enough)
    games = [game for game in games if game.patch == patch]
    sound = [g.timeline for g in games if g.timeline and not (flaw_of(g) or timeline_flaw(g))]
    flawed = len(games) - len(sound)
    implausible = flawed if flawed > _MOST_SHARE_IMPLAUSIBLE * len(games) else 0
    if len(sound) < _FEWEST_WITNESSES:
        return RuleCheck(patch, len(games), [], implausible, {})
    witnesses = max(_FEWEST_WITNESSES, _LEAST_SHARE * len(sound))
    misfits, shown = _beyond_limits(sound, patch, witnesses)
    misfits += _unknown_takedowns(sound, witnesses) + _wrong_rewards(sound, patch)
    return RuleCheck(patch, len(games), misfits, implausible, shown)


def _beyond_limits(
    timelines: list[Timeline], patch: Patch, witnesses: float
) -> tuple[list[Reason], Shown]:
    """Find the leads that came sooner, or grew larger, than the table allows."""
    peaks = np.array([_peaks(timeline, patch) for timeline in timelines])
    misfits, shown = [], {}
    for lead, peak in zip(LEADS, peaks.transpose(2, 0, 1), strict=True):
        limit = np.array([largest_leads(minute + 1, patch)[lead] for minute in range(_MINUTES)])
        reached = np.sort(peak, axis=0)[-_WITNESSES_TO_LOOSEN]
        if not (beyond := reached > limit).any():
            continue
        shown[lead] = reached.tolist()
        if (games := int((peak > limit).any(axis=1).sum())) >= witnesses:
            minute = int(beyond.argmax())
            code = "seen_too_large" if limit[minute] else "seen_too_early"
            misfits.append(because(code, lead=lead, minute=minute + 1, games=games))
    return misfits, shown


def _peaks(timeline: Timeline, patch: Patch) -> Array:
    """Give the largest that each lead has been, either way, as (minutes' ends, LEADS)."""
    events = timeline.events
    ms = np.r_[timeline.frame_ms, events["ms"][events["kind"] <= LAST_TAKEDOWN]]
    ms = ms[(ms > 0) & (ms < _MINUTES * 60_000)]
    peaks = np.zeros((_MINUTES, len(LEADS)))
    np.maximum.at(peaks, ms // 60_000, np.abs(states_at(timeline, patch, ms)[:, : len(LEADS)]))
    return np.maximum.accumulate(peaks)


def _unknown_takedowns(timelines: list[Timeline], witnesses: float) -> list[Reason]:
    games = Counter(kind for each in timelines for kind in set(each.events["kind"].tolist()))
    codes = {Kind.OTHER_MONSTER: "seen_new_monster", Kind.OTHER_BUILDING: "seen_new_building"}
    return [because(code, games=games[k]) for k, code in codes.items() if games[k] >= witnesses]


def _wrong_rewards(timelines: list[Timeline], patch: Patch) -> list[Reason]:
    """Regress the gold that the table leaves unexplained between frames on what was taken."""
    kinds = list(_GOLD_TOLERATED)
    xs, ys = zip(*(_between_frames(each, patch, kinds) for each in timelines), strict=True)
    inverse = np.linalg.pinv(sum(x.T @ x for x in xs))
    excess = inverse @ sum(x.T @ y for x, y in zip(xs, ys, strict=True))
    # Taken game by game, so that an excess which a few games make counts as noise.
    pulls = np.array([x.T @ (y - x @ excess) for x, y in zip(xs, ys, strict=True)]) @ inverse
    least = np.abs(excess) - _STANDARD_ERRORS * np.linalg.norm(pulls, axis=0)
    games = np.sum([x.any(axis=0) for x in xs], axis=0)
    return [
        because(
            "pays_more" if excess[i] > 0 else "pays_less",
            taken=kind.name.lower(),
            gold=int(round(abs(excess[i]), -1)),
        )
        for i, kind in enumerate(kinds)
        if least[i] > _GOLD_TOLERATED[kind] and games[i] >= _FEWEST_WITNESSES
    ]


def _between_frames(timeline: Timeline, patch: Patch, kinds: list[Kind]) -> tuple[Array, Array]:
    """Give blue's gain on red in each kind and in creeps, and each frame's correction to gold."""
    ends, events = timeline.frame_ms[1:], timeline.events
    before, after = (states_at(timeline, patch, ends + step) for step in (-1, 1))
    taken = np.zeros((len(ends) + 1, len(Kind)))
    np.add.at(taken, (np.searchsorted(ends, events["ms"]), events["kind"]), 1 - 2 * events["side"])
    creeps, gold = (after - before)[:, [COLUMN["cs"], COLUMN["gold"]]].T
    return np.column_stack([taken[:-1, kinds], creeps]), gold
