import pytest
from msgspec.structs import replace

from models.draft.advice.analysis import analyse
from models.draft.advice.comfort import Comfort
from models.draft.advice.merits import Merit
from models.league.champions import shipped_champions
from models.league.patch import Patch
from models.league.sides import Side, slots_of
from tests.support.advice import number, shipped, typed

BLUE_SLOTS = dict.fromkeys(slots_of(Side.BLUE))


def advise(draft, wanted=BLUE_SLOTS, patch=None, **options):
    return analyse(shipped("draft"), replace(draft, patch=patch), wanted, [Side.BLUE], **options)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, False),
        ({"today": Patch(17, 1)}, False),
        ({"patch": Patch(16, 16)}, False),  # five games
        ({"patch": Patch(16, 2), "today": Patch(17, 1)}, True),
    ],
)
def test_strong_this_patch_needs_games_of_the_patch(options, said):
    reasons = {offer.reason for offer in advise(typed(), **options).offers}
    assert (Merit.THIS_PATCH in reasons) == said


def test_the_best_common_pick_for_a_role_is_always_shown():
    analysis = advise(typed(red="zed"), {2: None})
    assert analysis.shown[0] == next(o for o in analysis.offers if not o.specialist)


def test_a_pool_ranks_first_however_rare_its_champions_and_leaves_chances_alone():
    pool = [number("Ziggs"), number("Azir")]
    plain = {o.champion: o for o in advise(typed(), {2: pool}).offers}
    shown = advise(typed(), {2: None}, pools={2: pool}).shown
    assert (shown[0].champion, shown[0].comfort) == (pool[0], Comfort.MAIN)
    assert shown[0].chance == plain[pool[0]].chance
    assert not shown[0].specialist


def test_a_ban_protects_a_pool_and_never_takes_from_it():
    usual = advise(typed()).shown_bans[Side.BLUE][0]
    assert usual.because_of is None
    pools = {2: [number("Yasuo")], usual.role: [usual.champion]}
    analysis = advise(typed(), pools=pools)
    assert usual.champion not in [ban.champion for ban in analysis.shown_bans[Side.BLUE]]
    assert 2 in [ban.because_of for ban in analysis.bans[Side.BLUE]]


def test_a_ban_takes_the_measured_comfort_from_a_one_trick_and_little_from_a_wide_pool():
    def comfort(*names):
        likely = {7: {number(name): 0.75 / len(names) for name in names}}
        return max(ban.comfort for ban in advise(typed().expecting(likely)).bans[Side.BLUE])

    assert comfort("Zed") == pytest.approx(0.75 * 0.069, abs=0.001)
    assert comfort("Zed", "Ahri", "Lux", "Yone", "Vex", "Hwei") < 0.005


@pytest.mark.parametrize(
    ("blue", "guesses"), [("jinx", 0), ("yone", 1), ("yone top", 0), ("yone, syndra, lee sin", 0)]
)
def test_a_role_is_a_guess_until_it_is_given_or_teammates_settle_it(blue, guesses):
    assert len(advise(typed(blue), {}).guessed) == guesses


def test_variety_never_costs_more_than_two_points():
    for enemy in list(shipped_champions())[:40]:
        analysis = analyse(shipped("pro"), typed(red=str(enemy.id)), BLUE_SLOTS)
        best = next(pick for pick in analysis.offers if not pick.specialist)
        assert best.chance - analysis.shown[0].chance <= 0.02
