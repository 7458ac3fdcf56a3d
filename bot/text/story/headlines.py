"""What kind of game it was, in one line."""

from math import ceil

from bot.text.formats import clock_time, percent, side_name
from bot.text.story.endings import to_the_minute
from bot.text.story.voice import Voice, fill
from models.story.story import Story

# For a bystander, for the winners and for the losers. No wording blames anyone.
_LINES = {
    "partial": (
        "Partial story: {winner} won, with {minutes} min missing",
        "Victory: a partial story, with {minutes} min missing",
        "Defeat: a partial story, with {minutes} min missing",
    ),
    "upset": (
        "Against the odds: {winner} won from {final}",
        "Victory against the odds, from {final}",
        "Defeat while ahead: we were at {their_final} at the end",
    ),
    "comeback": (
        "Comeback: {winner} won from {low}",
        "Victory: a comeback from {low}",
        "Defeat: we had it at {high}, and it got away",
    ),
    "back_and_forth": (
        "Back and forth: {winner} won after {changes} lead changes",
        "Victory after {changes} lead changes",
        "Defeat after {changes} lead changes",
    ),
    "scare": (
        "A scare: {winner} fell from {peak} to {dip}, but won",
        "Victory after a scare, from {peak} down to {dip}",
        "Defeat, though we fought back from {their_peak} to {their_dip}",
    ),
    "stomp": (
        "Stomp: {winner} was in control from minute {decided_at}",
        "Victory: a stomp, in control from minute {decided_at}",
        "Defeat: one-sided from minute {decided_at}",
    ),
    "turnaround": (
        "Turnaround: {winner} recovered from {low}",
        "Victory: we turned it round from {low}",
        "Defeat: we were at {high}, then it turned",
    ),
    "close": (
        "Close game: {winner} broke away after minute {level_at}",
        "Victory in a close game, open until minute {level_at}",
        "Defeat in a close game, open until minute {level_at}",
    ),
    "slow_start": (
        "Slow start: {winner} took over after minute {level_at}",
        "Victory: a slow start, then ours after minute {level_at}",
        "Defeat: our good start was gone by minute {level_at}",
    ),
    "wire_to_wire": (
        "Wire to wire: {winner} led from minute {level_at}",
        "Victory: we led from minute {level_at}",
        "Defeat: uphill from minute {level_at}",
    ),
    "steady": (
        "Steady win: {winner} pulled away after minute {level_at}",
        "Victory: we pulled away after minute {level_at}",
        "Defeat: they pulled away after minute {level_at}",
    ),
    "left_surrender": (
        "{Leaver} left, and {loser} surrendered at {end}",
        "Victory: {leaver} left, and they surrendered at {end}",
        "Defeat: {leaver} left, and we surrendered at {end}",
    ),
    "left": (
        "{Winner} won after {leaver} left at about {left}",
        "Victory after {leaver} left at about {left}",
        "Defeat, a player short after {leaver} left at about {left}",
    ),
    "away": (
        "{Winner} won, with {leaver} away for {away} min",
        "Victory, with {leaver} away for {away} min",
        "Defeat, with {leaver} away for {away} min",
    ),
    "short_handed": (
        "Short-handed: {winner} won with {leaver} away for {away} min",
        "Victory, even with {leaver} away for {away} min",
        "Defeat, though {leaver} was away for {away} min",
    ),
}


def headline(story: Story) -> str:
    facts = story.headline
    kind, absence = _absence(story) or (facts.kind, {})
    neutral, winners, losers = _LINES[kind]
    line = neutral if not story.champion else winners if story.won else losers
    return fill(
        line,
        **absence,
        loser=side_name(story.winner.other),
        end=clock_time(story.length_ms),
        winner=side_name(story.winner),
        minutes=round(story.missing_ms / 60_000),
        low=percent(facts.low),
        high=percent(1 - facts.low),
        final=percent(facts.final),
        their_final=percent(1 - facts.final),
        peak=percent(facts.peak),
        dip=percent(facts.dip),
        their_peak=percent(1 - facts.peak),
        their_dip=percent(1 - facts.dip),
        changes=facts.lead_changes,
        decided_at=max(ceil(facts.decided_ms / 60_000), 1),
        level_at=max(round(facts.level_ms / 60_000), 1),
    )


def _absence(story: Story) -> tuple[str, dict[str, str]] | None:
    """Picks a leaver's headline and its gaps: that says more about a game than its curve does."""
    leaver = next((each for each in story.leavers if each.shaped_the_game), None)
    if leaver is None:
        return None
    if leaver.side is story.winner:
        kind = "short_handed"
    elif leaver.back_ms or not leaver.left_ms:
        kind = "away"
    else:
        kind = "left_surrender" if story.finish.kind == "surrender" else "left"
    away_ms = (leaver.back_ms or story.length_ms) - leaver.left_ms
    return kind, {
        "leaver": Voice(story).leaver(leaver.slot),
        "left": to_the_minute(leaver.left_ms),
        "away": str((away_ms + 5_000) // 60_000),
    }
