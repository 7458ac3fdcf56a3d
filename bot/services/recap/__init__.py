"""What a run of games has in common."""
