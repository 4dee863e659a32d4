"""The hint: what `hard` would do now and why, and the words for any commands."""

from game.ai.hint.planning import Hint, hint
from game.ai.hint.previews import CommandPreview, apply_and_preview, preview_plan
from game.ai.hint.words import describe_commands, describe_plan

__all__ = ["CommandPreview", "Hint", "apply_and_preview", "describe_commands", "describe_plan", "hint", "preview_plan"]
