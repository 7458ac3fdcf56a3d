"""A board's message, and the labels of its controls."""

from collections.abc import Iterable, Iterator

from bot.text.draft import advice
from bot.text.formats import ROLE_NAMES, listed, side_name
from bot.text.markdown import safe
from models.draft.board import Board, BoardView, PickSource
from models.league.sides import Side, role_of, slot_of, slots_of

SIDE_MARKS = {Side.BLUE: "🔵", Side.RED: "🔴"}
POSTED = "Here is the board."
SOLO, PRO = "Solo queue", "Pro play"
UNDO, FIX_ROLE, EVERY_ROLE = "Undo", "Fix a role", "For every open role"
LOCK, OPEN = "Let only the author edit", "Let anyone in this channel edit"
NEXT_GAME = "Next Fearless game, without these picks"
SOURCES = {
    PickSource.USUAL: "usual picks",
    PickSource.POOL: "my pool",
    PickSource.ROSTER: "the roster",
    PickSource.SPECIALISTS: "specialists' picks too",
    PickSource.OFF_ROLE: "every champion",
}

_LONGEST_LIST = 1000
_SCOUTED_SHOWN = 3
_POOLED = {PickSource.POOL: ", from the pool", PickSource.ROSTER: ", from the roster"}
_EMPTY_POOLS = {
    PickSource.POOL: "The author's pool has nothing for {roles} (see `/pool set`)",
    PickSource.ROSTER: "The roster has nothing for {roles} (see `/roster show`)",
}


def title(view: BoardView) -> str:
    evaluation = view.analysis.evaluation
    return f"{advice.side_chance(evaluation, view.board.side)} · {advice.verdict(evaluation)}"


def summary(view: BoardView) -> Iterator[str]:
    lineup, side, evaluation = view.board.lineup, view.board.side, view.analysis.evaluation
    notes = (
        advice.scaling(evaluation, side) if lineup.picks else "Enter `/pick` and `/ban` as you go.",
        safe(" ".join(advice.caveats(view.analysis, view.champions)), _LONGEST_LIST),
    )
    if said := " ".join(filter(None, notes)):
        yield said
    for team, mark in SIDE_MARKS.items():
        if picks := [
            _pick(view, c, slot) + advice.guess_mark(view.analysis, slot)
            for slot in slots_of(team)
            if (c := lineup.slots[slot])
        ]:
            yield f"{mark} {', '.join(picks)}"
    yield from (f"⚠️ {warning}" for warning in advice.warnings(view.analysis))
    for label, champions in (("Banned", lineup.bans), ("Fearless", lineup.fearless)):
        if champions:
            yield f"🚫 {label}: {safe(advice.names(champions, view.champions), _LONGEST_LIST)}"


def sections(view: BoardView) -> dict[str, str]:
    """The advice, by heading."""
    parts = _picks(view), _bans(view), _scouted(view)
    return {heading: "\n".join(lines) for heading, lines in parts if lines}


def footer(view: BoardView) -> str:
    basis = advice.basis(view.analysis.basis, view.board.pro)
    return f"{basis} · Anyone here can edit" if view.board.is_open else basis


def ban_label(name: str) -> str:
    return f"Ban {name}"


def side_label(side: Side) -> str:
    return f"We're {side_name(side)}"


def role_label(role: int) -> str:
    return f"For {ROLE_NAMES[role]} only"


def source_label(source: PickSource, board: Board) -> str:
    return f"From {_source(source, board)}"


def moves_label(moves: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} to {advice.role_name(slot)}" for name, slot in moves)


def rank_label(tier: str | None) -> str:
    return f"{SOLO}, {tier.title() if tier else 'middling rank'}"


def suggest_menu(board: Board) -> str:
    role = "every role" if board.focus is None else ROLE_NAMES[board.focus]
    return f"Suggest: {role}, {_source(board.source, board)}"


def settings_menu(board: Board) -> str:
    return f"Settings: {PRO if board.pro else rank_label(board.tier)}"


def _source(source: PickSource, board: Board) -> str:
    return "the author's pool" if source is PickSource.POOL and board.is_open else SOURCES[source]


def _pick(view: BoardView, champion: int, slot: int) -> str:
    return f"**{safe(view.champions.name_of(champion))}** {advice.role_name(slot)}"


def _picks(view: BoardView) -> tuple[str, list[str]]:
    board, lines = view.board, []
    for offer in view.offers:
        slot, pick = offer
        why = " · ".join(map(safe, advice.remarks(offer, view.champions)))
        lines.append(f"{_pick(view, pick.champion, slot)} **{pick.chance:.1%}** · {why}")
    if not board.lineup.open_slots(board.side):
        return f"{side_name(board.side.other)}'s best answers, with their chance", lines
    pooled = not view.offers or any(role_of(slot) not in view.unpooled for slot, _ in view.offers)
    if view.unpooled:
        roles = listed([ROLE_NAMES[role] for role in view.unpooled])
        lines.append(f"{_EMPTY_POOLS[board.source].format(roles=roles)}, so usual picks stand in.")
    heading = f"Picks for {side_name(board.side)}{_POOLED.get(board.source, '') if pooled else ''}"
    return heading, lines or ["Every champion in the pool is picked or banned."]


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
            lines.append(f"{ROLE_NAMES[role].title()}: {safe(advice.names(left, view.champions))}")
    return f"{side_name(enemy)}'s favourites", lines
