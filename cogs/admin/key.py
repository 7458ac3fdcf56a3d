"""/admin key: enter or remove a Riot API key."""

from discord import app_commands, ui

from bot.text import keys as words
from bot.text.formats import KEY_GAMES
from cogs.common.replies import Interaction, answering, defer
from cogs.common.rights import require_operator

FORM_SECONDS = 840


@app_commands.command()
@app_commands.choices(
    game=[app_commands.Choice(name=name, value=game.upper()) for game, name in KEY_GAMES.items()]
)
async def key(interaction: Interaction, game: str = "LEAGUE", remove: bool = False) -> None:
    require_operator(interaction)
    if not remove:
        await interaction.response.send_modal(KeyForm(game.lower()))
        return
    await defer(interaction, private=True)
    state = await interaction.client.app.keys.remove(game.lower())
    await interaction.edit_original_response(content=words.removed(state))


class KeyForm(ui.Modal):
    def __init__(self, game: str) -> None:
        super().__init__(title=words.form_title(game), timeout=FORM_SECONDS)
        self.game = game
        self.key: ui.TextInput[KeyForm] = ui.TextInput(
            custom_id="key", placeholder="RGAPI-…", max_length=200
        )
        self.add_item(ui.Label(text=words.LABEL, description=words.HINT, component=self.key))

    async def on_submit(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            require_operator(interaction)
            await self.save(interaction)

    async def save(self, interaction: Interaction) -> None:
        await defer(interaction, private=True)
        await interaction.client.app.keys.set(self.game, self.key.value)
        await interaction.edit_original_response(content=words.ACCEPTED)
