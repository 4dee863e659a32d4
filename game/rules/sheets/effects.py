"""The sheet for what a power does on a hit, on a miss or always."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.model.effects import (
    ApplyStatus,
    Cure,
    DealDamage,
    Effect,
    ForceMove,
    GrantAction,
    GrantMove,
    GrantSave,
    GrantTemporaryHp,
    Heal,
    KnockProne,
    Recipient,
)
from game.model.rolls import Roll
from game.model.statuses import Damage
from game.rules.sheets.base import ContentError, Squares
from game.rules.sheets.damage import check_unconditional
from game.rules.sheets.statuses import Conditions, StatusSheet

MoveSquares = Annotated[int, Meta(ge=0, le=12)]


class EffectSheet(StatusSheet, kw_only=True):
    """Any number of things that happen to the same creatures."""

    to: Recipient = "target"
    within: Squares = 0
    damage: Damage | None = None
    heal: Roll | None = None
    surge: bool = False
    temporary_hp: Roll | None = None
    cure: Conditions = ()
    saving_throw: bool = False
    push: MoveSquares = 0
    pull: MoveSquares = 0
    slide: MoveSquares = 0
    shift: MoveSquares = 0
    teleport: MoveSquares = 0
    extra_action: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_unconditional("damage", self.damage)
        if (self.to == "allies") != bool(self.within):
            raise ContentError("within", 'to = "allies" and within go together: it says how near they must be.')
        if self.to == "self" and (self.push or self.pull):
            raise ContentError("to", "a creature cannot push or pull itself. Use shift or teleport.")
        for key, roll in (("heal", None if self.surge else self.heal), ("temporary_hp", self.temporary_hp)):
            if roll and roll.most <= 0:
                raise ContentError(key, f"{roll} can never give a hit point.")
        if not self.effects(""):
            raise ContentError("", "this effect does nothing. Give it a condition, push, heal or the like.")

    @property
    def holds(self) -> bool:
        status = self.status_effect("")
        return status is not None and status.until == "held"

    @property
    def helps(self) -> bool:
        """Whether a creature would want all of this done to it."""
        status = self.status_effect("")
        return not (
            self.damage
            or self.push
            or self.pull
            or self.slide
            or "prone" in self.condition
            or (status and status.harmful)
        )

    def effects(self, name: str) -> tuple[Effect, ...]:
        """Returns the effects on the sheet. A status with no name of its own takes `name`."""
        effects = (*self._on_hit_points(), *self._on_position(), *self._on_state(name))
        return tuple(replace(effect, to=self.to, within=self.within) for effect in effects)

    def _on_hit_points(self) -> Iterator[Effect]:
        if self.damage:
            yield DealDamage(self.damage)
        if self.heal or self.surge:
            yield Heal(self.heal or Roll(), self.surge)
        if self.temporary_hp:
            yield GrantTemporaryHp(self.temporary_hp)

    def _on_position(self) -> Iterator[Effect]:
        moves = (
            ForceMove("push", self.push),
            ForceMove("pull", self.pull),
            ForceMove("slide", self.slide),
            GrantMove("shift", self.shift),
            GrantMove("teleport", self.teleport),
        )
        return (move for move in moves if move.squares)

    def _on_state(self, name: str) -> Iterator[Effect]:
        if self.cure:
            yield Cure(self.cure)
        if self.saving_throw:
            yield GrantSave()
        if "prone" in self.condition:
            yield KnockProne()
        if status := self.status_effect(name):
            yield ApplyStatus(status)
        if self.extra_action:
            yield GrantAction()


Effects = Annotated[tuple[EffectSheet, ...], Meta(max_length=6)]
