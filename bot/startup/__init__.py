"""Puts the program together, signs in to Discord, and stops cleanly."""
