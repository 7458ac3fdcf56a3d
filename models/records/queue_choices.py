"""The kinds of game that an admin picks from: a queue on the Rift, or a whole mode."""

from models.league.modes import ARAM, ARENA, OTHER, RIFT, RIFT_QUEUES, SWIFTPLAY
from models.records.game import Game

QueueChoice = int | str

_MODES = (ARAM, SWIFTPLAY, ARENA)
QUEUE_CHOICES: tuple[QueueChoice, ...] = (*RIFT_QUEUES, *(m.name for m in _MODES), OTHER.name)


def choice_of(game: Game) -> QueueChoice:
    """A mode that has no choice of its own, or does not exist yet, counts as OTHER."""
    if game.played_in is RIFT and game.queue:
        return game.queue
    if game.mode == "ARAM":  # players count Mayhem as ARAM, though no model does
        return ARAM.name
    return game.played_in.name if game.played_in in _MODES else OTHER.name
