"""What every call to Riot, Data Dragon or Discord shares: why it failed, and its record."""
