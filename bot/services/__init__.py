"""What the product does. A service returns plain data for a cog or a command to present."""
