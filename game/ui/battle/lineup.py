"""What the player settles before a battle: the map, the rules, who fields what, and who runs each side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from msgspec import structs

from game.content.maps import LoadedMap
from game.model.bonus_goals import BonusGoal
from game.model.heroes import Member
from game.model.scenario import Scenario
from game.saves.container import PERSON


@dataclass(frozen=True)
class Lineup:
    """A map with the player's choices. The `with_` methods return a changed copy, and may raise BadInput."""

    loaded: LoadedMap
    default_controller: str
    """Controls every side that `chosen` leaves out."""
    chosen: Mapping[str, str] = field(default_factory=dict)
    warbands: Mapping[str, tuple[Member, ...]] = field(default_factory=dict)
    side_count: int | None = None

    @classmethod
    def solo(cls, loaded: LoadedMap, level: str, side: str | None = None) -> "Lineup":
        """Returns a lineup with a person on one side, by default the first, against the computer."""
        return cls(loaded, level, dict.fromkeys([side] if side else loaded.sides[:1], PERSON))

    @classmethod
    def hotseat(cls, loaded: LoadedMap) -> "Lineup":
        return cls(loaded, PERSON)

    @property
    def controllers(self) -> dict[str, str]:
        return {side: self.chosen.get(side, self.default_controller) for side in self.loaded.sides}

    @property
    def as_drawn(self) -> bool:
        """Whether the forces and the rules are the map's own."""
        return self._maps_own_rules and not self.warbands and not self.side_count

    @property
    def _maps_own_rules(self) -> bool:
        return self.loaded.rules == self.loaded.parsed.rules

    @property
    def bonus_goal(self) -> BonusGoal | None:
        """The map's bonus goal, unless it is for a side that the computer plays against a person."""
        goal, players = self.loaded.scenario and self.loaded.scenario.bonus_goal, self.controllers
        return goal if goal and (players[goal.side] == PERSON or PERSON not in players.values()) else None

    def scenario(self) -> Scenario:
        """Returns the battle to fight. Raises BadInput if the map cannot be played."""
        scenario = self.loaded.playable()
        return scenario if scenario.bonus_goal == self.bonus_goal else structs.replace(scenario, bonus_goal=None)

    def members(self, side: str) -> tuple[Member, ...]:
        """Returns the warband that the player chose for a side, or else its creatures that start in view."""
        return self.warbands.get(side) or tuple(setup.kind for setup in self.loaded.units if setup.side == side)

    def points(self, side: str) -> int:
        return self.loaded.catalog.points(self.members(side))

    def with_controller(self, side: str, controller: str) -> "Lineup":
        return replace(self, chosen={**self.chosen, side: controller})

    def with_rules(self, rules: str) -> "Lineup":
        """Returns a copy with another rule set and no warbands, since they belong to their rule set."""
        return replace(self, loaded=self.loaded.rebuild(rules, sides=self.side_count), warbands={})

    def with_side_count(self, count: int) -> "Lineup":
        own = count == len(self.loaded.rebuild(self.loaded.rules).sides)
        return replace(self, side_count=None if own else count).with_map(self.loaded)

    def with_warband(self, side: str, members: Sequence[Member] | None) -> "Lineup":
        """Returns a copy with a side's warband changed. None restores the map's own."""
        others = {other: warband for other, warband in self.warbands.items() if other != side}
        warbands = others if members is None else others | {side: tuple(members)}
        return replace(self, warbands=warbands).with_map(self.loaded)

    def with_map(self, loaded: LoadedMap) -> "Lineup":
        """Returns the same choices, as far as they still apply, on a new version of the map."""
        rules = None if self._maps_own_rules else self.loaded.rules
        plain = loaded.rebuild(rules, sides=self.side_count)
        same_rules = plain.rules == self.loaded.rules
        warbands = {side: band for side, band in self.warbands.items() if same_rules and side in plain.sides}
        chosen = dict(self.chosen)
        for before, after in zip(self.loaded.sides, plain.sides, strict=False):
            if before in chosen and before not in plain.sides:  # the author renamed it
                chosen.setdefault(after, chosen[before])
        rebuilt = loaded.rebuild(rules, warbands, self.side_count) if warbands else plain
        return replace(self, loaded=rebuilt, warbands=warbands, chosen=chosen)
