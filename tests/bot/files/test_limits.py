"""Each bomb would expand to a gigabyte, so a test that ends at all shows an early refusal."""

import gzip
import io
import tarfile
import zipfile
from pathlib import Path
from random import Random

import pytest

from bot.files import limits
from bot.files.problem import Problem
from bot.files.records import records_at
from bot.text.reasons import explain
from models.records.game import Game
from tests.support.simulator.generator import make_game

HEADER = b"match_id,minute,gold,blue_win\n"


def bomb(opening, filling):
    megabyte = gzip.compress(filling * (2**20 // len(filling)), 1)
    return gzip.compress(opening) + megabyte * 1024


def tar_header(name, size, kind=tarfile.REGTYPE):
    header = tarfile.TarInfo(name)
    header.size, header.type = size, kind
    return header.tobuf()


BOMBS = {
    "line.json.gz": (b"", b"a", "limit of 16 MB"),
    "blank.jsonl.gz": (b"", b"\n", "are blank"),
    "late-blank.jsonl.gz": (b"{}\n", b"\n", "are blank"),
    "junk.jsonl.gz": (b"", b"{}\n", "in a row are unusable"),
    "line.csv.gz": (HEADER, b",", "limit of 100,000 characters"),
    "junk.csv.gz": (HEADER, b"a,b,c,d\n", "in a row are unusable"),
    "quote.csv.gz": (HEADER + b'"', b"a,1,1,1\n", "not closed"),
    "member.tar.gz": (tar_header("a.json", 2**30), b"a", "limit of 16 MB"),
    "ballast.tar.gz": (tar_header("a.bin", 2**30), b"a", "not JSON or CSV"),
    "header.tar.gz": (tar_header("a", 2**30, tarfile.XHDTYPE), b"a", "header is over"),
    "zeros.tar.gz": (b"", b"\0", "are blank"),
    "junk.tar.gz": (b"", tar_header("a.json", 2**20 - 512) + b"a" * (2**20 - 512), "256 MB"),
    "members.tar.gz": (b"", tar_header("a.txt", 0), "not JSON or CSV"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused_early(read, name):
    opening, filling, cause = BOMBS[name]
    assert cause in explain(read(bomb(opening, filling), name)[-1].why)


def test_members_that_are_passed_over_do_not_count_as_unusable(monkeypatch):
    monkeypatch.setattr(limits, "MOST_USELESS_BYTES", 100)
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("a.csv", HEADER * 9)
        archive.writestr("b.json", make_game(1).match_bytes)
    assert [type(item) for item in records_at([Path("a.zip")])] == [Game]


def test_a_document_of_countless_empty_events_is_refused(read):
    (problem,) = read(b'{"frames":[' + b"{}," * 600_000 + b"{}]}", "a.json")
    assert "500,000 objects" in explain(problem.why)


def zipped(content, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        archive.writestr(zipfile.ZipInfo("a.json"), content, method)
    return packed.getvalue()


def test_a_zip_method_that_cannot_be_bounded_is_refused(read):
    (problem,) = read(zipped(b"{}", zipfile.ZIP_BZIP2), "a.zip")
    assert "Deflate" in explain(problem.why)


@pytest.mark.parametrize("name", ["a.zip", "a.tar", "a.json.gz"])
def test_a_damaged_archive_gives_its_game_or_a_problem(read, name):
    match, rng = make_game(1).match_bytes, Random(0)
    sound = {
        "a.zip": zipped(match),
        "a.tar": tar_header("a.json", len(match)) + match + bytes(2048),
        "a.json.gz": gzip.compress(match, mtime=0),
    }[name]
    outcomes = set()
    for _ in range(150):
        at = rng.randrange(-150, 150) % len(sound)
        items = read(sound[:at] + rng.randbytes(1) + sound[at + rng.choice((1, 1, 9999)) :], name)
        outcomes.add(isinstance(items[0], Problem))
    assert outcomes == {True, False}
