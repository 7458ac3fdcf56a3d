"""Two separate questions about a game: can it be shown, and may a model learn from it?"""

from models.errors import ExplainedError, Reason, because
from models.league.modes import ARAM, ARENA, BOT_QUEUES, SWIFTPLAY, URF
from models.league.sides import PLAYERS
from models.records.game import Ending, Game

_BY_MODE = {ARAM: "aram_game", ARENA: "arena_game", SWIFTPLAY: "swiftplay_game", URF: "urf_game"}
_BY_ENDING = {
    Ending.REMAKE: "remake",
    Ending.ABORT: "aborted_game",
    Ending.UNKNOWN: "winner_unknown",
}


def why_not_shown(game: Game) -> Reason | None:
    if game.queue == 0 and not game.players:
        return because("never_began")
    # What the League client gave a player is theirs to see, whatever its queue.
    if game.is_custom and not game.from_client:
        return because("custom_game")
    if game.queue in BOT_QUEUES and not game.from_client:
        return because("bot_game")
    if game.played_in.curve_model:
        return _why_incomplete(game)
    if game.played_in in _BY_MODE:
        return because(_BY_MODE[game.played_in])
    return because("other_mode") if game.queue is None else because("other_queue", queue=game.queue)


def require_shown(game: Game) -> None:
    if reason := why_not_shown(game):
        raise ExplainedError.of(reason)


def may_learn_from(game: Game, model: str) -> bool:
    """Says whether it is a whole, matchmade game between people, in the named model's own mode."""
    is_matchmade = not game.is_custom and game.queue not in BOT_QUEUES
    is_whole = not game.from_client and not _why_incomplete(game)
    return is_matchmade and is_whole and game.played_in.has_model(model)


def _why_incomplete(game: Game) -> Reason | None:
    if game.ending in _BY_ENDING:
        return because(_BY_ENDING[game.ending])
    if game.queue is not None and {p.slot for p in game.players} != set(range(PLAYERS)):
        return because("players_missing")
    return None
