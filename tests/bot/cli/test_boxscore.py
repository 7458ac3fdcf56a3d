import numpy as np
import pytest

from bot.files.art import ArtFolder
from bot.runtime.settings import load_settings
from tests.support import games
from tests.support.pictures import pixels_of, png_of
from tests.support.simulator.generator import make_game


def test_players_come_in_riots_order_and_problems_do_not_stop_the_rest(cli, tmp_path):
    game, aram, alone = make_game(1), games.aram(make_game(2)), make_game(3)
    backwards = games.with_info(game, participants=game.match["info"]["participants"][::-1])
    backwards.match["metadata"]["matchId"] = "EUW1_4"
    documents = [game.match_bytes, aram.match_bytes, alone.timeline_bytes, backwards.match_bytes]
    (tmp_path / "games.jsonl").write_bytes(b"\n".join(documents))

    result = cli("boxscore", "games.jsonl", "--json")
    first, other_mode, no_match, last = result.lines

    assert result.exit_code == 1
    assert first["match_id"] == game.match_id
    for ours, theirs in zip(first["players"], last["players"][::-1], strict=True):
        assert ours["champion"] == theirs["champion"]
        assert ours["chance"] == pytest.approx(theirs["chance"])
    assert [player["chance"] for player in other_mode["players"]] == [None] * 10
    assert "timeline alone" in no_match["error"]


def test_people_get_both_teams_even_with_no_roles(cli, tmp_path):
    game = make_game(1)
    for player in game.match["info"]["participants"]:
        player["teamPosition"] = ""
    (tmp_path / "game.json").write_bytes(game.match_bytes)

    result = cli("boxscore", "game.json")

    assert result.exit_code == 0
    assert sum("/" in row and "%" in row for row in result.stdout.splitlines()) == 10
    assert "finished game" in result.stdout


def test_png_writes_the_scoreboard_with_the_portraits_that_are_kept(cli, tmp_path):
    game = make_game(1)
    (tmp_path / "game.json").write_bytes(game.match_bytes)
    champion = game.match["info"]["participants"][0]["championId"]
    white = png_of(np.full((120, 120, 3), 255))
    ArtFolder(load_settings().art_dir).save("champion", champion, white, 0)

    assert cli("boxscore", "game.json", "--png", "out").exit_code == 0

    pixels = pixels_of((tmp_path / "out" / f"{game.match_id}-boxscore.png").read_bytes())
    assert pixels[141:161, 37:57].min() > 230
