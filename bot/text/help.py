"""/help."""

RIOT_NOTICE = (
    "riftstory isn't endorsed by Riot Games and doesn't reflect the views or opinions of Riot "
    "Games or anyone officially involved in producing or managing Riot Games properties. Riot "
    "Games, and all associated properties are trademarks or registered trademarks of Riot "
    "Games, Inc."
)

TOPICS = {
    "After a game": (
        "`/story` tells how a game was won. Give a Riot ID (`Name#TAG`), a match id or a link.",
        "`/boxscore` says how often each stat line wins.",
        "`/tft` compares a TFT game's final boards, or lists the best traits.",
    ),
    "Your games": (
        "`/link` your Riot ID, and `/story` alone tells your latest game. `/unlink` undoes it.",
        "`/recap` sums up your last twenty, and `/digest` the server's week.",
    ),
    "Before a game": (
        "`/draft` starts a board with your win chance, and what to pick and ban.",
        "`/pick`, `/ban` and `/remove` change it, or press **Follow my client**. `/pick ahri?` "
        "only asks, and `/board` brings it back.",
        "`/pool` and `/roster` say what you play, and `/scout` what the opponents do. Add `team:` "
        "to save a team.",
        "`/live` loads a game in progress.",
    ),
    "The numbers": (
        "`/odds` gives the win chance for a minute and any leads.",
        "`/model` shows how often each model is right.",
    ),
    "For admins": (
        "`/admin setup` has a button for each step: the Riot key, the region and the feed.",
        "`/admin doctor` says how to mend what fails. Type `/admin` to see the rest.",
    ),
}
