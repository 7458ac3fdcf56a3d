"""Finding the game that somebody means, and loading it from the store or from Riot."""
