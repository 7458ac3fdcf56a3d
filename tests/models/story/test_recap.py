import dataclasses

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.league.champions import shipped_champions
from models.records.leavers import may_have_left
from models.story.part import part_of
from models.story.recap import RecapGame, Run, recap_game
from tests.support.members import made_up_game
from tests.support.pictures import story_of

STORY = story_of(made_up_game(1))


def game(won=True, lead=None, champion=1, left=False, **stats):
    player = replace(STORY.game.players[0], champion=champion, **stats)
    return RecapGame(STORY.game, player, "", won, left, lead)


def run_of(results):
    return Run([game(letter == "W") for letter in results])


def test_a_trend_needs_ten_games_and_more_change_than_luck_gives():
    assert run_of("WWWWLLLLL").trend is None
    assert run_of("WWWWWWWLLL" + "WWWWLLLLLL").trend.direction == 0
    assert run_of("WWWWWWWWLL" + "WWWLLLLLLL").trend.direction == 1
    assert run_of("LLLLL" + "WWWWW").trend.direction == -1
    assert run_of("W" * 10).trend.direction == 0


def test_a_lane_is_judged_only_on_many_games_that_agree():
    def lane(*leads):
        return Run([game(lead=lead) for lead in leads]).lane

    assert lane(500, 500, None) is None
    assert lane(900, 600, -300, None) == (400, 2, 3, False)
    assert lane(*[300, 500] * 5).is_clear
    assert not lane(*[2000, -1200] * 5).is_clear


def test_a_game_that_they_left_counts_in_the_record_but_not_in_the_kda():
    run = Run([game(kills=4, deaths=2, assists=2), game(False, left=True, deaths=9)])
    assert (run.record, run.kda) == ((1, 2), 3)


def test_a_lane_counts_only_if_both_stayed():
    lane = part_of(STORY, 0).lane
    assert recap_game(STORY.game, 0, shipped_champions(), STORY).lane_lead == lane.gold_lead

    players = (replace(p, teammate_left=0 < p.slot < 5) for p in STORY.game.players)
    marked = replace(STORY.game, players=tuple(players))
    assert may_have_left(marked) == {0}
    story = dataclasses.replace(STORY, game=marked)
    for slot in (0, lane.opponent.slot):
        assert recap_game(marked, slot, shipped_champions(), story).lane_lead is None


@given(st.lists(st.builds(game, st.booleans(), champion=st.integers(1, 4)), max_size=20))
def test_the_champions_add_up_to_the_record_with_the_most_played_first(games):
    records = [each.record for each in Run(games).by_champion()]
    assert (sum(r.won for r in records), sum(r.games for r in records)) == Run(games).record
    assert records == sorted(records, key=lambda record: -record.games)
