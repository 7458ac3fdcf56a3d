"""The options that the draft commands share, and their autocomplete."""

from collections.abc import Iterable
from itertools import islice

from discord.app_commands import Choice, Range

from bot.parsing import completion
from bot.parsing.champion_lists import LONGEST_LIST
from bot.services.draft.boards import blank_board
from bot.text.draft.questions import choice_name
from bot.text.formats import ROLE_TITLES
from cogs.common.replies import MOST_CHOICES, Interaction
from cogs.draft.screen import asker_of
from models.draft.board.board import Board
from models.draft.lineup import Entries

ChampionList = Range[str, 1, LONGEST_LIST]
ROLE_CHOICES = [Choice(name=name, value=role) for role, name in enumerate(ROLE_TITLES)]

_LONGEST_CHOICE = 100


async def complete_list(interaction: Interaction, text: str) -> list[Choice[str]]:
    lists = (getattr(interaction.namespace, name) or "" for name in Entries._fields)
    others = [other for other in lists if other != text]
    return _choices(text, completion.list_choices(text, interaction.client.app.champions, *others))


async def complete_pick(interaction: Interaction, text: str) -> list[Choice[str]]:
    board, choices = await _board(interaction), []
    for value, offer in await interaction.client.app.boards.pick_choices(board, text, MOST_CHOICES):
        names = [choice_name(value, offer), value] if offer else [value]
        if fitting := [name for name in names if len(name) <= _LONGEST_CHOICE]:
            choices.append(Choice(name=fitting[0], value=value))
    return choices


async def complete_ban(interaction: Interaction, text: str) -> list[Choice[str]]:
    board, champions = await _board(interaction), interaction.client.app.champions
    return _choices(text, completion.ban_choices(text, champions, board))


async def complete_removal(interaction: Interaction, text: str) -> list[Choice[str]]:
    board, champions = await _board(interaction), interaction.client.app.champions
    absent = {champion.id for champion in champions} - board.lineup.taken
    return _choices(text, completion.choices_without(text, champions, absent))


async def _board(interaction: Interaction) -> Board:
    asker = asker_of(interaction)
    return await interaction.client.app.boards.current(asker) or blank_board(asker, False)


def _choices(typed: str, texts: Iterable[str]) -> list[Choice[str]]:
    """Offers each text as name and value, because editing a chosen option submits its name."""
    if len(typed) > _LONGEST_CHOICE:
        return []
    fitting = (text for text in texts if len(text) <= _LONGEST_CHOICE)
    return [Choice(name=text, value=text) for text in islice(fitting, MOST_CHOICES)]
