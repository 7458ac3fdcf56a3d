"""Carries champion select from a player's computer to a board, through a channel webhook."""
