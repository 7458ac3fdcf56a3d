"""Who the champions are, and what people call them."""
