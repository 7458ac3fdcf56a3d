"""A game's facts: its plays, how it ended, and each player's part."""
