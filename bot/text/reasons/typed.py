"""Reasons about what people type."""

from models.league.platforms import PLATFORMS

_RIOT_ID_EXAMPLE = "Write it as Name#TAG, like Hide on bush#KR1."
_EXAMPLES = "Try a match id like EUW1_7858694222, or a Riot ID like Name#TAG."

SENTENCES = {
    "not_a_reference": f"That is not a match id, a link or a Riot ID. {_EXAMPLES}",
    "reference_too_long": "That is too long: the limit is {limit} characters. " + _EXAMPLES,
    "game_not_riot_id": f"That is a game, not a Riot ID. {_RIOT_ID_EXAMPLE}",
    "partial_riot_id": f"That is not a whole Riot ID. {_RIOT_ID_EXAMPLE}",
    "partial_entry": "“{text}” is not a whole Riot ID. " + _RIOT_ID_EXAMPLE,
    "number_without_region": "That game number has no region. Put one in front, like EUW {number}.",
    "nth_out_of_range": "The number after a Riot ID counts back from the latest game, from 1 to "
    "{most}: Name#TAG 2 is the game before it.",
    "unknown_site": "That is not a match or profile link from League of Graphs, Mobalytics, "
    f"DeepLoL, OP.GG, U.GG, DPM, LoLCHESS, MetaTFT or tactics.tools. {_EXAMPLES}",
    "link_leads_nowhere": f"That link does not lead to a game or a player. {_EXAMPLES}",
    "opponents_too_long": "That is too long: the limit is {limit:,} characters.",
    "one_to_five_opponents": "Give one to five Riot IDs, like Name#TAG, Other#TAG, "
    "or a multi-search link.",
    "link_not_players": "The bot cannot read players from that link. It reads a multi-search link "
    "from OP.GG, U.GG or Porofessor, a profile link, or Riot IDs like Name#TAG, Other#TAG.",
    "not_a_region": f"That is not a region. Use one of {', '.join(PLATFORMS.values())}.",
    "not_a_patch": "“{text}” is not a patch. Write it like 26.4 or 16.4.",
    # A state described to /odds
    "not_a_minute": "“{text}” is not a time in a game. Write it like 24 or 24:30.",
    "not_a_lead": "“{text}” is not a lead. Write it like 2500, 2.5k or -3k.",
    "tiny_gold_lead": "A lead of {gold:g} gold is next to nothing. For thousands, write {gold:g}k.",
    "lead_not_in_season": "{lead:lead} is not in that season. Leave it out, or name the patch.",
    "lead_too_early": "{lead:lead} cannot be had by {ms:clock}: not before minute {first}. Give a "
    "later minute, or leave it out.",
    "lead_too_large": "{lead:lead}: a lead of {size:,.10g} is impossible at {ms:clock}. It can be "
    "at most {most:,.0f} by then.",
    "soul_without_drakes": "Soul comes with a fourth drake, so its side leads in dragons.",
    "drakes_without_soul": "A side with four drakes has the soul. Leave soul out.",
    "inhibitors_without_towers": "Each inhibitor takes three towers, so those two leads cannot "
    "both be.",
}
