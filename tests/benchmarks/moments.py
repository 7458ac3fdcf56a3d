"""Whether stories tell the right three moments, judged from `story --json` alone."""

import json
import subprocess
import sys

import numpy as np

from tests.benchmarks.measure import OURS, at_least, at_most, installed_environment
from tests.support.real_data import REAL_DATA


def moments(inputs):
    paths = sorted(REAL_DATA.glob("games/rift-*")) or [inputs.path("thousand_games")]
    command = [sys.executable, "-m", OURS, "story", "--json", *map(str, paths)]
    variables = installed_environment(data_dir=inputs.scratch)
    lines = subprocess.run(command, capture_output=True, env=variables).stdout.splitlines()
    report([story for story in map(json.loads, lines) if story.get("curve")])


def report(stories):
    deciders = [told for told in map(decider_told, stories) if told is not None]
    cliffs, behind = sum(map(cliff_untold, stories)), sum(map(ends_behind, stories))
    games = len(stories)
    at_least(f"decider told: {sum(deciders)} of {len(deciders)}", 100 * np.mean(deciders), 98, "%")
    at_most(f"a cliff untold: {cliffs} of {games}", 100 * cliffs / games, 4, "%")
    at_most(f"winner left behind: {behind} of {games}", 100 * behind / games, 0.5, "%")


def decider_told(story):
    """Whether a moment of the winner's lies on their way from under 40% to 60%, if they had one."""
    ms, chances = _curve(story)
    behind = ms[(chances < 0.4) & (ms >= 600_000)]
    if not behind.size:
        return None
    until = ms[(chances >= 0.6) & (ms > behind[-1])].min(initial=ms[-1])
    return _told(story, behind[-1], until, for_winner=True)


def cliff_untold(story):
    """A cliff is 25 points in 45 s, before the last minute, and 5 over the second moment."""
    ms, chances = _curve(story)
    sizes = sorted((abs(m["after"] - m["before"]) for m in story["moments"]), reverse=True)
    least = max(0.25, [*sizes, 0, 0][1] + 0.05)
    moves, apart = chances - chances[:, None], ms - ms[:, None]
    cliffs = (apart > 0) & (apart <= 45_000) & (ms <= ms[-1] - 60_000) & (abs(moves) >= least)
    return any(not _told(story, ms[a], ms[b], moves[a, b] > 0) for a, b in np.argwhere(cliffs))


def ends_behind(story):
    return any(_winners(story, moment["after"]) < 0.5 for moment in story["moments"][-1:])


def _told(story, since, until, for_winner):
    return any(
        m["start_ms"] < until and m["end_ms"] > since
        for m in story["moments"]
        if (_winners(story, m["after"]) > _winners(story, m["before"])) == for_winner
    )


def _curve(story):
    ms, blue = np.array([(point["ms"], point["blue"]) for point in story["curve"]]).T
    return ms, _winners(story, blue)


def _winners(story, blue):
    return blue if story["winner"] == "blue" else 1 - blue
