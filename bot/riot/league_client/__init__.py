"""The League client on a player's own computer. It is only ever read."""
