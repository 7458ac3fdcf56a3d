"""What a board's buttons and menus do. Each carries its action as text, such as "pick:3:222"."""

from bot.services.draft.editor import Editor
from bot.store.boards import Board, PickSource
from bot.text.formats import ROLE_NAMES
from models.errors import ExplainedError
from models.league.sides import Side


def perform(code: str, editor: Editor) -> Board:
    match code.split(":"):
        case ["pick", slot, champion]:
            return editor.take(int(slot), int(champion))
        case ["ban", champion]:
            return editor.take_ban(int(champion))
        case ["swap", first, second]:
            return editor.swap(int(first), int(second))
        case ["undo"]:
            return editor.undo()
        case ["next"]:
            return editor.next_in_series()
        case ["open" | "lock" as verb]:
            return editor.set_open(verb == "open")
        case ["side", side]:
            return editor.set(side=Side[side])
        case ["role", role]:
            return editor.set(role=ROLE_NAMES.index(role) if role else None)
        case ["source", source]:
            return editor.set(source=PickSource(source))
        case ["rank", tier]:
            return editor.set(pro=False, tier=tier or None)
        case ["pro"]:
            return editor.set(pro=True)
    raise ExplainedError("That control is out of date. Start a new board with /draft.")
