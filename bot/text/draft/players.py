"""Pools, rosters and scouting in words."""

from collections.abc import Iterator

from bot.parsing.references import PlayerReference
from bot.services.draft.pools import Team
from bot.services.draft.scout import Scouting
from bot.text.draft.advice import names
from bot.text.formats import ROLE_NAMES, listed
from bot.text.markdown import safe
from models.draft.board import Pool
from models.league.champions import Champions

POOL_TITLE, POOL_FOOTER = "Your pool", "On a board, choose Suggest: From my pool."
ROSTER_TITLE, ROSTER_FOOTER = "The roster", "On a board, choose Suggest: From the roster."

_LONGEST_ROLE = 750  # five fit an embed


def pool_text(pool: Pool, champions: Champions) -> str:
    lines = (f"**{ROLE_NAMES[r].title()}** {_named(ids, champions)}" for r, ids in pool.items())
    return "\n".join(lines) or "It is empty. Fill it with `/pool set` or `/pool mastery`."


def roster_text(team: Team, champions: Champions) -> str:
    lines = "\n".join(
        f"**{ROLE_NAMES[role].title()}** <@{member}>: "
        + (_named(ids, champions) or "nothing saved with `/pool set` yet")
        for role, (member, ids) in team.items()
    )
    return lines or "It is empty. A member with Manage Server can fill it with `/roster set`."


def scouting_notes(scouting: Scouting) -> Iterator[str]:
    yield f"The board now knows {len(scouting.scouted)} of the five opponents."
    if scouting.missing:
        yield f"Riot has no record of {listed(list(map(_riot_id, scouting.missing)))}."
    if failed := list(dict.fromkeys(map(_riot_id, scouting.failed))):
        yield f"Riot gave no answer about {listed(failed)}, so the board leaves them out."
    for reference, role, has_mastery in scouting.unread:
        who = _riot_id(reference)
        if has_mastery:
            yield f"The role left for {who} is {ROLE_NAMES[role]}, where they have no favourites."
        else:
            yield f"Riot shows no champion mastery for {who}."


def _riot_id(player: PlayerReference | None) -> str:
    return safe(f"{player.name}#{player.tag}") if player else "a Clash teammate"


def _named(ids: list[int], champions: Champions) -> str:
    return safe(names(ids, champions), _LONGEST_ROLE)
