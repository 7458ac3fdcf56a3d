"""The short words of a recap's picture, menu and buttons."""

from bot.text.formats import clock_time, counted, place, signed, time_ago
from bot.text.games import kda, own_result, queue_name
from models.story.part import LANE_MINUTE
from models.story.recap import Recap, RecapGame, RecapKind, Run

ROSTER, FRIENDS = "The roster", "Played together"
SHARE, MY_RECAP, OPEN_A_GAME = "Share highlights", "My recap", "Open a game's story"
FOOTERS = {
    RecapKind.FRANK: "Only you see this. Over so few games, luck plays a large part.",
    RecapKind.HIGHLIGHTS: "Highlights only. The full recap is for its player alone.",
    RecapKind.TEAM: "These are the whole team's figures, and luck plays a large part.",
}
CHART_TITLE = "Win chance"
AVERAGE = "● average"
MOST_PLAYED, KDA, LANE = "Most played", "KDA", f"Gold at {LANE_MINUTE}"
NEWEST_FIRST, LATEST_WINS = "Newest first", "Latest wins"
CURVE_KEY = f"lane gold at {LANE_MINUTE}, and win chance"


def record(run: Run) -> str:
    return f"{run.record.won}–{run.record.lost}"


def game_count(run: Run) -> str:
    return counted(len(run.games), "game")


def gold(lead: float) -> str:
    return signed(round(lead), ",")


def thousands(lead: int) -> str:
    return f"{signed(round(lead / 100) / 10)}k"


def outcome(game: RecapGame) -> str:
    return place(game.player.placement) if game.player.placement else "W" if game.won else "L"


def menu_entry(game: RecapGame, kind: RecapKind, now: float) -> tuple[str, str]:
    """Gives a label and the line under it. In public a player's defeat goes unsaid."""
    result = outcome(game) if game.player.placement else own_result(game.won)
    label = {
        RecapKind.FRANK: [game.champion[:30], result, kda(game.player)],
        RecapKind.HIGHLIGHTS: [game.champion[:30]],
        RecapKind.TEAM: [result, clock_time(game.game.length_ms)],
    }[kind]
    age = time_ago(now - game.game.ended_at, short=True)
    return " · ".join(label), f"{queue_name(game.game)} · {age}"


def alt_text(recap: Recap) -> str:
    if recap.kind is RecapKind.HIGHLIGHTS:
        return "The most played champions, and the latest wins."
    results = ", ".join("win" if each.won else "loss" for each in recap.main.games)
    return f"Each game of the recap. Newest first: {results}."
