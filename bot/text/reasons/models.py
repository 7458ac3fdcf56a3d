"""Reasons about models, their gates and refits."""

SENTENCES = {
    # What a format 1 database or weights file holds is already in words.
    "verbatim": "{text}",
    # How a model was graded.
    "five_folds": "five folds split by game",
    "one_fold": "a fifth of the games held out",
    "new_games_held_out": "{games:,} new games held out",
    # How it failed its gate.
    "no_better_than_guessing": "it does no better than always guessing the usual win rate",
    "too_little_skill": "it removes {skill:.1%} of the error of always guessing the usual win "
    "rate, and must remove {least:.0%}",
    "miscalibrated": "its chances are off by {points:.1f} points on average, and must be within "
    "{most:.0f}",
    # How a refit went.
    "too_few_new_games": "{games:,} new games are too few to judge a refit; it takes about "
    "{enough:,}",
    "candidate_failed_gate": "the candidate failed its gate: {failure:reason}",
    "candidate_no_better": "the candidate was no better: {comparison:reason}",
    "losses_compared": "log loss {ours:.4f} against the current {theirs:.4f}, on {method:reason}",
    "loss_measured": "log loss {loss:.4f} on {method:reason}",
    # Errors.
    "too_few_to_fit": "The {model:model} model has {games} games to be graded on and needs at "
    "least {least}. Import or collect more.",
    "failed_gate": "The {model:model} model failed its gate: {failure:reason}.",
    "model_withheld": "The answer is withheld, because the model is not accurate enough just now: "
    "on games it had not seen, {failure:reason}. It returns when a refit passes.",
    "already_shipped": "The {name} model is already the shipped one.",
    "refit_running": "A refit is running. Try again when it ends.",
}
