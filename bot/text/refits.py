"""What is said of refitting and restoring a model."""

from bot.store.refits import RefitOutcome
from bot.text.reasons import explain

FITTING = "Fitting {model}…"
RESTORED_LINE = "{model}: back to the weights fitted on {games:,} games."
RESTORED = "The {model} model is back to the weights fitted on {games:,} games."


def outcome_line(outcome: RefitOutcome) -> str:
    line = f"{outcome.model}: {'replaced' if outcome.promoted else 'kept'}; {explain(outcome.why)}."
    if outcome.withheld:
        line += f" It is withheld: on fresh games {explain(outcome.withheld)}."
    return line
