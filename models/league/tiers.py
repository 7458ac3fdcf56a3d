"""The ranked tiers."""

DIVIDED_TIERS = ("IRON", "BRONZE", "SILVER", "GOLD", "PLATINUM", "EMERALD", "DIAMOND")
APEX_TIERS = ("MASTER", "GRANDMASTER", "CHALLENGER")  # these have no divisions
TIERS = DIVIDED_TIERS + APEX_TIERS


def tier_code(tier: str | None) -> int:
    """1 for Iron and upwards from there, or 0 for an unknown tier."""
    return TIERS.index(tier) + 1 if tier in TIERS else 0
