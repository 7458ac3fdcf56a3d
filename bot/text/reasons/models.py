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
    "too_few_new_games": "{games:,} new {games:game is|games are} too few to judge a refit; it "
    "takes {enough:,}",
    "uneven_new_games": "too few of the new games can be held out, or fitted on: {held_out:,} and "
    "{others:,}, where it takes {least:,} of each",
    "shipped_better": "the shipped weights took over, with log loss {ours:.4f} against "
    "{theirs:.4f} on games that neither had seen",
    "took_in_solo_weights": "it took in what the solo queue model has learned",
    "candidate_worse": "the candidate was worse at {part:reason}",
    "judged_afresh": "it was judged afresh",
    "back_in_use": "it was judged afresh, and is back in use",
    "weights_imported": "the weights were imported",
    "candidate_failed_gate": "the candidate failed its gate: {failure:reason}",
    "candidate_no_better": "the candidate was no better: {comparison:reason}",
    "losses_compared": "log loss {ours:.4f} against the current {theirs:.4f}, on {method:reason}",
    "loss_measured": "log loss {loss:.4f} on {method:reason}",
    # What one model does worse than another.
    "at_chances": "its chances",
    "at_newest_patch": "its chances on the newest patch",
    "at_games_from_riot": "the games that came from Riot, so check what was imported",
    "at_gold_alone": "the odds from a gold lead alone",
    "at_objectives_alone": "the odds from kills, towers and drakes alone",
    "at_late_fights": "the odds after late fights",
    "at_by_length": "the chances by game length",
    "at_gold15": "gold at 15 minutes",
    "at_traits": "the champions' traits",
    "at_usual_lines": "each role's usual stat line",
    "at_trait_standings": "the traits' standings",
    # Where collected games and the rules table differ.
    "seen_too_early": "{lead:lead} before {minute}:00, in {games:,} games",
    "seen_too_large": "{lead:lead} past the known limit, in {games:,} games",
    "seen_new_monster": "an unknown monster, in {games:,} games",
    "seen_new_building": "an unknown building, in {games:,} games",
    "pays_more": "each {taken} pays about {gold:,} gold more",
    "pays_less": "each {taken} pays about {gold:,} gold less",
    # Errors.
    "refit_crashed": "The {model:model} model could not be refitted ({kind}), and is unchanged. "
    "The log has the details.",
    "too_few_to_fit": "The {model:model} model has {games} games to be graded on and needs at "
    "least {least}. Import or collect more.",
    "failed_gate": "The {model:model} model failed its gate: {failure:reason}.",
    "model_withheld": "The answer is withheld, because the model is not accurate enough just now: "
    "on games it had not seen, {failure:reason}. It returns when a refit passes.",
    "already_shipped": "The {name} model is already the shipped one.",
    "refit_running": "A refit is running. Try again when it ends.",
    "weights_file_exists": "{path} already exists, and is not a weights file. Choose another name.",
    "weights_too_large": "The file holds more than {mb} MB, far more than riftstory's weights.",
    "not_a_weights_file": "The file is damaged, or was not made by riftstory weights export.",
    "weights_too_new": "The file was made by a newer riftstory. Upgrade this one first.",
    "all_withheld": "Every model is withheld, so there is nothing to export.",
    "weights_refused": "Nothing was imported, because of the {model:model} model: {cause:reason}.",
    "weights_unusable": "its weights are damaged, or do not fit this version",
    "weights_unlike_shipped": "its answers for example games are nothing like the shipped model's",
    "weights_fail_card": "by its own report card, {failure:reason}",
    "weights_fail_here": "on the games stored here, {failure:reason}",
    # Why a model was not exported or imported.
    "is_withheld": "it is withheld, because {failure:reason}",
    "already_in_use": "the same weights are in use",
    "worse_here": "on the games stored here, it is worse than the one in use at {part:reason}",
}
