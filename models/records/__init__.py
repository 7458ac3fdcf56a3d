"""What is kept about a game, and how Riot's documents become it."""
