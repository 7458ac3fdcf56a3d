"""Each final TFT board's chance of a top four."""
