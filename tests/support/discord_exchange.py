"""One interaction with the loopback Discord: where it came from, and what the bot sent back."""

import asyncio
import time
from dataclasses import dataclass
from typing import NamedTuple

APPLICATION_ID, OWNER_ID, GUILD_ID, CHANNEL_ID = 1000, 2000, 3000, 4000

_PATIENCE_SECONDS = 60
_MEMBER_PERMISSIONS = "2147601408"  # view, send, embed, attach, read history, use commands
MANAGE_WEBHOOKS = 1 << 29
BOT_PERMISSIONS = int(_MEMBER_PERMISSIONS) | MANAGE_WEBHOOKS


def user(user_id):
    return {"id": str(user_id), "username": f"u{user_id}", "discriminator": "0", "avatar": None}


@dataclass(frozen=True)
class Seat:
    """Who asks, and where. The bot is a member of GUILD_ID alone; no guild is a direct message."""

    user_id: int = 1
    guild_id: int | None = GUILD_ID
    channel_id: int = CHANNEL_ID

    def payload(self):
        asker, channel = user(self.user_id), {"id": str(self.channel_id)}
        owners = {"0": str(GUILD_ID)} if self.guild_id == GUILD_ID else {"1": asker["id"]}
        common = {"authorizing_integration_owners": owners, "channel_id": channel["id"]}
        if self.guild_id is None:
            direct = channel | {"type": 1, "recipients": [asker]}
            return common | {"context": 1, "user": asker, "channel": direct}
        return common | {
            "context": 0,
            "guild_id": str(self.guild_id),
            "guild": {"id": str(self.guild_id), "features": []},
            "channel": channel | {"type": 0, "name": "general", "position": 0},
            "member": {"user": asker, "roles": [], "flags": 0, "permissions": _MEMBER_PERMISSIONS},
        }


class Event(NamedTuple):
    kind: str
    """One of "acknowledge", "edit", "follow-up" and "delete"."""
    after: float
    """Seconds since the interaction was sent."""
    payload: dict
    files: dict[str, bytes]


class Exchange:
    def __init__(self, number, seat, message=None):
        self.id, self.seat = number, seat
        self.token = f"aW50ZXJhY3Rpb246{number}"
        self.sent_at = time.perf_counter()
        self.events = []
        self.original = message
        """The message that this interaction's token calls @original."""
        self.message = None
        """The last message written, as it now stands."""
        self.choices = None
        self.expired = False
        """Set it, and the token is refused from then on."""
        self._news = asyncio.Event()

    def record(self, kind, payload, files):
        self.events.append(Event(kind, time.perf_counter() - self.sent_at, payload, files))
        self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not condition():
                self._news.clear()
                await self._news.wait()
        return self

    async def acknowledged(self):
        return await self.until(lambda: self.events)

    async def answered(self):
        """Wait for the first message or choices that a member would see."""
        return await self.until(lambda: self.message or self.choices is not None)

    @property
    def files(self):
        return {name: data for event in self.events for name, data in event.files.items()}

    def pressing(self, label):
        """What Discord sends for the button whose label starts so, or a menu's first option."""
        items = [item for row in self.message["components"] for item in row["components"]]
        item = next(i for i in items if i.get("label", i.get("placeholder", "")).startswith(label))
        values = {"values": [item["options"][0]["value"]]} if "options" in item else {}
        return {"custom_id": item["custom_id"], "component_type": item["type"]} | values
