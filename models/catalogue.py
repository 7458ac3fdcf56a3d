"""Every model, in the order of fitting: a model may start from one listed before it."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from models.learning.recipe import Recipe

# By import path, so that naming the models costs no start-up time.
RECIPES = {
    "draft": "models.draft.model.recipe:DraftRecipe",
    "pro": "models.draft.model.pro:ProRecipe",
    "winchance": "models.winchance.recipe:WinChanceRecipe",
    "aram": "models.aram.recipe:AramRecipe",
    "boxscore": "models.boxscore.recipe:BoxScoreRecipe",
    "tft": "models.tft.recipe:TftRecipe",
}


def recipe_type(name: str) -> "type[Recipe]":
    return resolve_name(RECIPES[name])
