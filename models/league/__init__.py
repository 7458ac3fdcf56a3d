"""The game's vocabulary: sides, roles, tiers, patches, platforms, modes and champions."""
