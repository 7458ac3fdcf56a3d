"""Reasons about finding and telling a game."""

_ONLY_TFT = " Try a ranked or normal TFT game."
_NO_TFT_GAMES = "That player has no recent ranked or normal TFT games."

SENTENCES = {
    # Finding a game
    "link_first": "You have not linked a Riot ID yet. Do that once with /link.",
    "member_must_link_first": "That member has not linked a Riot ID here. They can, with /link.",
    "player_without_region": "Riot gives no region for that player, and no recent games in any. "
    "Check the Riot ID, or put the region after it, like Name#TAG euw.",
    "no_rift_games": "Riot lists no recent games on Summoner's Rift. /story shows other modes.",
    "no_games": "Riot shares no recent games that were played out. It never shares ARAM Mayhem or "
    "Brawl.",
    "no_games_in_region": "Riot lists no recent games for that player in {region}. If they play "
    "elsewhere, give their Riot ID without a region.",
    "too_few_games": "Riot lists only {count} recent games to show. Ask for one of those.",
    "no_game_at_that_time": "That player has no published game at the time in that link. "
    "Give their Riot ID or the match id instead.",
    "no_tft_games": _NO_TFT_GAMES + " Check the Riot ID.",
    "only_other_tft_games": _NO_TFT_GAMES + " Their latest: {cause:reason}",
    "too_few_tft_games": "That player has too few recent TFT games. Ask for a more recent one.",
    "strangers_game": "Riot lists a game that they did not play in.",
    "newer_game_unpublished": "Riot lists a newer game that it has not published. If that has just "
    "ended, ask again in a minute or two.",
    "newer_game_withheld": "A newer game is left out: Riot does not share it with apps. It shares "
    "no ARAM Mayhem or Brawl game.",
    "only_stored_games": "The Riot API key is not working, so newer games may be missing.",
    "wanted_league_game": "This is not a League game.",
    "wanted_league_match": "This is not a League match.",
    "wanted_tft_match": "This is not a TFT match.",
    # Fetching it
    "no_such_match": "Riot has no match {match_id}. If it has just ended, it is not published yet: "
    "try again in a minute or two. Otherwise check the id and region. Custom games are never "
    "published, and matches expire after two years.",
    "no_such_tft_match": "Riot has no TFT match {match_id}. A match is published a minute or two "
    "after its winner is decided. Otherwise check the id and region.",
    "timeline_unpublished": "Riot has not published this game's timeline yet. "
    "Try again in a minute or two.",
    "timeline_expired": "This game's timeline has expired: Riot keeps them for a year.",
    "timeline_lost": "Riot has the result of this game but lost its timeline.",
    "timeline_withheld": "Riot has the result of this game but withholds its timeline.",
    # Reading it
    "unreadable_match": "This is not a readable match: {detail}.",
    "unreadable_timeline": "This is not a readable timeline: {detail}.",
    "unreadable_tft_match": "This is not a readable TFT match: {detail}.",
    "too_many_events": "This timeline has over {limit:,} kills and the like.",
    # Why it cannot be shown
    "custom_game": "This is a custom game, and Riot's policy keeps those private. "
    "Try a matchmade game.",
    "result_needs_match": "This timeline is from co-op or another mode with no win chance, "
    "so only its result can be told. That is in the match: give that file too.",
    "never_began": "This game was aborted before it began, so Riot recorded nothing about it.",
    "remake": "This game was a remake: it ended in its first minutes and counts for nobody.",
    "aborted_game": "This game was aborted, and neither side won it.",
    "winner_unknown": "This timeline is cut off before it says who won. "
    "Give the game's match file too.",
    "players_missing": "Riot's record of this game does not list all its players.",
    # Why it has no curve, or none of what is for the Rift alone
    "bot_game": "Co-op games get no win chance: bots do not win or lose as people do.",
    "aram_game": "This is an ARAM game, and this works on Summoner's Rift only.",
    "arena_game": "Arena gets no win chance: it is rounds between small teams, not two sides.",
    "swiftplay_game": "Swiftplay gets no win chance: its gold and objectives follow other rules.",
    "urf_game": "URF gets no win chance: its gold and cooldowns follow other rules.",
    "other_mode": "This mode gets no win chance: only Summoner's Rift and ARAM have a model.",
    "curve_withheld": "There is no win chance, as this mode's model is withheld. /model says why.",
    "other_games_skipped": "Games outside Summoner's Rift were skipped. /story shows those.",
    "no_scoreboard": "This mode has no two teams to compare. /story shows its result.",
    # Stories, box scores and recaps
    "player_needs_match": "A player's story needs the match, and only the timeline was given.",
    "champion_not_in_game": "Nobody played {name} in this game. It had {names:and}.",
    "champion_on_both_sides": "Both sides played {name} in this game. Ask by the player's Riot ID.",
    "story_needs_timeline": "A story needs the game's timeline, and only its match was given.",
    "box_score_needs_match": (
        "This is a timeline alone, and the stat lines are in the match. Give its file too."
    ),
    "member_or_roster": "Choose a member or the roster, not both.",
    "nothing_to_recap": "Riot has no recent games to recap.",
    "nothing_in_queue": "Riot has no recent games in that queue. Leave it out to see any mode.",
    "no_roster_to_recap": (
        "That takes a server with a roster (/roster set), or with two members who have used /link."
    ),
    "too_many_to_recap": (
        "More than {limit} members have linked here. Say whose games you mean with /roster set."
    ),
    "no_games_together": (
        "Riot has no such recent games with {fewest} or more linked members on one team."
    ),
    "roster_not_linked": "Nobody on the roster has linked a Riot ID here. They can, with /link.",
    "no_roster_games": (
        "Riot has no such recent games with {fewest} or more of the roster on one team."
    ),
    # Why a TFT game or set cannot be judged
    "tft_double_up": "This is a Double Up game: partners share their health and their place, so "
    "one board cannot explain a top four." + _ONLY_TFT,
    "tft_hyper_roll": "This is a Hyper Roll game: its gold and levels follow other rules."
    + _ONLY_TFT,
    "tft_other_mode": "This TFT mode (queue {queue}) has rules of its own." + _ONLY_TFT,
    "tft_not_eight": "Riot's record of this game does not place eight players." + _ONLY_TFT,
    "tft_no_units": "Riot's record of this game has no units on any board. Try another game.",
    "tft_set_unlearned": "The bot has learned from too few set {number} matches to compare its "
    "traits. They appear with the first refit after a few hundred have been collected or imported.",
}
