"""Holds whatever a test makes the bot send to Discord, simulated or loopback, to Discord's spec."""

import json
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

from discord.http import HTTPClient
from discord.webhook.async_ import AsyncWebhookAdapter
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from tests.support import specs

_SENDERS = (HTTPClient, AsyncWebhookAdapter, FakeHTTPClient, FakeWebhookAdapter)


@contextmanager
def held_to_discords_spec():
    """Yield the requests so far. They are checked at the end, so that no reply is slowed."""
    sent = []

    def recording(request):
        async def record(self, route, *arguments, **options):
            sent.append((route.method, route.path, _body(options)))
            return await request(self, route, *arguments, **options)

        return record

    with ExitStack() as patches:
        for sender in _SENDERS:
            patches.enter_context(patch.object(sender, "request", recording(sender.request)))
        yield sent
    faults = [fault for each in sent if (fault := _fault(*each))]
    assert not faults, "\n".join(faults)


def _body(options):
    parts = options.get("form") or options.get("multipart") or ()
    attached = [part["value"] for part in parts if part["name"] == "payload_json"]
    return attached[0] if attached else json.dumps(options.get("json", options.get("payload")))


@cache  # every test registers the same commands
def _fault(method, path, body):
    return specs.discord_fault(method, path, json.loads(body))
