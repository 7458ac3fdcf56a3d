"""What kind of game it was, in one line."""

from bot.text.formats import clock_time, percent, side_name
from models.story.story import Story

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
    "back_and_forth": (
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
    "wire_to_wire": (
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


def headline(story: Story) -> str:
    facts = story.headline
    neutral, winners, losers = _LINES[facts.kind]
    line = neutral if not story.champion else winners if story.won else losers
    return line.format(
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
        low_at=clock_time(facts.low_ms),
        decided_at=clock_time(facts.decided_ms),
        level_at=clock_time(facts.level_ms),
    )
