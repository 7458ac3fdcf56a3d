import itertools
from unittest.mock import patch

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from models.learning.sample import Sample, among, distinct

PATCHES = st.lists(st.integers(0, 5), min_size=1, max_size=40)
KEYS = st.lists(st.integers(0, 9) | st.just(2**32 - 1)).map(lambda keys: np.array(keys, np.uint32))


def numbered(patches):
    rows = np.arange(len(patches))
    return Sample(rows, np.array(patches), rows % 2 == 0, {"row": rows})


@given(PATCHES, st.integers(0, 40))
def test_a_part_of_a_part_has_its_own_rows_whether_shared_or_copied(patches, most_copied):
    with patch("models.learning.sample.MOST_COPIED_ROWS", most_copied):
        sample = numbered(patches)
        part = sample.take(sample.patch > 0).take(slice(None, None, -1)).newest(10)
    assert part["row"].tolist() == part.game.tolist()


@given(PATCHES, st.integers(1, 20))
def test_stages_hold_every_row_once_and_oldest_first(patches, most):
    stages = list(numbered(patches).stages(most))
    assert max(map(len, stages)) <= most
    assert sorted(Sample.joined(stages)["row"]) == list(range(len(patches)))
    assert all(a.patch.max() <= b.patch.min() for a, b in itertools.pairwise(stages))


@given(PATCHES, st.integers(1, 20))
def test_dropping_old_rows_along_the_way_keeps_the_newest(patches, rows):
    sample = numbered(patches)
    parts = (sample.take(slice(at, at + 3)) for at in range(0, len(sample), 3))
    with patch("models.learning.sample._GAMES_A_BATCH", 2):
        assert set(Sample.newest_of(parts, rows)["row"]) == set(sample.newest(rows)["row"])


@given(KEYS, KEYS)
def test_keys_behave_as_sets(keys, others):
    assert distinct(keys).tolist() == sorted(set(keys))
    assert among(keys, others).tolist() == [key in others for key in keys]


@given(st.integers(0, 40), st.integers(1, 20))
def test_parts_join_to_the_whole_even_if_it_is_empty(rows, most):
    with patch("models.learning.sample._ROWS_A_PART", most):
        parts = list(numbered([1] * rows).parts())
    assert max(map(len, parts)) <= most
    assert Sample.joined(parts)["row"].tolist() == list(range(rows))
