"""The buttons and menus under a board. Each carries its action as a code, such as "pick:3:222"."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.parsing.champion_lists import ROLE_KEYWORDS, ROLE_WORDS
from bot.services.draft.editor import Editor
from bot.text.draft import board as words
from bot.text.draft import questions, relay, why
from bot.text.draft.advice import pick_name
from cogs.common.controls import Control
from models.draft.advice.picks import Offer
from models.draft.board.board import Board, PickSource
from models.draft.board.view import BoardView
from models.draft.lineup import Lineup
from models.draft.turns import Order
from models.errors import ExplainedError
from models.league.ranks import TIERS
from models.league.sides import Side, role_of, slots_of

BOARD_CONTROL = Control("draft")
WEIGHED = Control("draft-weighed")  # the same codes, under a private answer
WHY, MORE_PICKS = Control("draft-why"), Control("draft-more")
FOLLOW_CLIENT, STOP_FOLLOWING = Control("draft-follow"), Control("draft-unfollow")

_MOST_ROWS, _MOST_IN_A_ROW = 5, 5

_Button = ui.Button[ui.View]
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
        case ["again"]:
            return board.with_lineup(Lineup())
        case ["first", side]:
            return editor.set_first(Side[side])
        case ["order", order]:
            return editor.set(order=Order(order))
        case ["open" | "lock" as verb]:
            return editor.set_open(verb == "open")
        case ["side", side]:
            return board.with_side(Side[side])
        case ["role", role]:
            return editor.set(role=ROLE_WORDS[role] if role else None)
        case ["source", source]:
            return editor.set(source=PickSource(source))
        case ["rank", tier]:
            return editor.set(pro=False, tier=tier or None)
        case ["pro"]:
            return editor.set(pro=True)
    raise ExplainedError("board_control_outdated")


def controls(view: BoardView) -> Iterator[_Button | ui.Select[ui.View]]:
    """Lays out a row each for bans, picks and tools, then the menus."""
    board, turn = view.board, view.board.turn
    ours = turn.side is board.side and not turn.banning
    style = ButtonStyle.primary if ours else ButtonStyle.secondary
    bans = [ban_button(BOARD_CONTROL, view, ban.champion) for ban in view.bans]
    picks = [pick_button(BOARD_CONTROL, view, offer, style=style) for offer in view.offers]
    tools = list(_tools(board))[:_MOST_IN_A_ROW]
    menus = [
        _menu(board, "suggest", words.suggest_menu(board), _suggestion_filters(board)),
        _menu(board, "roles", words.FIX_ROLE, _role_fixes(view)),
        _menu(board, "settings", words.settings_menu(board), _settings(board)),
    ]
    if sum(map(bool, (bans, picks, tools, *menus))) > _MOST_ROWS:
        # The last tools are under Settings too.
        bans, tools = [], tools[: _MOST_IN_A_ROW - len(bans)] + bans
    rows: list[Sequence[_Button | ui.Select[ui.View]]] = [bans, picks, tools, *menus]
    for number, row in enumerate(filter(None, rows)):
        for item in row:
            item.row = number
            yield item


def pick_button(control: Control, view: BoardView, offer: Offer, **looks: Any) -> _Button:
    slot, champion = offer.slot, offer.champion
    label = pick_name(champion, slot, view.champions)
    return control.button(label, view.board.id, f"pick:{slot}:{champion}", **looks)


def ban_button(control: Control, view: BoardView, champion: int) -> _Button:
    label = words.ban_label(view.champions.name_of(champion))
    return control.button(label, view.board.id, f"ban:{champion}", style=ButtonStyle.danger)


def _tools(board: Board) -> Iterator[_Button]:
    lineup, button = board.lineup, BOARD_CONTROL.button
    other, second = board.side.other, lineup.first_side.other
    yield button(words.UNDO, board.id, "undo", disabled=not board.history)
    if lineup.picks:
        yield WHY.button(why.BUTTON, board.id)
    if lineup.turns:
        yield MORE_PICKS.button(questions.BUTTON, board.id)
    mark = words.SIDE_MARKS[other]
    if board.is_following:  # the client tells the side, and who picks first
        yield STOP_FOLLOWING.button(relay.STOP, board.id)
    else:
        yield button(words.side_label(other), board.id, f"side:{other.name}", emoji=mark)
    if not lineup.turns and board.turn.order is Order.TOURNAMENT:
        yield button(words.NEXT_GAME_BUTTON, board.id, "next", emoji="⏭️")
    elif not board.is_following and (not lineup.picks or (lineup.first is None and lineup.turns)):
        yield button(words.first_label(second), board.id, f"first:{second.name}")
    if not board.is_following:
        yield FOLLOW_CLIENT.button(relay.FOLLOW, board.id, emoji="🔗")


def _menu(
    board: Board, name: str, placeholder: str, options: Iterable[_Option]
) -> list[ui.Select[ui.View]]:
    offered = [SelectOption(label=text, value=code, emoji=e) for text, code, e in options]
    return [BOARD_CONTROL.menu(placeholder, offered, board.id, name)] if offered else []


def _suggestion_filters(board: Board) -> Iterator[_Option]:
    if not (slots := board.lineup.open_slots(board.side)):
        return
    if len(slots) > 1:
        yield words.EVERY_ROLE, "role:", None
        for role in map(role_of, slots):
            yield words.role_label(role), f"role:{ROLE_KEYWORDS[role]}", None
    for source in PickSource:
        if source is not PickSource.ROSTER or board.team or board.author.guild_id:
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
        yield words.NEW_GAME, "again", "🔄"
    other, second = board.side.other, board.lineup.first_side.other
    yield words.side_label(other), f"side:{other.name}", words.SIDE_MARKS[other]
    yield words.first_label(second), f"first:{second.name}", words.SIDE_MARKS[second]
    for order in Order:
        if order is not board.order:
            yield words.ORDERS[order], f"order:{order}", None
    yield words.PRO, "pro", None
    for tier in (None, *TIERS):
        yield words.rank_label(tier), f"rank:{tier or ''}", None
