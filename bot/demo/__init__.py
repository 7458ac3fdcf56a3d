"""Made-up games in Riot's shape, for the demo and for tests."""
