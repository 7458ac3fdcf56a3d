"""The words of `riftstory setup` and `riftstory backup`."""

from collections.abc import Mapping
from pathlib import Path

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

_ALSO_KEEP = {
    "secret": "Also keep {}, which unlocks the stored Riot key; keep it apart from the copy.",
    "env": "Also keep {}, which holds the Discord token.",
    "models": "Also keep {}, which holds the refitted models.",
}


def backed_up(copy: Path, others: Mapping[str, Path]) -> str:
    lines = [_ALSO_KEEP[what].format(path) for what, path in others.items()]
    return "\n".join([f"Copied the database to {copy}.", *lines])
