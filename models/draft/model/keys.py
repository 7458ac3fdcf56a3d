"""How the model reads a game: as a line of keys, which index its tables."""

from models.league.roles import BOTTOM, JUNGLE, MIDDLE, SUPPORT, TOP
from models.league.sides import SLOTS, TEAM_SIZE, opposite

# A game's keys: the ten slots, then these. CONSTANT is always 0, for tables with a single row.
PATCH, TIER, LENGTH, CONSTANT = range(len(SLOTS), len(SLOTS) + 4)
UNKNOWN = 0  # the index, and the id, of an empty slot or a champion that was never counted
SIGNS = (1,) * TEAM_SIZE + (-1,) * TEAM_SIZE  # by slot: everything is counted for blue

LENGTHS = ("0-25", "25-30", "30-35", "35+")
LENGTH_EDGES_S = (25 * 60, 30 * 60, 35 * 60)

DUOS = ((BOTTOM, SUPPORT), (JUNGLE, MIDDLE), (JUNGLE, TOP))
# The pairs of slots that are counted, a layer each: a lane or a duo, from blue and then from red.
PAIRS = (
    *(((role, opposite(role)), (opposite(role), role)) for role in range(TEAM_SIZE)),
    *(((a, b), (opposite(a), opposite(b))) for a, b in DUOS),
)
