"""A draft in words."""
