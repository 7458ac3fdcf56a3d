"""Posts the story of each game that a linked member finishes. It knows nothing of Discord."""
