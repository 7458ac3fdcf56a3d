"""What `riftstory import` says."""

from collections import Counter

from bot.services.importing import Outcome, Tally
from bot.text.reasons import explain
from models.errors import Reason

OPENING = "Importing…"


def summary(tally: Tally) -> str:
    skipped, known, added = (tally.counts[outcome] for outcome in Outcome)
    counts = f"{added:,} added, {known:,} already known, {skipped:,} skipped"
    if not (broken := tally.cut_short):
        return counts
    files = "a file" if broken == 1 else f"{broken:,} files"
    return f"{counts}. The rest of {files} that broke part-way was not read, and is not counted."


def passed_over(why: Reason) -> str:
    return f"Passed over: {explain(why)!r}"


def skipped_lines(tally: Tally) -> list[str]:
    """Count the games by cause. The advice that follows a cause is for a single game."""
    counts = Counter(map(explain, tally.ineligible)).most_common()
    return [f"Skipped {count:,}: {why.partition('. ')[0]}" for why, count in counts]
