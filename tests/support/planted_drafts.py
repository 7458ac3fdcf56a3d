"""Drafts of the champions that the `advisor` fixture was fitted on."""

from hypothesis import settings
from hypothesis import strategies as st

from models.draft.draft import Draft
from models.league.ranks import TIERS
from tests.support.drafts import DraftWorld

POOLS = DraftWorld(pool_size=6).pools.tolist()
NEWER = 9_999
COMPLETE = Draft(tuple(pool[n] for n in (0, 1) for pool in POOLS))
quickly = settings(max_examples=15)


@st.composite
def drafts(draw):
    order = draw(st.permutations([NEWER, *(champion for pool in POOLS for champion in pool)]))
    slots = tuple(champion if draw(st.booleans()) else None for champion in order[:10])
    bans = tuple(order[10 : 10 + draw(st.integers(0, 6))])
    return Draft(slots, bans=bans, tier=draw(st.sampled_from([None, *TIERS])))


scouting = st.sampled_from([{}, {5: {POOLS[0][0]: 1.0}, 7: {POOLS[0][0]: 0.3, NEWER: 0.2}}])
scouted_drafts = st.builds(Draft.expecting, drafts(), scouting)
