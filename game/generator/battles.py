"""From a request to a generated battle: its ground, its enemies at any strength, and its scenario."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import log
from pathlib import Path

from msgspec import structs

from game.content.catalog import Catalog, load_catalog
from game.content.maps import LoadedMap
from game.content.maps.loading import build_scenario
from game.content.maps.parsed_map import ParsedMap
from game.content.maps.placement import StartingGround
from game.content.tiled import TiledMap
from game.generator.enemies import Enemy, Force, forces_of
from game.generator.families import Family, load_balance, load_families
from game.generator.ground import HEROES, MONSTERS, Ground, generate_ground
from game.generator.requests import Request, settled
from game.generator.roster import Recruit, pick_roster
from game.generator.seeded import Seeded
from game.generator.tiles.in_memory import parse_plan
from game.generator.tiles.plan import Plan, Unit
from game.generator.variants import creature_of, split_variant, with_variants
from game.grid.space import Space, Square
from game.model.errors import BadInput
from game.model.heroes import Hero, Member
from game.model.scenario import Scenario
from game.tasks import checkpoint

__all__ = ["Draft", "Enemy", "Request", "draft_battle"]


@dataclass(frozen=True, eq=False)
class Draft:
    """A battle with its ground and its family, for any strength of enemy and any party."""

    request: Request
    """With nothing left to the seed."""
    ground: Ground
    own: Catalog | None = None
    """An author's catalog, from which built heroes take their classes, their items and what they summon."""

    @property
    def family(self) -> Family:
        return load_families(self.request.rules).family[self.request.family]

    @cached_property
    def forces(self) -> tuple[Force, ...]:
        """Every enemy that it can have, from the weakest to the strongest."""
        request, balance, taken = self.request, load_balance(self.request.rules), set[Square]()
        level_points = balance.even[request.level - 1]
        dice, goal = Seeded(request.seed, "roster"), request.objective
        roster = pick_roster(dice, request.rules, self.family, level_points, goal, request.boss, request.even)

        def place(recruit: Recruit) -> Square | None:
            return self._claim_post(recruit, taken)

        even = level_points * (1 if request.even else balance.objectives.get(goal, 1))
        return forces_of(roster, request.rules, even, goal == "leader", place)

    def force_index(self, strength: float) -> int:
        """Returns the index of the force that is nearest to a strength."""
        forces = self.forces
        return min(range(len(forces)), key=lambda at: abs(log(forces[at].strength / max(strength, 0.01))))

    def enemies(self, strength: float = 1.0) -> tuple[Enemy, ...]:
        """Returns the enemies of a strength, where 1 is about an even fight for four heroes of the level."""
        return self.forces[self.force_index(strength)].enemies

    def warband_enemies(self, warband: Sequence[Member]) -> tuple[Enemy, ...]:
        """Returns a player's warband on the enemy's side of even ground. Raises BadInput if there is no room."""
        return tuple(
            Enemy(unit.kind, unit.at, leader=unit.leader, hero=member if isinstance(member, Hero) else None)
            for unit, member in zip(self._warband_units(MONSTERS, warband, set()), warband, strict=True)
        )

    def scenario(self, enemies: Sequence[Enemy], party: Sequence[Member]) -> Scenario:
        """Returns the scenario. All those of one draft share a board, and so its caches. Raises BadInput."""
        return self.load(enemies, party).playable()

    def load(self, enemies: Sequence[Enemy], party: Sequence[Member], *, art: bool = False) -> LoadedMap:
        """Returns the map with everyone on it. Only with `art` is it fit to be drawn."""
        parsed = replace(parse_plan(self.plan(enemies, party)), board=self._empty.board)
        checkpoint()
        catalog = self.catalog([*party, *(enemy.member for enemy in enemies)])
        return build_scenario(replace(parsed, art=self.art) if art else parsed, catalog=catalog)

    @cached_property
    def art(self) -> TiledMap:
        return parse_plan(self.ground.plan, art=True).art

    def catalog(self, members: Sequence[Member]) -> Catalog:
        """Returns the ground's catalog, with any built heroes and variants among some members."""
        kinds = [member for member in members if not isinstance(member, Hero)]
        catalog = with_variants(_catalog(self.request.rules, self._empty.content), kinds)
        if own := self.own:
            catalog = replace(
                catalog, builds=own.builds, items=own.items, creatures={**own.creatures, **catalog.creatures}
            )
        return catalog.with_heroes(members)

    def plan(self, enemies: Sequence[Enemy], party: Sequence[Member]) -> Plan:
        """Returns the ground's plan with everyone on it."""
        catalog = self.catalog([enemy.member for enemy in enemies])
        monsters = [Unit("", one.kind, one.square, one.hp, one.leader, one.arrives or None) for one in enemies]
        taken = {at for one in enemies for at in Space(*one.square, catalog.creature(one.kind).size).squares()}
        heroes = self._warband_units(HEROES, party, taken)
        return self.ground.with_units(heroes, monsters, briefing=self.briefing(enemies))

    def briefing(self, enemies: Sequence[Enemy]) -> str:
        of_family = all(split_variant(enemy.kind)[0] in self.family.kinds for enemy in enemies)
        late = "More of them are on the way." * any(enemy.arrives for enemy in enemies)
        return " ".join(filter(None, (self.ground.goal, self.ground.idea, self.family.advice * of_family, late)))

    @cached_property
    def _empty(self) -> ParsedMap:
        return parse_plan(self.ground.plan)

    @cached_property
    def _starting_ground(self) -> StartingGround:
        return StartingGround(self._empty.tiled, self._empty.board, [thing.setup for thing in self._empty.things])

    def _warband_units(self, side: str, warband: Sequence[Member], taken: set[Square]) -> list[Unit]:
        """Returns a warband in its own order, with its toughest in front."""
        catalog, led = self.catalog(warband), self.request.even and self.request.objective == "leader"
        creatures, units = [catalog.creature(member) for member in warband], {}
        for at, creature in sorted(enumerate(creatures), key=lambda each: (-each[1].size, -each[1].hp)):
            square = self._starting_ground.claim_square(creature.size, self.ground.starts[side], taken)
            if square is None:
                raise BadInput(f"there is no room for {creature.name} on this ground.")
            units[at] = Unit("", creature.kind, square, leader=led and at == 0)
        return [units[at] for at in sorted(units)]

    def _claim_post(self, recruit: Recruit, taken: set[Square]) -> Square | None:
        """Returns the best free post that a recruit fits on, of another use if need be."""
        posts, size = self.ground.posts, creature_of(self.request.rules, recruit.kind).size
        own: tuple[Space, ...] = getattr(posts, recruit.use)
        for post in (*own, *posts.front, *posts.leader, *posts.flank, *posts.shooters):
            if post.size >= size and taken.isdisjoint(squares := Space(*post.square, size).squares()):
                taken.update(squares)
                return post.square
        return None


def draft_battle(request: Request) -> Draft:
    """Returns the same draft for the same request, on any machine. Raises BadInput for one that cannot be met."""
    request = settled(request)
    flags = {"boss": bool(request.boss), "even": request.even, "retreat": request.retreat}
    ground = generate_ground(request.seed, request.theme, request.objective, **flags)
    plan = structs.replace(ground.plan, properties=ground.plan.properties | {"rules": request.rules})
    return Draft(request, replace(ground, plan=plan))


@lru_cache(maxsize=8)
def _catalog(rules: str, content: tuple[Path, ...]) -> Catalog:
    """Returns a catalog with the generator's own content, which never changes. Its creatures are the bundled ones."""
    return replace(load_catalog(rules, *content), creatures=load_catalog(rules).creatures)
