"""What people type: references, Riot IDs, champion lists and leads."""
