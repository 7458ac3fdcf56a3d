"""How a game and its result are named."""

from bot.text.formats import joined, place, side_name, time_ago
from models.league.champions import Champions
from models.league.modes import ARENA_QUEUES, BOT_QUEUES
from models.records.game import Game, Player

QUEUE_NAMES = {
    420: "Ranked Solo/Duo",
    440: "Ranked Flex",
    400: "Normal Draft",
    430: "Normal Blind",
    490: "Quickplay",
    700: "Clash",
    710: "Ranked 5s",
    480: "Swiftplay",
    450: "ARAM",
    100: "ARAM",
    720: "ARAM Clash",
    2400: "ARAM Mayhem",
    2450: "Classic Mayhem",
    2300: "Brawl",
    4310: "League Classic",
    900: "ARURF",
    1900: "URF",
    **dict.fromkeys(ARENA_QUEUES, "Arena"),
    **dict.fromkeys(BOT_QUEUES, "Co-op vs. AI"),
}
# For a queue that is not listed, by Riot's word for its mode.
_MODE_NAMES = {
    "ARAM": "ARAM",
    "CHERRY": "Arena",
    "NEXUSBLITZ": "Nexus Blitz",
    "ONEFORALL": "One for All",
    "STRAWBERRY": "Swarm",
    "SWIFTPLAY": "Swiftplay",
    "ULTBOOK": "Ultimate Spellbook",
    "URF": "URF",
}


def queue_name(game: Game) -> str:
    if game.is_custom:
        return "Custom"
    return QUEUE_NAMES.get(game.queue or 0) or _MODE_NAMES.get(game.mode, f"Queue {game.queue}")


def kda(player: Player) -> str:
    return f"{player.kills}/{player.deaths}/{player.assists}"


def own_result(won: bool) -> str:
    return "Victory" if won else "Defeat"


def side_result(side: int, won: bool = True) -> str:
    return f"{side_name(side)} won" if won else f"{side_name(side)} lost"


def own_place(number: int) -> str:
    return f"{place(number)} place"


def team_place(number: int) -> str:
    """Name a team's place. Riot gives 0 for a team that has none."""
    return place(number) if number else "–"


def suggestion(game: Game, slot: int, champions: Champions, now: float) -> str:
    """Labels a player's game in a list of their latest."""
    player = game.player_in(slot)
    champion = champions.name_of(player.champion, player.champion_name)
    result = "Win" if game.winner is player.played_for else "Loss"
    result = place(player.placement) if player.placement else result
    age = time_ago(now - game.ended_at, short=True)
    return joined(" · ", champion[:30], result, age, QUEUE_NAMES.get(game.queue or 0))
