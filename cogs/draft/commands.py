"""/draft, and the commands that change its board."""

from collections.abc import Callable
from typing import Final

from discord import app_commands
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from bot.parsing.drafts import parse_lists
from bot.parsing.opponents import LONGEST_TEAM, parse_opponents
from bot.parsing.picks import is_question, parse_question, without_sides
from bot.parsing.references import LONGEST_REFERENCE, parse_riot_id
from bot.services.draft.boards import Edit, blank_board
from bot.text.draft import board as words
from bot.text.draft.players import only_saved, opponents_known, scouting_text, waiting_text
from bot.text.ranks import tier_name
from cogs.common.asking import SIDE_CHOICES
from cogs.common.replies import Interaction, defer, is_private
from cogs.draft import options, screen
from cogs.draft.options import ROLE_CHOICES, ChampionList
from cogs.draft.pools import TeamName, by_role, complete_team, team_and_lists
from cogs.draft.questions import send_answer, show_answer
from cogs.draft.screen import asker_of
from models.draft.board.board import Board, PickSource
from models.draft.board.questions import Question
from models.draft.lineup import Entries
from models.draft.turns import Order
from models.errors import ExplainedError
from models.league.patch import parse_patch
from models.league.ranks import TIERS
from models.league.sides import Side

_SOLO: Final = "Solo queue"  # the values that Discord sends
_PRO: Final = "Pro play"


@app_commands.command()
@app_commands.choices(role=ROLE_CHOICES)
@app_commands.choices(
    side=SIDE_CHOICES,
    first=SIDE_CHOICES,
    order=[Choice(name=name, value=order.value) for order, name in words.ORDERS.items()],
    suggest=[Choice(name=name, value=s.value) for s, (name, _) in words.SOURCES.items()],
    rank=[Choice(name=tier_name(tier), value=tier) for tier in TIERS],
    model=[Choice(name=words.SOLO, value=_SOLO), Choice(name=words.PRO, value=_PRO)],
)
@app_commands.autocomplete(**dict.fromkeys(Entries._fields, options.complete_list))
@app_commands.autocomplete(team=complete_team, opponents=complete_team)
async def draft(
    interaction: Interaction,
    blue: ChampionList = "",
    red: ChampionList = "",
    bans: ChampionList = "",
    side: str = Side.BLUE.name,
    first: str | None = None,
    order: str | None = None,
    role: int | None = None,
    suggest: str | None = None,
    rank: str | None = None,
    model: str = _SOLO,
    patch: Range[str, 1, 20] | None = None,
    fearless: ChampionList = "",
    team: TeamName | None = None,
    opponents: TeamName | None = None,
    private: bool = False,
) -> None:
    app = interaction.client.app
    entries, asked = parse_lists(app.champions, blue, red, bans, fearless)
    team = await app.teams.named(interaction.user.id, team)
    opponents = await app.teams.named(interaction.user.id, opponents)
    blank = replace(
        await _blank(interaction, private),
        side=Side[side.upper()],
        order=Order(order) if order else None,
        role=role,
        source=PickSource(suggest or (PickSource.ROSTER if team else PickSource.USUAL)),
        team=team,
        tier=rank,
        pro=model == _PRO,
        patch=parse_patch(patch) if patch else None,
    )
    await defer(interaction, private=blank.private)
    if opponents:
        blank = replace(blank, scouted=await app.teams.as_opponents(blank.author, opponents))
    opener = Side[first.upper()] if first else None
    async with app.boards.start(blank, lambda editor: editor.load(entries, opener)) as view:
        await screen.fill(interaction, view)
    for team_side, candidates in asked.items():
        if candidates:
            question = Question(team_side, {champion.id: role for champion, role in candidates})
            await send_answer(interaction, await app.boards.ask(view.board, blank.author, question))


@app_commands.command()
@app_commands.autocomplete(champion=options.complete_pick)
async def pick(interaction: Interaction, champion: ChampionList) -> None:
    await defer(interaction, private=True)
    if is_question(champion):
        await _ask(interaction, champion, banning=False)
    else:
        await _change(interaction, lambda editor: editor.pick(champion))


