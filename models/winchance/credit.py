"""Who earned the win chance. Only gains are counted: nobody is charged for a loss."""

from collections import defaultdict

from models.winchance.plays import Course

_LAST_HIT_SHARES = 2  # against one for each helper


def credit_by_slot(course: Course) -> dict[int, float]:
    """Each play's swing, shared among the gaining side's takedowns by how far each moved it."""
    credit: dict[int, float] = defaultdict(float)
    for play in course.plays:
        jumps = [
            (event, abs(course.at(event.ms) - course.at(event.ms - 1)))
            for event in play.events
            if event.side == play.gainer and event.takers
        ]
        total = sum(jump for _, jump in jumps)
        for event, jump in jumps if total else ():
            shares = {slot: _LAST_HIT_SHARES if slot == event.actor else 1 for slot in event.takers}
            for slot, share in shares.items():
                credit[slot] += play.size * jump / total * share / sum(shares.values())
    return dict(credit)
