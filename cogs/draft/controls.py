"""The buttons and menus under a board."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from discord import ButtonStyle, SelectOption, ui

from bot.services.draft.boards import BoardView
from bot.store.boards import Board, PickSource
from bot.text import draft as wording
from bot.text.formats import ROLE_NAMES, side_name
from cogs.common.controls import Control
from cogs.draft.embed import SIDE_MARKS, bans_shown, offers_shown
from models.league.sides import role_of, slots_of
from models.league.tiers import TIERS

BOARD_CONTROL = Control("draft")

SOURCE_LABELS = {
    PickSource.USUAL: "usual picks",
    PickSource.POOL: "my pool",
    PickSource.ROSTER: "the roster",
    PickSource.OFF_ROLE: "every champion",
}


class _Action(NamedTuple):
    label: str
    code: str  # for actions.perform
    emoji: str | None = None


def controls(view: BoardView) -> Iterator[ui.Button[ui.View] | ui.Select[ui.View]]:
    board = view.board
    style = ButtonStyle.primary if board.lineup.open_slots(board.side) else ButtonStyle.secondary
    yield from (_button(board, 0, pick, style) for pick in _picks(view))
    # These come before the bans, so that they stay under the thumb when the bans go.
    undo = _button(board, 1, _Action("Undo", "undo"))
    undo.disabled = not board.history
    yield from (undo, _button(board, 1, _side_switch(board)))
    yield from (_button(board, 1, ban, ButtonStyle.danger) for ban in _bans(view))
    role = "every role" if board.focus is None else ROLE_NAMES[board.focus]
    suggesting = f"Suggest: {role}, {_source_label(board.source, board)}"
    yield from _menu(board, 2, "suggest", suggesting, _suggestion_filters(board))
    yield from _menu(board, 3, "roles", "Fix a role", _role_fixes(view))
    model = "Pro play" if board.pro else _solo_label(board.tier)
    yield from _menu(board, 4, "settings", f"Settings: {model}", _settings(board))


def _button(
    board: Board, row: int, action: _Action, style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[ui.View]:
    label, code, emoji = action
    return BOARD_CONTROL.button(label, board.id, code, style=style, emoji=emoji, row=row)


def _menu(
    board: Board, row: int, name: str, placeholder: str, actions: Iterable[_Action]
) -> Iterator[ui.Select[ui.View]]:
    if options := [SelectOption(label=a.label, value=a.code, emoji=a.emoji) for a in actions]:
        yield BOARD_CONTROL.menu(placeholder, options, board.id, name, row=row)


def _picks(view: BoardView) -> Iterator[_Action]:
    for slot, suggestion in offers_shown(view):
        label = f"{view.champions.name_of(suggestion.champion)} {wording.role_name(slot)}"
        yield _Action(label, f"pick:{slot}:{suggestion.champion}")


def _bans(view: BoardView) -> Iterator[_Action]:
    for ban in bans_shown(view):
        yield _Action(f"Ban {view.champions.name_of(ban.champion)}", f"ban:{ban.champion}")


def _side_switch(board: Board) -> _Action:
    other = board.side.other
    return _Action(f"We're {side_name(other)}", f"side:{other.name}", SIDE_MARKS[other])


def _suggestion_filters(board: Board) -> Iterator[_Action]:
    if not (slots := board.lineup.open_slots(board.side)):
        return
    if len(slots) > 1:
        yield _Action("For every open role", "role:")
        for role in (ROLE_NAMES[role_of(slot)] for slot in slots):
            yield _Action(f"For {role} only", f"role:{role}")
    for source in PickSource:
        if source is not PickSource.ROSTER or board.author.guild_id:
            yield _Action(f"From {_source_label(source, board)}", f"source:{source}")


def _source_label(source: PickSource, board: Board) -> str:
    return (
        "the author's pool"
        if source is PickSource.POOL and board.is_open
        else SOURCE_LABELS[source]
    )


def _role_fixes(view: BoardView) -> Iterator[_Action]:
    slots, name = view.board.lineup.slots, view.champions.name_of
    for side in (view.board.side, view.board.side.other):
        for pair in combinations(slots_of(side), 2):
            moves = [
                f"{name(champion)} to {wording.role_name(to)}"
                for origin, to in (pair, pair[::-1])
                if (champion := slots[origin])
            ]
            if moves:
                yield _Action(", ".join(moves), f"swap:{pair[0]}:{pair[1]}", SIDE_MARKS[side])


def _settings(board: Board) -> Iterator[_Action]:
    if board.is_open:
        yield _Action("Let only the author edit", "lock", "🔒")
    elif not board.private:
        yield _Action("Let anyone in this channel edit", "open", "🔓")
    if board.lineup.picks:
        yield _Action("Next Fearless game, without these picks", "next", "⏭️")
    yield _Action("Pro play", "pro")
    for tier in (None, *TIERS):
        yield _Action(_solo_label(tier), f"rank:{tier or ''}")


def _solo_label(tier: str | None) -> str:
    return f"Solo queue, {tier.title() if tier else 'middling rank'}"
