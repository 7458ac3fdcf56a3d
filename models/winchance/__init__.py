"""Each side's chance of winning as a game goes on, and the moments that moved it."""
