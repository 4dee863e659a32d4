"""Questions about a battle. They take a `WorldView`, and change nothing."""
