import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.draft.lineup import Entries, Entry, Lineup
from models.draft.turns import Order, Phase, likely_order, turn_of
from models.league.champions import shipped_champions
from models.league.sides import Side

CHAMPIONS = list(shipped_champions())


def shares(_):
    return (0.2,) * 5


def played(steps, first=None):
    """x is a ban, p a pick in turn, and B or R a pick that names its side."""
    lineup = Lineup(first=first)
    for step, champion in zip(steps, CHAMPIONS, strict=False):
        if step == "x":
            lineup = lineup.with_bans([champion])
        elif step == "p":
            lineup = lineup.with_picks(None, [Entry(champion)], shares)
        else:
            lineup = lineup.with_picks(Side("BR".index(step)), [Entry(champion)], shares)
    return lineup


def teams(lineup):
    return [set(lineup.slots[:5]) - {None}, set(lineup.slots[5:]) - {None}]


def told(steps, order, first):
    """Each turn on the way: small letters ban, capitals pick, and * is both sides."""
    turns = (turn_of(played(steps[:at], first), order) for at in range(len(steps)))
    letters = (("*" if t.side is None else t.side.name[0], t.banning) for t in turns)
    return "".join(letter.lower() if banning else letter for letter, banning in letters)


@pytest.mark.parametrize(
    ("order", "first", "steps", "expected"),
    [
        (Order.RANKED, Side.BLUE, "x" * 10 + "p" * 10, "**********BRRBBRRBBR"),
        (Order.RANKED, Side.RED, "xxx" + "p" * 10, "****BBRRBBRRB"),
        (Order.TOURNAMENT, Side.BLUE, "xxxxxxppppppxxxxpppp", "brbrbrBRRBBRrbrbRBBR"),
        (Order.TOURNAMENT, Side.RED, "xxxxxxppppppxxxxpppp", "rbrbrbRBBRRBbrbrBRRB"),
        (Order.TOURNAMENT, Side.RED, "ppppppxxxxpppp", "rBBRRBbrbrBRRB"),
    ],
)
def test_turns_follow_the_order(order, first, steps, expected):
    assert told(steps, order, first) == expected
    assert turn_of(played(steps, first), order).phase is Phase.COMPLETE


def test_the_second_bans_part_the_sixth_pick_from_the_seventh():
    assert turn_of(played("ppppp"), Order.RANKED).double
    assert not turn_of(played("ppppp"), Order.TOURNAMENT).double


@given(st.permutations("x" * 10 + "p" * 10), st.sampled_from(Side))
def test_bans_never_move_a_pick(steps, first):
    lineup = played(steps, first)
    picked = [champion for step, champion in zip(steps, CHAMPIONS, strict=False) if step == "p"]
    assert [at for at, c in enumerate(picked) if lineup.side_of(c.id) is first] == [0, 3, 4, 7, 8]


@pytest.mark.parametrize(
    ("steps", "first"),
    [("R", Side.RED), ("xxRpp", Side.RED), ("B", Side.BLUE), ("p", None), ("pR", None)],
)
def test_the_first_named_pick_shows_who_is_first(steps, first):
    assert played(steps).first is first


@given(st.integers(0, 10))
def test_a_late_word_on_first_pick_deals_the_picks_again(count):
    mended = played("p" * count).with_first(Side.RED, shares)
    assert teams(mended) == teams(played("p" * count, Side.RED))


def test_a_pick_that_named_its_side_stays_there():
    lineup = played("BRR")
    assert lineup.with_first(Side.RED, shares).slots == lineup.slots


def test_a_ban_by_both_teams_counts_twice_but_takes_one_place():
    lineup = played("x" * 9).with_bans([CHAMPIONS[0]] * 3)
    assert turn_of(lineup, Order.RANKED).phase is Phase.PICKS
    assert len(set(lineup.with_bans([CHAMPIONS[9]]).bans)) == 10


@pytest.mark.parametrize(
    ("steps", "organised", "order"),
    [
        ("", False, Order.RANKED),
        ("", True, Order.TOURNAMENT),
        ("x" * 7, True, Order.RANKED),
        ("xxxxxxp", False, Order.TOURNAMENT),
        ("ppppppx", False, Order.TOURNAMENT),
        ("x" * 8 + "p" * 6, True, Order.RANKED),
        ("x" * 9 + "p" * 10 + "x", False, Order.RANKED),
    ],
)
def test_the_bans_show_the_order(steps, organised, order):
    assert likely_order(played(steps), organised) is order


def listed(bans, picks):
    blue, red = (list(map(Entry, CHAMPIONS[at : at + picks])) for at in (20, 30))
    return Entries(blue, red, bans, []).lineup(shares)


def test_an_eleventh_ban_leaves_a_ranked_draft_ranked():
    lineup = listed([*CHAMPIONS[:9], CHAMPIONS[0]], picks=5).with_bans([CHAMPIONS[9]])
    assert likely_order(lineup, organised=False) is Order.RANKED


def test_a_tournament_listed_part_way_goes_on_with_its_second_bans():
    lineup = listed(CHAMPIONS[:8], picks=3)
    for each in (lineup, lineup.with_bans([CHAMPIONS[8]])):
        assert turn_of(each, likely_order(each, organised=True)).phase is Phase.SECOND_BANS


@pytest.mark.parametrize("picks", [1, 6])
def test_a_ban_typed_again_after_a_pick_changes_nothing(picks):
    lineup = played("x" * 6 + "p" * picks)
    assert lineup.with_bans([CHAMPIONS[0]]) == lineup
