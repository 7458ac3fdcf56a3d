"""The slash commands, with all their work done on the event loop."""

import asyncio
import io
import json
import os

import aiohttp
import discord
import yarl
from discord import app_commands

from tests.benchmarks.plain import charts, draft, lines, store, winchance

client = discord.Client(intents=discord.Intents(guilds=True))
tree = app_commands.CommandTree(client)
admin = app_commands.Group(name="admin", description="admin")
tree.add_command(admin)
puuids = {}


async def riot(path):
    url = os.environ["RIFTSTORY_RIOT_URL"].format(route="europe") + path
    async with client.session.get(url) as reply:
        return await reply.json()


async def story_of(match_id):
    if not (game := store.get(match_id)):
        await riot(path := f"/lol/match/v5/matches/{match_id}")
        store.save([game := winchance.digest(await riot(f"{path}/timeline"))])
    return winchance.story(game)


async def reply(interaction, answer, png=None):
    embed = discord.Embed(description=json.dumps(answer)[:2000])
    files = [discord.File(io.BytesIO(png), "chart.png")] if png else []
    await interaction.edit_original_response(embed=embed, attachments=files)


async def champions(_, text):
    *done, last = text.split(", ")
    texts = [", ".join([*done, name]) for name in draft.complete(last)]
    return [app_commands.Choice(name=text, value=text) for text in texts]


async def recent_games(interaction, _):
    games = map(store.get, puuids[interaction.user.id][1][:10])
    return [app_commands.Choice(name=str(g["blue_won"]), value=g["match_id"]) for g in games if g]


@tree.command()
@app_commands.autocomplete(match=recent_games)
async def story(interaction, match: str):
    await interaction.response.defer()
    told = await story_of(match)
    await reply(interaction, told["moments"], charts.story_chart(told))


@tree.command(name="draft")
@app_commands.autocomplete(blue=champions)
async def draft_(interaction, blue: str, red: str):
    await interaction.response.defer()
    advice = draft.advise(blue, red)
    await reply(interaction, advice, charts.bar_chart(advice["by_length"] | advice["gold15"]))


@tree.command()
async def odds(interaction, minute: str, gold: str):
    await interaction.response.defer()
    found = winchance.odds(float(minute), {"gold": float(gold)})
    await reply(interaction, found, charts.bar_chart(found["terms"]))


@tree.command()
async def boxscore(interaction, match: str):
    await interaction.response.defer()
    await reply(interaction, lines.boxscore(await riot(f"/lol/match/v5/matches/{match}")))


@tree.command()
async def tft(interaction, match: str):
    await interaction.response.defer()
    await reply(interaction, lines.tft(await riot(f"/tft/match/v1/matches/{match}")))


@tree.command()
async def link(interaction, riot_id: str):
    await interaction.response.defer()
    account = await riot(f"/riot/account/v1/accounts/by-riot-id/{riot_id.replace('#', '/')}")
    puuids[interaction.user.id] = account["puuid"], []
    await reply(interaction, account)


@tree.command()
async def recap(interaction):
    await interaction.response.defer()
    puuid, latest = puuids[interaction.user.id]
    latest[:] = await riot(f"/lol/match/v5/matches/by-puuid/{puuid}/ids")
    stories = await asyncio.gather(*map(story_of, latest))
    await reply(interaction, [s["moments"][0] for s in stories], charts.recap_chart(stories))


@tree.command()
async def model(interaction):
    await interaction.response.defer()
    card = store.card("winchance")
    await reply(interaction, card["scores"], charts.report_chart(card))


@admin.command()
async def status(interaction):
    await interaction.response.defer()
    await reply(interaction, store.status())


async def main():
    url = os.environ["RIFTSTORY_DISCORD_URL"]
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws{url[4:]}/gateway")
    headers = {"X-Riot-Token": os.environ["RIFTSTORY_RIOT_KEY"]}
    async with aiohttp.ClientSession(headers=headers) as client.session, client:
        await client.start(os.environ["RIFTSTORY_DISCORD_TOKEN"])


asyncio.run(main())
