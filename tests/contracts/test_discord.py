"""tests/conftest.py holds every test's requests to Discord's spec. These show that it bites."""

import discord
import pytest

from cogs.common.replies import buttons
from tests.support import specs
from tests.support.discord_contract import held_to_discords_spec
from tests.support.members import finish_game

pytestmark = pytest.mark.usefixtures("real_data")

_EDIT = "/webhooks/1/token/messages/@original"
_CALLBACK = "/interactions/1/token/callback"
_COMMANDS = "/applications/1/commands"


async def test_the_registration_fits_the_spec(wire):
    assert len(wire.commands) > 10
    assert specs.discord_fault("PUT", _COMMANDS, wire.commands) is None


async def test_replies_are_seen_with_their_pictures_and_buttons(server, riot):
    with held_to_discords_spec() as sent:
        await server.slash("story", match=finish_game(riot, {}))
    assert [method for method, *_ in sent] == ["POST", "PATCH"]
    assert all(f'"{part}":' in sent[1][2] for part in ("embeds", "attachments", "custom_id"))


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", _EDIT, {"content": "x" * 2001}),
        ("PATCH", _EDIT, {"embeds": [{"fields": [{"name": "", "value": "x" * 1025}]}]}),
        ("POST", _CALLBACK, {"type": 8, "data": {"choices": [{"name": "a", "value": "a"}] * 26}}),
        ("POST", _CALLBACK, {"type": 9, "data": {"custom_id": "a", "title": "x" * 46}}),
        ("PUT", _COMMANDS, [{"name": "story", "description": "x" * 101}]),
    ],
)
def test_what_discord_would_refuse_is_caught(method, path, body):
    assert specs.discord_fault(method, path, body)


async def test_a_buttons_id_is_held_to_its_length():
    def fault(length):
        view = buttons(discord.ui.Button(label="Go", custom_id="x" * length))
        return specs.discord_fault("PATCH", _EDIT, {"components": view.to_components()})

    assert fault(100) is None
    assert fault(101)
