"""The ranked tiers."""

TIERS = (
    "IRON",
    "BRONZE",
    "SILVER",
    "GOLD",
    "PLATINUM",
    "EMERALD",
    "DIAMOND",
    "MASTER",
    "GRANDMASTER",
    "CHALLENGER",
)


def tier_code(tier: str | None) -> int:
    """1 for Iron and upwards from there, or 0 for an unknown tier."""
    return TIERS.index(tier) + 1 if tier in TIERS else 0
