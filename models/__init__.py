"""Numbers only: no network, database, chart or Discord."""
