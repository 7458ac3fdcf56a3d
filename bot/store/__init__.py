"""The SQLite database. All SQL lives here."""
