"""The modes of League, and which models and rules apply to a game."""

from dataclasses import dataclass

RANKED_QUEUES = (420, 440)
RIFT_QUEUES = (*RANKED_QUEUES, 400, 430, 490, 700, 710)
CUSTOM_QUEUES = (0, 3100, 3110, 3130)
BOT_QUEUES = (830, 840, 850, 870, 880, 890)
ARAM_QUEUES = (450, 720, 100)  # not Mayhem, whose augments make it another game
ARENA_QUEUES = (1700, 1710, 1740, 1750)
SWIFTPLAY_QUEUE = 480
ARAM_STARTING_GOLD = 1400


@dataclass(frozen=True)
class Mode:
    """One set of the game's rules. A custom game, or one against bots, is in a mode too.

    Models are given by name. Each belongs to one mode, and learns from no other.
    """

    name: str
    curve_model: str | None = None  # draws its win chance over time
    other_models: tuple[str, ...] = ()
    has_roles: bool = False

    def has_model(self, name: str) -> bool:
        return name == self.curve_model or name in self.other_models


RIFT = Mode("rift", "winchance", ("boxscore", "draft"), has_roles=True)
ARAM = Mode("aram", "aram")
SWIFTPLAY = Mode("swiftplay")
ARENA = Mode("arena")
URF = Mode("urf")
OTHER = Mode("other")

_BY_GAME_MODE = {"SWIFTPLAY": SWIFTPLAY, "CHERRY": ARENA, "URF": URF}


def mode_of(queue: int | None, game_mode: str) -> Mode:
    """Reads Riot's queueId and gameMode. A timeline alone has no queue."""
    if queue == SWIFTPLAY_QUEUE:
        return SWIFTPLAY
    if game_mode == "CLASSIC" and queue in (None, *RIFT_QUEUES, *CUSTOM_QUEUES, *BOT_QUEUES):
        return RIFT
    if game_mode == "ARAM" and queue in (None, *ARAM_QUEUES, *CUSTOM_QUEUES):
        return ARAM
    return _BY_GAME_MODE.get(game_mode, OTHER)