@app_commands.command()
@app_commands.autocomplete(champion=options.complete_ban)
async def ban(interaction: Interaction, champion: ChampionList) -> None:
    await defer(interaction, private=True)
    if is_question(champion):
        await _ask(interaction, without_sides(champion), banning=True)
    else:
        await _change(interaction, lambda editor: editor.ban(champion))


@app_commands.command()
@app_commands.autocomplete(champion=options.complete_removal)
async def remove(interaction: Interaction, champion: ChampionList) -> None:
    await defer(interaction, private=True)
    await _change(interaction, lambda editor: editor.remove(champion))


@app_commands.command()
async def board(interaction: Interaction) -> None:
    await defer(interaction, private=True)
    boards, asker = interaction.client.app.boards, asker_of(interaction)
    if (current := await boards.current(asker, locked_too=False)) is None:
        raise ExplainedError("no_recent_board")
    async with boards.change(current.id, asker, lambda editor: editor.board) as view:
        await screen.post(interaction, view)


@app_commands.command()
@team_and_lists
async def scout(
    interaction: Interaction,
    opponents: Range[str, 1, LONGEST_TEAM] | None = None,
    team: TeamName | None = None,
    top: ChampionList | None = None,
    jungle: ChampionList | None = None,
    mid: ChampionList | None = None,
    bot: ChampionList | None = None,
    support: ChampionList | None = None,
) -> None:
    app, asker = interaction.client.app, asker_of(interaction)
    players = parse_opponents(opponents) if opponents else []
    picks = app.teams.typed_picks(by_role(top, jungle, mid, bot, support))
    if not (players or picks or team):
        raise ExplainedError("nobody_to_scout")
    await defer(interaction, private=True)
    say = interaction.edit_original_response
    found = await app.opponents.gather(
        asker, players, picks, team, lambda wait: say(content=waiting_text(wait))
    )
    lines = list(scouting_text(found.scouting, app.champions)) if found.scouting else []
    if found.team and found.only_saved:
        await say(content="\n".join([*lines, only_saved(found.team)]))
        return
    await _change(
        interaction,
        lambda editor: editor.set_opponents(found.picks, keep_others=not (players or team)),
        lambda changed: "\n".join([*lines, opponents_known(changed.scouted, found.team)]),
    )


@app_commands.command()
async def live(
    interaction: Interaction, player: Range[str, 1, LONGEST_REFERENCE], private: bool = False
) -> None:
    reference, app = parse_riot_id(player), interaction.client.app
    await defer(interaction, private=True)
    lineup, side, custom = await app.scout.live(reference)
    # Riot forbids showing a custom game publicly without its players' consent.
    blank = await _blank(interaction, private or custom)
    async with app.boards.start(blank, lambda editor: editor.set(lineup=lineup, side=side)) as view:
        await screen.post(interaction, view)


async def _blank(interaction: Interaction, private: bool = False) -> Board:
    return blank_board(asker_of(interaction), private or await is_private(interaction))


async def _change(
    interaction: Interaction, edit: Edit, note: Callable[[Board], str] = lambda _: ""
) -> None:
    """Changes the member's current board, or starts one and says so. `note` words the result."""
    blank = await _blank(interaction)
    async with interaction.client.app.boards.change_or_start(blank, edit) as view:
        if view.board.id == blank.id:
            await screen.post(interaction, view, note(view.board) or words.STARTED)
        else:
            await screen.update(interaction, view, note(view.board))


async def _ask(interaction: Interaction, text: str, *, banning: bool) -> None:
    app, asker = interaction.client.app, asker_of(interaction)
    current = await app.boards.current(asker)
    board = current or await _blank(interaction)
    question = parse_question(text, app.champions, board.side)._replace(banning=banning)
    await show_answer(interaction, await app.boards.ask(board, asker, question), bool(current))
