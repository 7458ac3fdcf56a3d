from functools import partial

import pytest

from bot.demo.generator import make_game
from models.records.eligibility import (
    RIFT_QUEUES,
    IneligibleGameError,
    require_eligible,
    why_ineligible,
)
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from tests.support import games
from tests.support.games import record_of, with_info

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
    "queue 5000": partial(with_info, queueId=5000),
    "ten players": partial(with_info, participants=NINE_PLAYERS),
}


@pytest.mark.parametrize("queue", RIFT_QUEUES)
def test_standard_rift_queues_are_eligible(queue):
    assert why_ineligible(record_of(make_game(1, queue=queue))) is None


def test_an_unknown_season_is_eligible():
    assert why_ineligible(record_of(games.next_season(ORDINARY))) is None


def test_the_match_alone_gives_each_unusual_game_its_own_reason():
    matches = {word: read_match(vary(ORDINARY).match_bytes)[0] for word, vary in UNUSUAL.items()}
    reasons = {word: why_ineligible(match) for word, match in matches.items()}
    for word in reasons:
        assert [case for case, reason in reasons.items() if word in reason] == [word]


def test_a_timeline_alone_is_judged_by_its_length_winner_and_starting_gold():
    assert why_ineligible(read_timeline(ORDINARY.timeline_bytes)) is None
    for vary in (games.remake, games.no_winner, games.aram, games.empty_abort):
        with pytest.raises(IneligibleGameError):
            require_eligible(read_timeline(vary(ORDINARY).timeline_bytes))
