import re

import pytest

from bot.charts.result import result_card
from bot.cli.story_json import as_json, result_as_json
from bot.files.records import records_at
from bot.text.story import my_game
from bot.text.story import result as words
from models.league.champions import shipped_champions
from models.league.sides import Side
from models.learning.model import Model
from models.records.eligibility import why_not_shown
from models.story.models import StoryModels
from models.story.result import GameResult, story_or_result
from models.story.review import review_of
from tests.support import games
from tests.support.simulator.generator import make_game

MODELS = StoryModels(*(Model.shipped(name).weights for name in StoryModels._fields))
OF_THE_RIFT = re.compile(r"\b(lane|top|bot|jungler?|river|pit|drake|baron|ward|draft)\b", re.I)


def told(made_up, slot=None):
    return story_or_result(games.record_of(made_up), MODELS, shipped_champions(), slot)


@pytest.mark.parametrize(("size", "teams", "winners"), [(8, 4, 2), (16, 8, 4), (18, 6, 3)])
def test_arena_has_placements_and_its_top_half_wins(size, teams, winners):
    result = told(games.arena(make_game(1), size), size - 1)
    assert [team.place for team in result.teams] == [*range(1, teams + 1)]
    assert sum(team.won for team in result.teams) == winners
    assert result.team.place == teams


def test_a_small_mode_goes_by_riots_teams_and_not_by_slots():
    game = games.with_info(make_game(1), queueId=9100, gameMode="TRIOS")
    players = game.match["info"]["participants"]
    players[:] = [p | {"participantId": n} for n, p in enumerate(players[2:8], 1)]
    result = told(game, 3)
    assert [len(team.players) for team in result.teams] == [3, 3]
    assert result.team.side is Side.RED
    assert result_card(result, {}).startswith(b"\x89PNG")


def test_a_results_json_has_every_key_of_a_storys():
    result, story = result_as_json(told(games.swiftplay(make_game(1)))), as_json(told(make_game(1)))
    assert result.keys() >= story.keys()
    assert (result["curve"], result["moments"], result["winner"]) == ([], [], story["winner"])


def test_every_real_game_of_another_mode_is_told_to_each_of_its_players(real_data):
    paths = [real_data / "games" / "other-modes.tar.xz", *(real_data / "samples").glob("JP1_457*")]
    modes = set()
    for game in records_at(paths):
        if game.played_in.name == "rift" or why_not_shown(game):
            continue
        modes.add(game.played_in.name)
        whole = story_or_result(game, MODELS, shipped_champions())
        for seen in (whole.about(player.slot) for player in game.players):
            if isinstance(seen, GameResult):
                assert seen.champions[seen.slot] in words.message(seen)
            else:
                mine = my_game.sections(seen, review_of(seen, seen.slot))
                story = as_json(seen)
                assert story["player"]["lane_gold14"] is None
                texts = [story["ending"], *(m["text"] for m in story["moments"]), str(mine)]
                assert not OF_THE_RIFT.search(" ".join(texts))
    assert modes == {"aram", "arena", "urf", "other"}
