"""The running program: Riot client, store, services, charts and terminal commands."""
