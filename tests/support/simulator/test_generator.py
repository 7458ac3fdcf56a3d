from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np
import pytest

from models.league.patch import Patch
from models.learning import grading
from models.learning.gate import Gate
from models.learning.linear import Design, fit_head
from models.records.eligibility import why_not_shown
from models.records.riot_match import Participant, read_match
from models.records.timeline import Kind, Stat
from tests.support.games import events_of, objectives_in_match, objectives_in_timeline, record_of
from tests.support.simulator.generator import make_game


@pytest.fixture(scope="module")
def made_up():
    return [make_game(seed) for seed in range(120, 240)]


@pytest.fixture(scope="module")
def games(made_up):
    return [record_of(game) for game in made_up]


def test_the_seed_decides_the_game():
    assert make_game(1) == make_game(1)
    assert make_game(1).timeline["info"]["frames"] != make_game(2).timeline["info"]["frames"]


def test_the_caller_chooses_the_labels():
    made_up = make_game(
        1, match_id="KR_5", version="17.1.1", queue=440, started_at=99, players=[("id", "Ann", "A")]
    )
    game, people = read_match(made_up.match_bytes)
    assert (game.match_id, game.patch, game.queue) == ("KR_5", Patch(17, 1), 440)
    assert game.started_at == 99
    assert people[0] == Participant(0, "id", "Ann", "A")
    assert len({person.puuid for person in people}) == 10


def test_the_match_adds_up_to_the_timeline(made_up, games):
    for raw, game in zip(made_up, games, strict=True):
        assert why_not_shown(game) is None
        assert objectives_in_timeline(game) == objectives_in_match(raw.match)
        kills = [event for event in game.timeline.takedowns if event.kind == Kind.KILL]
        for player in game.players:
            assert player.kills == sum(kill.actor == player.slot for kill in kills)
            assert player.deaths == sum(kill.target == player.slot for kill in kills)
            assert player.assists == sum(kill.helpers >> player.slot & 1 for kill in kills)
            assert player.gold == game.timeline.frames[-1, player.slot, Stat.GOLD]
            assert player.creeps == game.timeline.frames[-1, player.slot, Stat.CREEPS]


def test_events_lie_in_their_frame_and_end_with_the_game(made_up):
    for game in made_up:
        for before, frame in pairwise(game.timeline["info"]["frames"]):
            times = [before["timestamp"], *(e["timestamp"] for e in frame["events"])]
            assert times == sorted(times) and times[-1] <= frame["timestamp"]
        assert events_of(game)[-1]["type"] == "GAME_END"


def test_the_dead_do_not_act(games):
    shortest_death_ms = 10_000
    for game in games:
        back_at = Counter()
        for event in game.timeline.takedowns:
            victims = [event.target] if event.kind == Kind.KILL else []
            assert all(back_at[slot] <= event.ms for slot in event.takers + victims)
            for victim in victims:
                back_at[victim] = event.ms + shortest_death_ms


def test_buildings_fall_from_the_outside_in(games):
    for game in games:
        towers, opened = defaultdict(list), set()
        for event in game.timeline.takedowns:
            lane = towers[event.side, event.target]
            if event.kind == Kind.INHIBITOR:
                assert lane == [0, 1, 2]
                opened.add(event.side)
            elif event.kind == Kind.TOWER and event.tier == 3:
                assert event.side in opened
            elif event.kind == Kind.TOWER:
                assert event.tier == len(lane)
                lane.append(event.tier)


def test_the_traps_of_real_games_occur(made_up):
    def some(kind, **fields):
        events = (event for game in made_up for event in events_of(game, kind))
        return any(all(e.get(name) == value for name, value in fields.items()) for e in events)

    assert some("CHAMPION_KILL", killerId=0)
    assert some("CHAMPION_KILL", killerId=1, assistingParticipantIds=None)
    assert some("ELITE_MONSTER_KILL", killerTeamId=300)
    assert some("ELITE_MONSTER_KILL", monsterSubType="ELDER_DRAGON")
    assert some("DRAGON_SOUL_GIVEN", teamId=0) and some("DRAGON_SOUL_GIVEN", teamId=200)
    assert any(b'"championId":-1' in game.match_bytes for game in made_up)
    assert made_up[0].timeline["info"]["frames"][10]["timestamp"] > 600_000


def test_gold_predicts_the_winner_yet_comebacks_happen(games):
    leads = [game.timeline.frames[:-1, :, Stat.GOLD] @ np.repeat([1, -1], 5) for game in games]
    won = np.repeat([game.winner == 0 for game in games], [len(lead) for lead in leads])
    design = Design(np.concatenate(leads)[:, None] / 1000, np.array(["gold"]))
    assert Gate().failure(grading.score(design.chances(fit_head(design, won)), won, 0.5)) is None
    deficits = [max(lead * (2 * game.winner - 1)) for lead, game in zip(leads, games, strict=True)]
    assert 0.05 < np.mean(np.array(deficits) > 4000) < 0.3
