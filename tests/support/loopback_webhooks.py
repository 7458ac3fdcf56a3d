"""The loopback Discord's channel webhooks, under Discord's rules for intents and rate limits."""

import json
import secrets
import time
from collections import defaultdict

from aiohttp import web

from tests.support.discord_exchange import APPLICATION_ID, GUILD_ID, MANAGE_WEBHOOKS, user

PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15

_GUILD_MESSAGES = 1 << 9
_MOST_IN_A_CHANNEL = 15
_WITHHELD = {"content": "", "embeds": [], "attachments": [], "components": []}


class Webhooks:
    """Events reach only a bot that asked for them, and never hold what a message says."""

    def __init__(self, discord, ids, blank_message):
        self.alive, self.messages = {}, {}
        self.limit = 5, 2.0
        """Requests of any kind that one webhook may make, and in how many seconds."""
        self.limited = 0
        """How many were refused for it."""
        self._discord, self._ids, self._blank = discord, ids, blank_message
        self._files, self._asked_at = {}, defaultdict(list)

    def add_routes(self, router):
        webhook = r"/api/v10/webhooks/{webhook}/{secret:[\w-]{68}}"
        router.add_post("/api/v10/channels/{channel}/webhooks", self.create_webhook)
        router.add_get("/api/v10/webhooks/{webhook}", self.get_webhook)
        router.add_get("/attachments/{secret}", self.download)
        router.add_route("*", webhook, self.use_webhook)
        router.add_route("*", webhook + "/messages/{message}", self.use_webhook)

    async def read(self, request):
        """Gives a request's JSON and its files."""
        if request.content_type == "application/json":
            return await request.json(), {}
        parts = {p.filename: await p.read() async for p in await request.multipart()}
        return json.loads(parts.pop(None)), {name: bytes(data) for name, data in parts.items()}

    async def tell(self, event, message):
        if self._discord.intents & _GUILD_MESSAGES:
            await self._discord.dispatch(event, message | _WITHHELD | {"guild_id": str(GUILD_ID)})

    async def create_webhook(self, request):
        if not self._discord.permissions & MANAGE_WEBHOOKS:
            return refusal(403, 50013)
        if len(self.alive) >= _MOST_IN_A_CHANNEL:
            return refusal(400, 30007)
        webhook = await request.json() | {"id": str(next(self._ids)), "type": 1}
        webhook |= {"token": secrets.token_urlsafe(51), "application_id": str(APPLICATION_ID)}
        webhook |= {"channel_id": request.match_info["channel"], "guild_id": str(GUILD_ID)}
        self.alive[webhook["id"]] = webhook
        return json_reply(webhook)

    async def get_webhook(self, request):
        webhook = self.alive.get(request.match_info["webhook"])
        return json_reply(webhook) if webhook else refusal(404, 10015)

    async def download(self, request):
        return web.Response(body=self._files[request.match_info["secret"]])

    async def use_webhook(self, request):
        if not (webhook := self.alive.get(request.match_info["webhook"])):
            return refusal(404, 10015)
        if webhook["token"] != request.match_info["secret"]:
            return refusal(401, 50027)
        if wait := self._wait(webhook["id"]):
            self.limited += 1
            reply = json_reply({"message": "Limited", "retry_after": wait, "global": False}, 429)
            reply.headers.update({"Retry-After": str(int(wait) + 1), "Via": "1.1 loopback"})
            return reply
        if "message" in request.match_info:
            message = self.messages.get(request.match_info["message"])
            if not message or message["webhook_id"] != webhook["id"]:
                return refusal(404, 10008)
        elif request.method == "DELETE":
            del self.alive[webhook["id"]]
            return web.Response(status=204)
        else:
            message = self._blank | {"id": str(next(self._ids)), "author": user(webhook["id"])}
            message |= {"type": 0, "webhook_id": webhook["id"], "channel_id": webhook["channel_id"]}
        if request.method == "DELETE":
            await self.tell("MESSAGE_DELETE", self.messages.pop(message["id"]))
            return web.Response(status=204)
        return (
            json_reply(message) if request.method == "GET" else await self._write(request, message)
        )

    async def _write(self, request, message):
        payload, files = await self.read(request)
        if len(payload.get("content") or "") > 2000:
            return refusal(400, 50035)
        message |= {name: payload[name] for name in ("content", "embeds") if name in payload}
        if files or "attachments" in payload:
            kept = [] if "attachments" in payload else message["attachments"]
            message["attachments"] = [*kept, *(self._attach(*each) for each in files.items())]
        self.messages[message["id"]] = message
        await self.tell("MESSAGE_CREATE" if request.method == "POST" else "MESSAGE_UPDATE", message)
        return json_reply(message)

    def _attach(self, name, data):
        self._files[number := str(next(self._ids))] = data
        url = f"{self._discord.url}/attachments/{number}"
        return {"id": number, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def _wait(self, webhook_id):
        (most, seconds), now, asked = self.limit, time.monotonic(), self._asked_at[webhook_id]
        if len(asked) >= most and now - asked[-most] < seconds:
            return asked[-most] + seconds - now
        asked.append(now)
        return 0


def json_reply(body, status=200):
    # discord.py reads JSON only when the content type names no charset.
    headers = {"Content-Type": "application/json"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)


def refusal(status, code):
    return json_reply({"message": "Refused", "code": code}, status)
