"""Measures each side's force: how much damage it deals, how much it can take, and what it has in reserve."""

from collections.abc import Iterable
from math import log, sqrt
from typing import NamedTuple

from game.ai.evaluation.analysis import ScenarioAnalysis, analysis_of
from game.ai.evaluation.gaps import gap_around_walls
from game.ai.evaluation.profiles import Profile, Unspent, profiles_of
from game.ecs.entities import NOWHERE, Unit, unit_entity, unit_of
from game.ecs.view import WorldView
from game.grid.space import distance
from game.model.setups import UnitSetup

USABLE = 0.4
"""The share of its unspent powers that a creature with 1 hit point still gets to use."""
MOST_ROUNDS_AWAY = 2.0
MOST_ATTACKS = 100
"""In a fight longer than this, errors in the profiles count for more than the dice, so it gets little surer."""
_TINY = 1e-3


class Fighter(NamedTuple):
    """What counts about one creature in a position."""

    unit: Unit
    profile: Profile
    unspent: Unspent
    statuses: float
    """The value of its statuses, in hit points."""
    initiative: float
    """From 1 if it is about to attack, to 0 if it is the last to."""
    gap: int
    """The distance to the nearest enemy."""
    exposure: float
    """The damage in a round of the enemies that are next to it."""
    vital: bool

    @property
    def hp(self) -> int:
        """Its hit points in the position, with the temporary ones."""
        return self.unit.damage_to_down or 0


class FightFeatures(NamedTuple):
    """What decides a fight to the end, for one side. None has a unit, so they mean the same on any map."""

    strength: float
    """The log of its strength. The difference for two sides is half the log ratio of their times to kill."""
    leader: float
    """The share of its health that is of no use once its leader, or one whom it escorts, is down."""
    leader_weak: float
    """Near 1 if the enemies together could down that one at once."""
    leader_exposed: float
    """The same, for the enemies next to it."""
    # Luck evens out in a long fight, so the rest are multiplied by the root of the attacks still to be made.
    strength_share: float
    health_share: float
    minions: float
    shooters: float
    # These are in hit points, over the health of an average side.
    unspent_attacks: float
    unspent_healing: float
    unspent_others: float
    dying: float
    dying_with_healing: float
    statuses: float
    initiative: float
    initiative_in_reach: float
    out_of_reach: float
    exposed: float
    """The damage of those who have enemies next to them, by how soon these could down them."""


class Force:
    """The totals of one side's creatures, given the hit points of each."""

    def __init__(self, fighters: Iterable[tuple[Fighter, float]]) -> None:
        self.count, self.leaderless = 0, False
        self.health = self.damage = total = squares = _TINY
        self._vital: tuple[float, float] | None = None
        """The health and the exposure of the weakest creature that it cannot do without."""
        minions = shooters = attacks = healing = others = dying = statuses = 0.0
        initiative = in_reach = away = exposed = 0.0
        for (unit, profile, unspent, status_value, soon, gap, exposure, vital), hp in fighters:
            creature, damage, health = unit.creature, profile.damage, profile.health(hp)
            if vital and not (self._vital and self._vital[0] < health):
                self._vital = health + _TINY, exposure
            if hp <= 0:
                dying += damage if creature.surges or not unit.up else 0.0
                self.leaderless |= unit.leader
                continue
            strength, usable = sqrt(health * damage), min(1.0, USABLE + hp / creature.hp)
            self.count += 1
            self.health += health
            self.damage += damage
            total += strength
            squares += strength * strength
            minions += strength * creature.minion
            shooters += strength * profile.shooter
            attacks += usable * unspent.attacks
            healing += usable * unspent.healing
            others += usable * unspent.others
            statuses += status_value
            initiative += soon * damage
            exposed += damage * exposure / (exposure + health)
            if gap <= profile.reach:
                in_reach += soon * damage
            else:
                away += damage * min(MOST_ROUNDS_AWAY, (gap - profile.reach) / max(1, creature.speed))
        # A side that focuses its attacks wears down many creatures one by one, but a lone one fights on in full.
        self.strength = sqrt(total * total + squares)
        self._shares = minions / total, shooters / total
        revivable = min(dying, healing)
        self._amounts = attacks, healing, others, dying, revivable, statuses, initiative, in_reach, away, exposed

    def features(self, forces: "list[Force]") -> FightFeatures:
        """Returns its features in a fight among some forces, of which it is one."""
        health, damage = sum([force.health for force in forces]), sum([force.damage for force in forces])
        attacks = health / damage * sum([force.count for force in forces])
        # With more rivals any lead counts for less, and one in strength least: the strong also wear each other down.
        rivals = max(1, len(forces) - 1)
        length = sqrt(attacks / (1 + attacks / MOST_ATTACKS)) / rivals
        share, scale = self.strength / sum([force.strength for force in forces]), length * len(forces) / health
        leader = 0.0, 0.0, 0.0
        if self._vital:
            (vital, exposure), suffered = self._vital, damage - self.damage
            leader = 1 - vital / self.health, suffered / (suffered + vital), exposure / (exposure + vital)
        shares = share, self.health / health, *[share * each for each in self._shares]
        scaled = [length / rivals * each for each in shares] + [scale * each for each in self._amounts]
        return FightFeatures._make((log(self.strength) / rivals**2, *leader, *scaled))


