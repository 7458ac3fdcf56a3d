"""What news from the League client does to the board that follows it, and to typed picks."""

from msgspec.structs import replace

from models.draft.board.board import Board
from models.draft.board.client_link import ClientLink, LinkState
from models.draft.champion_select import ChampionSelect
from models.draft.lineup import MOST_BANS, MOST_FEARLESS, Lineup, RoleShares
from models.draft.turns import Order
from models.league.sides import Side, role_of

_BETWEEN_DRAFTS = (LinkState.WAITING, LinkState.DODGED, LinkState.PLAYING, LinkState.OTHER_MODE)


def followed(
    board: Board, state: LinkState, select: ChampionSelect | None, shares: RoleShares
) -> Board:
    if (link := board.client) is None:
        return board
    if state.is_over:
        return replace(board, client=ClientLink(None, state))
    if select is not None and (link.seen is None or not select.continues(link.seen)):
        board = _at_a_new_draft(board, select, shares)
    elif select is not None and link.seen is not None:
        new, old = select.lineup(shares), link.seen.lineup(shares)
        # The history moves too, so that Undo takes back what was typed and nothing else.
        *history, lineup = (_corrected(new, old, x, shares) for x in (*board.history, board.lineup))
        board = replace(board, lineup=lineup, history=tuple(history))
    elif state is LinkState.DODGED and link.seen is not None:
        board = replace(board, lineup=Lineup(fearless=board.lineup.fearless), history=())
    if select is not None and select.turn.number:
        # Kept for when the client tells no turn. Teams that draft elsewhere lock in blind.
        board = replace(board, order=Order.TOURNAMENT if select.custom else select.turn.order)
    seen = None if state in _BETWEEN_DRAFTS else link.seen
    return replace(board, client=ClientLink(link.member_id, state, select or seen))


def _at_a_new_draft(board: Board, select: ChampionSelect, shares: RoleShares) -> Board:
    """Starts afresh, but for a Fearless series, which gains the game that was played."""
    before, lineup = board.lineup, select.lineup(shares)
    played = before.picks if before.fearless and not before.turns else ()
    fearless = tuple(each for each in (*before.fearless, *played) if each not in lineup.taken)
    return replace(
        board,
        side=board.side if select.ours is None else select.ours,
        lineup=replace(lineup, fearless=fearless[-MOST_FEARLESS:]),
        history=(),
    )


def _corrected(new: Lineup, old: Lineup, typed: Lineup, shares: RoleShares) -> Lineup:
    """Makes to the client's `new` lineup the corrections that turned its `old` one into `typed`.

    A typed pick gives way when the client puts its champion elsewhere, or fills its side.
    """
    kept = {*typed.picks, *typed.bans}
    lineup = new.dropping((old.taken - kept) | (set(old.bans) & set(typed.picks)))
    for slot, champion in enumerate(typed.slots):
        if champion is None:
            continue
        side, role = Side.of_slot(slot), role_of(slot) if slot in typed.named else None
        as_given = old.slots[slot] == champion and slot in old.named
        if old.side_of(champion) is side and (role is None or as_given):
            continue
        if champion in new.taken - old.taken and new.side_of(champion) is not side:
            continue
        if (without := lineup.dropping({champion})).open_slots(side):
            lineup = without.placing(side, {champion: role}, shares)
    banned = [ban for ban in typed.bans if ban not in old.bans]
    lineup = lineup.dropping(set(banned) & set(old.picks))
    taken = lineup.taken
    return replace(
        lineup,
        bans=(*lineup.bans, *(ban for ban in banned if ban not in taken))[:MOST_BANS],
        fearless=tuple(played for played in typed.fearless if played not in {*taken, *banned}),
        first=new.first if typed.first in (old.first, None) else typed.first,
    )
