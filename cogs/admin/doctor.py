"""/admin doctor."""

import io

import discord
from discord import app_commands

from bot.startup.doctor import examine_from_server
from bot.text import doctor as text
from bot.text.markdown import fitted
from cogs.common.replies import Interaction, defer
from cogs.common.rights import is_operator, require_server_admin

_DESCRIPTION_CHARACTERS = 4000


@app_commands.command()
async def doctor(interaction: Interaction) -> None:
    bot, guild_id, whole = interaction.client, interaction.guild_id, is_operator(interaction)
    if not whole:
        require_server_admin(interaction)
    await defer(interaction, private=True)
    findings = await examine_from_server(bot, guild_id, interaction.app_permissions, whole=whole)
    embed = discord.Embed(
        title=text.verdict(findings),
        description=fitted(text.summary(findings), _DESCRIPTION_CHARACTERS, text.REST_IN_THE_FILE),
    ).set_footer(text=text.SAFE_TO_SHARE if whole else text.ONLY_THIS_SERVER)
    report = discord.File(io.BytesIO(text.report(findings).encode()), text.FILE_NAME)
    await interaction.edit_original_response(embed=embed, attachments=[report])
