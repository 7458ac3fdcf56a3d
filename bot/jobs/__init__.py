"""What runs by itself, on one scheduler."""
