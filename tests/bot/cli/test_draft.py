import subprocess
import sys
from functools import partial

import pytest

from models.draft.model.keys import LENGTHS
from models.league.sides import ROLES, SLOTS

BLUE, RED = "Garen,Lee Sin,Ahri,Jinx,Thresh", "Darius,Viego,Syndra,Caitlyn,Lulu"


@pytest.fixture
def run(cli):
    return partial(cli, "draft")


@pytest.fixture
def ask(run):
    return lambda *arguments: run("--json", *arguments).lines


def test_a_complete_draft_in_any_order(ask):
    (answer,) = ask("--blue", "thresh jinx/ahri, lee sin garen", "--red", RED)
    assert list(answer["picks"].values()) == f"{BLUE},{RED}".split(",")
    assert (tuple(answer["by_length"]), tuple(answer["gold15"])) == (LENGTHS, ROLES)
    assert tuple(answer["gold15_each"]) == tuple(answer["impact"]) == SLOTS
    assert answer["range"][0] < answer["blue"] < answer["range"][1]
    assert answer["suggestions"] == answer["bans"] == []


@pytest.mark.parametrize("model", [(), ("--pro",), ("--rank", "iron", "--patch", "26.1")])
def test_a_suggestion_s_chance_is_what_picking_it_gives(ask, model):
    start = (*model, "--blue", "garen", "--bans", "zed", "--fearless", "ahri")
    suggestions = ask(*start)[0]["suggestions"]
    chances = [each["chance"] for each in suggestions]
    assert chances == sorted(chances, reverse=True)
    assert not {"Garen", "Zed", "Ahri"} & {each["champion"] for each in suggestions}
    best = next(each for each in suggestions if each["side"] == "red")
    (after,) = ask(*start, "--red", f"{best['role']}: {best['champion']}")
    assert 1 - after["blue"] == pytest.approx(best["chance"], abs=1e-3)


def test_suggestions_can_be_narrowed(ask):
    (answer,) = ask("--side", "red", "--role", "adc", "--pool", "jinx, garen")
    offered = {(each["champion"], each["role"], each["side"]) for each in answer["suggestions"]}
    assert offered == {("Jinx", "bottom", "red"), ("Garen", "bottom", "red")}
    assert {ban["side"] for ban in answer["bans"]} == {"red"}


def test_specialists_picks_are_shown_only_on_request_and_marked(run, ask):
    (answer,) = ask("--side", "blue")
    assert len(answer["shown"]) == 5
    assert all(each in answer["suggestions"] and not each["specialist"] for each in answer["shown"])
    assert "specialist's pick" in run("--specialists").stdout


def test_a_whole_pool_is_ranked(ask):
    (answer,) = ask("--side", "blue", "--red", "zed", "--pool", f"{BLUE},{RED},zed")
    chances = [each["chance"] for each in answer["shown"]]
    assert len(chances) == 10
    assert chances == sorted(chances, reverse=True)


def test_why_adds_up_and_ends_in_a_plan(run, ask):
    draft = ("--blue", "darius, lee sin, zed, jinx, pyke", "--red", "malphite, rammus")
    (answer,) = ask(*draft)
    assert [team["warnings"] for team in answer["teams"].values()] == [["all_physical"], []]
    assert 0.5 + sum(answer["why"].values()) == pytest.approx(answer["blue"])
    assert min(answer["why"], key=answer["why"].get) == "make_up"
    text = run(*draft, "--side", "red").stdout
    for part in (
        "Blue is nearly all physical",
        "Why Red has",
        "Malphite vs Darius",
        "Plan for Red",
    ):
        assert part in text


