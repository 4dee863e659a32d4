"""The three computer players."""
