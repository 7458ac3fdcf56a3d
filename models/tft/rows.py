"""Matches as a sample: a row for each board, with each lobby's eight together, winner first."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import count
from operator import attrgetter
from typing import Any

import numpy as np
import scipy  # its parts load on first use, so a report never waits for them

from models.learning.linear import Design
from models.learning.sample import Sample, game_keys
from models.learning.weights import Array
from models.records.tft import LOBBY_SIZE, TOP, TftMatch
from models.tft.part_map import PartMap
from models.tft.parts import UNIQUE_STYLE, Part, PartFeature, Synergy, size_of
from models.tft.traits import TraitTally


class Inventory:
    """Numbers each part of each set, so that a board is one short line of a sparse matrix."""

    def __init__(self) -> None:
        next_code = count().__next__
        self._codes: dict[int, dict[Part, int]] = defaultdict(lambda: defaultdict(next_code))
        self._codes_in = cache(lambda number: PartMap(self._codes[number].__getitem__))

    def sample_of(self, matches: Iterable[TftMatch]) -> Sample:
        ids, patches, sets = [], [], []
        codes, ends, sizes = array("i"), array("i", [0]), array("i")
        for match in matches:
            ids.append(match.match_id)
            patches.append(match.patch.ordinal)
            sets.append(match.set_number)
            for board in sorted(match.boards, key=attrgetter("placement")):
                codes.extend(self._codes_in(match.set_number).of_board(board))
                ends.append(len(codes))
                sizes.append(size_of(board))
        parts: Any = scipy.sparse.csr_array(
            (np.ones(len(codes), np.int8), np.asarray(codes), np.asarray(ends)),
            shape=(len(sizes), sum(map(len, self._codes.values()))),
        )
        return Sample(
            game_keys(ids).repeat(LOBBY_SIZE),
            np.array(patches, int).repeat(LOBBY_SIZE),
            np.arange(len(sizes)) % LOBBY_SIZE < TOP,
            {"parts": parts, "size": np.array(sizes), "set": np.repeat(sets, LOBBY_SIZE)},
        )

    def parts(self, sample: Sample) -> list[tuple[int, Part]]:
        """List the set and part that each column of the sample's matrix stands for."""
        by_code = {c: (n, part) for n, codes in self._codes.items() for part, c in codes.items()}
        return [by_code[code] for code in range(sample["parts"].shape[1])]

    def design(
        self,
        sample: Sample,
        features: Callable[[int, Part], list[PartFeature]],
        keeping: Iterable[str] = (),
    ) -> Design:
        """Expand parts into features. `keeping` names columns to have even if none brings them."""
        of_parts = [features(*each) for each in self.parts(sample)]
        every = [feature for of_part in of_parts for feature in of_part]
        sds = dict.fromkeys(keeping, 1.0) | {feature.name: feature.prior_sd for feature in every}
        column = dict(zip(sds, count()))
        expansion = scipy.sparse.csr_array(
            (
                np.array([feature.value for feature in every], np.float32),
                np.array([column[feature.name] for feature in every], np.int32),
                np.cumsum([0, *map(len, of_parts)], dtype=np.int32),
            ),
            shape=(len(of_parts), len(sds)),
        )
        x: Any = sample["parts"] @ expansion
        return Design(x, np.array(list(sds)), np.array(list(sds.values())))

    def tallies(self, sample: Sample) -> list[TraitTally]:
        totals = sample["parts"].T @ np.c_[np.ones(len(sample)), sample.won, _rate_of_peers(sample)]
        return [
            TraitTally(number, t.name, t.tier, t.units, int(boards), int(tops), float(due))
            for (number, part), (boards, tops, due) in zip(self.parts(sample), totals, strict=True)
            if boards and isinstance(part, Synergy)
            if (t := part.trait).tier and t.style != UNIQUE_STYLE
        ]

    def edge_misses(self, tallies: list[TraitTally], sample: Sample) -> Array:
        """Give each board's squared error, summed over the edges of its traits."""
        edge_of = {(t.set_number, t.name, t.tier): t.edge for t in tallies}
        keys = [
            (number, part.trait.name, part.trait.tier) if isinstance(part, Synergy) else None
            for number, part in self.parts(sample)
        ]
        edges = np.array([edge_of.get(key, 0.0) if key else 0.0 for key in keys])
        held, total, squares = (sample["parts"] @ np.c_[list(map(bool, keys)), edges, edges**2]).T
        surprise = sample.won - _rate_of_peers(sample)
        return held * surprise**2 - 2 * surprise * total + squares


def _rate_of_peers(sample: Sample) -> Array:
    """Give the top-four rate of boards of each one's size, in its set."""
    peers = np.unique(sample["set"] * 1000 + sample["size"], return_inverse=True)[1]
    return (np.bincount(peers, sample.won) / np.bincount(peers))[peers]
