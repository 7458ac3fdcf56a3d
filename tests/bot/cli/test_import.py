from pathlib import Path

from bot.demo.generator import make_game
from tests.support import games
from tests.support.games import save

STATES = (
    "match_id,patch,minute,blue_win,gold\nA_1,16.4,10,1,900\nA_2,16.4,10,0,-5\nA_1,16.4,15,1,2000\n"
)


def counts(result):
    return tuple(result.lines[-1][name] for name in ("added", "known", "skipped"))


def test_importing_twice_adds_nothing_and_a_bad_file_is_skipped(cli):
    for game in (make_game(1), make_game(2), games.remake(make_game(3))):
        save(game, Path("games"))
    Path("games/states.csv").write_text(STATES)
    Path("games/broken.json").write_text('{"metadata": ')
    first, second = (cli("import", "games", "--json") for _ in range(2))
    assert (counts(first), counts(second)) == ((4, 0, 2), (0, 4, 2))
    assert "broken.json" in first.lines[0]["error"]
    assert first.exit_code == 1


def test_halves_imported_apart_become_one_game_that_needs_no_network(cli):
    game = make_game(1)
    match, timeline = save(game)
    (expected,) = cli("story", match, "--json").lines
    for half in (timeline.rename("a.json"), match.rename("b.json")):
        assert counts(cli("import", half, "--json")) == (1, 0, 0)
    assert cli("story", game.match_id, "--json").lines == [expected]


def test_import_and_refit_make_a_model_from_nothing(cli):
    for seed in range(150):
        save(make_game(seed), Path("games"))
    cli("import", "games")
    assert cli("refit", "winchance", "--from-scratch").exit_code == 0
    (card,) = cli("report", "winchance", "--json").lines
    assert card["games"] == 150
    assert card["scores"]["Overall"]["riftstory"]["skill"] > 0.1
