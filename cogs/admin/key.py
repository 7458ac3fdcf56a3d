"""/admin key: enter or remove a Riot API key."""

from discord import app_commands, ui

from bot.riot.key import KeyKind
from cogs.common.replies import Interaction, answering, defer
from cogs.common.rights import require_operator

_FORM_SECONDS = 840


@app_commands.command()
@app_commands.choices(
    game=[app_commands.Choice(name=kind.game, value=kind.name) for kind in KeyKind]
)
async def key(
    interaction: Interaction, game: str = KeyKind.LEAGUE.name, remove: bool = False
) -> None:
    require_operator(interaction)
    kind, keys = KeyKind[game], interaction.client.app.keys
    if not remove:
        await interaction.response.send_modal(KeyForm(kind))
        return
    await defer(interaction, private=True)
    await keys.remove(kind)
    state = await keys.state(kind)
    instead = "The League key" if state.borrowed else "The key in the settings"
    outlook = state.problem or f"{instead} is now in use."
    await interaction.edit_original_response(content=f"The stored key is removed. {outlook}")


class KeyForm(ui.Modal):
    def __init__(self, kind: KeyKind) -> None:
        super().__init__(title=f"Riot API key for {kind.game}", timeout=_FORM_SECONDS)
        self.kind = kind
        self.key: ui.TextInput[KeyForm] = ui.TextInput(
            custom_id="key", placeholder="RGAPI-…", max_length=200
        )
        hint = "From developer.riotgames.com. It is stored encrypted and never shown."
        self.add_item(ui.Label(text="Key", description=hint, component=self.key))

    async def on_submit(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            require_operator(interaction)
            await defer(interaction, private=True)
            await interaction.client.app.keys.set(self.kind, self.key.value)
            await interaction.edit_original_response(
                content="Riot accepted the key. It is stored encrypted and already in use."
            )
