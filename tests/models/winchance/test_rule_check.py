import pytest
from msgspec.structs import replace

from bot.text.reasons import explain
from models.errors import ExplainedError
from models.league.patch import Patch
from models.records.timeline import Kind, Stat
from models.winchance.leads import require_possible
from models.winchance.rule_check import check_rules
from tests.support.new_rules import NEW, early_baron, edited, games_of_today, paying


def said(games):
    return [explain(misfit) for misfit in check_rules(games).misfits]


def test_games_by_the_known_rules_raise_no_alarm():
    check = check_rules(games_of_today())
    assert (check.patch, check.misfits, check.implausible, check.shown) == (NEW, [], 0, {})


def test_too_few_games_say_nothing():
    assert check_rules([early_baron(game) for game in games_of_today()[:99]]) is None


def test_a_stray_game_of_a_later_patch_is_not_what_is_checked():
    stray = replace(games_of_today()[0], patch=Patch(24, 1))
    assert check_rules([stray, *games_of_today()]).patch == NEW


def test_a_monster_before_its_time_is_noticed_and_allowed_from_then_on():
    games = [*map(early_baron, games_of_today()[:20]), *games_of_today()[20:]]
    assert said(games) == ["Baron buff before 18:00, in 20 games"]
    shown = check_rules(games).shown
    require_possible(17.5, {"baron": 1}, NEW, shown)
    with pytest.raises(ExplainedError) as refusal:
        require_possible(12, {"baron": 1}, NEW, shown)
    assert "not before minute 17" in explain(refusal.value)


@pytest.mark.parametrize(("gold", "words"), [(600, "more"), (-600, "less")])
def test_a_changed_reward_is_noticed(gold, words):
    (misfit,) = check_rules([paying(game, Kind.BARON, gold) for game in games_of_today()]).misfits
    assert explain(misfit).startswith("each baron pays") and explain(misfit).endswith(words)
    assert misfit.facts["gold"] == pytest.approx(600, abs=100)


def test_an_unknown_monster_is_noticed():
    def renamed(frames, events):
        events["kind"][events["kind"] == Kind.HERALD] = Kind.OTHER_MONSTER

    (misfit,) = said([edited(game, renamed) for game in games_of_today()])
    assert misfit.startswith("an unknown monster")


def test_a_few_damaged_games_raise_no_alarm():
    def zeroed(frames, events):
        frames[10:, 5:, Stat.GOLD] = 0

    games = list(games_of_today())
    games[:4] = map(early_baron, games[:4])
    games[4:8] = [paying(game, Kind.TOWER, 2000) for game in games[4:8]]
    games[8:14] = [edited(game, zeroed) for game in games[8:14]]
    check = check_rules(games)
    assert (check.misfits, check.implausible) == ([], 0)


def richer(game, times):
    def multiplied(frames, events):
        frames[..., : Stat.X] = frames[..., : Stat.X] * times

    players = tuple(replace(each, gold=int(each.gold * times)) for each in game.players)
    return replace(edited(game, multiplied), players=players)


def test_a_richer_season_is_learned_from_and_one_that_is_not_is_noticed():
    assert check_rules([richer(game, 1.5) for game in games_of_today()]).implausible == 0
    check = check_rules([richer(game, 10) for game in games_of_today()])
    assert check.implausible == check.games
