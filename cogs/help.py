"""/help."""

import discord
from discord import app_commands

from bot.text.help import RIOT_NOTICE, TOPICS
from cogs.common.replies import Interaction


@app_commands.command(name="help")
async def help_command(interaction: Interaction) -> None:
    embed = discord.Embed(title="riftstory").set_footer(text=RIOT_NOTICE)
    for topic, lines in TOPICS.items():
        embed.add_field(name=topic, value="\n".join(lines), inline=False)
    await interaction.response.send_message(embed=embed, ephemeral=True)
