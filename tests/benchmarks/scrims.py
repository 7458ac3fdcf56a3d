"""What a story loses when its timeline is cut down to the League client's, on the test fold."""

import json
import tarfile
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from models.league.champions import shipped_champions
from models.learning.model import Model
from models.learning.sample import FOLDS, TEST_FOLD, game_keys
from models.records.client_game import read_client_timeline
from models.records.eligibility import may_learn_from
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.records.timeline import Kind
from models.story.models import StoryModels
from models.story.story import tell
from tests.support.client_games import client_game, client_timeline, read_pair
from tests.support.real_data import REAL_DATA

_ARCHIVES = ("games/rift-2026.tar.xz", "games/rift-2024-2025.tar.xz")


def scrims(inputs):
    pairs = real_pairs([TEST_FOLD]) if inputs.real else inputs.games
    compare_stories([versions for pair in pairs if (versions := versions_of(*pair))])


def real_pairs(folds):
    for archive in _ARCHIVES:
        with tarfile.open(REAL_DATA / archive) as tar:
            for match_id, members in groupby(tar, lambda member: member.name.partition(".")[0]):
                if game_keys([match_id])[0] % FOLDS in folds:
                    pair = [tar.extractfile(member).read() for member in members]
                    yield from [pair] if len(pair) == 2 else []


def versions_of(match, timeline):
    """Gives a game whole, cut down with estimates, and cut down without them."""
    whole = read_match(match)[0].completed_by(read_timeline(timeline))
    if not (whole.whole_timeline and may_learn_from(whole, "winchance")):
        return None
    cut = client_timeline(json.loads(timeline))
    estimated = read_pair(client_game(json.loads(match)), cut)
    bare = read_client_timeline(json.dumps(cut).encode()).timeline
    return whole, estimated, replace(estimated, timeline=bare)


def compare_stories(games):
    models = StoryModels(*(Model.shipped(name).weights for name in StoryModels._fields))
    whole, *cut = (
        [tell(game, models, shipped_champions()) for game in version]
        for version in zip(*games, strict=True)
    )
    print(f"| {len(games)} games | Riot's timeline | The client's, estimated | Not estimated |")
    _row("Brier error", [f"{np.mean(list(map(_brier, each))):.4f}" for each in (whole, *cut)])
    for label, measure, form in (
        ("Curve's mean error, points", lambda a, b: _errors(a, b).mean(), ".2f"),
        ("A game's largest error, points", lambda a, b: _errors(a, b).max(), ".1f"),
        ("Moments that are the same", _same_moments, ".0%"),
        ("Games with all the same moments", lambda a, b: _same_moments(a, b) == 1, ".0%"),
        ("Roles that are right", _same_roles, ".1%"),
    ):
        _row(label, ["", *(f"{np.mean(list(map(measure, whole, each))):{form}}" for each in cut)])
    for label, kind in (("Aces", Kind.ACE), ("Pentakills", Kind.PENTAKILL)):
        true, found = (_announced(each, kind) for each in (whole, cut[0]))
        _row(label, [len(true), f"{len(true & found)}, and {len(found - true)} false", 0])


def _row(label, figures):
    print(f"| {label} | {' | '.join(map(str, figures))} |", flush=True)


def _brier(story):
    regular = story.curve.blue[story.curve.ms % 15_000 == 0]
    return np.mean((regular - story.winner.chance(1)) ** 2)


def _errors(whole, cut):
    return 100 * abs(np.interp(whole.curve.ms, cut.curve.ms, cut.curve.blue) - whole.curve.blue)


def _same_moments(whole, cut):
    """The share of the moments that the other story tells too: overlapping, for the same side."""
    ours, theirs = ([moment.play for moment in story.moments()] for story in (whole, cut))
    told = [
        any(
            a.gainer is b.gainer and a.start_ms < b.end_ms and b.start_ms < a.end_ms for b in theirs
        )
        for a in ours
    ]
    return np.mean(told) if told else 1


def _same_roles(whole, cut):
    both = zip(whole.game.players, cut.game.players, strict=True)
    return np.mean([a.role == b.role for a, b in both])


def _announced(stories, kind):
    return {
        (story.game.match_id, event.ms, event.side)
        for story in stories
        for event in story.game.timeline.announcements()
        if event.kind == kind
    }
