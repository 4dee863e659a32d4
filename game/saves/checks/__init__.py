"""Whether what a file says could be a battle. Nothing here depends on a rule that a later version might change."""
