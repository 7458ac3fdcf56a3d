"""What the terminal tells whoever hosts the bot: setup, run, collect and backup."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from bot.store.backups import KEPT_DAYS
from bot.text.formats import counted
from bot.text.reasons import explain
from models.errors import Reason
from models.league.platforms import PLATFORMS

STAYS_HIDDEN = "What you paste here stays hidden."
ASK_TOKEN = "Discord token"
ASK_TOKEN_AGAIN = "Discord token (Enter keeps the current one)"
TOKEN_SAVED = "Saved in {path}."
TOKEN_OVERRIDDEN = "Remove {setting} from your environment or ./.env: it overrides this."
INVITE = "Invite the bot to your server: {url}"
HOW_TO_GET_A_KEY = "Sign in at https://developer.riotgames.com and copy your API key."
ASK_KEY = "Riot key (Enter skips; /admin key sets it later)"
KEY_SAVED = "Riot accepted the key. It is stored encrypted."
DONE = "All set. Start the bot with: riftstory run"
NOT_FOR_BACKUPS = (
    "riftstory restore undoes a model's last refit. To bring back the database from a backup, "
    "run: riftstory restore-backup"
)

_ALSO_KEEP = {
    "secret": "Also keep {}, which unlocks the stored Riot key; keep it apart from the copy.",
    "env": "Also keep {}, which holds the Discord token.",
    "models": "Also keep {}, which holds the refitted models.",
}


def backed_up(copy: Path, others: Mapping[str, Path]) -> str:
    lines = [_ALSO_KEEP[what].format(path) for what, path in others.items()]
    copied = f"Copied the database to {copy}. riftstory restore-backup FILE brings it back."
    return "\n".join([copied, *lines])


def backup_restored(backup: Path, replaced: Path | None) -> str:
    lines = [f"Restored the database from {backup}."]
    if replaced:
        lines.append(f"The one that it replaced is kept for {KEPT_DAYS} days, as {replaced}.")
    lines.append(
        f"Erasures of the last {KEPT_DAYS} days are repeated at the next start. If the backup is "
        "older, or from another computer, repeat the others with riftstory forget."
    )
    return "\n".join([*lines, "Start the bot with: riftstory run"])


def invitation(url: str) -> str:
    return f"Invite the bot to a server: {url}"


def online(name: str, servers: int) -> str:
    return f"The bot is online as {name}, in {counted(servers, 'server', 'a')}. Ctrl+C stops it."


def collecting_on(platforms: Iterable[str]) -> str:
    names = ", ".join(sorted(PLATFORMS[platform] for platform in platforms))
    return f"Collecting on {names}. Ctrl+C stops."


def collected(tally: Counter[str], obstacle: Reason | None = None) -> str:
    text = (
        f"Collected: games {tally['games']:,}, with timelines {tally['timelines']:,}, "
        f"TFT matches {tally['tft']:,}."
    )
    return f"{text} Paused: {explain(obstacle)}" if obstacle else text
