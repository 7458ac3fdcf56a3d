"""The words of /odds and `riftstory odds`."""

from bot.text.formats import LEAD_LABELS, clock_time, listed, percent, points, side_name, signed
from bot.text.markdown import safe
from models.winchance.leads import STEPS
from models.winchance.odds import LeadTerm, Odds

USAGE = "Give either --minute with any leads, or --from TABLE alone."
BOUNDARY = "The 50% boundary"
RESET = "Reset"
HOLDERS = {1: "ours", 0: "nobody's", -1: "theirs"}  # by the lead in a buff or a monster
# A step to them, and a step to us.
NUDGES = {
    "gold": ("−1k gold", "+1k gold"),
    "kills": ("− kill", "+ kill"),
    "towers": ("− tower", "+ tower"),
    "dragons": ("− dragon", "+ dragon"),
    "baron": ("Their Baron", "Our Baron"),
    "elder": ("Their Elder", "Our Elder"),
}

_IN_THOUSANDS = {"gold", "xp", "momentum"}
_LEAST_SHOWN = 0.04


def title(odds: Odds, ms: int) -> str:
    return f"{percent(odds.chance)} to win at {clock_time(ms)}, as {side_name(odds.side)}"


def description(odds: Odds, unnudged: Odds) -> str:
    lines = ["```", *_working(odds), "```", "The chance is 1 / (1 + e^−z)."]
    if odds is not unnudged:
        change, before = points(odds.chance - unnudged.chance), percent(unnudged.chance)
        lines.insert(0, f"**{change}** from {before}, with the gold your changes would pay.")
    return "\n".join(lines + [safe(note, 400) for note in _notes(odds)])


def alt_text(odds: Odds) -> str:
    return (
        f"The S-curve of win chance, with a dot at z = {odds.z:+.2f}, {percent(odds.chance)}."
        " It crosses 50% at z = 0."
    )


def dot_label(z: float, chance: float) -> str:
    return f"{percent(chance)} at z = {signed(z, '.2f')}"


def for_terminal(odds: Odds) -> str:
    opening = f"Blue's win chance at {clock_time(odds.minute * 60_000)} is {odds.chance:.1%}."
    return "\n".join([opening, "", *_working(odds), "", *_notes(odds)])


def _working(odds: Odds) -> list[str]:
    """Lay the sum out in lines of equal width that fit a phone. A ~ marks what is assumed."""
    shown = sorted(filter(_is_notable, odds.terms), key=lambda t: (t.assumed, -abs(t.z)))
    lines = [f"{'':13}{'lead':>7}{'weight':>8}{'z':>6}"]
    for term in shown:
        scale, unit = (1000, " (k)") if term.lead in _IN_THOUSANDS else (1, "")
        value = f"{'~' * term.assumed}{term.value / scale:+.2f}".rstrip("0").rstrip(".")
        label = f"{LEAD_LABELS[term.lead]}{unit}"
        lines.append(
            f"{label}{value:>{21 - len(label)}} ×{term.weight * scale:5.3f}{term.z + 0:+6.2f}"
        )
    rest = odds.z - odds.bias - sum(term.z for term in shown)
    sums = {"The rest": rest} if abs(rest) >= 0.005 else {}
    sums |= {f"Bias ({side_name(odds.side)} side)": odds.bias, "z": odds.z}
    return lines + [f"{label:28}{z:+6.2f}" for label, z in sums.items()]


def _notes(odds: Odds) -> list[str]:
    """List what a reader needs to follow the working."""
    notes = []
    if any(term.assumed and term.z for term in odds.terms):
        notes.append("Leads marked ~ were not given, so they are what is typical for the rest.")
    weightless = [LEAD_LABELS[t.lead] for t in odds.terms if _is_notable(t) and not t.weight]
    if weightless:
        notes.append(
            f"{listed(weightless)}: counted only through the gold, experience and buff "
            "holders that come with it, so the weight is 0."
        )
    return notes


def _is_notable(term: LeadTerm) -> bool:
    stated = term.value != 0 and not term.assumed and term.lead in STEPS
    return stated or abs(term.z) >= _LEAST_SHOWN
