"""The five friends' fortnight with the bot on day and night, and the calls that it takes."""

from collections import Counter

from tests.support.fortnight import live_a_fortnight


async def fortnight(_inputs):
    calls = Counter(call.endpoint for call in await live_a_fortnight(always_on=True))
    print(f"  Every post and both digests were right. Calls: {dict(calls.most_common())}")
