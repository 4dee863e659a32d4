"""The rule sets by name."""

from importlib import import_module

from game.model.words import choose
from game.rules.protocol import RuleSet

NAMES = ("d20", "glance", "percentile")
DEFAULT = NAMES[0]


def rule_set(name: str) -> RuleSet:
    """Returns the `RULES` of the package of that name."""
    rules: RuleSet = import_module(f"game.rules.{choose(name, NAMES, 'rule set')}").RULES
    return rules
