import numpy as np
import pytest

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.result import result_card
from models.errors import because
from models.league.champions import shipped_champions
from models.story.result import GameResult
from models.story.story import champion_names
from tests.support.games import arena, record_of
from tests.support.pictures import where
from tests.support.simulator.generator import make_game


def card(made_up, slot):
    game = record_of(made_up)
    names = champion_names(game, shipped_champions())
    return result_card(GameResult(game, names, because("other_mode"), slot=slot), {})


@pytest.mark.parametrize(("player", "columns"), [(0, (20, 78)), (9, (268, 326))])
def test_the_player_is_marked_and_their_team_is_on_the_left(player, columns):
    _, gold = where(card(make_game(1), player), theme.GOLD)
    assert (gold.min(), gold.max()) == pytest.approx(columns, abs=2)


def test_placements_light_up_only_the_players_team():
    rows, columns = where(card(arena(make_game(1)), 10), theme.BAND)
    assert np.percentile(columns, 2) > 400
    assert np.percentile(rows, [2, 98]) == pytest.approx([152, 222], abs=5)


@pytest.mark.parametrize(("slot", "title"), [(4, "3rd place"), (2, "Arena")])
def test_places_are_riots_when_a_team_has_none(monkeypatch, slot, title):
    written, game = [], arena(make_game(1), size=8)
    for player in game.match["info"]["participants"][2:4]:
        player["subteamPlacement"] = 0
    monkeypatch.setattr(Canvas, "text", lambda _, x, y, text, *a, **k: written.append(text))
    card(game, slot)
    assert written[0] == title
    assert [text for text in written if text in ("1st", "2nd", "3rd", "4th", "–")] == [
        "1st",
        "3rd",
        "4th",
        "–",
    ]
