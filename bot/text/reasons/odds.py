"""Reasons why a described state cannot be."""

SENTENCES = {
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
