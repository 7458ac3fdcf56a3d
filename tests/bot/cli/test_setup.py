import asyncio
import io
import os

import click
import pytest

from bot.cli.setup import setup as setup_command
from bot.riot.key import KeyKind
from bot.runtime.settings import load_settings
from bot.startup.app import open_app


@pytest.fixture
def setup(cli, loopback, riot, monkeypatch):
    monkeypatch.setenv("RIFTSTORY_DISCORD_URL", loopback.url)
    monkeypatch.setenv("RIFTSTORY_RIOT_URL", riot.url)

    async def run(piped):
        result = await asyncio.to_thread(cli, "setup", input=piped)
        assert loopback.token not in result.output
        assert "RGAPI-0" not in result.output
        return result

    return run


async def saved():
    settings = load_settings()
    async with open_app(settings) as app:
        key = await app.keys.current(KeyKind.LEAGUE)
    return settings.discord_token, key and key.secret


async def test_the_token_is_saved_privately_and_the_key_encrypted(setup, loopback, riot):
    result = await setup(f'\ufeff"Bot {loopback.token}"\r\n {riot.key}\r\n')
    assert result.exit_code == 0
    assert "oauth2/authorize" in result.output
    assert await saved() == (loopback.token, riot.key)
    settings = load_settings()
    assert not any(b"RGAPI" in file.read_bytes() for file in settings.data_dir.iterdir())
    assert os.name != "posix" or settings.env_path.stat().st_mode & 0o777 == 0o600


async def test_the_token_joins_settings_that_powershell_saved(setup, loopback):
    path = load_settings().env_path
    path.parent.mkdir(exist_ok=True)
    path.write_text("RIFTSTORY_TFT_KEY=mine\n", "utf-16")
    assert (await setup(loopback.token)).exit_code == 0
    assert (load_settings().discord_token, load_settings().tft_key) == (loopback.token, "mine")


async def test_the_key_can_be_skipped_and_added_later(setup, loopback, riot):
    assert (await setup(loopback.token)).exit_code == 0
    assert await saved() == (loopback.token, None)
    assert (await setup(f"\n{riot.key}")).exit_code == 0
    assert await saved() == (loopback.token, riot.key)


@pytest.mark.parametrize(
    ("piped", "cause"),
    [
        ("", "not a Discord token"),
        ("jeton-égaré\n{key}", "not a Discord token"),
        ("wrong\n{key}", "rejected the token. Paste it once"),
        ("{key}\n{token}", "a Riot key, not a Discord token"),
    ],
)
async def test_a_wrong_token_saves_nothing(setup, loopback, riot, piped, cause):
    result = await setup(piped.format(key=riot.key, token=loopback.token))
    assert (result.exit_code, await saved()) == (1, (None, None))
    assert cause in result.stderr
    assert len(loopback.calls) <= 1


@pytest.mark.parametrize(("key", "cause"), [("RGAPI-old", "rejected"), ("a.b", "not a Riot API")])
async def test_a_wrong_key_keeps_the_token(setup, loopback, key, cause):
    result = await setup(f"{loopback.token}\n{key}\n")
    assert (result.exit_code, await saved()) == (1, (loopback.token, None))
    assert cause in result.stderr


@pytest.mark.parametrize("piped", ["\x16\n", "{token}\n\x16\x16\n"], ids=["token", "key"])
async def test_ctrl_v_that_pasted_nothing_is_explained(setup, loopback, piped):
    result = await setup(piped.format(token=loopback.token))
    assert "Right-click" in result.stderr
    assert "Reset Token" not in result.stderr


async def test_a_paste_after_ctrl_v_counts(setup, loopback, riot):
    await setup(f"\x16{loopback.token}\n\x16{riot.key}\n")
    assert await saved() == (loopback.token, riot.key)


async def test_at_a_terminal_a_mistake_is_asked_again(setup, loopback, riot, monkeypatch):
    typed = iter(["wrong", loopback.token, "RGAPI-old", riot.key])
    terminal = type("Terminal", (io.StringIO,), {"isatty": lambda _: True})
    monkeypatch.setattr("sys.stdin", terminal())
    monkeypatch.setattr(click.termui, "hidden_prompt_func", lambda _: next(typed))
    await asyncio.to_thread(setup_command.callback)
    assert await saved() == (loopback.token, riot.key)
