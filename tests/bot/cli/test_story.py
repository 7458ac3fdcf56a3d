import asyncio
import gzip
import json
import lzma
import tarfile
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from bot.cli.story import DEMO_GAME
from tests.support import games
from tests.support.games import save
from tests.support.simulator.generator import make_game


def test_the_demo_needs_nothing_and_says_it_is_made_up(cli):
    result = cli("demo")
    assert result.exit_code == 0
    assert result.stdout.startswith("Made-up game")
    assert result.stdout.count("→") == 3
    assert Image.open("riftstory-demo.png").width == 800
    assert not Path("data").exists()


def test_the_demo_is_a_comeback_in_an_ordinary_file(cli):
    (told,) = cli("story", DEMO_GAME, "--json").lines
    assert told["headline"].startswith("Comeback")
    assert cli("demo", "--json").lines == [told]


def test_a_story_as_json_and_a_chart(cli):
    game = make_game(5)
    (line,) = cli("story", save(game)[0], "--png", "charts", "--json").lines
    blue_won = game.match["info"]["teams"][0]["win"]
    assert (line["match_id"], line["winner"]) == (game.match_id, "blue" if blue_won else "red")
    curve = {point["ms"]: point["blue"] for point in line["curve"]}
    assert len(line["moments"]) == 3
    for moment in line["moments"]:
        assert (moment["before"], moment["after"]) == (
            curve[moment["start_ms"]],
            curve[moment["end_ms"]],
        )
    assert Path("charts", f"{game.match_id}.png").stat().st_size < 60_000


def test_every_way_of_packing_a_game_gives_the_same_story(cli):
    match, timeline = save(make_game(1), Path("folder"))
    both = timeline.read_bytes() + b"\r\n\r\n" + match.read_bytes()
    Path("lines.jsonl.xz").write_bytes(lzma.compress(both))
    Path("odd name.gz").write_bytes(gzip.compress(both))
    pretty = json.dumps(json.loads(match.read_bytes()), indent=2).replace("\n", "\r\n")
    Path("notepad.match.json").write_text(pretty, encoding="utf-8-sig")
    Path("notepad.timeline.json.gz").write_bytes(gzip.compress(timeline.read_bytes()))
    with tarfile.open("games.tar.xz", "w:xz") as tar, zipfile.ZipFile("games.zip", "w") as archive:
        for path in (match, timeline):
            tar.add(path)
            archive.write(path)
        archive.writestr("__MACOSX/._game.json", b"\0")
    expected = cli("story", match, timeline, "--json").lines
    assert len(expected) == 1
    for path in (
        "folder",
        timeline,
        "lines.jsonl.xz",
        "odd name.gz",
        "notepad.match.json",
        "games.tar.xz",
        "games.zip",
    ):
        assert cli("story", path, "--json").lines == expected, path


def test_what_cannot_be_answered_is_an_error_line_in_its_place(cli):
    first, remade, alone, cut, last = (make_game(seed) for seed in range(5))
    paths = [save(game) for game in (first, games.remake(remade), alone, cut, last)]
    paths[2][1].unlink()
    paths[3][1].write_bytes(paths[3][1].read_bytes()[:5000])
    result = cli("story", *(match for match, _ in paths), "missing.json", "nonsense", "--json")
    ids = [game.match_id for game in (first, remade, alone, cut, last)]
    assert [line["match_id"] for line in result.lines] == [*ids, None, None]
    causes = ["", "remake", "needs the game's timeline", "truncated", "", "No such file", "Riot ID"]
    for line, cause in zip(result.lines, causes, strict=True):
        assert cause in line["error"] if cause else "error" not in line
    assert result.exit_code == 1


def test_a_timeline_alone_gets_a_story_without_the_draft(cli):
    match, timeline = save(make_game(1))
    (whole,) = cli("story", timeline, "--json").lines
    match.unlink()
    (alone,) = cli("story", timeline, "--json").lines
    assert (len(alone["moments"]), alone["winner"], alone["draft"]) == (3, whole["winner"], None)
    assert whole["draft"].startswith("The draft")


async def test_a_match_id_is_fetched_and_tells_the_same_story_as_its_files(cli, riot, monkeypatch):
    game = make_game(1)
    monkeypatch.setenv("RIFTSTORY_RIOT_URL", riot.url)
    monkeypatch.setenv("RIFTSTORY_RIOT_KEY", riot.key)
    number = riot.add_game(game.match, game.timeline).partition("_")[2]
    arguments = ("story", number, save(game)[0], game.match_id, "--region", "euw", "--json")
    fetched, from_files, stored = (await asyncio.to_thread(cli, *arguments)).lines
    assert fetched == from_files == stored
    assert len(riot.calls) == 2


@pytest.mark.parametrize("archive", ["rift-2026.tar.xz", "other-modes.tar.xz"])
def test_every_real_game_gets_a_story_or_a_reason(cli, real_data, archive):
    path = real_data / "games" / archive
    with tarfile.open(path) as tar:
        ids = {Path(name).name.partition(".")[0] for name in tar.getnames()}
    lines = cli("story", path, "--json").lines
    assert sorted(line["match_id"] for line in lines) == sorted(ids)
    for line in lines:
        if "error" in line:
            assert line["error"].startswith("This ")
        elif line["mode"] not in ("rift", "aram") or "bots" in (line["note"] or ""):
            assert (line["curve"], line["moments"], bool(line["teams"])) == ([], [], True)
        else:  # a surrender in the first minutes leaves time for only two plays
            assert len(line["moments"]) == (3 if line["curve"][-1]["ms"] > 340_000 else 2)


def test_as_a_champion_by_name_or_number_keeps_blues_chances(cli):
    game = make_game(5)
    path, players = save(game)[0], game.match["info"]["participants"]
    player = players[7]
    (neutral,) = cli("story", path, "--json").lines
    (told,) = cli("story", path, "--json", "--as", player["championName"].lower()).lines
    assert cli("story", path, "--json", "--as", str(player["championId"])).lines == [told]
    assert "player" not in neutral
    assert told["curve"] == neutral["curve"]
    assert [m["after"] for m in told["moments"]] == [m["after"] for m in neutral["moments"]]
    assert told["headline"].startswith("Victory" if player["win"] else "Defeat")
    gold = game.timeline["info"]["frames"][14]["participantFrames"]
    assert told["player"]["lane_gold14"] == gold["8"]["totalGold"] - gold["3"]["totalGold"]
    assert told["player"]["deaths"] == player["deaths"]
    assert "One thing to work on" in cli("story", path, "--as", player["championName"]).stdout


def test_a_champion_who_did_not_play_is_an_error_that_lists_who_did(cli):
    result = cli("story", save(make_game(5))[0], "--json", "--as", "Teemo")
    assert result.exit_code == 1
    assert result.lines[0]["error"].startswith("Nobody played Teemo in this game. It had ")
