"""A board's message, and the labels of its controls."""

from collections.abc import Iterable, Iterator

from bot.text.draft import advice
from bot.text.draft.relay import link_line
from bot.text.formats import ROLE_NAMES, ROLE_TITLES, joined, listed, side_name
from bot.text.markdown import safe
from bot.text.ranks import tier_name
from models.draft.advice.picks import Offer
from models.draft.board.board import Board, PickSource
from models.draft.board.view import BoardView
from models.draft.lineup import PICKS_BEFORE_SECOND_BANS
from models.draft.turns import Order, Phase
from models.league.sides import Side, slot_of, slots_of

SIDE_MARKS = {Side.BLUE: "🔵", Side.RED: "🔴"}
POSTED = "Here is the board."
STARTED = "There was no board for you in this channel, so this starts one."
POOL_USED_UP = "Every champion in the pool is picked or banned."
SOLO, PRO = "Solo queue", "Pro play"
UNDO, FIX_ROLE, EVERY_ROLE = "Undo", "Fix a role", "For every open role"
LOCK, OPEN = "Let only the author edit", "Let anyone in this channel edit"
NEXT_GAME = "Next Fearless game, without these picks"
NEXT_GAME_BUTTON, NEW_GAME = "Next Fearless game", "Next game, with every champion free"
ORDERS = {Order.RANKED: "Ranked order", Order.TOURNAMENT: "Tournament order"}
SOURCES = {  # as a choice of /draft, and within a label
    PickSource.USUAL: ("Usual picks", "usual picks"),
    PickSource.POOL: ("My pool", "my pool"),
    PickSource.ROSTER: ("The roster", "the roster"),
    PickSource.SPECIALISTS: ("Specialists' picks too", "specialists' picks too"),
    PickSource.OFF_ROLE: ("Every champion", "every champion"),
}

_LONGEST_LIST = 1000
_SCOUTED_SHOWN = 3
_HINT = "Enter `/pick` and `/ban` as you go. `/pick ahri?` only asks."
_TURNS = {  # by phase, and whether the turn is ours
    (Phase.BANS, True): "▶️ **Your ban** · ban {number} of 6",
    (Phase.BANS, False): "⏳ **{side} bans** · ban {number} of 6",
    (Phase.SECOND_BANS, True): "▶️ **Your ban** · second bans, {number} of 10",
    (Phase.SECOND_BANS, False): "⏳ **{side} bans** · second bans, {number} of 10",
    (Phase.PICKS, True): "▶️ **Your pick** · pick {number} of 10",
    (Phase.PICKS, False): "⏳ **{side} picks** · pick {number} of 10",
}
_DOUBLE_TURNS = {
    True: "▶️ **Your two picks** · picks {number} and {next} of 10",
    False: "⏳ **{side} picks two** · picks {number} and {next} of 10",
}
_PICKS = "Picks for {side}"
_POOLED = {
    PickSource.POOL: "Picks for {side}, from the pool",
    PickSource.ROSTER: "Picks for {side}, from {team}",
}
_EMPTY_POOLS = {
    PickSource.POOL: "The pool has nothing for {roles} (see `/pool set`), so usual picks stand in.",
    PickSource.ROSTER: (
        "The roster has nothing free for {roles} (see `/roster show`), so usual picks stand in."
    ),
}


def title(view: BoardView) -> str:
    evaluation = view.analysis.evaluation
    return f"{advice.side_chance(evaluation, view.board.side)} · {advice.verdict(evaluation)}"


def summary(view: BoardView) -> Iterator[str]:
    lineup, side, evaluation = view.board.lineup, view.board.side, view.analysis.evaluation
    yield " · ".join(_turn(view.board))
    if link := view.board.client:
        yield link_line(link)
    hint = None if view.board.is_following else _HINT
    tempo = advice.scaling(evaluation, side) if lineup.picks else hint
    caveats = safe(" ".join(advice.caveats(view.analysis, view.champions)), _LONGEST_LIST)
    if said := joined(" ", tempo, caveats):
        yield said
    for team, mark in SIDE_MARKS.items():
        if picks := [
            _pick(view, c, slot) + advice.guess_mark(view.analysis, slot)
            for slot in slots_of(team)
            if (c := lineup.slots[slot])
        ]:
            yield f"{mark} {', '.join(picks)}"
    yield from _hovers(view)
    yield from (f"⚠️ {warning}" for warning in advice.warnings(view.analysis))
    for label, champions in (("Banned", dict.fromkeys(lineup.bans)), ("Fearless", lineup.fearless)):
        if champions:
            yield f"🚫 {label}: {safe(advice.names(champions, view.champions), _LONGEST_LIST)}"


def sections(view: BoardView) -> dict[str, str]:
    """The advice, by heading."""
    parts = _bans(view), _picks(view), _scouted(view)
    return {heading: "\n".join(lines) for heading, lines in parts if lines}


def footer(view: BoardView) -> str:
    basis = advice.basis(view.analysis.basis, view.board.pro)
    return f"{basis} · Anyone here can edit" if view.board.is_open else basis


