"""The screens that keep battles and take them up again."""
