"""/admin doctor."""

import io

import discord
from discord import app_commands

from bot.startup.discord_checks import check_running_bot, check_server, check_webhooks
from bot.startup.doctor import examine
from bot.text import doctor as text
from bot.text.markdown import fitted
from cogs.common.replies import Interaction, defer
from cogs.common.rights import is_operator, require_server_admin

_DESCRIPTION_CHARACTERS = 4000


@app_commands.command()
async def doctor(interaction: Interaction) -> None:
    bot, whole = interaction.client, is_operator(interaction)
    if not whole:
        require_server_admin(interaction)
    await defer(interaction, private=True)
    findings = await check_server(bot, bot.app, interaction.guild_id)
    if guild := bot.get_guild(interaction.guild_id or 0):
        findings.append(check_webhooks(guild, interaction.app_permissions))
    if whole:
        findings += await examine(bot.app, check_running_bot(bot))
    embed = discord.Embed(
        title=text.verdict(findings),
        description=fitted(text.summary(findings), _DESCRIPTION_CHARACTERS, text.REST_IN_THE_FILE),
    ).set_footer(text=text.SAFE_TO_SHARE if whole else text.ONLY_THIS_SERVER)
    report = discord.File(io.BytesIO(text.report(findings).encode()), text.FILE_NAME)
    await interaction.edit_original_response(embed=embed, attachments=[report])
