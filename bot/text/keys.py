"""The words of /admin key."""

from bot.riot.known_keys import KeyState
from bot.text.formats import KEY_GAMES
from bot.text.reasons import explain

LABEL = "Key"
HINT = "From developer.riotgames.com. It is stored encrypted and never shown."
ACCEPTED = "Riot accepted the key. It is stored encrypted and already in use."


def form_title(game: str) -> str:
    return f"Riot API key for {KEY_GAMES[game]}"


def removed(state: KeyState) -> str:
    if state.problem:
        return f"The stored key is removed. {explain(state.problem)}"
    if state.borrowed:
        return "The stored key is removed. The League key is now in use."
    return "The stored key is removed. The key in the settings is now in use."
