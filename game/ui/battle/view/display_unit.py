"""One creature, prop, trap or door of the display state, with how animation has it just now."""

import re
from dataclasses import dataclass

from game.ecs.entities import (
    Unit,
)
from game.grid.space import Space, Square
from game.model.conditions import Condition
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.phrases import shown_hp
from game.model.setups import Maker
from game.model.statuses import Aura, Status, StatusEffect
from game.model.things import Door
from game.ui.battle.view.poses import REST, Motion, Pose

Spot = tuple[float, float]
"""A point of the board, in squares."""
_NUMBERED = re.compile(r" ([0-9]{1,3})$")


@dataclass(eq=False)
class DisplayUnit:
    """A creature, prop, trap or door as it is shown. `synced` is from the last snapshot, for what no event reports."""

    id: int
    name: str
    home: str
    leader: bool
    creature: Creature
    synced: Unit
    capabilities: Capabilities
    side: str = ""
    square: Square = (0, 0)
    present: bool = True
    hp: int = 0
    temporary_hp: int = 0
    failed_death_saves: int = 0
    statuses: tuple[Status, ...] = ()
    size: int = 1
    maker: Maker | None = None
    """Who summoned it, if it leaves with them."""
    squares: tuple[Square, ...] = ()
    """All the squares of a prop, a trap or a door. Those of a door on edges lie on both sides of it."""
    door: Door | None = None
    switched: bool = False
    escorted: bool = False
    """An exit names it."""

    # How animation has it just now.
    faces_left: bool = False
    offset: Spot = (0, 0)
    lift: float = 0
    growth: float = 1
    """How large its figure is, as a share of its size."""
    opacity: float = 1
    flash: float = 0
    draining: float = 0
    """Hit points just lost that its bar still shows."""
    motion: Motion | None = None
    toppling: float = 0
    """How much is left of its falling down or getting up, from 1 to 0."""
    shake: float = 0
    tilt: float = 0
    """How far a prop leans to the left, in degrees."""
    swing: float | None = None
    """How far open a door is while it moves, from 0 to 1."""
    shattered: bool = False
    """A prop has blown up, though it has yet to leave the board."""

    @property
    def space(self) -> Space:
        return Space(*self.square, self.size)

    @property
    def middle(self) -> Spot:
        if self.door:
            xs, ys = zip(*self.squares, strict=True)
            return sum(xs) / len(xs) + 0.5, sum(ys) / len(ys) + 0.5
        half = self.size / 2
        return self.square[0] + half + self.offset[0], self.square[1] + half + self.offset[1]

    @property
    def status_effects(self) -> tuple[StatusEffect, ...]:
        return self.creature.traits + tuple(status.status_effect for status in self.statuses)

    @property
    def pose(self) -> Pose:
        return self.motion.pose if self.motion else REST

    @property
    def own_conditions(self) -> set[Condition]:
        """Those that its statuses name, without any that these imply."""
        return {condition for each in self.capabilities.status_effects for condition in each.conditions}

    @property
    def lying(self) -> bool:
        return self.down or "prone" in self.own_conditions

    @property
    def number(self) -> str:
        """The number at the end of its name, as in "Goblin 2", or "" if it has none."""
        found = _NUMBERED.search(self.name)
        return found[1] if found else ""

    @property
    def shown_hp(self) -> int:
        return shown_hp(self.hp)

    @property
    def health_state(self) -> HealthState:
        return self.capabilities.health_state

    @property
    def role(self) -> str:
        """One of "creature", "prop", "trap" and "door"."""
        return self.creature.prop.role if self.creature.prop else "creature"

    @property
    def broken(self) -> bool:
        """Whether it is a prop or a door that is shown as rubble."""
        return self.hp <= 0 and (self.shattered or not self.present) and self.role in ("prop", "door")

    @property
    def figure(self) -> str:
        prop = self.creature.prop
        return prop.used_figure if self.switched and prop and prop.used_figure else self.capabilities.figure

    @property
    def auras(self) -> list[Aura]:
        """Those that are in force."""
        awake = self.present and self.capabilities.conscious
        return [each.aura for each in self.capabilities.status_effects if each.aura] if awake else []

    @property
    def stable(self) -> bool:
        return self.health_state.state == "dying" and "death_saves" in self.capabilities.cannot

    @property
    def down(self) -> bool:
        return self.health_state.state != "up"
