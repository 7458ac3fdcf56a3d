"""Stored drafts and ranked games as rows to learn from."""

from array import array
from collections.abc import Iterable, Iterator

import numpy as np
from msgspec.structs import replace

from models.draft import traits
from models.league.modes import RANKED_QUEUES, tier_code
from models.league.sides import SLOTS, Side, slot_of
from models.learning.sample import Sample, game_keys
from models.records.eligibility import may_learn_from
from models.records.game import Game, Player
from models.records.record import Corpus
from models.records.table_rows import DraftRecord
from models.records.timeline import Stat

# A draft, and its players' traits.measure where the whole match is known.
Measured = tuple[DraftRecord, bytes | None]

_GOLD_MINUTE = 15
_NO_GOLD = (0,) * len(SLOTS)


def solo_drafts(corpus: Corpus) -> Iterator[Measured]:
    """One a match. A whole game is preferred, and a table's row fills in what it lacks."""
    games = {draft.match_id: (draft, measure) for draft, measure in _ranked_games(corpus)}
    for row in corpus.read(DraftRecord):
        if row.league:
            continue
        draft, measure = games.pop(row.match_id, (row, None))
        if draft is not row:
            draft = replace(draft, tier=draft.tier or row.tier, gold15=draft.gold15 or row.gold15)
        yield draft, measure
    yield from games.values()


def pro_drafts(corpus: Corpus) -> Iterator[Measured]:
    return ((draft, None) for draft in corpus.read(DraftRecord) if draft.league)


def sample_of(drafts: Iterable[Measured]) -> Sample:
    """Packs as it reads, since millions of records would not fit in memory as objects."""
    ids, measures, numbers = [], [], array("i")
    for draft, measure in drafts:
        ids.append(draft.match_id)
        measures.append(measure)
        facts = draft.patch.ordinal, draft.blue_won, tier_code(draft.tier), draft.duration_s
        numbers.extend(facts + draft.champions + (draft.gold15 or _NO_GOLD))
    table = np.frombuffer(numbers, np.intc).reshape(len(ids), 4 + 2 * len(SLOTS))
    patch, won, tier, duration_s = table[:, :4].T.copy()
    champions, gold15 = np.split(table[:, 4:].astype(np.uint16), 2, axis=1)
    columns = {
        "champions": champions,
        "tier": tier,
        "duration_s": duration_s,
        "gold15": gold15,
        "measures": np.array(measures, object),
    }
    return Sample(game_keys(ids), patch, won.astype(bool), columns)


def line_up(game: Game) -> list[Player] | None:
    """The players in the order of SLOTS, or None unless each side has one in every role."""
    by_slot = {slot_of(p.side, p.role): p for p in game.players if p.role is not None}
    return [by_slot[slot] for slot in sorted(by_slot)] if len(by_slot) == len(SLOTS) else None


def _ranked_games(corpus: Corpus) -> Iterator[Measured]:
    for game in corpus.read(Game):
        if game.queue not in RANKED_QUEUES or not may_learn_from(game, "draft"):
            continue
        if players := line_up(game):
            draft = DraftRecord(
                game.match_id,
                game.patch,
                tuple(player.champion for player in players),
                blue_won=game.winner is Side.BLUE,
                tier=game.tier,
                duration_s=game.duration_s,
                gold15=_gold15(game, players),
            )
            yield draft, traits.measure(players)


def _gold15(game: Game, players: list[Player]) -> tuple[int, ...]:
    # The last frame is the end of the game, not a minute mark.
    timeline = game.whole_timeline
    if timeline is None or len(timeline.frames) <= _GOLD_MINUTE + 1:
        return ()
    gold = timeline.frames[_GOLD_MINUTE, :, Stat.GOLD].tolist()
    return tuple(gold[player.slot] for player in players)
