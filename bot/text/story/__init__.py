"""A game told in words: the headline, the moments and who made the difference."""
