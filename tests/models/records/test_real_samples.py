import gzip
import json

import pytest

from bot.text.reasons import explain
from models.records.eligibility import why_not_rift
from models.records.game import Game
from models.records.record import decode, encode
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from tests.support.games import contents_of, objectives_in_match, objectives_in_timeline

pytestmark = pytest.mark.real_data

INELIGIBLE = {
    "EUW1_7460663774": "ARAM",
    "NA1_4506957849": "bots",
    "NA1_5298308145": "remake",
    "NA1_5586649224": "Arena",
    "EUW1_6834713231": "aborted",
    "EUW1_7261321891": "Swiftplay",
    "JP1_457311633": "This mode",
}


@pytest.fixture(scope="module")
def samples(real_data):
    """Each game's record, and its match document."""
    pairs = []
    for path in sorted((real_data / "samples").glob("*.match.json.gz")):
        match = gzip.decompress(path.read_bytes())
        timeline = path.with_name(path.name.replace("match", "timeline")).read_bytes()
        game = read_match(match)[0].completed_by(read_timeline(gzip.decompress(timeline)))
        pairs.append((game, json.loads(match)))
    assert len(pairs) > len(INELIGIBLE)
    return pairs


def test_only_the_unusual_games_are_ineligible(samples):
    reasons = {game.match_id: why_not_rift(game) for game, _ in samples if why_not_rift(game)}
    assert reasons.keys() == INELIGIBLE.keys()
    assert all(word in explain(reasons[match_id]) for match_id, word in INELIGIBLE.items())


def test_a_timelines_objectives_equal_its_matchs_totals(samples):
    for game, match in samples:
        if game.match_id not in INELIGIBLE:
            assert objectives_in_timeline(game) == objectives_in_match(match), game.match_id


def test_records_come_back_as_they_were_stored(samples):
    for game, _ in samples:
        if game.duration_s < 50 * 60:  # longer ones may shed positions
            assert contents_of(decode(Game, encode(game))) == contents_of(game)


def test_a_record_is_at_most_6_kb(samples):
    assert max(len(encode(game)) for game, _ in samples) <= 6_000
