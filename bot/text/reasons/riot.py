"""Reasons about Riot's API and the keys."""

_GET_A_KEY = (
    "The bot's owner can get a key at developer.riotgames.com "
    "and enter it with /admin key or riftstory setup."
)
_CHECK_IT = " Check it and try again."
_SOME_MODES = " Some modes, such as Brawl and ARAM Mayhem, are always withheld. Try another game."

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
    "key_rejected": "The {kind:key_name} was rejected: it is wrong or has expired (development "
    "keys last 24 hours). {advice:reason}",
    "entered_key_rejected": "The key you entered was rejected: it is wrong or has expired "
    "(development keys last 24 hours). Copy a current one from developer.riotgames.com, and try "
    "again.",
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
    "riot_id_not_found": "Riot has no record of that Riot ID." + _CHECK_IT,
    "riot_ids_not_found": "Riot has no record of any of those Riot IDs." + _CHECK_IT,
    "player_not_found": "Riot has no record of that player." + _CHECK_IT,
    "region_not_found": "Riot has no record of that player's region." + _CHECK_IT,
    "match_not_found": "Riot has no record of that match." + _CHECK_IT,
    "ladder_not_found": "Riot has no record of that ladder." + _CHECK_IT,
    "clash_team_not_found": "Riot has no record of that Clash team." + _CHECK_IT,
    "match_withheld": "Riot does not share that match with apps, although the bot's key is fine."
    + _SOME_MODES,
    "player_withheld": "Riot does not share that player with apps, although the bot's key is fine."
    + _SOME_MODES,
    "riot_odd_answer": "Riot's API is having trouble: its answer has an unexpected shape. "
    "Try again in a few minutes.",
    "riot_unreadable_game": "Riot's API is having trouble: it sent a game that cannot be read. "
    "Try again in a few minutes.",
}