def fighters_of(world: WorldView) -> list[Fighter]:
    """Returns the creatures on the board, those that are announced, and a guess at those that are hidden."""
    analysis, scenario, turn = analysis_of(world), world.scenario, world.turn
    profiles, status_value = profiles_of(analysis), analysis.evaluator.effects.status_value
    units = [unit for unit in world.creatures.values() if unit.present]
    coming = [*world.reserve.announced, *_guess_at_hidden(world, units)]
    units += [unit_of(scenario, unit_entity(scenario, -2 - place, setup)) for place, setup in enumerate(coming)]
    standing = [unit for unit in units if unit.up]
    enemies = {side: [unit for unit in standing if unit.home != side] for side in scenario.sides}
    order = [slot.unit for slot in world.queue.slots if world.units[slot.unit].up]
    initiative = {unit: 1 - place / (len(order) + 1) for place, unit in enumerate(order, 1)}
    if turn.number:
        initiative[turn.slot.unit] = float(analysis.actions(world, world.active, turn.budget).can_attack)
    fighters = []
    for unit in units:
        profile, vital, capabilities = profiles.of(unit.kind), analysis.is_vital(unit), unit.capabilities
        gaps = _gaps(world, analysis, unit, enemies[unit.home], profile.reach)
        beside = [enemy for enemy, gap in zip(enemies[unit.home], gaps, strict=True) if gap <= 1]
        fighters.append(
            Fighter(
                unit,
                profile,
                profiles.unspent(unit.kind, unit.resources.spent, unit.health.surges > 0),
                sum([status_value(capabilities, status.status_effect) for status in unit.statuses]),
                initiative.get(unit.id, 0.0),
                min(gaps, default=profile.reach),
                sum([profiles.of(enemy.kind).damage for enemy in beside]),
                vital,
            )
        )
    return fighters


def strength_of(world: WorldView, unit: Unit) -> float:
    return profiles_of(analysis_of(world)).of(unit.kind).strength(unit.hp)


def first_strength(world: WorldView) -> float:
    """Returns the strength of all the creatures that were in sight as the battle began."""
    profiles, kinds = profiles_of(analysis_of(world)), [setup.kind for setup in world.scenario.units]
    return sum([profiles.of(kind).strength(world.scenario.creatures[kind].hp) for kind in kinds])


def _guess_at_hidden(world: WorldView, units: list[Unit]) -> list[UnitSetup]:
    """Returns one ordinary creature for each side that is unbeaten with nobody in sight, since it must have more."""
    scenario = world.scenario
    seen = {*[unit.home for unit in units if unit.up], *[setup.side for setup in world.reserve.announced]}
    hiding = [side for side in scenario.sides if side not in seen and side not in world.score.beaten]
    if not hiding:
        return []
    usual = sorted(scenario.units, key=lambda setup: scenario.creatures[setup.kind].hp)[len(scenario.units) // 2]
    return [UnitSetup("", usual.kind, side, NOWHERE.square) for side in hiding]


def _gaps(world: WorldView, analysis: ScenarioAnalysis, unit: Unit, enemies: list[Unit], reach: int) -> list[int]:
    space = unit.space
    gaps = [distance(space, enemy.space) for enemy in enemies]
    if not analysis.has_features:
        return gaps
    pairs = zip(enemies, gaps, strict=True)
    return [gap_around_walls(world.board, space, enemy.space) if gap <= reach else gap for enemy, gap in pairs]
