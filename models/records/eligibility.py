"""Separate questions about a game: can it be shown, has it a curve, may a model learn from it?"""

from models.errors import ExplainedError, Reason, because
from models.league.modes import ARAM, ARENA, BOT_QUEUES, SWIFTPLAY, URF
from models.records.game import Ending, Game

_BY_MODE = {ARENA: "arena_game", SWIFTPLAY: "swiftplay_game", URF: "urf_game"}
_BY_ENDING = {
    Ending.REMAKE: "remake",
    Ending.ABORT: "aborted_game",
    Ending.UNKNOWN: "winner_unknown",
}


def why_not_shown(game: Game) -> Reason | None:
    """Says why not even its result can be shown. Its mode is never the reason."""
    if game.queue == 0 and not game.players:
        return because("never_began")
    # What the League client gave a player is theirs to see, whatever its queue.
    if game.is_custom and not game.from_client:
        return because("custom_game")
    if game.queue is None and not game.played_in.curve_model:
        return because("result_needs_match")
    if game.ending in _BY_ENDING:
        return because(_BY_ENDING[game.ending])
    is_listed = game.players if _why_unmodelled(game) else game.is_five_a_side
    return None if is_listed or game.queue is None else because("players_missing")


def why_no_curve(game: Game) -> Reason | None:
    return why_not_shown(game) or _why_unmodelled(game)


def why_not_rift(game: Game) -> Reason | None:
    """Says why it is no game for what knows only the Rift: roles, box scores and What if."""
    return why_no_curve(game) or (because("aram_game") if game.played_in is ARAM else None)


def require(why_not: Reason | None) -> None:
    if why_not:
        raise ExplainedError.of(why_not)


def may_learn_from(game: Game, model: str) -> bool:
    """Says whether it is a whole, matchmade game between people, in the named model's own mode."""
    return game.played_in.has_model(model) and not game.from_client and not why_no_curve(game)


def _why_unmodelled(game: Game) -> Reason | None:
    if game.queue in BOT_QUEUES and not game.from_client:
        return because("bot_game")
    return (
        None if game.played_in.curve_model else because(_BY_MODE.get(game.played_in, "other_mode"))
    )
