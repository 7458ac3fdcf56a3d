"""The win chance of a state that someone describes, and what if it were otherwise."""
