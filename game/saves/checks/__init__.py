"""Whether what a file says could be a battle. Nothing here depends on a rule that a later version might change."""

from game.saves.checks.records import check_record

__all__ = ["check_record"]
