"""What is configured, stored and wrong."""
