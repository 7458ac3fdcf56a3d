"""Who may change what. Servers can override default permissions, so handlers ask here."""

from cogs.common.replies import Interaction
from models.errors import ExplainedError


def is_server_admin(interaction: Interaction) -> bool:
    rights = interaction.permissions
    return interaction.guild_id is not None and (rights.manage_guild or rights.administrator)


def require_server_admin(interaction: Interaction) -> int:
    """Refuses anybody else, and returns the server's id."""
    if interaction.guild_id is None:
        raise ExplainedError("needs_a_server")
    if not is_server_admin(interaction):
        raise ExplainedError("needs_server_admin")
    return interaction.guild_id


def is_operator(interaction: Interaction) -> bool:
    """Says whether the member may change what all servers share."""
    trusted = interaction.guild_id in interaction.client.app.settings.admin_guilds
    if trusted and is_server_admin(interaction):
        return True
    return interaction.user.id in interaction.client.operator_ids


def require_operator(interaction: Interaction) -> None:
    if not is_operator(interaction):
        raise ExplainedError("needs_operator")
