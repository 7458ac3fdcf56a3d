"""Gathers recent ranked games from Riot, for the models to learn from."""
