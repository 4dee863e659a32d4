"""What the player asks of a random battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.ai.levels import DEFAULT_LEVEL as DEFAULT_OPPONENT
from game.generator.ground import EVEN_OBJECTIVES, HEROES, MONSTERS, OBJECTIVES
from game.generator.parties import points_of, usual_points
from game.generator.requests import ANY_BOSS, DEFAULT_LEVEL, LEVELS, Request
from game.generator.tuning import DEFAULT_CHANCE
from game.model.heroes import Member
from game.rules import registry
from game.saves.container import PERSON

EVEN_CHANCE = 50


@dataclass(frozen=True)
class Options:
    """The options of the screen. The seed picks a theme or an objective that is left empty."""

    seed: int
    hotseat: bool = False
    theme: str = ""
    objective: str = ""
    level: int = DEFAULT_LEVEL
    rules: str = registry.DEFAULT
    chance: int = DEFAULT_CHANCE
    """The percentage for solo."""
    opponent: str = field(default=DEFAULT_OPPONENT, compare=False)
    """It is left out of comparisons, since it changes nothing that is generated or measured."""
    warbands: Mapping[str, tuple[Member, ...]] = field(default_factory=dict)

    @property
    def request(self) -> Request:
        return Request(
            seed=self.seed,
            theme=self.theme,
            objective=self.objective,
            boss=ANY_BOSS,
            level=self.level,
            rules=self.rules,
            even=self.hotseat,
        )

    @property
    def target(self) -> float:
        return (EVEN_CHANCE if self.hotseat else self.chance) / 100

    @property
    def objectives(self) -> tuple[str, ...]:
        return EVEN_OBJECTIVES if self.hotseat else OBJECTIVES

    @property
    def controllers(self) -> dict[str, str]:
        return {HEROES: PERSON, MONSTERS: PERSON if self.hotseat else self.opponent}

    def with_hotseat(self, hotseat: bool) -> "Options":
        """Returns a copy without what the other way of playing does not allow."""
        changed = replace(self, hotseat=hotseat)
        objective = self.objective if self.objective in changed.objectives else ""
        warbands = {side: band for side, band in self.warbands.items() if hotseat or side == HEROES}
        return replace(changed, objective=objective, warbands=warbands)

    def with_rules(self, rules: str) -> "Options":
        """Returns a copy with no warbands, since they belong to their rule set."""
        return replace(self, rules=rules, warbands={})

    def with_warband(self, side: str, members: tuple[Member, ...] | None) -> "Options":
        """Returns a copy at the level that is nearest to a side's new warband. None gives the side back to the seed."""
        others = {other: band for other, band in self.warbands.items() if other != side}
        if members is None:
            return replace(self, warbands=others)
        points = points_of(self.rules, members)
        level = min(LEVELS, key=lambda level: abs(usual_points(self.rules, level) - points))
        return replace(self, warbands=others | {side: members}, level=level)
