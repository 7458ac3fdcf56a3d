import asyncio
import json

import pytest

from bot.demo.generator import make_game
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
    assert "Set 15's best traits" in cli("tft", "--traits").stdout


def test_with_nothing_to_do_it_says_what_to_give(cli):
    assert "Give a match id" in cli("tft").stderr
