"""What `riftstory follow` prints around the draft's advice."""

from bot.text.draft.advice import names, role_name
from bot.text.draft.terminal import analysis_text
from bot.text.formats import side_name
from models.draft.advice.analysis import Analysis
from models.draft.advice.picks import Offer
from models.draft.board.client_link import LinkState
from models.draft.champion_select import ChampionSelect, Stage
from models.draft.turns import Phase
from models.league.champions import Champions
from models.league.sides import Side

STATES = {
    LinkState.NO_CLIENT: (
        "Waiting for the League client. If it is open, name its folder with --lockfile. "
        "Ctrl+C stops."
    ),
    LinkState.WAITING: "Waiting for champion select.",
    LinkState.DODGED: "Champion select ended with no game, as after a dodge. Waiting for the next.",
    LinkState.PLAYING: "The game is on. Good luck!",
}
OTHER_MODE = "This is not a draft on Summoner's Rift, so there is no advice for it."


def live_text(select: ChampionSelect, analysis: Analysis, champions: Champions, pro: bool) -> str:
    """Keeps to one screen while the clock runs, and gives the game plan once the game starts."""
    brief = select.stage is not Stage.STARTING
    side = Side.BLUE if select.ours is None else select.ours
    lines = [
        f"Banned: {names(select.bans, champions)}" if select.bans else None,
        *(_what_if(offer, champions) for offer in analysis.what_ifs),
    ]
    body = analysis_text(analysis, champions, pro, side, select.turn, brief)
    return "\n".join([*filter(None, lines), "", body])


def heading(select: ChampionSelect) -> str:
    if select.stage is Stage.STARTING:
        return f"{_place(select)} The game is starting."
    if select.turn.phase is Phase.COMPLETE:
        return f"{_place(select)} The picks are in, and can still be traded."
    return f"{_place(select)} {side_name(select.first)} has first pick."


def _what_if(offer: Offer, champions: Champions) -> str:
    team, name = side_name(offer.side), champions.name_of(offer.champion)
    lane = role_name(offer.slot)
    return f"What if {team} locks in {name} ({lane})? {team}'s chance would be {offer.chance:.1%}."


def _place(select: ChampionSelect) -> str:
    if select.ours is None:
        return "You are watching."
    if select.you and select.you.role is not None:
        return f"You are on {side_name(select.ours)} ({role_name(select.you.role)})."
    return f"You are on {side_name(select.ours)}."
