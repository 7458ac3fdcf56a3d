"""The client's champion select. No field that names a player is declared, so none is read."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import field

from models.draft.champion_select import ChampionSelect, Seat, Stage
from models.draft.lineup import MOST_BANS
from models.draft.turns import Order, Phase, Turn
from models.league.modes import RIFT, mode_of
from models.league.sides import PLAYERS, ROLE_OF_POSITION, TEAM_SIZE, Side
from models.records.riot_document import Count, RiotStruct, read_document

_SIDE_OF_TEAM = {1: Side.BLUE, 2: Side.RED}


class _Action(RiotStruct):
    actor_cell_id: int
    type: str
    champion_id: Count = 0
    completed: bool = False


class _Cell(RiotStruct):
    cell_id: int
    team: int = 0
    champion_id: Count = 0
    champion_pick_intent: Count = 0
    assigned_position: str | None = None


class _Bans(RiotStruct):
    my_team_bans: tuple[Count, ...] = ()
    their_team_bans: tuple[Count, ...] = ()


class _Timer(RiotStruct):
    phase: str = ""


class _Session(RiotStruct):
    my_team: list[_Cell]
    their_team: tuple[_Cell, ...] = ()
    actions: tuple[list[_Action], ...] = ()  # in turns
    bans: _Bans = field(default_factory=_Bans)
    timer: _Timer = field(default_factory=_Timer)
    local_player_cell_id: int = -1
    is_spectating: bool = False
    is_custom_game: bool = False
    bench_enabled: bool = False
    queue_id: int = 0


def read_champion_select(data: bytes) -> ChampionSelect | None:
    """Read the session. It is None while the client has yet to seat anybody."""
    session = read_document(data, _Session, "unreadable_champion_select")
    if not session.my_team:
        return None
    if not _is_on_the_rift(session):
        return ChampionSelect(Stage.OTHER_MODE)
    ours = _SIDE_OF_TEAM.get(session.my_team[0].team, Side.of_slot(session.my_team[0].cell_id))
    sides = {cell.cell_id: ours.other for cell in session.their_team}
    sides |= {cell.cell_id: ours for cell in session.my_team}
    turns = [[a for a in turn if a.type in ("ban", "pick")] for turn in session.actions]
    actions = [action for turn in turns for action in turn]

    def side_of(action: _Action) -> Side:
        return sides.get(action.actor_cell_id, ours.other)  # the enemy's cells may be unlisted

    picks = [action for action in actions if action.type == "pick"]
    # A tournament draft lists its picks only after the bans, which open with the same side.
    opening = picks or next((turn for turn in turns if turn), [])
    bans = [action.champion_id for action in actions if action.type == "ban" and action.completed]
    bans += [*session.bans.my_team_bans, *session.bans.their_team_bans]
    cells = sorted([*session.my_team, *session.their_team], key=lambda cell: cell.cell_id)
    return ChampionSelect(
        stage=Stage.STARTING if session.timer.phase == "GAME_STARTING" else Stage.DRAFTING,
        seats=tuple(_seat(cell, sides[cell.cell_id], picks, session) for cell in cells),
        bans=tuple(dict.fromkeys(ban for ban in bans if ban > 0))[:MOST_BANS],
        first=side_of(opening[0]) if opening else Side.BLUE,
        turn=_turn(turns, side_of, over=session.timer.phase != "BAN_PICK"),
        ours=None if session.is_spectating else ours,
        custom=session.is_custom_game,
    )


def _is_on_the_rift(session: _Session) -> bool:
    # The session names no mode. Only ARAM and its like have a bench, and old clients no queue.
    by_queue = session.queue_id <= 0 or mode_of(session.queue_id, "CLASSIC") is RIFT
    fits = max(len(session.my_team), len(session.their_team)) <= TEAM_SIZE
    return fits and not session.bench_enabled and (by_queue or session.is_custom_game)


def _turn(turns: Sequence[list[_Action]], side_of: Callable[[_Action], Side], over: bool) -> Turn:
    """Goes by the client's own order, as a ban may be passed and a blind pick hidden."""
    in_turn = any(len(turn) == 1 and turn[0].type == "ban" for turn in turns)
    order = Order.TOURNAMENT if in_turn else Order.RANKED
    made = Counter(action.type for turn in turns for action in turn if action.completed)
    waiting = list(filter(None, ([a for a in turn if not a.completed] for turn in turns)))
    if not waiting:  # if it is not over, the next turn has yet to be listed
        return Turn(order, Phase.COMPLETE if over or made["pick"] == PLAYERS else Phase.PICKS)
    kind, sides = waiting[0][0].type, set(map(side_of, waiting[0]))
    side = sides.pop() if len(sides) == 1 else None
    if kind == "ban":
        return Turn(order, Phase.SECOND_BANS if made["pick"] else Phase.BANS, side, made[kind] + 1)
    next_two = [side_of(action) for turn in waiting for action in turn if action.type == kind][:2]
    return Turn(order, Phase.PICKS, side, made[kind] + 1, next_two == [side, side])


def _seat(cell: _Cell, side: Side, picks: Sequence[_Action], session: _Session) -> Seat:
    own = [pick for pick in picks if pick.actor_cell_id == cell.cell_id]
    picked = own[-1].champion_id if own else 0
    locked = own[-1].completed if own else cell.champion_id > 0
    # A trade changes the cell and not the action. Before locking, the action is the fresher.
    shown = (cell.champion_id, picked) if locked else (picked, cell.champion_id)
    champion = next((each for each in (*shown, cell.champion_pick_intent) if each > 0), None)
    return Seat(
        side=side,
        champion=champion if locked else None,
        hover=None if locked else champion,
        role=ROLE_OF_POSITION.get((cell.assigned_position or "").upper()),
        is_you=cell.cell_id == session.local_player_cell_id and not session.is_spectating,
    )
