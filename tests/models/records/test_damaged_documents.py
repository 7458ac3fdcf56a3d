"""Whatever is done to a document, it is read into a storable game or refused in plain words."""

from collections import defaultdict
from random import Random

import msgspec
import pytest

from models.errors import ExplainedError
from models.records.eligibility import why_not_shown
from models.records.game import Game
from models.records.record import decode, encode
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from tests.support.errors import refused
from tests.support.games import contents_of
from tests.support.simulator.generator import make_game

READERS = {"match": lambda data: read_match(data)[0], "timeline": read_timeline}
ODD_VALUES = [None, True, 0, -1, 11, 300, 1.5, "", "7", "é" * 99, [], [0], {}]
EXTREMES = [10**8, 2**31 - 1, -(2**31), 2**31, 2**63, -(10**30), 10**30, 1e300]


def places_in(node, name=""):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        field = key if isinstance(key, str) else f"{name}[]"
        yield field, node, key
        if isinstance(value, dict | list):
            yield from places_in(value, field)


def survives(read, data) -> bool:
    try:
        game = read(data)
    except ExplainedError:
        return False
    why_not_shown(game)
    assert contents_of(decode(Game, encode(game))) == contents_of(game)
    return True


def short_document(half):
    made_up = make_game(1)
    del made_up.timeline["info"]["frames"][1:-2]
    return getattr(made_up, half)


@pytest.mark.parametrize("half", READERS)
def test_every_field_may_hold_anything(half):
    document, rng = short_document(half), Random(0)
    places = defaultdict(list)
    for field, node, key in places_in(document):
        places[field].append((node, key))
    outcomes = set()
    for candidates in places.values():
        for odd in ODD_VALUES + EXTREMES:
            node, key = rng.choice(candidates)
            sound, node[key] = node[key], odd
            outcomes.add(survives(READERS[half], msgspec.json.encode(document)))
            node[key] = sound
    assert outcomes == {True, False}


@pytest.mark.parametrize("half", READERS)
def test_any_bytes_may_be_lost_or_changed(half):
    data, rng = msgspec.json.encode(short_document(half)), Random(0)
    outcomes = set()
    for _ in range(300):
        at = rng.randrange(len(data))
        damaged = data[:at] + rng.randbytes(rng.randrange(2)) + data[at + rng.choice((1, 9, 999)) :]
        outcomes.add(survives(READERS[half], damaged))
    assert outcomes == {True, False}


@pytest.mark.parametrize("half", READERS)
def test_other_documents_are_refused(half):
    other = make_game(1).timeline_bytes if half == "match" else make_game(1).match_bytes
    for data in (other, b"", b"null", b"<html>", b'{"a":' + b"[" * 100_000):
        with refused(ExplainedError, match=f"not a readable {half}"):
            READERS[half](data)
