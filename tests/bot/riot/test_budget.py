import heapq
import itertools

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.riot.budget import Budget, Flight, RateReport, Reading, read_rate_headers
from bot.riot.urgency import BATCH, Priority
from bot.riot.window import Window

delays = st.floats(0, 4)


def learned(limit, seconds, now=0.0, spent=1):
    budget = Budget()
    report = RateReport((Reading(limit, seconds, spent),), served=True)
    budget.settle(Flight(-1, "match", now), report, now)
    return budget


@settings(max_examples=60)
@given(
    st.integers(1, 8),
    st.integers(1, 20),
    st.lists(st.tuples(delays, delays, st.booleans()), min_size=10, max_size=30),
)
def test_no_span_of_arrivals_exceeds_the_limit(limit, seconds, calls):
    """Whatever the delays each way, and whichever replies are lost in a crash."""
    budget, now, arrivals, replies = learned(limit, seconds), 0.0, [0.0], []
    for number, (there, back, lost) in enumerate(calls):
        while True:
            while replies and replies[0][0] <= now:
                replied, flight = heapq.heappop(replies)
                budget.settle(flight, RateReport(), replied)
            budget.advance(now)
            budget = Budget.decode(budget.encode(), now)
            if not (wait := budget.wait("match", Priority.LOOKUP, now)):
                break
            now += max(wait, 0.001)
        flight = Flight(number, "match", now)
        budget.spend(flight, BATCH)
        arrivals.append(now + there)
        if not lost:
            heapq.heappush(replies, (now + there + back, flight))
    arrivals.sort()
    assert all(
        late - early > seconds for early, late in zip(arrivals, arrivals[limit:], strict=False)
    )


@given(st.integers(1, 50_000), st.sampled_from([10, 120]), st.booleans())
def test_allowances_are_ordered_and_never_zero(limit, seconds, active):
    lookup, story, repeat, feed, background, spare = (
        Window(limit, seconds).allowance(each, active) for each in Priority
    )
    assert limit == lookup >= story >= repeat >= feed >= background >= 1
    assert spare == background if active else repeat >= spare >= background


@given(st.integers(1, 30), st.integers(0, 40))
def test_a_later_place_in_the_queue_never_waits_less(limit, spent):
    budget = learned(limit, 10, spent=spent)
    waits = [budget.wait("match", Priority.STORY, 1.0, ahead) for ahead in range(70)]
    assert all(early <= late + 1e-9 for early, late in itertools.pairwise(waits))


def test_own_calls_that_expire_during_a_flight_are_not_mistaken_for_a_strangers():
    budget, flight = learned(100, 120, spent=90), Flight(1, "match", 119.0)
    budget.spend(flight, BATCH)
    budget.advance(122.0)
    budget.settle(flight, RateReport((Reading(100, 120, 91),)), 122.0)
    assert budget.windows["application"][0].used(122.0) == 1


def test_a_clock_set_back_does_not_block_the_route():
    budget = learned(1, 10, now=90_000.0)
    budget.advance(90_000.0)
    assert Budget.decode(budget.encode(), 5.0).wait("match", Priority.LOOKUP, 5.0) == 0


@given(st.text("0123456789:,.-nainf "))
def test_any_header_text_gives_usable_limits(text):
    names = ("X-App-Rate-Limit", "X-App-Rate-Limit-Count", "Retry-After")
    report = read_rate_headers(429, dict.fromkeys(names, text), backoff=1)
    assert all(reading.limit > 0 and reading.seconds > 0 for reading in report.application)
    assert 0 <= report.pause.seconds <= 3600
