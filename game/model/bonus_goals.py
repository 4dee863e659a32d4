"""A map's bonus goal: something more than winning, which changes no rule."""

from typing import Literal

from game.model.fields import Frozen, Round, SideName
from game.model.phrases import capital

GoalKind = Literal[
    "win_by_round",
    "nobody_down",
    "stays_up",
    "nobody_bloodied",
    "never_bloodied",
    "no_daily",
    "no_healing",
    "no_provoking",
    "down_first",
    "down_named",
    "down_enemies",
    "down_in_one_turn",
    "down_with_props",
    "push_into_hazard",
    "push_over_edge",
]
WORDING: dict[GoalKind, str] = {
    "win_by_round": "win by round {count}",
    "nobody_down": "nobody goes down",
    "stays_up": "{name} stays up",
    "nobody_bloodied": "nobody is bloodied",
    "never_bloodied": "{name} is never bloodied",
    "no_daily": "use no daily power",
    "no_healing": "use no healing",
    "no_provoking": "provoke no opportunity attack",
    "down_in_one_turn": "down {enemies} in one turn",
    "down_with_props": "down {enemies} with props",
    "down_enemies": "down {enemies}",
    "down_first": "down {name} first",
    "down_named": "down {name}",
    "push_into_hazard": "push {enemies} into a hazard",
    "push_over_edge": "push {enemies} over an edge",
}
"""How a map writes each goal, and how a player reads it. Of two that fit a text, the earlier is meant."""


class BonusGoal(Frozen):
    """It is met only in a battle that its side wins."""

    kind: GoalKind
    side: SideName
    count: Round = 0
    name: str = ""
    """The creature that it is about, by its exact name."""

    @property
    def text(self) -> str:
        enemies = "an enemy" if self.count == 1 else f"{self.count} enemies"
        return capital(WORDING[self.kind].format(count=self.count, enemies=enemies, name=self.name))
