import csv
import gzip
import json
import lzma
import tarfile
from pathlib import Path

PROJECT = Path(__file__).parents[3]


def opened(path):
    return {".gz": gzip.open, ".xz": lzma.open}.get(Path(path).suffix, open)(path, "rt")


def rows(path):
    with opened(path) as file:
        yield from csv.DictReader(file)


def documents(path):
    if ".tar" in path:
        with tarfile.open(path) as tar:
            yield from (json.load(tar.extractfile(each)) for each in tar if each.isfile())
    elif Path(path).is_dir():
        for file in sorted(Path(path).iterdir()):
            yield from documents(str(file))
    else:
        with opened(path) as file:
            yield from map(json.loads, file) if ".jsonl" in path else [json.load(file)]


def games(paths):
    """Each timeline, with the match that came just before it, if any."""
    match = None
    for document in (each for path in paths for each in documents(path)):
        if "frames" in document["info"]:
            yield match, document
            match = None
        else:
            match = document


def named_weights(model, head):
    import numpy as np

    with np.load(PROJECT / "models" / "shipped" / f"{model}.npz") as arrays:
        names, values = arrays[f"names.{head}"], arrays[f"values.{head}"]
    return dict(zip(names.tolist(), values.tolist(), strict=True))
