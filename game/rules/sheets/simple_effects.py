"""Builds the effects of a table that refer to no other power: those on hit points, position and statuses."""

from collections.abc import Iterator

from game.model import effects
from game.model.conditions import JUMPING
from game.model.effects import Effect, Where
from game.model.rolls import Roll
from game.model.statuses import StatusEffect
from game.rules.sheets.amounts import Amounts
from game.rules.sheets.effects import EffectSheet


def simple_effects(sheet: EffectSheet, amounts: Amounts, status: StatusEffect | None) -> Iterator[Effect]:
    """Yields them in the order in which they happen. `status` is the table's lasting effect."""
    yield from _on_hit_points(sheet, amounts)
    yield from _on_position(sheet, amounts)
    yield from _on_statuses(sheet, status)


def _on_hit_points(sheet: EffectSheet, amounts: Amounts) -> Iterator[Effect]:
    if sheet.damage:
        yield effects.DealDamage(amounts.damage(sheet.damage))
    if sheet.gain_surges:
        yield effects.ChangeSurges(sheet.gain_surges)
    if sheet.heal or sheet.surge:
        yield effects.Heal(amounts.roll(sheet.heal or Roll()), sheet.surge)
    if sheet.temporary_hp:
        yield effects.GrantTemporaryHp(amounts.roll(sheet.temporary_hp))


def _on_position(sheet: EffectSheet, amounts: Amounts) -> Iterator[Effect]:
    where: Where = "next_to_user" if sheet.where == "next_to_self" else sheet.where
    moves = (
        effects.ForceMove("push", amounts.squares(sheet.push), where),
        effects.ForceMove("pull", amounts.squares(sheet.pull), where),
        effects.ForceMove("slide", amounts.squares(sheet.slide), where),
        effects.GrantMove("shift", amounts.own_squares(sheet.shift), where, sheet.way),
        effects.GrantMove("teleport", amounts.own_squares(sheet.teleport), where),
        effects.GrantMove("walk", amounts.own_squares(sheet.move), where, sheet.way),
        effects.GrantMove("walk", amounts.own_squares(sheet.jump), where, tuple(dict.fromkeys(JUMPING + sheet.way))),
    )
    yield from (move for move in moves if move.squares)
    if sheet.halt:
        yield effects.Halt()


def _on_statuses(sheet: EffectSheet, status: StatusEffect | None) -> Iterator[Effect]:
    if sheet.cure:
        yield effects.Cure(sheet.cure)
    yield from map(effects.RemoveStatus, sheet.remove)
    if sheet.saving_throw:
        yield effects.GrantSave()
    if "prone" in sheet.condition:
        yield effects.KnockProne()
    if status:
        yield effects.ApplyStatus(status)
