"""The words for what is particular to each model's card: blind spots, labels and tables."""

from typing import TypeVar

from bot.text.formats import LEAD_LABELS, ROLE_NAMES
from bot.text.tables import Table
from models.league.sides import ROLES
from models.learning.card import OURS, OVERALL, Figures
from models.winchance.leads import WORTH_MINUTES

T = TypeVar("T")

BLIND_SPOTS = {
    "draft": (
        "Who is playing, and how well they know their champions.",
        "Runes, summoner spells, builds and lane swaps.",
        "A balance change, until games from its patch are in.",
    ),
    "pro": (
        "Which teams are playing: a champion that strong teams favour looks strong.",
        "Pick order, and what a Fearless series has used up.",
        "A balance change, until games from its patch are in.",
    ),
    "winchance": (
        "Items, health, cooldowns, vision and where everyone stands",
        "Farm between one minute mark and the next",
        "The players' skill, and anyone who has left",
    ),
    "aram": (
        "The champions, so a team that scales is underrated while it is behind",
        "Items, health, relics and where everyone stands",
        "Towers after the first, inhibitors and death timers are learned from timelines only",
    ),
    "boxscore": (
        "It describes a finished game: winning makes good stats as much as the reverse.",
        "The champion, the other nine players, and all that leaves no stat, such as a good engage.",
        "After 35 minutes, winners' and losers' lines look much alike.",
    ),
    "tft": (
        "It sees final boards: players who last longer have had longer to build theirs.",
        "Positioning, augments, health, gold in the bank, and units sold just before the end.",
        "A new set's own units and traits, until enough of its matches are collected.",
    ),
}

_ONE_MORE = {
    "gold": "1,000 gold",
    "xp": "1,000 experience",
    "levels": "A level",
    "kills": "A kill",
    "towers": "A tower",
    "inhibitors": "An inhibitor",
    "dragons": "A dragon",
    "grubs": "A Voidgrub",
}
_LABELS = {
    "verbatim": "{}",
    OURS: "riftstory",
    OVERALL: "Overall",
    "test_fold": "Test fold",
    "year": "{} games",
    # Drafts
    "solo_model": "Solo queue model",
    "pro_alone": "Pro games alone",
    "champion_in_role": "Champion in role",
    "champion_strength": "Champion strength",
    "lane_matchups": "Lane matchups",
    "duos": "Duos",
    "rank": "Rank",
    "counters": "Counters across the map",
    "make_up": "Team make-up",
    "percent": "{}%",
    "length": "{}",
    "all_lengths": "All",
    **{f"lane_{role}": name for role, name in zip(ROLES, ROLE_NAMES, strict=True)},
    "all_lanes": "all lanes",
    "after_patch": "After {}",
    # Win chance
    "reference": "Reference recipe",
    "gold_alone": "Gold alone",
    "state_tables": "State tables",
    "slope": "Slope",
    "movement": "Movement",
    "minutes": "{} min",
    "late_fight": "After a late fight",
    **LEAD_LABELS,
    **{f"one_more_{lead}": words for lead, words in (LEAD_LABELS | _ONE_MORE).items()},
    # ARAM
    "timelines": "Whole timelines",
    "first_tower": "First tower",
    # Box score
    **dict(zip(ROLES, ("Top", "Jungle", "Middle", "Bottom", "Utility"), strict=True)),
    "deaths": "Deaths",
    "assists": "Assists",
    "creeps": "Creeps",
    "wards_placed": "Wards placed",
    "wards_killed": "Wards killed",
    "damage": "Damage",
    "totals_alone": "Eight totals",
    "under_25": "Under 25 minutes",
    "25_to_35": "25 to 35 minutes",
    "from_35": "35 minutes on",
    # TFT
    "level": "Level",
    "units": "Units",
    "items": "Items",
    "traits": "Traits",
    "set": "Set {}",
    "trait_counts": "Trait-count logistic",
    "naive_bayes": "Naive Bayes",
    "board_size": "Board size alone",
}

# By kind: the title, each column's heading and format, and the note.
_TABLES = {
    "by_confidence": (
        "Accuracy by confidence",
        {"Favourite's chance": "", "Games": ",.0f", "Said": ".1%", "Won": ".1%"},
        "",
    ),
    "by_length": (
        "Log loss by game length",
        {"Minutes": "", "Games": ",.0f", "Overall chance": ".4f", "Chance for that length": ".4f"},
        "",
    ),
    "gold_gap": (
        "Gold gap at 15 minutes",
        {"Lane": "", "Variance explained": ".1%"},
        "On {games:,} games.",
    ),
    "by_time": (
        "Split by time",
        {"Patches": "", "Games": ",.0f", "Called": ".1%", "Log loss": ".4f", "Base rate's": ".4f"},
        "Fitted on the {games:,} earlier games.",
    ),
    "worth": (
        "What one more is worth",
        {"Points of win chance": ""} | {f"{minute} min": "+.1f" for minute in WORTH_MINUTES},
        "From an even game in the newest season, with the gold and experience that it pays. "
        "Blank where it cannot occur.",
    ),
    "swings": (
        "Are swings true to size?",
        {"Measure": "", "Held out": ".3f", "Ideal": ".2f"},
        "Slope: what followed each step of over five points, against the step. "
        "Movement: a game's squared steps summed, with the last jump to the result.",
    ),
    "unseen_set": (
        "A set never seen",
        {"Set": "", "Called": ".1%", "Brier": ".4f", "AUC": ".3f", "Calibration error": ".1%"},
        "Each is graded with weights fitted on the other sets alone.",
    ),
}


def label(stored: str) -> str:
    """Put a card's label in words. One that only another version knows is shown as it is."""
    code, _, fact = stored.partition(":")
    return _LABELS[code].format(fact) if code in _LABELS else stored


def labelled(by_label: dict[str, T]) -> dict[str, T]:
    return {label(stored): value for stored, value in by_label.items()}


def table_of(figures: Figures) -> Table:
    title, columns, note = _TABLES[figures.kind]
    rows = [[label(str(name)), *cells] for name, *cells in figures.rows]
    return Table(title, [*columns], rows, [*columns.values()], note.format(games=figures.games))
