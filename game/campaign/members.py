"""What a hero carries from one battle to the next: wounds, surges, spent dailies and potions."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from game.battle import Unit
from game.campaign.run import Cost, Member
from game.content import heroes
from game.content.catalog import Catalog
from game.model.creatures import Creature
from game.model.heroes import item_power_key
from game.model.powers import Power
from game.model.setups import UnitSetup


class Condition(NamedTuple):
    """How a member stands, in the numbers that its card shows."""

    creature: Creature
    hp: int
    surges: int
    dailies: dict[Power, int]
    """The uses that it has left of each daily power, other than potions."""

    @property
    def total_hp(self) -> int:
        """Its hit points, with those that its surges could give back."""
        return self.hp + self.surges * self.creature.surge_value

    @property
    def rested_total_hp(self) -> int:
        return self.creature.hp + self.creature.surges * self.creature.surge_value


def condition(catalog: Catalog, member: Member) -> Condition:
    creature = catalog.creature(member.hero)
    potions = {item_power_key(item.key) for item in heroes.in_slot(catalog, member.hero, "potion")}
    dailies = {
        power: max(0, power.uses - member.spent.count(pool))
        for pool, power in _daily_pools(creature).items()
        if power in creature.powers and pool not in potions
    }
    return Condition(creature, *_left(creature, member), dailies)


def _left(creature: Creature, member: Member) -> tuple[int, int]:
    """Returns the hit points and the surges that a member has."""
    return max(1, creature.hp - member.damage), max(0, creature.surges - member.surges_used)


def _daily_pools(creature: Creature) -> dict[str, Power]:
    """Returns a creature's daily powers by the key that their uses are counted under, the first for each."""
    pools: dict[str, Power] = {}
    for power in creature.powers + creature.shared_powers:
        if power.usage == "daily":
            pools.setdefault(power.pool or power.key, power)
    return pools


def entering(creature: Creature, member: Member, setup: UnitSetup) -> UnitSetup:
    """Returns a member's setup for a battle, with all that it has lost so far."""
    hp, surges = _left(creature, member)
    return replace(setup, hp=hp, surges=surges, spent=tuple(sorted(member.spent)))


def after_battle(catalog: Catalog, member: Member, unit: Unit) -> tuple[Member, Cost]:
    """Returns a member as a battle left it, and what it used up there. One that was dying comes to with 1 hit point."""
    pools, creature = _daily_pools(unit.creature), unit.creature
    dailies = [key for key in unit.resources.spent if key in pools]
    hero, spent, potions = heroes.use_up_potions(catalog, member.hero, dailies)
    used = Counter(spent) - Counter(member.spent)
    after = replace(
        member,
        hero=hero,
        damage=max(0, creature.hp - max(1, unit.hp)),
        surges_used=creature.surges - unit.health.surges,
        # A daily of an item that is now in the pack stays spent.
        spent=(*spent, *(key for key in member.spent if key not in pools)),
    )
    return after, Cost(dailies=tuple(pools[key].name for key in used.elements()), potions=potions)


def can_spend_surge(catalog: Catalog, member: Member) -> bool:
    return member.damage > 0 and member.surges_used < catalog.creature(member.hero).surges


def with_surge_spent(catalog: Catalog, member: Member) -> Member:
    value = catalog.creature(member.hero).surge_value
    return replace(member, damage=max(0, member.damage - value), surges_used=member.surges_used + 1)


def after_short_rest(catalog: Catalog, member: Member) -> Member:
    """Returns a member that has spent each surge of which none would be wasted."""
    while can_spend_surge(catalog, member) and member.damage >= catalog.creature(member.hero).surge_value > 0:
        member = with_surge_spent(catalog, member)
    return member


def with_surges(catalog: Catalog, member: Member, change: int) -> Member:
    """Returns a member with more surges or fewer, from none to its most."""
    most = catalog.creature(member.hero).surges
    return replace(member, surges_used=min(most, max(0, member.surges_used - change)))


def rested(member: Member) -> Member:
    return replace(member, damage=0, surges_used=0, spent=())
