"""Reasons about stories, box scores and recaps."""

SENTENCES = {
    "story_needs_timeline": "A story needs the game's timeline, and only its match was given.",
    "box_score_needs_match": (
        "This is a timeline alone, and the stat lines are in the match. Give its file too."
    ),
    "member_or_roster": "Choose a member or the roster, not both.",
    "nothing_to_recap": (
        "Riot has no recent games on Summoner's Rift to recap. Other modes get no curve."
    ),
    "no_roster_to_recap": "There is no roster here. Set one in a server, with /roster set.",
    "roster_not_linked": "Nobody on the roster has linked a Riot ID here. They can, with /link.",
    "no_roster_games": (
        "Riot has no recent Rift games with {fewest} or more of the roster on one team."
    ),
}
