"""The default rule set: a d20 against a defense, three actions a turn, and powers."""

from game.rules.d20.rule_set import D20
from game.rules.protocol import RuleSet

RULES: RuleSet = D20()
