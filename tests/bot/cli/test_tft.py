import asyncio
import json

import pytest

from bot.files.limits import MOST_USELESS_ITEMS
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document


def write(path, *documents):
    path.write_text("\n".join(map(json.dumps, documents)))
    return path


def test_boards_come_in_riots_order_and_problems_do_not_stop_the_rest(cli, tmp_path):
    documents = [tft_document(1, queue=1160), tft_document(2), make_game(1).match]
    result = cli("tft", write(tmp_path / "matches.jsonl", *documents), "--json")
    double_up, standard, league = result.lines

    assert result.exit_code == 1
    assert "Double Up" in double_up["error"]
    assert "not a TFT match" in league["error"]
    placements = [board["placement"] for board in documents[1]["info"]["participants"]]
    assert [board["placement"] for board in standard["boards"]] == placements
    assert sum(board["top_four"] for board in standard["boards"]) == pytest.approx(4)


def test_a_long_run_of_matches_is_answered_as_each_would_be_alone(cli, tmp_path):
    broken = tft_document(3)
    broken["info"]["participants"][0]["placement"] = "first"
    kinds = [tft_document(1), tft_document(2, queue=1160), {"match": tft_document(4)}, broken, {}]
    alone = [cli("tft", write(tmp_path / "a.jsonl", each), "--json").lines[0] for each in kinds]
    order = [0, 0, 1, 2, 3, 0, 4, 0, *[0] * 120, 2, 1]
    lines = cli("tft", write(tmp_path / "a.jsonl", *(kinds[n] for n in order)), "--json").lines

    def essence(line):
        return line["match_id"], line.get("boards")

    assert list(map(essence, lines)) == [essence(alone[n]) for n in order]
    assert "document 5" in lines[4]["error"]


def test_junk_that_follows_a_sound_match_still_meets_the_limit(cli, tmp_path):
    junk = [{"traits": 1}] * (MOST_USELESS_ITEMS + 500)
    lines = cli("tft", write(tmp_path / "a.jsonl", tft_document(1), *junk), "--json").lines
    assert "in a row are unusable" in lines[-1]["error"]


async def test_a_riot_id_is_explained_even_if_the_match_was_imported(
    cli, riot, tmp_path, monkeypatch
):
    monkeypatch.setenv("RIFTSTORY_RIOT_URL", riot.url)
    monkeypatch.setenv("RIFTSTORY_RIOT_KEY", riot.key)
    document = tft_document(1, players=[("puuid-of-zoe", "Zoë", "EUW")])
    riot.add_tft_game(document)
    path = write(tmp_path / "match.json", document)

    imported = await asyncio.to_thread(cli, "import", path, "--json")
    result = await asyncio.to_thread(cli, "tft", "Zoë#EUW")

    assert imported.lines[-1]["added"] == 1
    assert result.exit_code == 0
    assert result.stdout.count("Items: ") == 1


def test_traits_come_best_first_without_thin_samples(cli):
    [answer] = cli("tft", "--traits", "--set", 14, "--json").lines
    edges = [trait["edge"] for trait in answer["traits"]]

    assert edges == sorted(edges, reverse=True)
    assert min(trait["boards"] for trait in answer["traits"]) >= 200
    assert answer["withheld"] > 0


def test_a_past_set_is_not_passed_off_as_current(cli):
    title, warning, *_ = cli("tft", "--traits").stdout.splitlines()
    assert title == "Set 15's best traits (a past set)"
    assert "no advice for today" in warning
    assert cli("tft", "--traits", "--json").lines[0]["current"] is False


def test_an_empty_board_has_no_chance(cli, real_data):
    path = real_data / "faults" / "tft-blank.json.gz"
    boards = cli("tft", path, "--json").lines[0]["boards"]
    assert sorted(b["placement"] for b in boards if b["top_four"] is None) == [4, 5, 6, 7, 8]
    whole = cli("tft", path.with_name("tft-whole.json.gz"), "--json").lines[0]["boards"]
    for board, known in zip(boards, whole, strict=True):
        assert board["top_four"] in (None, pytest.approx(known["top_four"], abs=0.1))
    assert cli("tft", path).stdout.count("–  Level") == 5


def test_with_nothing_to_do_it_says_what_to_give(cli):
    assert "Give a match id" in cli("tft").stderr
