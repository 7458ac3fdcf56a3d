"""A board's text."""

from collections.abc import Iterator

import discord

from bot.services.draft.analysis import Offer, shortlist
from bot.services.draft.boards import BoardView
from bot.store.boards import PickSource
from bot.text import draft as wording
from bot.text.formats import ROLE_NAMES, listed, side_name
from bot.text.markdown import safe
from cogs.common.colours import SIDE_COLOURS
from models.draft.advice import Ban
from models.draft.lineup import MOST_BANS
from models.league.sides import Side, role_of, slots_of

SIDE_MARKS = {Side.BLUE: "🔵", Side.RED: "🔴"}

_LONGEST_LIST = 1000
_BANS_SHOWN = 3
_PICKS_BEFORE_THE_LAST_BAN = 6
_SCOUTED_SHOWN = 3
_SOURCES = {PickSource.POOL: ", from the pool", PickSource.ROSTER: ", from the roster"}
_EMPTY_POOLS = {
    PickSource.POOL: "The author's pool has nothing for {} (see `/pool set`)",
    PickSource.ROSTER: "The roster has nothing for {} (see `/roster show`)",
}


def board_embed(view: BoardView) -> discord.Embed:
    board, evaluation = view.board, view.analysis.evaluation
    side = board.side
    embed = discord.Embed(
        title=f"{side_name(side)} {side.chance(evaluation.blue):.1%} · {wording.verdict(evaluation)}",  # noqa: E501
        description="\n".join(_summary(view)),
        colour=SIDE_COLOURS[side],
    )
    for heading, lines in (_picks(view), _bans(view), _scouted(view)):
        if lines:
            embed.add_field(name=heading, value="\n".join(lines), inline=False)
    return embed.set_footer(text=" · ".join(_footer(view)))


def offers_shown(view: BoardView) -> list[Offer]:
    return shortlist(view.analysis.offers)


def bans_shown(view: BoardView) -> list[Ban]:
    lineup = view.board.lineup
    banning = len(lineup.bans) < MOST_BANS and len(lineup.picks) <= _PICKS_BEFORE_THE_LAST_BAN
    return view.analysis.bans[view.board.side][:_BANS_SHOWN] if banning else []


def _summary(view: BoardView) -> Iterator[str]:
    lineup, side, evaluation = view.board.lineup, view.board.side, view.analysis.evaluation
    notes = (
        f"Likely {wording.chance_range(evaluation, side)}.",
        wording.scaling(evaluation, side)
        if lineup.picks
        else "Enter `/pick` and `/ban` as you go.",
        safe(" ".join(wording.caveats(view.analysis, view.champions)), _LONGEST_LIST),
    )
    yield " ".join(filter(None, notes))
    for team, mark in SIDE_MARKS.items():
        picks = [
            f"**{safe(view.champions.name_of(champion))}** {wording.role_name(slot)}"
            for slot in slots_of(team)
            if (champion := lineup.slots[slot])
        ]
        if picks:
            yield f"{mark} {', '.join(picks)}"
    for label, champions in (("Banned", lineup.bans), ("Fearless", lineup.fearless)):
        if champions:
            yield f"🚫 {label}: {safe(wording.names(champions, view.champions), _LONGEST_LIST)}"


def _picks(view: BoardView) -> tuple[str, list[str]]:
    board, offers = view.board, offers_shown(view)
    lines = [_offer(offer, view) for offer in offers]
    if not board.lineup.open_slots(board.side):
        return f"{side_name(board.side.other)}'s best answers, with their chance", lines
    pooled = not offers or any(role_of(slot) not in view.unpooled for slot, _ in offers)
    if view.unpooled:
        roles = listed([ROLE_NAMES[role] for role in view.unpooled])
        lines.append(f"{_EMPTY_POOLS[board.source].format(roles)}, so usual picks stand in.")
    heading = f"Picks for {side_name(board.side)}{_SOURCES.get(board.source, '') if pooled else ''}"
    return heading, lines or ["Every champion in the pool is picked or banned."]


def _offer(offer: Offer, view: BoardView) -> str:
    slot, suggestion = offer
    name = safe(view.champions.name_of(suggestion.champion))
    why = wording.remarks(offer, view.analysis.evaluation, view.champions)
    pick = f"**{name}** {wording.role_name(slot)} **{suggestion.chance:.1%}**"
    return " · ".join((pick, *map(safe, why)))


def _bans(view: BoardView) -> tuple[str, list[str]]:
    bans = bans_shown(view)
    note = wording.bans_note(bans)
    lines = [
        f"**{safe(view.champions.name_of(ban.champion))}** {ROLE_NAMES[ban.role]} · "
        + wording.ban_reason(ban)
        for ban in bans
    ]
    return f"Bans for {side_name(view.board.side)}", [note, *lines] if note else lines


def _scouted(view: BoardView) -> tuple[str, list[str]]:
    lineup, enemy = view.board.lineup, view.board.side.other
    lines = []
    for role, chances in view.board.scouted.items():
        left = [champion for champion in chances if champion not in lineup.taken][:_SCOUTED_SHOWN]
        if left and lineup.slots[slots_of(enemy)[role]] is None:
            names = safe(wording.names(left, view.champions))
            lines.append(f"{ROLE_NAMES[role].title()}: {names}")
    return f"{side_name(enemy)}'s favourites", lines


def _footer(view: BoardView) -> Iterator[str]:
    board = view.board
    yield wording.basis(view.analysis.basis, board.pro)
    if board.is_open:
        yield "Anyone here can edit"
