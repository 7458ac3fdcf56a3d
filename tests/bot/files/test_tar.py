import gzip
import io
import lzma
import tarfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.files.tar import CutOffError, tar_members

FORMS = tarfile.USTAR_FORMAT, tarfile.GNU_FORMAT, tarfile.PAX_FORMAT
# Either side of a header's 100 bytes for a name, and of a block's 512.
NAMES = st.builds(
    "{}{}".format,
    st.sampled_from(["", "games/", "g" * 120 + "/"]),
    st.sampled_from(["a.json", "é ß.json", "n" * 99, "n" * 100]),
)
CONTENTS = st.sampled_from([0, 1, 511, 512, 513, 9000]).map(lambda size: b"x" * size)
KINDS = st.sampled_from([tarfile.REGTYPE, tarfile.REGTYPE, tarfile.DIRTYPE])


def tarred(members, form=tarfile.GNU_FORMAT):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=form) as archive:
        for name, content, kind in members:
            header = tarfile.TarInfo(name)
            header.size, header.type = len(content), kind
            archive.addfile(header, io.BytesIO(content))
    return packed.getvalue()


def files_in(archive):
    Path("a.tar").write_bytes(archive)
    for member, open_member in tar_members(Path("a.tar")):
        if member.isfile():
            yield member.name, open_member().read()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(NAMES, CONTENTS, KINDS), max_size=6), st.sampled_from(FORMS))
def test_every_file_comes_out_as_it_went_in(members, form):
    members = [("folder", b"", m[2]) if m[2] == tarfile.DIRTYPE else m for m in members]
    files = [(name, content) for name, content, kind in members if kind == tarfile.REGTYPE]
    assert list(files_in(tarred(members, form))) == files


TWO = tarred([("a.json", b"a" * 600, tarfile.REGTYPE), ("b.json", b"b" * 600, tarfile.REGTYPE)])
SECOND = 3 * tarfile.BLOCKSIZE


@pytest.mark.parametrize("offset", [0, 100, 130, 150, 156, 511])
def test_a_damaged_header_is_not_taken_for_a_file_or_for_the_end(offset):
    damaged = bytearray(TWO)
    damaged[SECOND + offset] ^= 1
    files = files_in(damaged)
    assert next(files) == ("a.json", b"a" * 600)
    with pytest.raises(tarfile.ReadError):
        next(files)


@pytest.mark.parametrize("name", ["b.json", "b" * 200 + ".json"])
@pytest.mark.parametrize("form", FORMS[1:])
@pytest.mark.parametrize("extra", [-1, 0, 100, 512, 1100, 2000])
def test_an_archive_that_is_cut_off_gives_no_part_of_a_file(extra, form, name):
    members = [("a.json", b"a" * 600, tarfile.REGTYPE), (name, b"b" * 3000, tarfile.REGTYPE)]
    files = files_in(tarred(members, form)[: SECOND + extra])
    assert next(files) == ("a.json", b"a" * 600)
    with pytest.raises(CutOffError):
        next(files)


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress])
def test_archives_that_were_joined_end_to_end_are_all_read(pack):
    names = [name for name, _ in files_in(pack(TWO) + pack(TWO))]
    assert names == ["a.json", "b.json"] * 2


def test_a_header_that_was_wiped_is_not_taken_for_the_end():
    files = files_in(TWO[:SECOND] + bytes(512) + TWO[SECOND + 512 :])
    assert next(files) == ("a.json", b"a" * 600)
    with pytest.raises(tarfile.ReadError):
        next(files)
