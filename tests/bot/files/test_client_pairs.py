import json
from pathlib import Path

import pytest

from bot.files.records import records_at
from models.records.eligibility import may_learn_from
from models.records.record import encode
from tests.support.client_games import PLAYER_NAME, client_game, client_timeline, save_pair, scrim
from tests.support.games import save
from tests.support.simulator.generator import make_game


@pytest.mark.parametrize("named", [0, 1])
def test_naming_either_file_of_a_scrim_tells_it(cli, named):
    made_up = make_game(1)
    result = cli("story", save_pair(*scrim(made_up))[named], "--json", "--png", "charts")
    [told], [riots] = result.lines, cli("story", save(made_up)[0], "--json").lines
    assert (told["match_id"], told["winner"]) == (riots["match_id"], riots["winner"])
    assert told["moments"] and "estimated" in told["note"]
    assert Path("charts", f"{made_up.match_id}.png").exists()


def test_a_scrim_is_called_custom_and_names_no_player(cli):
    text = cli("story", *save_pair(*scrim(make_game(1)))).output
    assert "Custom" in text and PLAYER_NAME not in text


@pytest.mark.parametrize("queue", [420, 720, 880])
def test_a_file_is_told_whatever_its_queue(cli, queue):
    made_up = make_game(1)
    names = save_pair(client_game(made_up.match, queueId=queue), client_timeline(made_up.timeline))
    assert cli("story", *names).exit_code == 0


def test_files_of_any_name_and_order_find_their_own_other_half(cli):
    first, second = make_game(1), make_game(2)
    save_pair(*scrim(first), names=("a.json", "b.json"))
    save_pair(*scrim(second), names=("c.json", "d.json"))
    apart = cli("story", "d.json", "a.json", "c.json", "b.json", "--json").lines
    assert [told["match_id"] for told in apart] == [first.match_id, second.match_id]
    assert apart == cli("story", "a.json", "b.json", "c.json", "d.json", "--json").lines


def test_another_games_timeline_is_refused(cli):
    result = cli("story", *save_pair(scrim(make_game(1))[0], scrim(make_game(2))[1]), "--json")
    game, timeline = (line["error"] for line in result.lines)
    assert "needs the game's timeline" in game
    assert "scrim.timeline.json" in timeline and "fits no game" in timeline


def test_timelines_may_all_come_before_their_games(cli):
    first, second = make_game(1), make_game(2)
    save_pair(*scrim(first), names=("a.json", "b.json"))
    save_pair(*scrim(second), names=("c.json", "d.json"))
    told = cli("story", "b.json", "d.json", "c.json", "a.json", "--json").lines
    assert [each["match_id"] for each in told] == [second.match_id, first.match_id]
    assert all(each["moments"] for each in told)


def test_a_timeline_that_fits_no_game_is_refused_in_its_place(cli):
    save_pair(*scrim(make_game(1)), names=("unused.json", "lone.json"))
    names = save_pair(*scrim(made_up := make_game(2)))
    refusal, told = cli("story", "lone.json", *names, "--json").lines
    assert "fits no game" in refusal["error"] and told["match_id"] == made_up.match_id


def test_the_clients_games_are_neither_imported_nor_learned_from(cli):
    made_up = make_game(1)
    names = save_pair(client_game(made_up.match), client_timeline(made_up.timeline))
    counts = cli("import", *names, "--json").lines[-1]
    assert (counts["added"], counts["skipped"]) == (0, 1)
    [game] = records_at(map(Path, names))
    assert game.whole_timeline and not may_learn_from(game, "winchance")


def test_unimporting_the_clients_copy_leaves_riots(cli):
    made_up = make_game(1)
    cli("import", *save(made_up))
    cli("unimport", *save_pair(*scrim(made_up)))
    assert cli("import", *save(made_up), "--json").lines[-1]["known"] == 1


def test_an_estimated_timeline_never_completes_riots_match():
    made_up = make_game(1)
    match, timeline = save(made_up)
    timeline.unlink()
    riots, clients = records_at([match, *map(Path, save_pair(*scrim(made_up)))])
    assert riots.timeline is None and not riots.from_client and clients.from_client


@pytest.mark.parametrize(("name", "winner"), [("queue-420", "red"), ("queue-430", "red")])
def test_the_recorded_games_get_a_story(cli, real_data, name, winner):
    [told] = cli("story", real_data / "client" / f"{name}.game.json.gz", "--json").lines
    assert told["winner"] == winner and len(told["moments"]) == 3


def test_an_estimated_shutdown_is_never_given_in_gold(cli, real_data):
    text = cli("story", real_data / "client" / "queue-420.game.json.gz", "--as", "Viktor").output
    assert "Costliest death" in text and "paid them" not in text


def test_numbers_saved_as_text_give_the_same_game(cli):
    game, timeline = scrim(make_game(1))
    for player in game["participants"]:
        player["stats"]["pentaKills"] = 0
    [clean] = records_at(map(Path, save_pair(game, timeline)))
    texts = json.loads(json.dumps([game, timeline]), parse_int=str)
    [as_text] = records_at(map(Path, save_pair(*texts)))
    assert encode(as_text) == encode(clean)
