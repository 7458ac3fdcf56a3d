"""Pools, rosters and scouting in words."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from bot.parsing.references import PlayerReference
from bot.riot.api import FLEX_QUEUE
from bot.riot.replies import Rank
from bot.services.draft.scout import Opponent, Scouting
from bot.store.teams import Team
from bot.text.draft.advice import names
from bot.text.formats import ROLE_NAMES, ROLE_TITLES, listed
from bot.text.markdown import safe
from bot.text.ranks import tier_name
from models.draft.board.board import Pool, Scouted
from models.league.champions import Champions
from models.league.ranks import APEX_TIERS

POOL_TITLE, POOL_FOOTER = "Your pool", "On a board, choose Suggest: From my pool."

_LONGEST_ROLE = 750  # five fit an embed
_LONGEST_TEAM_LIST = 1000
_FAVOURITES_SHOWN = 3


def pool_text(pool: Pool, champions: Champions) -> str:
    lines = (f"**{ROLE_TITLES[r]}** {_named(ids, champions)}" for r, ids in pool.items())
    return "\n".join(lines) or (
        "It is empty. Fill it with `/pool set` or `/pool mastery`. Until then, boards go by the "
        "champion mastery of your account, if you have used `/link`."
    )


def teams_field(teams: list[str]) -> tuple[str, str]:
    return "Your teams", safe(", ".join(teams), _LONGEST_TEAM_LIST)


def team_card(name: str | None, team: Team, champions: Champions) -> tuple[str, str, str]:
    """Gives the title, text and footer of a named team, or of the roster."""
    text = "\n".join(
        f"**{ROLE_TITLES[role]}** "
        + (f"<@{place.member_id}>: " if place.member_id else "")
        + (_named(list(place.picks), champions) or "nothing saved with `/pool set` yet")
        for role, place in team.items()
    )
    if name:
        empty = "This team has no players, so it is not kept."
        return safe(name), text or empty, "Give its name to /draft, as team or as opponents."
    empty = (
        "It is empty. A member with Manage Server can fill it with `/roster set`. Anybody can keep "
        "a team of their own by naming it: `/pool set team:`."
    )
    return "The roster", text or empty, "On a board, choose Suggest: From the roster."


def scouting_text(scouting: Scouting, champions: Champions) -> Iterator[str]:
    """Yields a line for each player."""
    for player in scouting.players:
        who, role = _riot_id(player.reference), ROLE_NAMES[player.role]
        if favourites := scouting.scouted.get(player.role):
            rank = [_rank(player.rank)] if player.rank else []
            picks = _favourites(player, list(favourites), champions)
            yield " · ".join([f"**{ROLE_TITLES[player.role]}** {who}", *rank, picks])
        elif player.has_habits:
            yield f"The role left for {who} is {role}, where they have no favourites."
        else:
            yield f"Riot shows no champion mastery for {who}."
    if scouting.missing:
        yield f"Riot has no record of {listed(list(map(_riot_id, scouting.missing)))}."
    if failed := list(dict.fromkeys(map(_riot_id, scouting.failed))):
        yield f"Riot gave no answer about {listed(failed)}, so the board leaves them out."
    if not any(player.recent for player in scouting.players):
        yield "No recent ranked game could be read, so this goes by mastery alone."


def waiting_text(seconds: float) -> str:
    return f"Riot's quota is used up. Scouting carries on by itself in {ceil(seconds)} s."


def opponents_known(scouted: Scouted, team: str | None) -> str:
    known = f"The board now knows {len(scouted)} of the five opponents."
    return known if team is None else f"{known} {_saved(team)}"


def only_saved(team: str) -> str:
    return f"{_saved(team)} The board here stays as it is, as only its author can change it."


def _saved(team: str) -> str:
    return f"They are saved as **{safe(team)}**, for `/draft opponents:`."


def _favourites(player: Opponent, favourites: list[int], champions: Champions) -> str:
    games = Counter(champion for champion, role in player.recent if role == player.role)
    named = {c: safe(champions.name_of(c)) for c in favourites[:_FAVOURITES_SHOWN]}
    return ", ".join(
        f"{name} ({games[c]} of last {len(player.recent)})" if games[c] else name
        for c, name in named.items()
    )


def _rank(rank: Rank) -> str:
    division = f"{rank.league_points} LP" if rank.tier in APEX_TIERS else rank.rank
    shown = safe(f"{tier_name(rank.tier)} {division}")
    return f"{shown} in flex" if rank.queue_type == FLEX_QUEUE else shown


def _riot_id(player: PlayerReference | None) -> str:
    return safe(f"{player.name}#{player.tag}") if player else "a Clash teammate"


def _named(ids: list[int], champions: Champions) -> str:
    return safe(names(ids, champions), _LONGEST_ROLE)
