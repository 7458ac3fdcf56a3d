"""What is said of refitting, restoring and sharing a model."""

from bot.files.weights_file import Carried
from bot.store.refits import RefitOutcome
from bot.text.formats import joined
from bot.text.reasons import explain
from models.errors import Reason
from models.records.plausibility import Flaw

FITTING = "Fitting {model}…"
CHECKING = "Checking the weights…"
TRY_UNIMPORT = "If an import is to blame, riftstory unimport undoes it."
EXPORTED = "{model}: exported, fitted on {games:,} games."
IMPORTED = "{model}: imported, fitted on {games:,} games. riftstory restore {model} undoes it."

_FLAWS = {
    Flaw.PATCH: "a patch that is not out yet",
    Flaw.LENGTH: "an impossible length",
    Flaw.CHAMPIONS: "an impossible champion",
    Flaw.ITEMS: "an impossible item",
    Flaw.STATS: "impossible stats",
    Flaw.RESULT: "a result that the timeline contradicts",
    Flaw.FALLING_TOTALS: "a timeline whose totals fall",
    Flaw.INCOME: "a timeline whose totals leap or stand still",
    Flaw.EVENTS: "a timeline of impossible events",
    Flaw.OTHER_TIMELINE: "a timeline that does not fit the match",
    Flaw.GOLD_AT_15: "impossible gold at 15 minutes",
    Flaw.LEADS: "an impossible lead",
    Flaw.BOARD: "an impossible board",
}


def outcome_line(outcome: RefitOutcome) -> str:
    model, why = outcome.model, explain(outcome.why)
    line = f"{model}: replaced; {why}." if outcome.promoted else f"{model}: kept; {why}."
    return joined(" ", line, _withheld(outcome.withheld), left_out(outcome))


def restored_line(model: str, games: int, withheld: Reason | None) -> str:
    line = f"The {model} model is back to the weights fitted on {games:,} games."
    return joined(" ", line, _withheld(withheld))


def left_out(outcome: RefitOutcome) -> str:
    counts = "; ".join(f"{count:,} for {_FLAWS[flaw]}" for flaw, count in outcome.left_out.items())
    return counts and f"Left out: {counts}."


def carried_line(carried: Carried, done: str) -> str:
    if carried.passed_over:
        return f"{carried.model}: passed over; {explain(carried.passed_over)}."
    return done.format(model=carried.model, games=carried.games)


def _withheld(why: Reason | None) -> str | None:
    return f"It is withheld: on fresh games {explain(why)}. {TRY_UNIMPORT}" if why else None
