import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.riot.errors import ShareSpentError
from bot.riot.urgency import FEED, INTERACTIVE_LOOKUP, INTERACTIVE_STORY
from bot.riot.window import RECAP_CALLS, STORY_CALLS, Shares, Window
from bot.runtime.asker import asking_member
from tests.support.riot_rig import MATCH
from tests.support.riot_server import PRODUCTION


async def asked_by(member, api, count, urgency=INTERACTIVE_STORY):
    asking_member.set(member)
    calls = (api.match(MATCH, urgency) for _ in range(count))
    return await asyncio.gather(*calls, return_exceptions=True)


def served(outcomes):
    return sum(isinstance(outcome, bytes) for outcome in outcomes)


async def test_a_flood_from_one_member_leaves_room_for_another_queued_behind_it(rig, api):
    flood, other = await rig.run(asyncio.gather(asked_by(1, api, 300), asked_by(2, api, 30)))
    assert (served(flood), served(other)) == (60, 25)
    assert isinstance(flood[-1], ShareSpentError)


@pytest.mark.parametrize("urgency", [INTERACTIVE_STORY, INTERACTIVE_LOOKUP])
async def test_a_second_member_gets_a_story_after_the_feed_and_one_member(rig, api, urgency):
    feed = asyncio.create_task(asked_by(None, api, 100, FEED))
    await rig.clock.run_for(20)
    flood = await rig.run(asked_by(1, api, 100, urgency))
    assert served(flood) == RECAP_CALLS
    assert all(isinstance(each, bytes | ShareSpentError) for each in flood)
    began = rig.clock.now()
    assert served(await rig.run(asked_by(2, api, STORY_CALLS))) == STORY_CALLS
    assert rig.clock.now() - began < 2
    feed.cancel()


async def test_the_share_is_back_when_the_message_said_however_often_they_ask(rig, api):
    await rig.run(asked_by(1, api, 60))
    for _ in range(3):
        await rig.clock.run_for(30)
        (refusal,) = await rig.run(asked_by(1, api, 1))
    assert 25 < refusal.wait_seconds <= 30
    await rig.clock.run_for(refusal.wait_seconds)
    assert served(await rig.run(asked_by(1, api, 1))) == 1


async def test_a_production_key_is_barely_restricted(rig, api):
    rig.server.app_limits = PRODUCTION
    assert served(await rig.run(asked_by(1, api, 400))) == 400


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(0, 40)), max_size=80))
def test_a_member_waits_exactly_when_their_share_is_spent(asks):
    shares, limits, now, sent = Shares(), [Window(2, 1), Window(5, 120)], 0, []
    for member, gap in asks:
        shares.advance(limits, now := now + gap)
        recent = sum(who == member and now - at < 120 for who, at in sent)
        assert bool(shares.wait(member, 0, now)) == (recent == 3)
        if recent < 3:
            shares.spend(member, now)
            sent.append((member, now))
    shares.advance(limits, now + 120)
    assert not shares._sent
