"""The buttons and menus under a board. Each carries its action as a code, such as "pick:3:222"."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from discord import ButtonStyle, SelectOption, ui

from bot.parsing.champion_lists import ROLE_KEYWORDS, ROLE_WORDS
from bot.services.draft.editor import Editor
from bot.text.draft import board as words
from bot.text.draft import why
from bot.text.draft.advice import pick_name
from cogs.common.controls import Control
from cogs.draft.why import explain
from models.draft.board import Board, BoardView, PickSource
from models.errors import ExplainedError
from models.league.modes import TIERS
from models.league.sides import Side, role_of, slots_of

BOARD_CONTROL = Control("draft")

_Option = tuple[str, str, str | None]  # label, code and emoji


def perform(code: str, editor: Editor) -> Board:
    board = editor.board
    match code.split(":"):
        case ["pick", slot, champion]:
            return editor.take(int(slot), int(champion))
        case ["ban", champion]:
            return editor.take_ban(int(champion))
        case ["swap", first, second]:
            return board.with_lineup(board.lineup.swapped(int(first), int(second)))
        case ["undo"]:
            return board.undone()
        case ["next"]:
            return board.with_lineup(board.lineup.next_in_series())
        case ["open" | "lock" as verb]:
            return editor.set_open(verb == "open")
        case ["side", side]:
            return editor.set(side=Side[side])
        case ["role", role]:
            return editor.set(role=ROLE_WORDS[role] if role else None)
        case ["source", source]:
            return editor.set(source=PickSource(source))
        case ["rank", tier]:
            return editor.set(pro=False, tier=tier or None)
        case ["pro"]:
            return editor.set(pro=True)
    raise ExplainedError("board_control_outdated")


def controls(view: BoardView) -> Iterator[ui.Button[ui.View] | ui.Select[ui.View]]:
    board, other, button = view.board, view.board.side.other, BOARD_CONTROL.button
    style = ButtonStyle.primary if board.lineup.open_slots(board.side) else ButtonStyle.secondary
    for slot, pick in view.offers:
        label = pick_name(pick.champion, slot, view.champions)
        yield button(label, board.id, f"pick:{slot}:{pick.champion}", style=style, row=0)
    # These come before the bans, so that they stay under the thumb when the bans go.
    yield button(words.UNDO, board.id, "undo", disabled=not board.history, row=1)
    mark = words.SIDE_MARKS[other]
    yield button(words.side_label(other), board.id, f"side:{other.name}", emoji=mark, row=1)
    yield explain.button(why.BUTTON, board.id, disabled=not board.lineup.picks, row=1)
    for ban in view.bans:
        label = words.ban_label(view.champions.name_of(ban.champion))
        yield button(label, board.id, f"ban:{ban.champion}", style=ButtonStyle.danger, row=1)
    yield from _menu(board, 2, "suggest", words.suggest_menu(board), _suggestion_filters(board))
    yield from _menu(board, 3, "roles", words.FIX_ROLE, _role_fixes(view))
    yield from _menu(board, 4, "settings", words.settings_menu(board), _settings(board))


def _menu(
    board: Board, row: int, name: str, placeholder: str, options: Iterable[_Option]
) -> Iterator[ui.Select[ui.View]]:
    if offered := [SelectOption(label=text, value=code, emoji=e) for text, code, e in options]:
        yield BOARD_CONTROL.menu(placeholder, offered, board.id, name, row=row)


def _suggestion_filters(board: Board) -> Iterator[_Option]:
    if not (slots := board.lineup.open_slots(board.side)):
        return
    if len(slots) > 1:
        yield words.EVERY_ROLE, "role:", None
        for role in map(role_of, slots):
            yield words.role_label(role), f"role:{ROLE_KEYWORDS[role]}", None
    for source in PickSource:
        if source is not PickSource.ROSTER or board.author.guild_id:
            yield words.source_label(source, board), f"source:{source}", None


def _role_fixes(view: BoardView) -> Iterator[_Option]:
    slots, name = view.board.lineup.slots, view.champions.name_of
    for side in (view.board.side, view.board.side.other):
        for a, b in combinations(slots_of(side), 2):
            if moves := [(name(pick), to) for at, to in ((a, b), (b, a)) if (pick := slots[at])]:
                yield words.moves_label(moves), f"swap:{a}:{b}", words.SIDE_MARKS[side]


def _settings(board: Board) -> Iterator[_Option]:
    if board.is_open:
        yield words.LOCK, "lock", "🔒"
    elif not board.private:
        yield words.OPEN, "open", "🔓"
    if board.lineup.picks:
        yield words.NEXT_GAME, "next", "⏭️"
    yield words.PRO, "pro", None
    for tier in (None, *TIERS):
        yield words.rank_label(tier), f"rank:{tier or ''}", None
