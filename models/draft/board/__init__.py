"""A draft in a channel: what is stored, what it shows, and how it follows a League client."""