def ban_label(name: str) -> str:
    return f"Ban {name}"


def side_label(side: Side) -> str:
    return f"We're {side_name(side)}"


def first_label(side: Side) -> str:
    return f"{side_name(side)} picks first"


def role_label(role: int) -> str:
    return f"For {ROLE_NAMES[role]} only"


def source_label(source: PickSource, board: Board) -> str:
    return f"From {_source(source, board)}"


def moves_label(moves: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} to {advice.role_name(slot)}" for name, slot in moves)


def rank_label(tier: str | None) -> str:
    return f"Solo queue, {tier_name(tier)}" if tier else "Solo queue, middling rank"


def suggest_menu(board: Board) -> str:
    source = _source(board.source, board)
    if board.focus is None:
        return f"Suggest: every role, {source}"
    return f"Suggest: {ROLE_NAMES[board.focus]}, {source}"


def settings_menu(board: Board) -> str:
    return f"Settings: {PRO if board.pro else rank_label(board.tier)} · {ORDERS[board.turn.order]}"


def offer_line(view: BoardView, offer: Offer) -> str:
    remarks = advice.remarks(offer, view.champions)
    if holder := view.board.lineup.slots[offer.slot]:
        remarks.append(f"moves {view.champions.name_of(holder)} to another role")
    why = " · ".join(map(safe, remarks))
    return f"{_pick(view, offer.champion, offer.slot)} **{offer.chance:.1%}** · {why}"


def pool_gap(view: BoardView) -> str:
    roles = listed([ROLE_NAMES[role] for role in view.unpooled])
    if view.board.team and view.board.source is PickSource.ROSTER:
        return f"**{safe(view.board.team)}** has nothing free for {roles}, so usual picks stand in."
    return _EMPTY_POOLS[view.board.source].format(roles=roles)


def _turn(board: Board) -> Iterator[str]:
    turn, lineup = board.turn, board.lineup
    if turn.phase is Phase.COMPLETE:
        yield "✅ **Draft complete**"
        return
    if turn.side is None:
        yield f"▶️ **Both teams ban** · {turn.number - 1} of 10 in"
    else:
        ours = turn.side is board.side
        sentence = _DOUBLE_TURNS[ours] if turn.double else _TURNS[turn.phase, ours]
        yield sentence.format(side=side_name(turn.side), number=turn.number, next=turn.number + 1)
    if lineup.first is None and len(lineup.picks) < PICKS_BEFORE_SECOND_BANS:
        yield "assuming Blue picks first"
    elif turn.phase is Phase.BANS:
        yield first_label(lineup.first_side)
    if turn.phase is Phase.SECOND_BANS and lineup.turn is not None:
        yield f"then {side_name(lineup.turn)} picks"


def _source(source: PickSource, board: Board) -> str:
    if source is PickSource.ROSTER and board.team:
        return board.team
    if source is PickSource.POOL and board.is_open:
        return "the author's pool"
    return SOURCES[source][1]


def _pick(view: BoardView, champion: int, slot: int) -> str:
    return f"**{safe(view.champions.name_of(champion))}** {advice.role_name(slot)}"


def _hovers(view: BoardView) -> Iterator[str]:
    for side in Side:
        hovers = (offer for offer in view.analysis.what_ifs if offer.side is side)
        if said := [f"{_pick(view, o.champion, o.slot)} {o.chance:.1%}" for o in hovers]:
            yield f"💭 What if {side_name(side)} locks in: {', '.join(said)}"


def _picks(view: BoardView) -> tuple[str, list[str]]:
    board, lines = view.board, [offer_line(view, offer) for offer in view.offers]
    if not board.lineup.open_slots(board.side):
        return f"{side_name(board.side.other)}'s best answers, with their chance", lines
    pooled = not view.offers or any(offer.role not in view.unpooled for offer in view.offers)
    if view.unpooled:
        lines.append(pool_gap(view))
    heading = _POOLED.get(board.source, _PICKS) if pooled else _PICKS
    team = safe(_source(PickSource.ROSTER, board))
    return heading.format(side=side_name(board.side), team=team), lines or [POOL_USED_UP]


def _bans(view: BoardView) -> tuple[str, list[str]]:
    side, lines = view.board.side, []
    for ban in view.bans:
        why = safe(advice.ban_reason(ban, side, view.analysis, view.champions))
        lines.append(f"{_pick(view, ban.champion, ban.role)} · {why}")
    return f"Bans for {side_name(side)}", lines


def _scouted(view: BoardView) -> tuple[str, list[str]]:
    lineup, enemy, lines = view.board.lineup, view.board.side.other, []
    for role, chances in view.board.scouted.items():
        left = [champion for champion in chances if champion not in lineup.taken][:_SCOUTED_SHOWN]
        if left and lineup.slots[slot_of(enemy, role)] is None:
            lines.append(f"{ROLE_TITLES[role]}: {safe(advice.names(left, view.champions))}")
    return f"{side_name(enemy)}'s favourites", lines
