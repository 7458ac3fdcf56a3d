"""Autocomplete of a member's recent games. It cannot be deferred, so it reads only the store."""

from discord import app_commands

from bot.services.games.finder import Asker
from bot.services.games.matches import Found
from bot.startup.app import App
from bot.text.games import suggestion
from cogs.common.replies import Interaction
from models.records.game import Game


async def recent_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    app, member = interaction.client.app, interaction.namespace.member
    asker = Asker(interaction.user.id, interaction.guild_id, member and member.id)
    labels = {each.game.match_id: _label(app, each) for each in await app.finder.suggestions(asker)}
    words = typed.casefold().split()
    return [
        app_commands.Choice(name=label, value=match_id)
        for match_id, label in labels.items()
        if all(word in label.casefold() for word in words)
    ]


def _label(app: App, found: Found[Game]) -> str:
    game, slot, _ = found
    player = next(player for player in game.players if player.slot == slot)
    champion = app.champions.name_of(player.champion, player.champion_name)
    age = app.clock.now() - game.started_at - game.duration_s
    return suggestion(champion, game.winner is player.side, age, game.queue)
