"""A simulated Discord server with the real client in it."""

from contextlib import asynccontextmanager

import discord
import simcord

from bot.startup.client import Riftstory


class Server:
    """`admin` manages the server, which is trusted with the key. `member` and `other` do not."""

    def __init__(self, env, app):
        self.env = env
        self.app = app
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("general")
        managers = self.guild.create_role(
            "managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.admin = self.guild.add_member(env.create_user("admin"), roles=[managers])
        self.member = self.guild.add_member(env.create_user("member"))
        self.other = self.guild.add_member(env.create_user("other"))
        app.settings.admin_guilds = frozenset({self.guild.id})
        app.admissions._servers.welcomed.append(self.guild.id)  # so that its channel starts empty

    async def slash(self, name, /, by=None, **options):
        """Run a command, and return the message that answers it."""
        result = await (by or self.member).slash(self.channel, name, **options)
        await self.env.bot.finish_replies()  # SimCord takes a wait for quota to be the end
        return result.response

    async def restart(self):
        await self.env.restart_bot(Riftstory(self.app))

    async def picture(self, message):
        return await message.attachments[0].read()


@asynccontextmanager
async def open_server(app):
    # Not simcord.run(), whose context variable does not survive from a fixture's start to its end.
    env = simcord.Env(Riftstory(app))
    await env.start()
    try:
        server = Server(env, app)
        await env.settle()
        yield server
    finally:
        await env.shutdown()
