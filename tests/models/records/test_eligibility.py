from functools import partial

import pytest

from bot.text.games import QUEUE_NAMES
from bot.text.reasons import explain
from models.league.modes import ARAM_QUEUES, ARENA_QUEUES, RIFT_QUEUES
from models.records.eligibility import may_learn_from, why_no_curve, why_not_rift, why_not_shown
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from tests.support import games
from tests.support.games import record_of, with_info
from tests.support.simulator.generator import make_game

ORDINARY = make_game(1)
NINE_PLAYERS = ORDINARY.match["info"]["participants"][:9]
UNUSUAL = {
    "remake": games.remake,
    "ARAM": games.aram,
    "Arena": games.arena,
    "Swiftplay": games.swiftplay,
    "bots": games.against_bots,
    "custom": games.custom,
    "neither side won": games.no_winner,
    "recorded nothing": games.empty_abort,
    "URF": partial(with_info, queueId=900, gameMode="URF"),
    "This mode": partial(with_info, queueId=5000),
    "all its players": partial(with_info, participants=NINE_PLAYERS),
}


@pytest.mark.parametrize("queue", RIFT_QUEUES)
def test_standard_rift_queues_are_eligible(queue):
    assert why_not_shown(record_of(make_game(1, queue=queue))) is None


def test_an_unknown_season_is_eligible():
    assert why_not_shown(record_of(games.next_season(ORDINARY))) is None


def test_the_match_alone_gives_each_unusual_game_its_own_reason():
    matches = {word: read_match(vary(ORDINARY).match_bytes)[0] for word, vary in UNUSUAL.items()}
    reasons = {word: explain(why_not_rift(match)) for word, match in matches.items()}
    assert all(word in reason for word, reason in reasons.items())
    assert len(set(reasons.values())) == len(reasons)


def test_no_mode_is_refused_and_only_the_rift_and_aram_have_curves():
    matches = {word: read_match(vary(ORDINARY).match_bytes)[0] for word, vary in UNUSUAL.items()}
    shown = {word for word, match in matches.items() if not why_not_shown(match)}
    assert shown == {"ARAM", "Arena", "Swiftplay", "bots", "URF", "This mode"}
    assert [word for word, match in matches.items() if not why_no_curve(match)] == ["ARAM"]


def test_a_timeline_alone_is_judged_by_its_length_winner_and_starting_gold():
    assert why_not_shown(read_timeline(ORDINARY.timeline_bytes)) is None
    for vary in (games.remake, games.no_winner, games.arena, games.empty_abort):
        assert why_not_shown(read_timeline(vary(ORDINARY).timeline_bytes))
    assert may_learn_from(read_timeline(games.aram(ORDINARY).timeline_bytes), "aram")


@pytest.mark.parametrize("model", ["winchance", "boxscore", "draft"])
def test_rift_models_learn_only_from_whole_matchmade_rift_games(model):
    assert may_learn_from(record_of(ORDINARY), model)
    for word, vary in UNUSUAL.items():
        assert not may_learn_from(read_match(vary(ORDINARY).match_bytes)[0], model), word


def test_no_other_model_learns_from_the_rift():
    assert not may_learn_from(record_of(ORDINARY), "tft")


def test_every_known_queue_has_a_name():
    assert QUEUE_NAMES.keys() >= {*RIFT_QUEUES, *ARAM_QUEUES, *ARENA_QUEUES}
