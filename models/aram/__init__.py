"""The win chance of an ARAM game, from weights of its own."""
