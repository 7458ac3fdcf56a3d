import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.files.deferred import parsed
from bot.files.recognition import Document
from bot.files.records import records_at, tft_records_at
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document

SOUND = tft_document(1)
LINES = {
    "sound": json.dumps(SOUND),
    "wrapped": json.dumps([SOUND, tft_document(2)]),
    "padded": json.dumps(SOUND | {"padding": "x" * 50_000}),
    "cut": json.dumps(SOUND)[:-9],
    "junk": "{}",
    "league": json.dumps(make_game(1).match),
}


def written(*names):
    Path("a.jsonl").write_text("\n".join(LINES[name] for name in names))
    return [Path("a.jsonl")]


def deferred(*names):
    items = tft_records_at(written(*names), check=lambda: None)
    return [item.number for item in items if isinstance(item, Document)]


def test_one_match_in_a_hundred_or_so_is_parsed_at_once():
    assert deferred(*["sound"] * 105) == [*range(2, 102), *range(103, 106)]


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        (["cut", "sound", "sound"], [3]),
        (["sound", "padded", "sound"], [3]),
        (["sound", "junk", "cut", "cut"], []),
        (["sound", "league", "sound", "sound"], []),
    ],
)
def test_nothing_is_deferred_that_could_fill_the_memory_or_dodge_a_limit(names, numbers):
    assert deferred(*names) == numbers


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(list(LINES)), min_size=1, max_size=8))
def test_deferring_changes_no_record_and_no_problem(names):
    paths = written(*names)
    assert list(parsed(tft_records_at(paths, check=lambda: None))) == list(records_at(paths))
