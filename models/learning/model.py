"""A fitted model, and its .npz file."""

from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import msgspec
import numpy as np

from models.durable import replacing
from models.errors import Reason
from models.learning.card import Card
from models.learning.format_1 import upgraded
from models.learning.weights import Array, Head, Weights

SHIPPED_DIR = Path(__file__).parent.parent / "shipped"

_HEAD_PARTS = ("names", "values", "precision")


class _Header(msgspec.Struct):
    withheld: Reason | None
    card: Card
    heads: list[str]
    tables: list[str]
    release: str = ""
    imported: str = ""


@dataclass(frozen=True, eq=False)
class Model:
    weights: Weights
    card: Card
    seen: Array  # the sorted keys of the games behind the weights
    withheld: Reason | None = None  # why it failed its gate
    release: str = ""  # the digest of the shipped weights that it was last judged beside
    imported: str = ""  # the digest of the imported weights that it is, or grew from

    def save(self, path: Path) -> None:
        """Write the file so that readers see the old one or the new, never part of either."""
        with replacing(path) as unfinished, unfinished.open("wb") as file:
            self.write(file)

    def write(self, file: IO[bytes]) -> None:
        heads, tables = self.weights.heads, self.weights.tables
        header = _Header(
            self.withheld, self.card, list(heads), list(tables), self.release, self.imported
        )
        arrays: dict[str, Any] = {
            "label": np.frombuffer(msgspec.json.encode(header), np.uint8),
            "seen": np.diff(self.seen, prepend=np.uint32(0)),
            **{f"table.{name}": table for name, table in tables.items()},
            **{f"{p}.{name}": getattr(heads[name], p) for name in heads for p in _HEAD_PARTS},
        }
        np.savez_compressed(file, allow_pickle=False, **arrays)

    @classmethod
    def shipped(cls, name: str) -> "Model":
        return cls.load(SHIPPED_DIR / f"{name}.npz")

    @classmethod
    def load(cls, path: Path) -> "Model":
        with path.open("rb") as file:
            return cls.read(file)

    @classmethod
    def read(cls, file: IO[bytes]) -> "Model":
        with np.load(file, allow_pickle=False) as arrays:
            header = msgspec.convert(
                upgraded(msgspec.json.decode(arrays["label"].tobytes())), _Header
            )
            weights = Weights(
                {
                    name: Head(*(arrays[f"{p}.{name}"] for p in _HEAD_PARTS))
                    for name in dict.fromkeys(header.heads)
                },
                {name: arrays[f"table.{name}"] for name in dict.fromkeys(header.tables)},
            )
            seen = arrays["seen"].cumsum(dtype=np.uint32)
        return cls(weights, header.card, seen, header.withheld, header.release, header.imported)
