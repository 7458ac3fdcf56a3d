import pytest
from msgspec.structs import replace

from models.records.game import Game
from models.records.record import decode, encode
from models.records.timeline import TOWER_TIERS, Kind, Timeline
from tests.support.damage import BUILDING, PLATE, with_owners_reversed
from tests.support.games import aram, contents_of, events_of, record_of
from tests.support.simulator.generator import make_game


def game_where_minions_take_a_tower():
    made_up = make_game(1)
    events_of(made_up, BUILDING)[0]["killerId"] = 0
    return made_up


def sides_in(made_up):
    return record_of(made_up).timeline.events["side"].tolist()


@pytest.mark.parametrize("types", [[BUILDING], [PLATE], [BUILDING, PLATE]])
@pytest.mark.parametrize("placed", [True, False])
def test_reversed_owners_are_put_right_even_with_no_killer(types, placed):
    whole = game_where_minions_take_a_tower()
    for event in [] if placed else events_of(whole, BUILDING, PLATE):
        del event["position"]
    assert sides_in(with_owners_reversed(whole, *types)) == sides_in(whole)


def test_one_wrong_owner_does_not_reverse_what_minions_took():
    made_up = game_where_minions_take_a_tower()
    expected = sides_in(made_up)
    tower = next(event for event in events_of(made_up, BUILDING) if event["killerId"])
    tower["teamId"] = 300 - tower["teamId"]
    assert sides_in(made_up) == expected


def test_a_building_with_no_owner_goes_to_its_killer():
    made_up = make_game(1)
    expected = sides_in(made_up)
    next(event for event in events_of(made_up, BUILDING) if event["killerId"])["teamId"] = 0
    assert sides_in(made_up) == expected


def test_a_game_that_was_stored_with_reversed_towers_is_put_right():
    game = record_of(game_where_minions_take_a_tower())
    events = game.timeline.events.copy()
    events["side"][events["kind"] == Kind.TOWER] ^= 1
    stored = replace(game, timeline=Timeline(game.timeline.frame_ms, game.timeline.frames, events))
    assert contents_of(decode(Game, encode(stored))) == contents_of(game)


@pytest.mark.parametrize(
    ("x", "y", "tier"),
    [
        (4943, 4929, "outer"),
        (7879, 7774, "outer"),
        (3809, 3829, "base"),
        (9017, 8871, "base"),
        (2493, 2101, "nexus"),
        (10785, 10117, "nexus"),
        (0, 0, "inner"),  # with no position, Riot's word stands
    ],
)
def test_an_aram_towers_tier_goes_by_where_it_stood(x, y, tier):
    made_up = aram(make_game(1))
    for building in events_of(made_up, BUILDING):
        building |= {"towerType": "INNER_TURRET", "position": {"x": x, "y": y}}
    towers = [e for e in record_of(made_up).timeline.takedowns if e.kind == Kind.TOWER]
    assert {TOWER_TIERS[tower.tier] for tower in towers} == {tier}
