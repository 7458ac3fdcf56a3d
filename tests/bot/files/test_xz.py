import io
import lzma
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.files import xz
from bot.files.xz import open_xz

DATA = Random(0).randbytes(60_000).hex().encode()
PACKED = lzma.compress(DATA[:50_000], preset=0) + lzma.compress(DATA[50_000:], preset=0)
PLACES = st.integers(0, len(DATA))


@given(st.lists(st.tuples(PLACES, PLACES), max_size=5))
def test_any_seeks_and_reads_give_the_unpacked_bytes(steps):
    with patch.object(xz, "_PIECE_BYTES", 16_000), open_xz(io.BytesIO(PACKED)) as stream:
        for place, size in steps:
            stream.seek(place)
            assert stream.read(size) == DATA[place : place + size]
            assert stream.tell() == min(place + size, len(DATA))


@pytest.mark.parametrize(
    ("packed", "error"),
    [
        (lzma.compress(DATA)[:-30], EOFError),
        (lzma.compress(DATA)[:-4] + bytes(4), lzma.LZMAError),
    ],
    ids=["cut off", "damaged"],
)
def test_what_comes_before_damage_is_read(packed, error):
    with open_xz(io.BytesIO(packed)) as stream:
        assert stream.read(100_000) == DATA[:100_000]
        with pytest.raises(error, match=r"\w"):
            stream.read()


def test_damage_in_a_later_stream_is_not_taken_for_the_end():
    with open_xz(io.BytesIO(PACKED[:-4] + bytes(4))) as stream:
        assert stream.read(100_000) == DATA[:100_000]
        with pytest.raises(lzma.LZMAError):
            stream.read()


def test_padding_between_streams_hides_nothing():
    with open_xz(io.BytesIO((lzma.compress(DATA) + bytes(8)) * 2)) as stream:
        assert stream.read() == DATA * 2
