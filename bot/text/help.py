"""/help."""

RIOT_NOTICE = (
    "riftstory isn't endorsed by Riot Games and doesn't reflect the views or opinions of Riot "
    "Games or anyone officially involved in producing or managing Riot Games properties. Riot "
    "Games, and all associated properties are trademarks or registered trademarks of Riot "
    "Games, Inc."
)

TOPICS = {
    "After a game": (
        "`/story` draws a game's win chance and tells the three moments that decided it. Give a "
        "Riot ID (`Name#TAG`), a match id, or a League of Graphs, Mobalytics, DeepLoL or OP.GG "
        "link.",
        "`/boxscore` says how often each player's stat line wins. `/tft` compares a TFT game's "
        "final boards, or on its own lists the set's best traits.",
    ),
    "Your games": (
        "`/link` your Riot ID once: `/story` alone then tells your latest game, `/recap` sums up "
        "your last twenty, and the server's feed posts each new one. `/unlink` erases you.",
        "`/digest` shows the server's week: wins, LP climbed and the best plays.",
    ),
    "Before a game": (
        "`/draft` starts a board with the win chance, picks and bans. Add to it with `/pick` and "
        "`/ban`, or tap a suggestion. `/pick ahri?` only asks. `/board` brings the board back, "
        "and `/remove` takes a champion off. **Follow my client** saves the typing.",
        "`/pool` and `/roster` limit suggestions to what you play, `/scout` tells the board what "
        "the opponents play, and `/live` loads a game in progress.",
        "Add `team:` to `/pool`, `/roster` or `/scout` to save your own team or a rival's.",
    ),
    "The numbers": (
        "`/odds` gives the win chance for a minute and any leads, and shows its working. `/model` "
        "shows how good each model is.",
    ),
    "For admins": (
        "`/admin setup` shows what is left to set up, with a button for each step.",
        "`/admin key` takes the Riot API key, `/admin region` sets this server's region, and "
        "`/admin channels` limits where answers are public.",
        "`/admin servers` lets the bot's owner choose which servers may use the key.",
        "`/admin feed` picks the feed's channel and queues, `/admin digest` the weekly digest's "
        "time, and `/admin unlink` removes a link.",
        "`/admin status` shows what needs attention, `/admin collector` switches the gathering of "
        "games, and `/admin restore` undoes a model's last refit.",
        "`/admin doctor` tries everything, and says how to mend what fails.",
    ),
}
