"""Stored drafts and ranked games as rows to learn from."""

import heapq
from array import array
from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from models.draft.model import traits
from models.league.modes import RANKED_QUEUES
from models.league.ranks import tier_code
from models.league.sides import SLOTS, Side, slot_of
from models.learning.sample import Sample, game_key
from models.records.eligibility import may_learn_from
from models.records.game import Game, Player
from models.records.record import Corpus
from models.records.table_rows import DraftRecord
from models.records.timeline import Stat

# A draft, and its players' traits.measure where the whole match is known.
Measured = tuple[DraftRecord, bytes | None]

_GOLD_MINUTE = 15
_MOST_MEASURED_GAMES = 100_000  # traits settle long before, and this bounds memory
_NO_GOLD = (0,) * len(SLOTS)


def solo_drafts(corpus: Corpus) -> Iterator[Measured]:
    """One a match. A whole game is preferred, and a table's row fills in what it lacks."""
    games = ((draft_of(game), game) for game in corpus.read(Game))
    measured = ((draft, traits.measure(line_up(game) or [])) for draft, game in games if draft)
    rows = ((row, None) for row in corpus.read(DraftRecord) if not row.league)
    for _, versions in groupby(heapq.merge(measured, rows, key=_match_id), _match_id):
        (draft, measure), *others = versions
        for row, _ in others:
            draft = replace(draft, tier=draft.tier or row.tier, gold15=draft.gold15 or row.gold15)
        yield draft, measure


def _match_id(measured: Measured) -> str:
    return measured[0].match_id


def pro_drafts(corpus: Corpus) -> Iterator[Measured]:
    return ((draft, None) for draft in corpus.read(DraftRecord) if draft.league)


def sample_of(drafts: Iterable[Measured]) -> Sample:
    """Packs as it reads, since millions of records would not fit in memory as objects."""
    keys, numbers = array("I"), array("H")
    newest: list[tuple[int, int, int, bytes]] = []  # a heap of measures, by patch and then key
    for row, (draft, measure) in enumerate(drafts):
        patch, key = draft.patch.ordinal, game_key(draft.match_id)
        keys.append(key)
        facts = patch, draft.blue_won, tier_code(draft.tier), draft.duration_s
        numbers.extend(facts + draft.champions + (draft.gold15 or _NO_GOLD))
        if measure:
            add = heapq.heappush if len(newest) < _MOST_MEASURED_GAMES else heapq.heappushpop
            add(newest, (patch, key, row, measure))
    measures = np.full(len(keys), None, object)
    for *_, row, measure in newest:
        measures[row] = measure
    table = np.frombuffer(numbers, np.uint16).reshape(len(keys), 4 + 2 * len(SLOTS))
    patches, won, tier, duration_s = table[:, :4].T
    champions, gold15 = np.split(table[:, 4:], 2, axis=1)
    columns = {
        "champions": champions,
        "tier": tier,
        "duration_s": duration_s,
        "gold15": gold15,
        "measures": measures,
    }
    games = np.frombuffer(keys, np.uint32)
    return Sample(games, patches.astype(np.int16), won.astype(bool), columns)


def line_up(game: Game) -> list[Player] | None:
    """The players in the order of SLOTS, or None unless each side has one in every role."""
    by_slot = {slot_of(p.side, p.role): p for p in game.players if p.role is not None}
    return [by_slot[slot] for slot in sorted(by_slot)] if len(by_slot) == len(SLOTS) else None


def draft_of(game: Game) -> DraftRecord | None:
    """Reduce a ranked game to its draft. None if the draft model does not learn from it."""
    if game.queue not in RANKED_QUEUES or not may_learn_from(game, "draft"):
        return None
    if not (players := line_up(game)):
        return None
    return DraftRecord(
        game.match_id,
        game.patch,
        tuple(player.champion for player in players),
        blue_won=game.winner is Side.BLUE,
        tier=game.tier,
        duration_s=game.duration_s,
        gold15=_gold15(game, players),
    )


def _gold15(game: Game, players: list[Player]) -> tuple[int, ...]:
    # The last frame is the end of the game, not a minute mark.
    timeline = game.whole_timeline
    if timeline is None or len(timeline.frames) <= _GOLD_MINUTE + 1:
        return ()
    gold = timeline.frames[_GOLD_MINUTE, :, Stat.GOLD].tolist()
    return tuple(gold[player.slot] for player in players)
