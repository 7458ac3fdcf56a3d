import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.store.database import open_database
from bot.store.locks import refit_lock
from bot.store.records import Origin, Packed, RecordStore, StoredCorpus
from models.league.sides import SLOTS
from models.learning.model import Model
from models.records.game import Game
from models.records.table_rows import DraftRecord
from tests.support.client_games import client_game
from tests.support.games import contents_of, record_of, save
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document

GAME = make_game(1)


def sql(statement, *values):
    with closing(sqlite3.connect(load_settings().database_path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def stored(record_type):
    with closing(sqlite3.connect(load_settings().database_path)) as connection:
        return list(StoredCorpus(connection).read(record_type))


def results():
    return {int(draft.match_id[5:]): draft.blue_won for draft in stored(DraftRecord)}


def store(record, origin):
    async def run():
        async with open_database(load_settings().database_path) as db:
            await RecordStore(db).save([Packed.of(record)], origin, 0)

    asyncio.run(run())


def drafts(name, numbers, won=1, tier=""):
    rows = [f"EUW1_{n},16.4,{tier},{won},1,2,3,4,5,6,7,8,9,10" for n in numbers]
    Path(name).write_text("\n".join([f"match_id,patch,tier,blue_win,{','.join(SLOTS)}", *rows]))
    return name


def lobbies(name, seeds, upside_down=False):
    documents = [tft_document(seed) for seed in seeds]
    for board in (b for d in documents for b in d["info"]["participants"] if upside_down):
        board["placement"] = 9 - board["placement"]
    Path(name).write_text("\n".join(map(json.dumps, documents)))
    return name


def as_format_1_left_it():
    sql("DELETE FROM holders")


def tft_model():
    return ModelShelf(load_settings().models_dir).load("tft")


def test_what_another_import_holds_stays_until_it_goes_too(cli):
    cli("import", drafts("a.csv", [1, 2]))
    cli("import", "a.csv", drafts("b.csv", [2, 3]))
    counts = cli("unimport", "a.csv", "--json").lines[-1]
    assert counts == {"removed": 1, "reverted": 0, "kept": 1, "absent": 0}
    cli("unimport", "a.csv", drafts("never imported.csv", [3]))
    assert results() == {2: True, 3: True}
    cli("unimport", "b.csv")
    assert (results(), sql("SELECT * FROM holders")) == ({}, [])


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("order", [("good.csv", "bad.csv"), ("bad.csv", "good.csv")])
@pytest.mark.parametrize("tier", ["", "GOLD"])
def test_the_other_imports_version_comes_back(cli, order, tier, together):
    drafts("good.csv", [1])
    drafts("bad.csv", [1], won=0, tier=tier)
    for paths in [order] if together else zip(order):
        cli("import", *paths)
    cli("unimport", "bad.csv")
    assert [(draft.blue_won, draft.tier) for draft in stored(DraftRecord)] == [(True, "")]


def test_a_file_is_known_after_a_move_or_an_edit(cli):
    cli("import", drafts("moved.csv", [1]), drafts("edited.csv", [2], won=0))
    cli("unimport", Path("moved.csv").rename("elsewhere.csv"), drafts("edited.csv", [2]))
    assert results() == {}


@pytest.mark.parametrize("origin", [Origin.COLLECTED, Origin.REQUESTED])
def test_a_game_from_riot_goes_back_to_what_it_was(cli, origin):
    match = replace(record_of(GAME), timeline=None)
    store(match, origin)
    paths = save(GAME)
    cli("import", *paths)
    assert stored(Game)[0].timeline
    assert cli("unimport", *paths, "--json").lines[-1]["reverted"] == 1
    assert (stored(Game), sql("SELECT origin FROM records")) == ([match], [(origin,)])


@pytest.mark.parametrize("old", [False, True])
def test_a_game_that_a_member_asked_for_afterwards_stays(cli, old):
    cli("import", *save(GAME, Path("games")))
    if old:
        as_format_1_left_it()
    columns = "match_id, slot, puuid, name, tag, stored_at"
    sql(f"INSERT INTO participants ({columns}) VALUES (?, 0, 'p', 'n', 't', 0)", GAME.match_id)
    cli("unimport", "games")
    assert contents_of(stored(Game)[0]) == contents_of(record_of(GAME))
    assert sql("SELECT origin FROM records") == [("requested",)]


def test_one_half_of_a_game_goes_without_the_other(cli):
    match, timeline = save(GAME)
    cli("import", match.rename("a.json"), timeline.rename("b.json"))
    cli("unimport", "b.json")
    assert stored(Game) == [replace(record_of(GAME), timeline=None)]
    cli("unimport", "a.json")
    assert stored(Game) == []


def test_a_spare_half_in_the_same_import_holds_its_half(cli, monkeypatch):
    monkeypatch.setattr("bot.services.file_batches._BATCH", 1)
    match, _ = save(GAME, Path("whole"))
    Path("spare.json").write_bytes(match.read_bytes())
    cli("import", "whole", "spare.json")
    cli("unimport", "whole")
    assert stored(Game) == [replace(record_of(GAME), timeline=None)]


def test_the_clients_copy_of_a_game_takes_no_files_hold_on_it(cli, monkeypatch):
    monkeypatch.setattr("bot.services.file_batches._BATCH", 1)
    Path("client.json").write_text(json.dumps(client_game(GAME.match)))
    cli("import", "client.json", *save(GAME, Path("a")), *save(GAME, Path("b")))
    cli("unimport", "a")
    assert list(map(contents_of, stored(Game))) == [contents_of(record_of(GAME))]


def test_rows_from_format_1_go_only_if_the_file_could_have_given_them(cli):
    store(replace(record_of(GAME), tier="GOLD"), Origin.COLLECTED)
    cli("import", drafts("good.csv", [1]), drafts("bad.csv", [1, 2], won=0), *save(GAME, Path("g")))
    as_format_1_left_it()
    cli("import", drafts("later.csv", [1]))
    cli("unimport", "bad.csv", "later.csv", "g")
    assert results() == {1: True}
    assert sql("SELECT origin FROM records WHERE kind = 'game'") == [("collected",)]


def test_a_model_that_bad_games_switched_off_comes_back(cli):
    cli("import", lobbies("bad.jsonl", range(320), upside_down=True))
    (outcome,) = cli("refit", "tft", "--json").lines
    assert outcome["withheld"]
    assert "too few" not in outcome["why"]
    assert "unimport undoes it" in cli("restore", "tft").stdout  # the games are still there
    assert "back in use" in cli("unimport", "bad.jsonl").stdout
    assert not tft_model().withheld


def test_restore_judges_afresh(cli):
    cli("import", lobbies("bad.jsonl", range(320), upside_down=True))
    cli("refit", "tft")
    sql("DELETE FROM records")
    assert cli("restore", "tft").exit_code == 0
    assert not tft_model().withheld


def test_weights_that_learned_from_the_games_go_and_cannot_be_restored(cli):
    cli("import", lobbies("a.jsonl", range(300)), lobbies("unlearned.jsonl", [999]))
    cli("unimport", "unlearned.jsonl")
    for _ in range(2):
        cli("refit", "tft", "--from-scratch")
    cli("import", "unlearned.jsonl")
    cli("unimport", "unlearned.jsonl")
    assert tft_model().card.games == 300
    cli("unimport", "a.jsonl")
    assert tft_model().weights.digest == Model.shipped("tft").weights.digest
    assert "already the shipped one" in cli("restore", "tft").stderr


def test_nothing_is_taken_out_during_a_refit(cli):
    cli("import", drafts("a.csv", [1]))
    with refit_lock(load_settings().data_dir):
        assert "A refit is running" in cli("unimport", "a.csv").stderr
    assert results() == {1: True}
