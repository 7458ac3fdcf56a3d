"""What kind of game it was, in one line."""

from typing import Literal

import numpy as np

from bot.text.formats import clock_time, percent
from models.learning.weights import Array

Voice = Literal["neutral", "winner", "loser"]

_COMEBACK_FROM = 0.2
_BEHIND = 0.35
_CLEAR_LEAD = 0.12  # from 50%
_DECIDED = 0.80
_STOMP_BY_MS = 14 * 60_000
_EARLY_MS = 5 * 60_000
_LAST_MINUTES_MS = 2 * 60_000
_LATE_MS = 22 * 60_000

# For a bystander, for the winners and for the losers. No wording blames anyone.
_LINES = {
    "partial": (
        "Partial story: {winner} won, with {minutes} min missing",
        "Partial story: a win, with {minutes} min missing",
        "Partial story: a loss, with {minutes} min missing",
    ),
    "upset": (
        "Against the odds: {winner} won from {final}",
        "Against the odds: a win from {final}",
        "Lost while ahead: {their_final} at the end",
    ),
    "comeback": (
        "Comeback: {winner} won from {low}",
        "Comeback from {low}",
        "One that got away: {high} at {low_at}",
    ),
    "back and forth": (
        "Back and forth: {winner} won after {changes} lead changes",
        "Back and forth: a win after {changes} lead changes",
        "Back and forth: a loss after {changes} lead changes",
    ),
    "scare": (
        "A scare: {winner} fell from {peak} to {dip}, but won",
        "A scare: from {peak} down to {dip}, but a win",
        "A fightback from {their_peak} to {their_dip}, but a loss",
    ),
    "stomp": (
        "Stomp: {winner} was in control from {decided_at}",
        "Stomp: in control from {decided_at}",
        "One-sided: uphill from {decided_at}",
    ),
    "turnaround": (
        "Turnaround: {winner} recovered from {low}",
        "Turnaround: a win from {low}",
        "It turned: {high} at {low_at}, then a loss",
    ),
    "close": (
        "Close game: {winner} broke away after {level_at}",
        "Close game: broke away after {level_at}",
        "Close game: in the balance until {level_at}",
    ),
    "wire to wire": (
        "Wire to wire: {winner} led from {level_at} on",
        "Wire to wire: ahead from {level_at} on",
        "Playing from behind: uphill from {level_at}",
    ),
    "steady": (
        "Steady win: {winner} pulled away after {level_at}",
        "Steady win: pulled away after {level_at}",
        "Outpaced: in the balance until {level_at}",
    ),
}
_VOICES: tuple[Voice, ...] = ("neutral", "winner", "loser")


def partial_headline(missing_ms: int, winner: str, voice: Voice) -> str:
    """For a game of which too much is missing to say what kind it was."""
    line = _LINES["partial"][_VOICES.index(voice)]
    return line.format(winner=winner, minutes=round(missing_ms / 60_000))


def headline(ms: Array, winners_chance: Array, winner: str, voice: Voice) -> str:
    lowest = winners_chance.argmin()
    low, final = float(winners_chance[lowest]), float(winners_chance[-1])
    leaders = np.sign(winners_chance - 0.5)[np.abs(winners_chance - 0.5) > _CLEAR_LEAD]
    changes = np.count_nonzero(np.diff(leaders))
    decided_at = ms[winners_chance < _DECIDED].max(initial=0)
    level_at = ms[winners_chance < 0.5 + _CLEAR_LEAD].max(initial=0)
    # The best that it looked before the game was last in the balance, and the worst after that.
    highest = np.where(ms <= level_at, winners_chance, 0).argmax()
    peak, dip = float(winners_chance[highest]), float(winners_chance[highest:].min())
    kinds = {
        "upset": final < _BEHIND,
        "comeback": low < _COMEBACK_FROM,
        "back and forth": changes >= 3,
        "scare": peak > _DECIDED and dip < 0.5,
        "turnaround": low < _BEHIND,
        "stomp": decided_at < min(_STOMP_BY_MS, ms[-1]),
        "close": peak <= _DECIDED and level_at > min(_LATE_MS, ms[-1] - _LAST_MINUTES_MS),
        "wire to wire": level_at < _EARLY_MS,
        "steady": True,
    }
    kind = next(kind for kind, applies in kinds.items() if applies)
    return _LINES[kind][_VOICES.index(voice)].format(
        winner=winner,
        low=percent(low),
        high=percent(1 - low),
        final=percent(final),
        their_final=percent(1 - final),
        peak=percent(peak),
        dip=percent(dip),
        their_peak=percent(1 - peak),
        their_dip=percent(1 - dip),
        changes=changes,
        low_at=clock_time(ms[lowest]),
        decided_at=clock_time(decided_at),
        level_at=clock_time(level_at),
    )
