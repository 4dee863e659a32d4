"""What an author writes in a content file, as far as all rule sets share it."""
