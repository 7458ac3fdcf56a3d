"""Discord's REST API and gateway on a loopback port, for RIFTSTORY_DISCORD_URL."""

import asyncio
import itertools

from aiohttp import web

from tests.support.discord_exchange import (
    APPLICATION_ID,
    BOT_PERMISSIONS,
    GUILD_ID,
    OWNER_ID,
    Exchange,
    Seat,
    user,
)
from tests.support.loopback_webhooks import Webhooks, json_reply, refusal

TOKEN = f"{'M' * 26}.Gabcde.{'t' * 38}"

_COMMAND, _CLICK, _AUTOCOMPLETE = 2, 3, 4
_MESSAGE, _THINKING, _CHOICES = 4, 5, 8
_OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10}
_MEMBER = Seat()
_SERVER_OWNER_ID = 5000
_BLANK_MESSAGE = {
    **dict.fromkeys(("attachments", "embeds", "components", "mentions", "mention_roles"), ()),
    **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
    **{"type": 20, "content": "", "edited_timestamp": None, "author": user(APPLICATION_ID)},
}


class LoopbackDiscord:
    """`async with LoopbackDiscord() as discord:`, start a bot at `discord.url`, await `ready`.

    `slash`, `click` and `autocomplete` return an Exchange at once; await its `answered()`.
    Every exchange stays in `exchanges` until it is cleared.
    """

    def __init__(self, guild_ids=(GUILD_ID,), unavailable=(), install_types="01"):
        self.guild_ids, self.unavailable, self.install_types = guild_ids, unavailable, install_types
        self.members = {(GUILD_ID, _MEMBER.user_id)}
        """Whom Discord finds in which server when it is asked."""
        self.member_delay = 0
        self.application_settings = {}
        self.direct_messages = []
        self.token = TOKEN
        self.ready = asyncio.Event()
        self.commands = []
        self.calls = []
        """The handler's name for every request, and "identify" for each new gateway session."""
        self.exchanges = {}
        self.close_code = None
        """Set it, and the gateway answers an identify by closing with it."""
        self.sessions_left = 1000
        self.permissions, self.intents = BOT_PERMISSIONS, 0
        self._faults = []
        self._ids = itertools.count(10_000)
        self._messages = {}
        self.webhooks = Webhooks(self, self._ids, _BLANK_MESSAGE)

    async def __aenter__(self):
        app = web.Application(middlewares=[self._screen], client_max_size=25 * 2**20)
        message = "/api/v10/webhooks/{app}/{token}/messages/{message}"
        self.webhooks.add_routes(app.router)
        app.router.add_patch("/api/v10/channels/{channel}/messages/{message}", self.edit_as_bot)
        app.router.add_get("/gateway", self.gateway)
        app.router.add_get("/api/v10/users/@me", self.login)
        app.router.add_get("/api/v10/oauth2/applications/@me", self.application)
        app.router.add_get("/api/v10/gateway/bot", self.sessions)
        app.router.add_get("/api/v10/guilds/{guild}/members/{user}", self.member)
        app.router.add_post("/api/v10/users/@me/channels", self.open_direct_messages)
        app.router.add_post("/api/v10/channels/{channel}/messages", self.direct_message)
        app.router.add_put("/api/v10/applications/{app}/commands", self.sync)
        app.router.add_post("/api/v10/interactions/{id}/{token}/callback", self.acknowledge)
        app.router.add_post("/api/v10/webhooks/{app}/{token}", self.follow_up)
        app.router.add_patch(message, self.edit)
        app.router.add_delete(message, self.delete)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, handler, status, code=0, *, times=1):
        """Spoil the next calls to a handler, such as "edit". A status of None never answers."""
        self._faults += [(handler, status, code)] * times

    async def called(self, handler):
        async with asyncio.timeout(60):
            while handler not in self.calls:
                await asyncio.sleep(0.005)

    async def join(self, guild_id, owner_id=_SERVER_OWNER_ID):
        await self.dispatch("GUILD_CREATE", _guild(guild_id, owner_id))
        await self.settled()

    async def settled(self):
        """Wait until a `connected_bot` has dealt with the gateway's events so far."""
        await (await self.autocomplete("link", Seat(0, None), riot_id="")).answered()
        await self.bot.wait_until_ready()
        while busy := [t for t in asyncio.all_tasks() if t.get_name().startswith("discord.py: on")]:
            await asyncio.wait(busy)

    async def slash(self, name, /, by=_MEMBER, **options):
        return await self._interact(_COMMAND, by, _command(name, options))

    async def autocomplete(self, name, /, by=_MEMBER, **options):
        """The last option is the one being typed."""
        return await self._interact(_AUTOCOMPLETE, by, _command(name, options, [*options][-1]))

    async def click(self, exchange, label, by=None):
        """Press a button or use a menu under an exchange's last message."""
        data = exchange.pressing(label)
        return await self._interact(_CLICK, by or exchange.seat, data, exchange.message)

    async def _interact(self, kind, seat, data, message=None):
        exchange = Exchange(next(self._ids), seat, message)
        self.exchanges[exchange.token] = exchange
        payload = seat.payload() | {"id": str(exchange.id), "token": exchange.token, "data": data}
        payload |= {"type": kind, "version": 1, "application_id": str(APPLICATION_ID)}
        payload |= {"app_permissions": str(self.permissions)}
        payload |= {"attachment_size_limit": 10 * 2**20} | ({"message": message} if message else {})
        await self.dispatch("INTERACTION_CREATE", payload)
        return exchange

    async def dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    @web.middleware
    async def _screen(self, request, handler):
        name = getattr(request.match_info.handler, "__name__", "unknown")
        self.calls.append(name)
        if fault := next((each for each in self._faults if each[0] == name), None):
            self._faults.remove(fault)
            await (request.read() if fault[1] else asyncio.Event().wait())
            return refusal(*fault[1:])
        if "secret" in request.match_info:  # a channel's webhook checks its own
            return await handler(request)
        if token := request.match_info.get("token"):
            if token not in self.exchanges or self.exchanges[token].expired:
                return refusal(404, 10062 if name == "acknowledge" else 10015)
        elif name != "gateway" and request.headers.get("Authorization") != f"Bot {self.token}":
            return refusal(401, 0)
        return await handler(request)

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            match frame.json()["op"]:
                case 1:
                    await socket.send_json({"op": 11})
                case 2:
                    self._socket = socket
                    self.calls.append("identify")
                    self.intents = frame.json()["d"]["intents"]
                    await (socket.close(code=self.close_code) if self.close_code else self._greet())
                case 6:
                    self._socket = socket
                    await self.dispatch("RESUMED", {})
        return socket

    async def _greet(self):
        stubs = [{"id": str(each), "unavailable": True} for each in self.guild_ids]
        session = {"session_id": "1", "resume_gateway_url": f"ws{self.url[4:]}/gateway"}
        await self.dispatch("READY", session | {"user": user(APPLICATION_ID), "guilds": stubs})
        for guild_id in self.guild_ids:
            if guild_id not in self.unavailable:
                await self.dispatch("GUILD_CREATE", _guild(guild_id) | {"unavailable": False})
        self.ready.set()

    async def login(self, _):
        return json_reply(user(APPLICATION_ID))

    async def application(self, _):
        texts = dict.fromkeys(("name", "description", "verify_key"), "riftstory")
        flags = {"icon": None, "bot_public": True, "bot_require_code_grant": False}
        if self.install_types:
            flags["integration_types_config"] = {each: {} for each in self.install_types}
        flags |= self.application_settings
        return json_reply(texts | flags | {"id": str(APPLICATION_ID), "owner": user(OWNER_ID)})

    async def member(self, request):
        await asyncio.sleep(self.member_delay)
        guild_id, user_id = map(int, request.match_info.values())
        if (guild_id, user_id) not in self.members:
            return refusal(404, 10007)
        return json_reply({"user": user(user_id), "roles": [], "flags": 0})

    async def open_direct_messages(self, request):
        user_id = (await request.json())["recipient_id"]
        return json_reply({"id": str(user_id), "type": 1, "recipients": [user(user_id)]})

    async def direct_message(self, request):
        exchange = Exchange(next(self._ids), Seat(int(request.match_info["channel"]), None))
        payload, files = await self.webhooks.read(request)
        exchange.message = self._new_message(exchange, payload)
        exchange.record("follow-up", payload, files)
        self.direct_messages.append(exchange)
        return json_reply(exchange.message)

    async def sessions(self, _):
        limit = {"total": 1000, "remaining": self.sessions_left, "reset_after": 3_600_000}
        return json_reply({"url": "", "shards": 1, "session_start_limit": limit})

    async def sync(self, request):
        self.commands = await request.json()
        return json_reply([])

    async def acknowledge(self, request):
        exchange, payload, files = await self._read(request)
        if exchange.events:
            return refusal(400, 40060)
        data = payload.get("data") or {}
        if payload["type"] in (_MESSAGE, _THINKING):
            exchange.original = self._new_message(exchange, data)
        if payload["type"] == _MESSAGE:
            exchange.message = exchange.original
        if payload["type"] == _CHOICES:
            exchange.choices = data["choices"]
        exchange.record("acknowledge", payload, files)
        return json_reply({"interaction": {"id": str(exchange.id), "type": payload["type"]}})

    async def follow_up(self, request):
        exchange, payload, files = await self._read(request)
        exchange.message = self._new_message(exchange, payload)
        exchange.record("follow-up", payload, files)
        return json_reply(exchange.message)

    async def edit(self, request):
        exchange, payload, files = await self._read(request)
        if request.match_info["message"] == "@original":
            exchange.message = exchange.original
        exchange.message.update(_shown(payload))
        exchange.record("edit", payload, files)
        return json_reply(exchange.message)

    async def edit_as_bot(self, request):
        if not (found := self._messages.get(request.match_info["message"])):
            return refusal(404, 10008)
        (exchange, message), (payload, files) = found, await self.webhooks.read(request)
        message.update(_shown(payload))
        exchange.record("edit", payload, files)
        return json_reply(message)

    async def delete_as_member(self, message):
        del self._messages[message["id"]]
        await self.webhooks.tell("MESSAGE_DELETE", message)

    async def delete(self, request):
        self.exchanges[request.match_info["token"]].record("delete", {}, {})
        return web.Response(status=204)

    async def _read(self, request):
        return self.exchanges[request.match_info["token"]], *await self.webhooks.read(request)

    def _new_message(self, exchange, payload):
        asked = {"id": str(exchange.id), "type": _COMMAND, "user": user(exchange.seat.user_id)}
        place = {"id": str(next(self._ids)), "channel_id": str(exchange.seat.channel_id)}
        message = _BLANK_MESSAGE | place | {"interaction_metadata": asked} | _shown(payload)
        self._messages[message["id"]] = exchange, message
        return message


def _guild(guild_id, owner_id=_SERVER_OWNER_ID):
    names = {"id": str(guild_id), "name": f"Server {guild_id}", "owner_id": str(owner_id)}
    return names | {"member_count": 1}


def _shown(payload):
    shown = {name: payload[name] for name in ("embeds", "components", "flags") if name in payload}
    return shown | ({"content": payload["content"] or ""} if "content" in payload else {})


def _command(name, options, focused=None):
    given = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value, "focused": key == focused}
        for key, value in options.items()
    ]
    top, _, below = name.partition(" ")
    given = [{"name": below, "type": 1, "options": given}] if below else given
    return {"id": "1", "name": top, "type": 1, "options": given}
