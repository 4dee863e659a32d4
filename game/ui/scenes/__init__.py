"""The screens round the battle."""
