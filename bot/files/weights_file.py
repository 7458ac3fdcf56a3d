"""The file that carries models between installations: a zip of a manifest and their .npz files."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path

import msgspec

from bot.files.limits import MB, MOST_WEIGHTS_BYTES
from models.catalogue import RECIPES
from models.durable import replacing
from models.errors import ExplainedError, Reason
from models.learning.model import Model

_MANIFEST = "riftstory-weights.json"
_FORMAT = 1


class _Manifest(msgspec.Struct):
    format: int
    models: list[str] = []


class Carried(msgspec.Struct):
    """What became of one model in an export or an import."""

    model: str
    games: int
    passed_over: Reason | None = None


def write_weights(path: Path, models: dict[str, Model]) -> None:
    """Leaves out which games each has seen: a key gives away its match id, and so its players."""
    if path.exists() and not _is_weights_file(path):
        raise ExplainedError("weights_file_exists", path=str(path))
    with replacing(path) as unfinished, zipfile.ZipFile(unfinished, "w") as archive:
        archive.writestr(_MANIFEST, msgspec.json.encode(_Manifest(_FORMAT, list(models))))
        for name, model in models.items():
            data = io.BytesIO()
            replace(model, seen=model.seen[:0], release="", imported="").write(data)
            archive.writestr(f"{name}.npz", data.getvalue())


def read_weights(path: Path) -> dict[str, Model]:
    with path.open("rb") as file:
        data = file.read(MOST_WEIGHTS_BYTES + 1)
    try:
        return _models_in(data)
    except ExplainedError:
        raise
    except Exception as error:  # numpy, zipfile and zlib each fail in ways of their own
        raise ExplainedError("not_a_weights_file") from error


def _models_in(data: bytes) -> dict[str, Model]:
    _require_small(len(data))
    _require_small(_expanded_size(data))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        manifest = msgspec.json.decode(_read(archive, _MANIFEST), type=_Manifest)
        if manifest.format > _FORMAT or not RECIPES.keys() >= set(manifest.models):
            raise ExplainedError("weights_too_new")
        files = {name: _read(archive, f"{name}.npz") for name in RECIPES if name in manifest.models}
    if not files:
        raise ExplainedError("not_a_weights_file")
    _require_small(sum(map(_expanded_size, files.values())))
    return {name: Model.read(_unpacked(file)) for name, file in files.items()}


def _unpacked(npz: bytes) -> io.BytesIO:
    """Copy an .npz without compression, so that numpy expands nothing that lies about its size."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(npz)) as packed, zipfile.ZipFile(plain, "w") as copy:
        for name in set(packed.namelist()):
            copy.writestr(name, _read(packed, name))
    plain.seek(0)
    return plain


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size)  # unsized, it may expand gigabytes


def _expanded_size(data: bytes) -> int:
    """Add up a zip's stated sizes, which bound what is read from it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    # Other methods expand a whole block before the stated size is looked at.
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise ExplainedError("not_a_weights_file")
    return sum(member.file_size for member in members)


def _require_small(size: int) -> None:
    if size > MOST_WEIGHTS_BYTES:
        raise ExplainedError("weights_too_large", mb=MOST_WEIGHTS_BYTES // MB)


def _is_weights_file(path: Path) -> bool:
    return path.is_file() and zipfile.is_zipfile(path) and zipfile.Path(path, _MANIFEST).exists()
