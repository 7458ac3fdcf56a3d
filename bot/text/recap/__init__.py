"""A recap's words: frank for its player alone, praise for a channel, and a team's."""
