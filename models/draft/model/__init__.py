"""The fitted model: what it counts and reads, and how it is fitted and graded."""
