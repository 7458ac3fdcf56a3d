"""What the model says of a draft: its chance, why, and what to pick or ban next."""
