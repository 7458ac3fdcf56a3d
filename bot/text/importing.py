"""What `riftstory import` and `unimport` say."""

from collections import Counter

from bot.services.importing import Outcome, Tally
from bot.text.formats import counted
from bot.text.reasons import explain

OPENING = "Importing…"
TAKING_OUT = "Taking out…"
JUDGING = "Judging the models afresh…"
TAKEN_OUT = (
    "{removed:,} removed, {reverted:,} put back as they were before, {kept:,} kept because they "
    "came from another file or from Riot, {absent:,} not in the store"
)


def summary(tally: Tally) -> str:
    skipped, known, added = (tally.counts[outcome] for outcome in Outcome)
    counts = f"{added:,} added, {known:,} already known, {skipped:,} skipped"
    if not (broken := tally.cut_short):
        return counts
    files = counted(broken, "file", "a")
    return f"{counts}. The rest of {files} that broke part-way was not read, and is not counted."


def skipped_lines(tally: Tally) -> list[str]:
    counts = Counter(map(explain, tally.ineligible)).most_common()
    return [f"Skipped {count:,}: {why}" for why, count in counts]