def test_text_for_people(run):
    text = run("--blue", "mf", "--red", "j4").stdout
    for part in ("Miss Fortune", "Jarvan IV", "Picks for Red", "Picks for Blue"):
        assert part in text
    assert "almost no games" not in text


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--blue", "mid: taric"), "almost no games of Taric mid"),
        (("--role", "top", "--pool", "yuumi"), "almost no games in this role"),
        (("--patch", "1.1"), "as the model has no games from 1.1."),
        (("--patch", "16.2"), "Judged as patch 26.2."),
        (("--patch", "16.16"), "up to 26.10, as the model has few games from 26.16."),
        (("--patch", "17.1"), "up to 26.10, as the model has no games from 27.1."),
        (("--blue", "garen", "--role", "top", "--side", "blue"), "Blue: that role is filled"),
        (("--blue", "garen", "--pool", "garen"), "every champion in --pool is picked"),
        (("--blue", BLUE, "--side", "blue"), "Blue: it has all five"),
    ],
)
def test_an_answer_says_what_it_lacks(run, arguments, said):
    assert said in run(*arguments).stdout


def test_a_table_names_newer_champions_and_an_unknown_patch(run, ask, tmp_path):
    (tmp_path / "t.csv").write_text("match_id,blue_top\nA,9999\nB,86")
    assert [row["newer"] for row in ask("--from", "t.csv")] == [["Champion 9999"], []]
    result = run("--from", "t.csv", "--patch", "30.1")
    assert result.stdout.count("newer than the data") == 1
    assert "no games from 30.1" in result.stderr


def test_a_bad_list_is_an_error_line(run):
    result = run("--json", "--blue", "garen", "--red", "garen")
    assert result.exit_code == 1
    assert result.lines[0] == {
        "match_id": None,
        "error": "Garen is already picked by Blue. Choose another champion.",
    }


def test_a_table_goes_on_past_a_bad_row(run, ask, tmp_path):
    rows = [f"match_id,{','.join(SLOTS)}", f"A,{BLUE},{RED}", "B,Nobody,,,,,,,,,", "C,86,,,,,,,,,"]
    (tmp_path / "drafts.csv").write_text("\n".join(rows))
    whole, bad, partial = ask("--from", "drafts.csv", "--rank", "iron")
    assert list(whole) == ["match_id", "blue", "by_length", "gold15", "newer"]
    (typed,) = ask("--blue", BLUE, "--red", RED, "--rank", "iron")
    assert whole["blue"] == pytest.approx(typed["blue"], abs=1e-5)
    assert (bad["match_id"], partial["match_id"]) == ("B", "C")
    assert "Nobody" in bad["error"]
    assert run("--from", "drafts.csv").exit_code == 1


@pytest.mark.parametrize("content", [None, "match_id,minute\nA,1", "match_id,blue_top\nA,Nobody"])
def test_a_table_without_drafts_is_an_error_line(ask, tmp_path, content):
    if content:
        (tmp_path / "t.csv").write_text(content)
    (line,) = ask("--from", "t.csv")
    assert "t.csv" in line["error"]


def test_starts_without_the_heavy_libraries():
    check = (
        "import sys, bot.cli.draft; print({'discord', 'aiohttp', 'matplotlib'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("arguments", "first"),
    [
        (("garen darius j4 lee",), "blue"),
        (("garen darius j4 lee", "--first", "red"), "red"),
        (("red: garen, darius, j4, lee",), "red"),
    ],
)
def test_picks_go_in_turn(ask, arguments, first):
    (answer,) = ask("--picks", *arguments)
    ours = {name for slot, name in answer["picks"].items() if slot.startswith(first)}
    assert ours == {"Garen", "Lee Sin"}
    assert (answer["first"], answer["phase"], answer["turn"]) == (first, "picks", first)


def test_a_question_is_weighed_and_not_picked(ask):
    (answer,) = ask("--picks", "garen, ahri or syndra?")
    assert list(answer["picks"].values()) == ["Garen"]
    weighed = {each["champion"]: each["chance"] for each in answer["shown"]}
    assert set(weighed) == {"Ahri", "Syndra"}
    assert 1 - ask("--picks", "garen ahri")[0]["blue"] == pytest.approx(weighed["Ahri"], abs=1e-3)
    assert ask("--blue", "garen", "--red", "ahri?, syndra?")[0]["shown"] == answer["shown"]
    (ours,) = ask("--picks", "garen, blue: ahri?")[0]["shown"]
    assert ours["side"] == "blue"
