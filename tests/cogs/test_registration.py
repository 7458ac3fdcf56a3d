import pytest

from tests.support.processes import connected_bot


def described(entries):
    for entry in entries:
        yield entry["name"], entry["description"]
        yield from described(entry.get("options", []))


async def test_every_command_and_option_is_described(wire):
    descriptions = list(described(wire.commands))
    assert len(descriptions) > 50
    assert [name for name, text in descriptions if text.endswith("…")] == []


@pytest.mark.parametrize(
    ("allowed", "installs", "contexts"),
    [("01", [0, 1], [0, 1, 2]), ("0", [0], [0, 1]), (None, [0], [0, 1])],
)
async def test_user_installs_are_registered_only_if_the_application_allows_them(
    app, allowed, installs, contexts
):
    async with connected_bot(app, install_types=allowed) as discord:
        for field, expected in (("integration_types", installs), ("contexts", contexts)):
            assert {n for command in discord.commands for n in command[field]} == set(expected)
