"""Reasons about Riot's API and the keys."""

_GET_A_KEY = (
    "The bot's owner can get a key at developer.riotgames.com "
    "and enter it with /admin key or riftstory setup."
)
_REJECTED = "The {} was rejected: it is wrong or has expired (development keys last 24 hours). "
_NOT_FOUND = "Riot has no record of {}. Check it and try again."
_WITHHELD = (
    "Riot does not share {} with apps, although the bot's key is fine. Some modes, "
    "such as Brawl and ARAM Mayhem, are always withheld. Try another game."
)
_TROUBLE = "Riot's API is having trouble: {}. Try again in a few minutes."

SENTENCES = {
    "get_a_key": _GET_A_KEY,
    "key_overrides_setting": _GET_A_KEY + " The stored key overrides {setting}: "
    "to use that instead, run /admin key for {kind:key_game} with remove:True.",
    "key_overrides_league": _GET_A_KEY + " The stored key overrides the League key: "
    "to use that instead, run /admin key for TFT with remove:True.",
    "no_key": "No Riot API key is set yet. " + _GET_A_KEY,
    "key_setting_malformed": "The {kind:key_name} in the settings is not a well-formed key. "
    + _GET_A_KEY,
    "key_unreadable": "The stored {kind:key_name} cannot be read, because {file} "
    "in the data folder is lost, changed or not open to the bot. {advice:reason}",
    "key_rejected": _REJECTED.format("{kind:key_name}") + "{advice:reason}",
    "entered_key_rejected": _REJECTED.format("key you entered")
    + "Copy a current one from developer.riotgames.com, and try again.",
    "entered_key_malformed": "That is not a Riot API key. Copy the whole key, which starts with "
    "RGAPI-, from developer.riotgames.com.",
    "entered_key_for_other_game": "That key works, but has no access to {kind:key_game}, so it "
    "was not saved. Register a key for {kind:key_game} at developer.riotgames.com.",
    "no_stored_key": "No key for {kind:key_game} is stored. One in {setting} goes when you "
    "remove that setting and restart the bot.",
    "no_tft_access": "The bot's Riot API key has no access to TFT. The bot's owner can register a "
    "TFT key at developer.riotgames.com and enter it with /admin key. League is not affected.",
    "key_busy": "The Riot API key is busy: Riot allows only so many requests at a time. "
    "Try again in about {seconds} seconds.",
    "key_share_spent": "The Riot API key is busy, and what is left of it is "
    "kept for other members. Games that the bot has already fetched still work. "
    "Try again in about {seconds} seconds.",
    "key_not_permitted": "That needs the bot's Riot API key, which is kept for members of the "
    "servers that the bot's owner has admitted. Ask the owner to admit yours. /draft, /odds and "
    "games that the bot has already fetched work for everybody.",
    "key_permit_unknown": "That needs the bot's Riot API key, and the bot cannot check just now "
    "that you are in a server that may use it. Ask in that server, or try again in a minute.",
    "foreign_puuid": "That player was saved under a different Riot API key, so Riot does not "
    "recognise them. Give their Riot ID (Name#Tag) again.",
    "riot_id_not_found": _NOT_FOUND.format("that Riot ID"),
    "riot_ids_not_found": _NOT_FOUND.format("any of those Riot IDs"),
    "player_not_found": _NOT_FOUND.format("that player"),
    "region_not_found": _NOT_FOUND.format("that player's region"),
    "match_not_found": _NOT_FOUND.format("that match"),
    "ladder_not_found": _NOT_FOUND.format("that ladder"),
    "clash_team_not_found": _NOT_FOUND.format("that Clash team"),
    "match_withheld": _WITHHELD.format("that match"),
    "player_withheld": _WITHHELD.format("that player"),
    "riot_odd_answer": _TROUBLE.format("its answer has an unexpected shape"),
    "riot_unreadable_game": _TROUBLE.format("it sent a game that cannot be read"),
}
