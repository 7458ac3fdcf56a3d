"""Tries everything that the bot depends on, and says what it found."""
