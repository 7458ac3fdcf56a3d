import io
import lzma
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.files.read_ahead import XzReader

DATA = Random(0).randbytes(700_000)  # which packs into several blocks
PACKED = lzma.compress(DATA, preset=0)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, len(DATA) + 10), st.integers(0, 400_000)), max_size=4))
def test_it_reads_like_the_plain_file_wherever_it_seeks(reads):
    with io.BufferedReader(XzReader(io.BytesIO(PACKED))) as file:
        for position, size in reads:
            file.seek(position)
            assert file.read(size) == DATA[position : position + size]


def test_a_cut_off_file_gives_what_it_has_before_it_fails():
    with io.BufferedReader(XzReader(io.BytesIO(PACKED[:400_000]))) as file:
        assert file.read(390_000) == DATA[:390_000]
        with pytest.raises(EOFError):
            file.read()
