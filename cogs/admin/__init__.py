"""/admin and its subcommands."""
