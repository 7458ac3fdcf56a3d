"""Autocomplete of a member's recent games. It cannot be deferred, so it reads only the store."""

from discord import app_commands

from bot.services.games.history import Appearance, stored_games
from bot.startup.app import App
from cogs.common.replies import Interaction
from models.league.sides import Side
from models.records.eligibility import RIFT_QUEUES


async def recent_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    app, asker = interaction.client.app, interaction.user
    member = interaction.namespace.member or asker
    accounts = await app.links.visible(member.id, asker.id, interaction.guild_id)
    labels = {each.game.match_id: _label(app, each) for each in await stored_games(app, accounts)}
    words = typed.casefold().split()
    return [
        app_commands.Choice(name=label, value=match_id)
        for match_id, label in labels.items()
        if all(word in label.casefold() for word in words)
    ]


def _label(app: App, appearance: Appearance) -> str:
    game, slot, _ = appearance
    player = next(player for player in game.players if player.slot == slot)
    parts = (
        app.champions.name_of(player.champion, player.champion_name)[:30],
        "Win" if game.winner is Side.of_slot(slot) else "Loss",
        _age(app.clock.now() - game.started_at - game.duration_s),
        RIFT_QUEUES.get(game.queue or 0),
    )
    return " · ".join(filter(None, parts))


def _age(seconds: float) -> str:
    for unit, length in (("d", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= length:
            return f"{seconds // length:.0f} {unit} ago"
    return "just now"
