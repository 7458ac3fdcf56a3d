"""How much a finished stat line looks like a win."""
