from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.champion_lists import parse_list, parse_names
from models.draft.lineup import MOST_BANS, MOST_FEARLESS, Entry, Lineup
from models.league.champions import ChampionListError, shipped_champions
from models.league.sides import Side
from tests.support.errors import refused

CHAMPIONS = shipped_champions()
SHARES = {"Yone": (0.4, 0, 0.6, 0, 0), "Ahri": (0.01, 0, 0.99, 0, 0)}


def shares(champion):
    return SHARES.get(CHAMPIONS.name_of(champion), (0.2,) * 5)


def pick(lineup, text, side=Side.BLUE):
    return lineup.with_picks(side, parse_list(text, CHAMPIONS), shares)


def slot_of(lineup, name):
    return lineup.slots.index(CHAMPIONS.named(name).id)


def test_an_inferred_role_makes_way_and_a_named_one_does_not():
    assert slot_of(pick(pick(Lineup(), "yone"), "ahri"), "Yone") == 0
    assert slot_of(pick(pick(Lineup(), "yone mid"), "ahri"), "Yone") == 2


def test_a_role_named_again_goes_to_the_later_pick():
    lineup = pick(pick(Lineup(), "yone mid"), "ahri mid")
    assert (slot_of(lineup, "Yone"), slot_of(lineup, "Ahri")) == (0, 2)


def test_a_swap_outlasts_later_picks():
    lineup = pick(pick(Lineup(), "yone ahri").swapped(0, 2), "garen")
    assert (slot_of(lineup, "Ahri"), slot_of(lineup, "Yone")) == (0, 2)


def test_turns_follow_the_order_of_champion_select():
    lineup, turns = Lineup(), ""
    for champion in list(CHAMPIONS)[:10]:
        turns += lineup.turn.name[0]
        lineup = lineup.with_picks(lineup.turn, [Entry(champion)], shares)
    assert (turns, lineup.turn) == ("BRRBBRRBBR", None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mf miss fortune", "Miss Fortune is listed twice"),
        ("zed", "Zed is already banned"),
        ("lux", "Lux is already picked by Red"),
        ("vi", "Vi was already played in this Fearless series"),
        ("garen top, sett top", "Garen and Sett are both named for top"),
        ("garen sett ahri jinx nami yone", "no room for Yone: Blue"),
    ],
)
def test_a_refusal_names_the_champion(text, message):
    lineup = pick(Lineup(), "vi").next_in_series().with_bans(parse_names("zed", CHAMPIONS))
    with refused(ChampionListError, match=message):
        pick(pick(lineup, "lux", Side.RED), text)


def test_bans_and_series_have_limits():
    with refused(ChampionListError, match="only 10 bans"):
        Lineup().with_bans(list(CHAMPIONS)[: MOST_BANS + 1])
    with refused(ChampionListError, match="at most 60"):
        Lineup().with_fearless(list(CHAMPIONS)[: MOST_FEARLESS + 1])


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["pick", "pick", "pick", "ban", "remove", "swap"]),
            st.sampled_from(Side),
            st.sampled_from(list(CHAMPIONS)[:14]),
            st.none() | st.integers(0, 4),
        ),
        min_size=10,
    )
)
def test_no_steps_lose_or_repeat_a_champion(steps):
    lineup, expected = Lineup(), set()
    for step, side, champion, role in steps:
        with suppress(ChampionListError):
            if step == "pick":
                lineup = lineup.with_picks(side, [Entry(champion, role)], shares)
            elif step == "ban":
                lineup = lineup.with_bans([champion])
            elif step == "remove":
                lineup = lineup.without(champion)
            else:
                lineup = lineup.swapped(5 * side, 5 * side + (role or 0))
                continue
            expected = expected - {champion.id} if step == "remove" else expected | {champion.id}
    assert sorted((*lineup.picks, *set(lineup.bans))) == sorted(expected)
    assert all(lineup.slots[slot] for slot in lineup.named)
