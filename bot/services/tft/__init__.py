"""TFT after the game: finding a match, reviewing its boards, and the set's traits."""
