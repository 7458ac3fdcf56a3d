"""/story and /draft, with all their work done on the event loop."""

import asyncio
import io
import json
import os

import aiohttp
import discord
import yarl
from discord import app_commands

from tests.benchmarks.plain import charts, draft, store, winchance

client = discord.Client(intents=discord.Intents(guilds=True))
tree = app_commands.CommandTree(client)


async def riot(path):
    url = os.environ["RIFTSTORY_RIOT_URL"].format(route="europe") + path
    async with client.session.get(url) as reply:
        return await reply.json()


async def story_of(match_id):
    if not (game := store.get(match_id)):
        await riot(path := f"/lol/match/v5/matches/{match_id}")
        store.save([game := winchance.digest(await riot(f"{path}/timeline"))])
    return winchance.story(game)


async def reply(interaction, answer, png):
    embed = discord.Embed(description=json.dumps(answer)[:2000])
    files = [discord.File(io.BytesIO(png), "chart.png")]
    await interaction.edit_original_response(embed=embed, attachments=files)


@tree.command()
async def story(interaction, match: str):
    await interaction.response.defer()
    told = await story_of(match)
    await reply(interaction, told["moments"], charts.story_chart(told))


@tree.command(name="draft")
async def draft_(interaction, blue: str, red: str):
    await interaction.response.defer()
    advice = draft.advise(blue, red)
    await reply(interaction, advice, charts.bar_chart(advice["by_length"] | advice["gold15"]))


async def main():
    url = os.environ["RIFTSTORY_DISCORD_URL"]
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws{url[4:]}/gateway")
    headers = {"X-Riot-Token": os.environ["RIFTSTORY_RIOT_KEY"]}
    async with aiohttp.ClientSession(headers=headers) as client.session, client:
        await client.start(os.environ["RIFTSTORY_DISCORD_TOKEN"])


asyncio.run(main())
