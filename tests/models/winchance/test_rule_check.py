import pytest
from msgspec.structs import replace

from bot.files.records import records_at
from bot.text.reasons import explain
from models.errors import ExplainedError
from models.league.champions import shipped_champions
from models.league.patch import Patch
from models.records.eligibility import may_learn_from
from models.records.game import Game
from models.records.table_rows import LEADS, StateRecord
from models.records.timeline import Kind, Stat
from models.winchance.leads import require_possible
from models.winchance.replay import states_at
from models.winchance.rule_check import check_rules
from tests.support.new_rules import NEW, early_baron, edited, games_of_today, paying, richer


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


def test_a_richer_season_is_learned_from_and_one_that_is_not_is_noticed():
    assert check_rules([richer(game, 1.5) for game in games_of_today()]).implausible == 0
    check = check_rules([richer(game, 10) for game in games_of_today()])
    assert check.implausible == check.games


@pytest.fixture(scope="module")
def real(real_data):
    names = ("games/rift-2026.tar.xz", "tables/snapshots.csv.gz")
    return list(records_at([real_data / name for name in names], shipped_champions()))


@pytest.fixture(scope="module")
def real_games(real):
    games = (each for each in real if isinstance(each, Game) and each.players)
    return [game for game in games if game.timeline and may_learn_from(game, "winchance")]


@pytest.mark.real_data
def test_real_games_fit_their_own_seasons_rules_and_not_the_last(real_games):
    twice = 2 * real_games  # to be enough
    assert said([replace(game, patch=NEW) for game in twice]) == []
    misfits = " ".join(said([replace(game, patch=Patch(15, 24)) for game in twice]))
    assert "Baron buff before 21:00" in misfits
    assert "each baron pays about 710 gold less" in misfits


@pytest.mark.real_data
def test_the_odds_refuse_no_real_state(real, real_games):
    tables = [each for each in real if isinstance(each, StateRecord)]
    states = [(s.minute, s.leads, table.patch) for table in tables for s in table.states]
    for game in real_games:
        ms = game.timeline.events["ms"]
        replayed = states_at(game.timeline, game.patch, ms).tolist()
        states += [
            (at / 60_000, s, game.patch) for at, s in zip(ms.tolist(), replayed, strict=True)
        ]
    assert len(states) > 50_000
    for minute, leads, patch in states:
        given = {name: lead for name, lead in zip(LEADS, leads, strict=False) if lead is not None}
        require_possible(minute, given, patch)
