"""Reasons why a TFT game or set cannot be judged."""

_TRY = " Try a ranked or normal TFT game."

SENTENCES = {
    "tft_double_up": "This is a Double Up game: partners share their health and their place, so "
    "one board cannot explain a top four." + _TRY,
    "tft_hyper_roll": "This is a Hyper Roll game: its gold and levels follow other rules." + _TRY,
    "tft_other_mode": "This TFT mode (queue {queue}) has rules of its own." + _TRY,
    "tft_not_eight": "Riot's record of this game does not place eight players." + _TRY,
    "tft_no_units": "Riot's record of this game has no units on any board. Try another game.",
    "tft_set_unlearned": "The bot has learned from too few set {number} matches to compare its "
    "traits. They appear with the first refit after a few hundred have been collected or imported.",
}
