"""/story and its buttons."""
