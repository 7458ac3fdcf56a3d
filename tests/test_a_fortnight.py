import logging

from tests.support.fortnight import live_a_fortnight


async def test_five_friends_get_the_right_posts_lp_and_two_digests(caplog):
    await live_a_fortnight(always_on=False)
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
