"""Each holder's version of a stored record: what an import adds, and what is left without it."""

from collections.abc import Collection, Iterable
from functools import reduce

from msgspec.structs import replace

from bot.store.holders import HOLDER_OF_ORIGIN, Change, Held, Hold
from bot.store.records import Origin, Packed, unpacked
from models.records.game import Game
from models.records.record import Record, encode
from models.records.table_rows import AramRecord, DraftRecord, StateRecord
from models.records.tft import TftMatch

Versions = dict[int, Record]  # by holder

_COLLECTOR, _MEMBER, _UNKNOWN_IMPORT = (
    HOLDER_OF_ORIGIN[origin] for origin in (Origin.COLLECTED, Origin.REQUESTED, Origin.IMPORTED)
)


def merged(records: Iterable[Record]) -> Record:
    """Combine versions as the store does: the fullest wins, and then the first."""

    def fuller(first: Record, second: Record) -> Record:
        if isinstance(first, Game) and isinstance(second, Game):
            return first.completed_by(second)
        return second if second.detail > first.detail else first

    return reduce(fuller, records)


def holds_after_import(before: Held | None, after: Held, given: Versions) -> list[Hold]:
    record_type = type(next(iter(given.values())))
    versions: Versions = {}
    if before and (earlier := unpacked(record_type, before.data)):
        versions = _versions(earlier, before) or {HOLDER_OF_ORIGIN[before.origin]: earlier}
    for holder, record in given.items():
        versions[holder] = merged([versions.get(holder, record), record])
    return _holds(versions, unpacked(record_type, after.data))


def without(files: Collection[int], read: Record, held: Held) -> Change | None:
    """Work out what is left once these files let go of a record. None if they never held it."""
    stored = unpacked(type(read), held.data)
    if held.origin is not Origin.IMPORTED or stored is None:
        return None
    versions = _versions(stored, held)
    if letting_go := versions.keys() & files:
        if stored.detail > merged(versions.values()).detail:
            versions[_MEMBER] = stored  # only a member's request completes a stored game
    elif _could_have_given(read, versions.get(_UNKNOWN_IMPORT) if versions else stored):
        # Format 1 noted no files. Only the collector gives a game a rank.
        letting_go = {_UNKNOWN_IMPORT}
        if isinstance(stored, Game) and stored.tier:
            versions.setdefault(_COLLECTOR, stored)
    else:
        return None
    if held.asked_for and isinstance(stored, Game | TftMatch):
        versions.setdefault(_MEMBER, versions.get(_COLLECTOR, stored))
    left = {holder: versions[holder] for holder in sorted(versions.keys() - letting_go)}
    if not left:
        return Change(None, held.origin, [])
    record = merged(left.values())
    if max(left) >= _UNKNOWN_IMPORT:
        holds, origin = _holds(left, record), Origin.IMPORTED
    else:
        holds, origin = [], Origin.REQUESTED if _MEMBER in left else Origin.COLLECTED
    packed = Packed.of(record)
    same = _has_all_of(record, stored)
    return Change(packed._replace(data=held.data) if same else packed, origin, holds)


def _versions(stored: Record, held: Held) -> Versions:
    return {
        hold.holder: (hold.data and unpacked(type(stored), hold.data)) or _part(stored, hold.detail)
        for hold in held.holds
    }


def _holds(versions: Versions, stored: Record | None) -> list[Hold]:
    return [
        Hold(holder, each.detail, None if stored and _has_all_of(stored, each) else encode(each))
        for holder, each in versions.items()
    ]


def _part(stored: Record, detail: int) -> Record:
    """Give the match or the timeline alone, for a holder that gave one half of a game."""
    if not isinstance(stored, Game) or detail == stored.detail:
        return stored
    halves = replace(stored, timeline=None), replace(stored, queue=None, players=(), bans=())
    return next((half for half in halves if half.detail == detail), stored)


def _has_all_of(stored: Record, version: Record) -> bool:
    if not (isinstance(stored, Game) and isinstance(version, Game)):
        return stored == version
    match = replace(version, timeline=stored.timeline, tier=version.tier or stored.tier)
    return (version.queue is None or match == stored) and (
        version.timeline is None
        or (
            stored.timeline is not None
            and version.timeline.to_bytes() == stored.timeline.to_bytes()
        )
    )


def _could_have_given(read: Record, stored: Record | None) -> bool:
    """Compare loosely, since another version of riftstory may have read the file."""
    match read, stored:
        case Game(), Game():
            agree = read.winner == stored.winner
        case DraftRecord(), DraftRecord():
            agree = read.blue_won == stored.blue_won
        case StateRecord() | AramRecord(), StateRecord() | AramRecord():
            agree = read.blue_win == stored.blue_win
        case _:
            agree = True
    return stored is not None and agree and read.detail >= stored.detail
