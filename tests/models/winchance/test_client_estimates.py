import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.files.records import records_at
from models.league.champions import shipped_champions
from models.records.timeline import Kind
from tests.support.client_games import read_pair, scrim
from tests.support.games import record_of
from tests.support.simulator.generator import make_game


def _of_kind(game, kind):
    return game.timeline.events[game.timeline.events["kind"] == kind]


def _with_kills(*kills, **stats):
    """A scrim whose only events are these (second, killer, victim), by Riot's numbers."""
    game, timeline = scrim(make_game(1))
    for frame in timeline["frames"]:
        frame["events"] = []
    for player in game["participants"]:
        player["stats"]["pentaKills"] = 0
    game["participants"][0]["stats"].update(stats)
    timeline["frames"][-1]["events"] = [
        {"type": "CHAMPION_KILL", "timestamp": 1000 * at, "killerId": killer, "victimId": victim}
        for at, killer, victim in kills
    ]
    return read_pair(game, timeline)


@settings(max_examples=15)
@given(st.integers(0, 10_000))
def test_what_the_client_does_give_is_kept_and_everyone_reaches_their_level(seed):
    made_up = make_game(seed)
    whole, cut = record_of(made_up), read_pair(*scrim(made_up))
    assert (cut.winner, cut.ending, cut.duration_s) == (
        whole.winner,
        whole.ending,
        whole.duration_s,
    )
    assert [e[:7] for e in cut.timeline.takedowns] == [e[:7] for e in whole.timeline.takedowns]
    assert (np.diff(cut.timeline.events["ms"]) >= 0).all()
    levels = 1 + np.bincount(_of_kind(cut, Kind.LEVEL_UP)["actor"])
    assert levels.tolist() == [player.level for player in cut.players]


def test_a_run_of_kills_earns_a_shutdown_and_a_run_of_deaths_cheapens_the_victim():
    run = [(60 + 20 * n, 1, 6) for n in range(5)]
    kills = _of_kind(_with_kills(*run, (200, 7, 1), (220, 7, 1)), Kind.KILL)
    assert kills["shutdown"].tolist() == [0, 0, 0, 0, 0, 330, 0]
    assert (np.diff(kills["bounty"][:5]) < 0).all()


def test_five_dead_at_once_are_an_ace_and_the_game_says_if_it_was_a_pentakill():
    quick = [(900 + n, 1, 6 + n) for n in range(5)]
    game = _with_kills(*quick, pentaKills=1)
    assert [(e.kind, e.ms) for e in game.timeline.announcements()] == [
        (Kind.ACE, 904_000),
        (Kind.PENTAKILL, 904_000),
    ]
    assert not len(_of_kind(_with_kills(*quick), Kind.PENTAKILL))
    assert not _with_kills(*[(600 + 60 * n, 1, 6 + n) for n in range(5)]).timeline.announcements()


def test_roles_come_from_where_players_stood_and_not_from_their_seats(real_data):
    [game] = records_at([real_data / "client" / "queue-430.game.json.gz"])
    blue = sorted(game.players[:5], key=lambda player: player.role)
    names = [shipped_champions().name_of(player.champion) for player in blue]
    assert names == ["Sett", "Hecarim", "Orianna", "Caitlyn", "Lux"]
