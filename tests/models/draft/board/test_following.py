import msgspec
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.riot.league_client.session import read_champion_select
from models.draft.board.board import Asker, Board
from models.draft.board.client_link import ClientLink, LinkState
from models.draft.board.following import followed
from models.draft.champion_select import ChampionSelect, Seat, Stage
from models.draft.lineup import MOST_BANS
from models.draft.turns import Order, Phase, Turn
from models.league.sides import Side
from tests.support.league_client import BANS, PICKS, ranked_draft

STATES = [read_champion_select(msgspec.json.encode(each)) for each in ranked_draft(you=6)]
AHRI = 103


def shares(champion):
    return [1 + (role == champion % 5) for role in range(5)]


class Team:
    board = Board(1, Asker(1, 2, 3), client=ClientLink(1))

    def sees(self, *selects):
        for select in selects:
            self.board = followed(self.board, LinkState.DRAFTING, select, shares)
        return self.board.lineup

    def hears(self, state):
        self.board = followed(self.board, state, None, shares)
        return self.board.lineup

    def types(self, lineup):
        self.board = self.board.with_lineup(lineup)


def test_a_ranked_draft_keeps_its_order_when_the_link_drops():
    team = Team()
    team.board = replace(team.board, order=Order.TOURNAMENT)
    team.sees(STATES[3])
    team.hears(LinkState.DROPPED)
    assert team.board.turn.order is Order.RANKED


def test_with_no_typing_the_board_is_the_clients_draft():
    team = Team()
    for select in STATES:
        assert team.sees(select) == select.lineup(shares)
    assert team.board.side is Side.RED and not team.board.history


def test_a_typed_swap_ban_and_replacement_outlast_the_draft():
    team = Team()
    lineup = team.sees(*STATES[:8])
    typed = lineup.dropping({PICKS[0], BANS[0]}).placing(Side.BLUE, {AHRI: 2}, shares)
    team.types(replace(typed.swapped(8, 9), bans=(*typed.bans, 1)))
    lineup = team.sees(*STATES[8:])
    assert (lineup.slots[2], lineup.slots[8:]) == (AHRI, (PICKS[6], PICKS[5]))
    assert len(lineup.picks) == 10 and 1 in lineup.bans
    assert not {PICKS[0], BANS[0]} & lineup.taken


def test_a_wrong_guess_gives_way_when_the_client_fills_its_side():
    team = Team()
    team.types(team.sees(*STATES[:4]).placing(Side.BLUE, {AHRI: None}, shares))
    assert AHRI in team.sees(*STATES[4:10]).picks
    assert set(team.sees(*STATES[10:]).picks) == set(PICKS)


def test_undo_takes_back_what_was_typed_and_not_what_the_client_said_since():
    team = Team()
    team.types(team.sees(*STATES[:4]).dropping({PICKS[0]}))
    team.sees(*STATES[4:])
    assert set(team.board.undone().lineup.picks) == set(PICKS)


def test_a_dropped_link_keeps_corrections_and_a_dodge_does_not():
    team = Team()
    team.types(team.sees(*STATES[:4]).dropping({PICKS[0]}))
    team.hears(LinkState.DROPPED)
    assert PICKS[0] not in team.sees(STATES[7]).picks
    assert not team.hears(LinkState.DODGED).taken
    assert PICKS[0] in team.sees(STATES[7]).picks


def test_a_fearless_series_gains_each_game_that_was_played():
    team = Team()
    team.types(replace(team.board.lineup, fearless=(AHRI,)))
    team.sees(*STATES)
    assert set(team.hears(LinkState.PLAYING).picks) == set(PICKS)
    assert set(team.sees(STATES[0]).fearless) == {AHRI, *PICKS}


CHAMPIONS = st.integers(1, 14)
SEATS = st.builds(
    Seat, st.sampled_from(Side), *[st.none() | CHAMPIONS] * 2, st.none() | st.integers(0, 4)
)
SELECTS = st.builds(
    ChampionSelect,
    st.just(Stage.DRAFTING),
    st.lists(SEATS, max_size=10).map(tuple),
    st.lists(CHAMPIONS, max_size=2).map(tuple),
    turn=st.builds(Turn, st.sampled_from(Order), st.sampled_from(Phase), number=st.integers()),
    custom=st.booleans(),
)


@given(st.lists(st.tuples(SELECTS, CHAMPIONS, st.sampled_from(Side)), max_size=4))
def test_whatever_is_sent_and_typed_each_known_champion_has_one_place(steps):
    team = Team()
    for select, typed, side in steps:
        lineup = team.sees(select.among(set(range(1, 13))))
        assert len(lineup.taken) == len(lineup.picks) + len(lineup.bans)
        assert len(lineup.bans) <= MOST_BANS and 0 <= team.board.turn.number <= 10
        assert max(lineup.taken, default=0) < 13
        if typed < 13 and lineup.open_slots(side):
            team.types(lineup.dropping({typed}).placing(side, {typed: None}, shares))
