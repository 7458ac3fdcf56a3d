import pytest

from models.draft.advice.advisor import Advisor
from models.draft.model.recipe import DraftRecipe
from tests.support.drafts import DraftWorld


@pytest.fixture(scope="session")
def recipe():
    return DraftRecipe({}.__getitem__)


@pytest.fixture(scope="session")
def world():
    return DraftWorld(pool_size=6)


@pytest.fixture(scope="session")
def weights(recipe, world):
    sample = DraftWorld(pool_size=6).sample(30_000)
    sample["gold15"][2000:] = 0
    return recipe.fit(sample, None)


@pytest.fixture(scope="session")
def advisor(weights):
    return Advisor(weights)
