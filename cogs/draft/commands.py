"""/draft, and the commands that change its board."""

from collections.abc import Iterator
from typing import Literal

from discord import app_commands
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from bot.parsing.opponents import LONGEST_TEAM, parse_opponents
from bot.parsing.references import LONGEST_REFERENCE, PlayerReference, parse_riot_id
from bot.services.draft.analysis import TypedDraft
from bot.services.draft.boards import Edit, blank_board
from bot.services.draft.scout import Scouting
from bot.store.boards import Board, PickSource
from bot.text.formats import ROLE_NAMES, listed
from bot.text.markdown import safe
from cogs.common.replies import Interaction, defer, is_private
from cogs.draft import options
from cogs.draft.controls import SOURCE_LABELS
from cogs.draft.options import ROLE_CHOICES, ChampionList
from cogs.draft.screen import Screen, asker_of
from models.errors import ExplainedError
from models.league.patch import parse_patch
from models.league.sides import Side
from models.league.tiers import TIERS


@app_commands.command()
@app_commands.choices(role=ROLE_CHOICES)
@app_commands.choices(
    suggest=[Choice(name=name.capitalize(), value=s.value) for s, name in SOURCE_LABELS.items()],
    rank=[Choice(name=tier.title(), value=tier) for tier in TIERS],
)
@app_commands.autocomplete(**dict.fromkeys(TypedDraft._fields, options.complete_list))
async def draft(
    interaction: Interaction,
    blue: ChampionList = "",
    red: ChampionList = "",
    bans: ChampionList = "",
    side: Literal["Blue", "Red"] = "Blue",
    role: int | None = None,
    suggest: str = PickSource.USUAL.value,
    rank: str | None = None,
    model: Literal["Solo queue", "Pro play"] = "Solo queue",
    patch: Range[str, 1, 20] | None = None,
    fearless: ChampionList = "",
    private: bool = False,
) -> None:
    typed = TypedDraft(blue, red, bans, fearless)
    typed.check(interaction.client.app.champions)
    blank = replace(
        await _blank(interaction, private),
        side=Side[side.upper()],
        role=role,
        source=PickSource(suggest),
        tier=rank,
        pro=model == "Pro play",
        patch=parse_patch(patch) if patch else None,
    )
    await defer(interaction, private=blank.private)
    view = await interaction.client.app.drafts.boards.start(blank, lambda e: e.fill(typed))
    await Screen.of(interaction).fill(interaction, view)


@app_commands.command()
@app_commands.autocomplete(champion=options.complete_pick)
async def pick(interaction: Interaction, champion: ChampionList) -> None:
    await defer(interaction, private=True)
    await _change(interaction, lambda editor: editor.pick(champion))


@app_commands.command()
@app_commands.autocomplete(champion=options.complete_ban)
async def ban(interaction: Interaction, champion: ChampionList) -> None:
    await defer(interaction, private=True)
    await _change(interaction, lambda editor: editor.ban(champion))


@app_commands.command()
@app_commands.autocomplete(champion=options.complete_removal)
async def remove(interaction: Interaction, champion: ChampionList) -> None:
    await defer(interaction, private=True)
    await _change(interaction, lambda editor: editor.remove(champion))


@app_commands.command()
async def board(interaction: Interaction) -> None:
    await defer(interaction, private=True)
    boards, asker = interaction.client.app.drafts.boards, asker_of(interaction)
    if (current := await boards.current(asker)) is None:
        raise ExplainedError("You have no recent board in this channel. Start one with /draft.")
    async with boards.change(current.id, asker, lambda editor: editor.board) as view:
        await Screen.of(interaction).post(interaction, view)


@app_commands.command()
async def scout(interaction: Interaction, opponents: Range[str, 1, LONGEST_TEAM]) -> None:
    players = parse_opponents(opponents)
    await defer(interaction, private=True)
    report = await interaction.client.app.drafts.scout.opponents(players)
    note = " ".join(_scouting_notes(report))
    await _change(interaction, lambda editor: editor.set(scouted=report.scouted), note)


@app_commands.command()
async def live(
    interaction: Interaction, player: Range[str, 1, LONGEST_REFERENCE], private: bool = False
) -> None:
    reference, drafts = parse_riot_id(player), interaction.client.app.drafts
    await defer(interaction, private=True)
    lineup, side, custom = await drafts.scout.live(reference)
    # Riot forbids showing a custom game publicly without its players' consent.
    blank = await _blank(interaction, private or custom)
    view = await drafts.boards.start(blank, lambda editor: editor.set(lineup=lineup, side=side))
    await Screen.of(interaction).post(interaction, view)


def _scouting_notes(report: Scouting) -> Iterator[str]:
    yield f"The board now knows {len(report.scouted)} of the five opponents."
    if report.missing:
        yield f"Riot has no record of {listed(list(map(_riot_id, report.missing)))}."
    if report.failed:
        names = dict.fromkeys(map(_riot_id, report.failed))
        yield f"Riot gave no answer about {listed(list(names))}, so the board leaves them out."
    for reference, role, has_mastery in report.unread:
        who = _riot_id(reference)
        if has_mastery:
            yield f"The role left for {who} is {ROLE_NAMES[role]}, where they have no favourites."
        else:
            yield f"Riot shows no champion mastery for {who}."


def _riot_id(player: PlayerReference | None) -> str:
    return safe(f"{player.name}#{player.tag}") if player else "a Clash teammate"


async def _blank(interaction: Interaction, private: bool = False) -> Board:
    return blank_board(asker_of(interaction), private or await is_private(interaction))


async def _change(interaction: Interaction, edit: Edit, note: str = "") -> None:
    """Change the member's current board, or start one."""
    boards, asker = interaction.client.app.drafts.boards, asker_of(interaction)
    if current := await boards.current(asker):
        async with boards.change(current.id, asker, edit) as view:
            await Screen.of(interaction).update(interaction, view, note)
    else:
        view = await boards.start(await _blank(interaction), edit)
        await Screen.of(interaction).post(interaction, view, note)
