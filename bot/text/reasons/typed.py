"""Reasons about what people type."""

from models.league.platforms import PLATFORMS

_RIOT_ID_EXAMPLE = "Write it as Name#TAG, like Hide on bush#KR1."
_EXAMPLES = "Try a match id like EUW1_7858694222, or a Riot ID like Name#TAG."

SENTENCES = {
    "not_a_reference": f"That is not a match id, a link or a Riot ID. {_EXAMPLES}",
    "reference_too_long": "That is too long: the limit is {limit} characters. " + _EXAMPLES,
    "game_not_riot_id": f"That is a game, not a Riot ID. {_RIOT_ID_EXAMPLE}",
    "partial_riot_id": f"That is not a whole Riot ID. {_RIOT_ID_EXAMPLE}",
    "number_without_region": "That game number has no region. Put one in front, like EUW {number}.",
    "nth_out_of_range": "The number after a Riot ID counts back from the latest game, from 1 to "
    "{most}: Name#TAG 2 is the game before it.",
    "unknown_site": "That is not a match or profile link from League of Graphs, Mobalytics, "
    f"DeepLoL, OP.GG, U.GG, DPM, LoLCHESS, MetaTFT or tactics.tools. {_EXAMPLES}",
    "link_leads_nowhere": f"That link does not lead to a game or a player. {_EXAMPLES}",
    "opponents_too_long": "That is too long: the limit is {limit:,} characters.",
    "one_to_five_opponents": "Give one to five Riot IDs, like Name#TAG, Other#TAG, "
    "or a multi-search link.",
    "not_a_region": f"That is not a region. Use one of {', '.join(PLATFORMS.values())}.",
    "not_a_patch": "“{text}” is not a patch. Write it like 26.4 or 16.4.",
}
