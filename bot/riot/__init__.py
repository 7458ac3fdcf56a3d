"""Riot's API, within its rate limits."""
