import gzip
import io
import json
import tarfile
import zipfile

import pytest

from bot.files.problem import Problem
from bot.text.reasons import explain
from models.records.record import encode
from tests.support.simulator.generator import make_game

GAME = make_game(1)
MATCH, TIMELINE = json.loads(GAME.match_bytes), json.loads(GAME.timeline_bytes)
LINES = f"{json.dumps(MATCH)}\n{json.dumps(TIMELINE)}\n"
STATES = "match_id,minute,gold,blue_win\n" + "".join(f"G{n},10,{n},1\n" for n in range(999))


@pytest.fixture
def is_the_game(read):
    (game,) = read(LINES, "clean.jsonl")
    assert game.players and game.timeline
    return lambda items: list(map(encode, items)) == [encode(game)]


def tarred(*members, mode="w", form=tarfile.PAX_FORMAT):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode, format=form) as archive:
        for name, content in members:
            header = tarfile.TarInfo(name)
            header.size = len(content)
            archive.addfile(header, io.BytesIO(content))
    return packed.getvalue()


def zipped(content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.csv", content)
    return packed.getvalue()


PACKINGS = {
    "a.txt": bytes,
    "a.csv.gz": gzip.compress,
    "a.zip": zipped,
    "a.tgz": lambda content: tarred(("a.csv", content), mode="w:gz"),
}


@pytest.mark.parametrize("name", PACKINGS)
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_excels_saves_are_read_with_an_accent_far_into_the_file(read, encoding, delimiter, name):
    table = "match_id,blue_win,blue_top,league,note\r\n"
    table += "".join(f"G{n},1,Ahri,LEC,{'x' * 30_000}\r\n" for n in range(20))
    table += "G20,1,Kai’Sa,Ligue Française,José\r\n"
    drafts = read(PACKINGS[name](table.replace(",", delimiter).encode(encoding)), name)
    assert [draft.league for draft in drafts] == ["LEC"] * 20 + ["Ligue Française"]
    assert drafts == read(table)


def test_another_code_page_in_an_ignored_column_changes_nothing(read):
    noted = STATES.replace("\n", ",Ѓорѓи\n")
    assert read(noted.encode("cp1251")) == read(STATES)


@pytest.mark.parametrize("name", ["a.jsonl", "redirected.txt"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_json_that_powershell_saved_is_read(read, is_the_game, encoding, name):
    named = LINES.replace('"riotIdGameName": "', '"riotIdGameName": "José')
    assert named != LINES
    assert is_the_game(read(named.replace("\n", "\r\n").encode(encoding), name))


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "wrapper",
    [
        {"match": MATCH, "timeline": TIMELINE},
        [TIMELINE, MATCH],
        {"metadata": {}, "info": "mine", "games": [{"raw": MATCH}, None, {"raw": TIMELINE}]},
        {**MATCH, "timeline": TIMELINE},
    ],
)
def test_documents_in_another_tools_wrapper_are_read(read, is_the_game, wrapper, indent):
    (game,) = read(json.dumps(wrapper, indent=indent), "a.json")
    assert is_the_game([game])


def test_an_indented_list_is_read_under_the_name_of_json_lines(read, is_the_game):
    assert is_the_game(read(json.dumps([MATCH, TIMELINE], indent=2), "a.jsonl"))


def test_a_bad_document_in_a_list_does_not_stop_the_next(read, is_the_game):
    bad = {"metadata": {"matchId": "EUW1_9"}, "info": {"frames": 1}}
    problem, game = read(json.dumps([bad, MATCH, TIMELINE]), "a.json")
    assert problem.match_id == "EUW1_9"
    assert is_the_game([game])


@pytest.mark.parametrize(("depth", "refused"), [(8, False), (9, True), (100_000, True)])
def test_wrappers_are_opened_only_so_deep(read, depth, refused):
    (item,) = read(b"[" * depth + GAME.match_bytes + b"]" * depth, "a.json")
    assert isinstance(item, Problem) == refused


TWO_TABLES = tarred(("a.csv", STATES.encode()), ("b.csv", STATES.encode()))
SECOND = TWO_TABLES.index(b"b.csv")
LONG = STATES + "".join(f"H{n},10,0,1{' ' * 500}\n" for n in range(2000))
BROKEN = {
    "quote.csv": STATES + '"G,10,0,1\nH,10,0,1\n',
    "line.csv": STATES + "x" * 200_000,
    "cut.csv.gz": gzip.compress(LONG.encode())[:-100],
    "cut.tar": TWO_TABLES[:SECOND],
    "damaged.tar": TWO_TABLES.replace(b"b.csv", b"?.csv"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_file_that_breaks_gives_what_came_before_and_says_so(read, name):
    *records, problem = read(BROKEN[name], name)
    assert records[:999] == read(STATES)
    assert explain(problem.why).endswith(". The rest was not read.")


@pytest.mark.parametrize("form", [tarfile.PAX_FORMAT, tarfile.GNU_FORMAT])
@pytest.mark.parametrize("mode", ["w", "w:gz", "w:xz"])
def test_a_tar_is_read_whatever_its_packing_and_names(read, is_the_game, mode, form):
    members = [("notes.txt", b"x" * 513), ("empty.txt", b""), ("é" * 200 + ".json", LINES.encode())]
    assert is_the_game(read(tarred(*members, mode=mode, form=form), "a.tar.gz"))


ONE_MATCH = LINES.splitlines()[0].encode()
AS_MEMBERS = {
    "as Riot sent it": ONE_MATCH,
    "with a line end": ONE_MATCH + b"\r\n",
    "a name in another encoding": ONE_MATCH.replace(
        b'"puuid":', b'"riotIdTagline":"\xe9","puuid":'
    ),
    "UTF-16": ONE_MATCH.decode().encode("utf-16-le"),
    "two lines": LINES.encode(),
    "cut short": ONE_MATCH[:-9],
    "cut short in a name, with a line end": ONE_MATCH[:30] + b"\r\n",
    "too much blank": ONE_MATCH[:-1] + b" " * 600_000 + b"}",
}


@pytest.mark.parametrize("content", AS_MEMBERS.values(), ids=AS_MEMBERS)
def test_a_member_of_a_tar_reads_as_the_file_would(read, content):
    (member,), (file,) = read(tarred(("a.json", content)), "a.tar"), read(content, "a.json")
    if isinstance(file, Problem):
        assert explain(member.why) == explain(file.why).replace("a.json", "a.tar/a.json")
    else:
        assert encode(member) == encode(file)
