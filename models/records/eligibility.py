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
    if game.is_custom:
        return because("custom_game")
    if game.queue in BOT_QUEUES:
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
    return is_matchmade and game.played_in.has_model(model) and not _why_incomplete(game)


def _why_incomplete(game: Game) -> Reason | None:
    if game.ending in _BY_ENDING:
        return because(_BY_ENDING[game.ending])
    if game.queue is not None and {p.slot for p in game.players} != set(range(PLAYERS)):
        return because("players_missing")
    return None


# TRANSITION: all that follows goes once its callers use the above.
RANKED_QUEUES = {420: "Ranked Solo/Duo", 440: "Ranked Flex"}
RIFT_QUEUES = RANKED_QUEUES | {
    400: "Normal Draft",
    430: "Normal Blind",
    490: "Quickplay",
    700: "Clash",
    710: "Ranked 5s",
}

_BOT_QUEUES = {830, 840, 850, 870, 880, 890}
CUSTOM_QUEUES = {0, 3100, 3110, 3130}
_ONLY_RIFT = "Try a ranked or normal game on Summoner's Rift."
_OLD = {
    "ARAM": "This is an ARAM game: one lane and no objectives, so Rift odds do not apply.",
    "CHERRY": "This is an Arena game: rounds between small teams, with no two sides to chart.",
    "SWIFTPLAY": "This is a Swiftplay game: its gold and objective rules would skew the odds.",
    "URF": "This is a URF game: its gold and cooldown rules would skew the odds.",
}


class IneligibleGameError(ExplainedError):
    """The game is real, but is not a finished game of standard Summoner's Rift."""


def why_ineligible(game: Game) -> str | None:
    if game.queue == 0 and not game.players:
        return "This game was aborted before it began, so Riot recorded nothing about it."
    if game.custom or game.queue in CUSTOM_QUEUES:
        return f"This is a custom game, and Riot's policy keeps those private. {_ONLY_RIFT}"
    if game.queue in _BOT_QUEUES:
        return f"This is a game against bots, which do not win or lose as people do. {_ONLY_RIFT}"
    if reason := _OLD.get("SWIFTPLAY" if game.queue == 480 else game.mode):
        return f"{reason} {_ONLY_RIFT}"
    if game.mode != "CLASSIC" or game.queue not in (None, *RIFT_QUEUES):
        queue = "" if game.queue is None else f" (queue {game.queue})"
        return f"This game mode{queue} is not standard Summoner's Rift. {_ONLY_RIFT}"
    if game.ending is Ending.REMAKE:
        return "This game was a remake: it ended in its first minutes and counts for nobody."
    if game.ending is Ending.ABORT:
        return "This game was aborted, and neither side won it."
    if game.ending is Ending.UNKNOWN:
        return "This timeline is cut off before it says who won. Give the game's match file too."
    if game.queue is not None and {p.slot for p in game.players} != set(range(PLAYERS)):
        return "Riot's record of this game does not list its ten players."
    return None


def require_eligible(game: Game) -> None:
    if reason := why_ineligible(game):
        raise IneligibleGameError(reason)
