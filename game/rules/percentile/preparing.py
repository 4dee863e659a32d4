"""Turns the facts of an attack into the numbers that its dice need."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import cast

from game.model.creatures import Capabilities
from game.model.forecasts import PreparedAttack
from game.model.frozen import Frozen
from game.model.rolls import Modifier, Roll
from game.model.statuses import Damage, When
from game.rules.bonuses import at_rest, bonus_damage, bonuses, named, total
from game.rules.percentile.creatures import FEET_PER_SQUARE, PercentilePower, numbers
from game.rules.percentile.house_rules import HOUSE
from game.rules.protocol import AttackFacts
from game.rules.reduction import Protection, protection

SPELL_NEED = 50
SHIELD_DIE = Roll(1, 4)


class Aim(Frozen):
    """The d100 that a shot or a spell must pass first."""

    name: str
    plain_need: int
    harder: tuple[Modifier, ...]
    """Added to the need."""
    modifiers: tuple[Modifier, ...]
    """Added to the roll."""

    @property
    def need(self) -> int:
        return self.plain_need + total(self.harder)

    def __str__(self) -> str:
        return f"needs {self.need}" + (f" at {total(self.modifiers):+}" if total(self.modifiers) else "")


class Pool(Frozen):
    """A damage roll or a defense roll."""

    die: Roll
    modifiers: tuple[Modifier, ...]
    extra_dice: tuple[tuple[str, Roll], ...] = ()

    def __str__(self) -> str:
        rolls = [self.die, *(roll for _, roll in self.extra_dice)]
        counts = Counter(roll.sides for roll in rolls for _ in range(roll.count))
        dice = "+".join(f"{count}d{sides}" for sides, count in counts.items())
        added = total(self.modifiers) + sum(roll.bonus for roll in rolls)
        return f"{dice}{added:+}" if dice and added else dice or str(added)


class Clash(Frozen):
    damage: Pool
    defense: Pool
    types: tuple[str, ...]
    protection: Protection

    def __str__(self) -> str:
        return f"{self.damage} against {self.defense}"


class PercentileAttack(PreparedAttack, kw_only=True):
    """Its `bonus`, `modifiers` and `defense` are those of its first roll."""

    aim: Aim | None
    """Melee has none."""
    clash: Clash | None
    """A spell that does no damage has none."""


def prepare_attack(facts: AttackFacts) -> PreparedAttack | str:
    power = cast(PercentilePower, facts.power)
    holds = partial(facts.holds, advantage=facts.flanking)
    clash = _clash(facts, power, power.attack.damage[0], holds) if power.attack and power.attack.damage else None
    notes = clash.protection.notes if clash else ()
    if power.attack and power.method != "melee":
        aim = _aim(facts, power, holds)
        return PercentileAttack(
            bonus=0,
            defense=aim.plain_need,
            modifiers=(*aim.modifiers, *(Modifier(each.name, -each.value) for each in aim.harder)),
            terms=str(aim),
            notes=(f"then {clash}", *notes) if clash else (),
            aim=aim,
            clash=clash,
        )
    if clash is None:
        return "Not an attack"
    return PercentileAttack(
        bonus=total(power.adds),
        defense=total(clash.defense.modifiers),
        modifiers=clash.damage.modifiers[len(power.adds) :],
        terms=str(clash),
        notes=notes,
        aim=None,
        clash=clash,
    )


def spell_penalties(caster: Capabilities) -> tuple[Modifier, ...]:
    return named(("spell failure", -numbers(caster).spell_failure), ("wounds", -caster.health_state.strain))


def defense_roll(
    target: Capabilities, holds: Callable[[When], bool] = at_rest, cover: tuple[Modifier, ...] = ()
) -> Pool:
    creature = numbers(target)
    return Pool(
        Roll(1, creature.defense_die) if creature.defense_die else Roll(),
        (
            *named(("CON", creature.hp), ("armor", creature.armor_defense)),
            *cover,
            *bonuses(target, {"defenses"}, holds),
        ),
        (("shield", SHIELD_DIE),) if creature.shield else (),
    )


def _aim(facts: AttackFacts, power: PercentilePower, holds: Callable[[When], bool]) -> Aim:
    cover = named((f"{facts.cover} cover", HOUSE.cover_need.get(facts.cover, 0)))
    effects = bonuses(facts.attacker, {"attack"}, holds)
    if power.method == "spell":
        return Aim("spell", SPELL_NEED, cover, spell_penalties(facts.attacker) + effects)
    distance = named(("long range", facts.beyond * FEET_PER_SQUARE * HOUSE.need_per_foot_beyond))
    return Aim("accuracy", HOUSE.need_within_range, distance + cover, effects)


def _clash(facts: AttackFacts, power: PercentilePower, damage: Damage, holds: Callable[[When], bool]) -> Clash:
    melee = power.method == "melee"
    flanking = named(("flanking", HOUSE.flanking if melee and facts.flanking else 0))
    cover = named((f"{facts.cover} cover", HOUSE.cover_defense.get(facts.cover, 0) if melee else 0))
    damage_roll = Pool(
        Roll(damage.roll.count, damage.roll.sides),
        (*power.adds, *flanking, *bonuses(facts.attacker, {"damage"}, holds)),
        tuple((name, extra.roll) for name, extra in bonus_damage(facts, holds)),
    )
    against = protection(facts.target, damage.types)
    return Clash(damage_roll, defense_roll(facts.target, holds, cover), damage.types, against)
