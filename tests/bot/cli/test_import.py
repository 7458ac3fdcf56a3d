import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.runtime.settings import load_settings
from bot.store.database import open_database
from bot.store.names import ChampionStore
from models.league.champions import Champion
from tests.support import games
from tests.support.damage import without_frames
from tests.support.games import save
from tests.support.simulator.generator import make_game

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


def test_a_whole_timeline_replaces_a_cut_one_and_not_the_other_way(cli):
    whole = make_game(1)
    cut = without_frames(whole, 16)
    imported = [counts(cli("import", *save(game), "--json")) for game in (cut, whole, cut)]
    assert imported == [(1, 0, 0), (1, 0, 0), (0, 1, 0)]
    assert cli("story", whole.match_id, "--json").lines[0]["note"] is None


def test_a_whole_game_from_format_1_is_known(cli):
    files = save(make_game(1))
    cli("import", *files)
    with closing(sqlite3.connect(load_settings().database_path)) as connection, connection:
        connection.execute("UPDATE records SET detail = 3")
    assert counts(cli("import", *files, "--json")) == (0, 1, 0)


def test_import_and_refit_make_a_model_from_nothing(cli):
    for seed in range(150):
        save(make_game(seed), Path("games"))
    cli("import", "games")
    assert cli("refit", "winchance", "--from-scratch").exit_code == 0
    (card,) = cli("report", "winchance", "--json").lines
    assert card["games"] == 150
    assert card["scores"]["Overall"]["riftstory"]["skill"] > 0.1


def test_a_match_counts_once_however_many_files_and_rows_name_it(cli):
    game = make_game(1)
    save(game, Path("games"))
    rows = [f"{game.match_id},10,1,x", f"{game.match_id},15,1,5", "A_9,10,1,x", "A_9,15,1,x"]
    Path("games/states.csv").write_text("\n".join(["match_id,minute,blue_win,gold", *rows]))
    Path("games/notes.csv").write_text("match_id,note\nA_1,fun")
    assert [counts(cli("import", "games", "--json")) for _ in range(2)] == [(1, 0, 1), (0, 1, 1)]


def test_story_passes_over_a_folders_tables_and_spare_halves(cli):
    made = [make_game(seed) for seed in range(3)]
    Path("games").mkdir()
    halves = [save(game, Path("games", str(n))) for n, game in enumerate(made)]
    Path("games/1/states.csv").write_text(STATES)
    Path("games/2/copy.json").write_bytes(halves[0][0].read_bytes())
    result = cli("story", "games", "--json")
    assert [line["match_id"] for line in result.lines] == [game.match_id for game in made]
    assert result.exit_code == 0


def test_a_table_may_name_a_champion_newer_than_the_program(cli):
    async def learn_the_name():
        async with open_database(load_settings().database_path) as db:
            await ChampionStore(db).add([Champion(9001, "Newcomer", "Newcomer", ())])

    Path("drafts.csv").write_text("match_id,blue_win,blue_top\nA_1,1,Newcomer")
    assert counts(cli("import", "drafts.csv", "--json")) == (0, 0, 1)
    asyncio.run(learn_the_name())
    assert counts(cli("import", "drafts.csv", "--json")) == (1, 0, 0)


def test_a_patch_that_is_years_away_is_refused(cli):
    Path("states.csv").write_text("match_id,patch,minute,blue_win,gold\nA_1,61.4,10,1,900\n")
    result = cli("import", "states.csv", "--json")
    assert "years away" in result.lines[0]["error"]
    assert counts(result) == (0, 0, 1)


def test_a_table_that_breaks_part_way_is_not_one_skipped_match(cli):
    rows = 'A_1,10,1,900\nA_2,10,0,-5\n"' + "A_3,10,1,0\n" * 50
    Path("a.csv").write_text("match_id,minute,blue_win,gold\n" + rows)
    result = cli("import", "a.csv", "--json")
    assert result.lines[-1] == {"added": 2, "known": 0, "skipped": 0, "cut_short": 1}
    assert result.exit_code == 1
    assert "broke part-way was not read" in cli("import", "a.csv").stdout


def test_what_was_skipped_or_doubted_is_said_on_standard_error(cli):
    for seed in (1, 2):
        save(games.remake(make_game(seed)), Path("games"))
    Path("games/notes.csv").write_text("a,b\n1,2\n")
    Path("games/states.csv").write_text(STATES.replace("16.4", "16.1"))
    assert cli("import", "games").stderr.splitlines() == [
        "Importing…",
        "Passed over: 'games/notes.csv has no header row with a column such as match_id.'",
        "'games/states.csv': patch 16.1 is read as written, but a spreadsheet saves 16.1 and 16.10 "
        "alike. Format the patch column as text before a spreadsheet opens it.",
        "Skipped 2: This game was a remake: it ended in its first minutes and counts for nobody.",
    ]
