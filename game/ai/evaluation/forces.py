"""Measures each side's force: how much damage it deals, how much it can take, and what it has in reserve."""

from collections.abc import Iterable
from math import log, sqrt
from typing import NamedTuple

from game.ai.evaluation.analysis import ScenarioAnalysis, analysis_of
from game.ai.evaluation.gaps import gap_around_walls
from game.ai.evaluation.profiles import Profile, Unspent, profiles_of
from game.ecs.components import Darkness
from game.ecs.entities import NOWHERE, Unit, unit_entity, unit_of
from game.ecs.view import WorldView
from game.grid.space import distance
from game.model.setups import UnitSetup

USABLE = 0.4
"""The share of its unspent powers that a creature with 1 hit point still gets to use."""
MOST_ROUNDS_AWAY = 2.0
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
    strength_in_long_fight: float
    """That, times the root of the attacks still to be made. All that follow are scaled in the same way."""
    strength_share: float
    health: float
    concentration: float
    """High where one creature is most of the force."""
    minions: float
    shooters: float
    extra_damage: float
    unspent_attacks: float
    unspent_healing: float
    unspent_others: float
    dying: float
    dying_with_healing: float
    statuses: float
    initiative: float
    initiative_in_reach: float
    out_of_reach: float
    shooters_engaged: float
    nearly_down: float
    leader: float
    leader_exposed: float
    darkness: float
    """The share of the rooms that are still dark, for a side that began with nobody in sight."""


class Force:
    """The totals of one side's creatures, given the hit points of each."""

    def __init__(self, fighters: Iterable[tuple[Fighter, float]]) -> None:
        self.count = 0
        self.health = self.damage = _TINY
        self.vital_health = self.vital_exposure = 0.0
        """Of the weakest creature that it cannot do without, if there is one."""
        self.leaderless = False
        total = squares = _TINY
        minions = shooters = extra = attacks = healing = others = dying = statuses = 0.0
        initiative = in_reach = away = engaged = nearly_down = 0.0
        for fighter, hp in fighters:
            unit, profile, unspent, status_value, soon, gap, exposure, vital = fighter
            creature, damage = unit.creature, profile.damage
            if hp <= 0:
                dying += damage if creature.surges or not unit.up else 0.0
                self.leaderless |= unit.leader
                if vital:
                    self.vital_health, self.vital_exposure = profile.overkill / 2, exposure
                continue
            health = hp * profile.toughness + profile.overkill
            strength, usable = sqrt(health * damage), min(1.0, USABLE + hp / creature.hp)
            self.count += 1
            self.health += health
            self.damage += damage
            total += strength
            squares += strength * strength
            minions += strength * creature.minion
            shooters += strength * profile.shooter
            extra += strength * profile.extra_share
            attacks += usable * unspent.attacks
            healing += usable * unspent.healing
            others += usable * unspent.others
            statuses += status_value
            initiative += soon * damage
            nearly_down += damage * (profile.overkill / health) * (1 - soon)
            if gap <= profile.reach:
                in_reach += soon * damage
                engaged += damage * (profile.shooter and gap == 1)
            else:
                away += damage * min(MOST_ROUNDS_AWAY, (gap - profile.reach) / max(1, creature.speed))
            if vital and not 0 < self.vital_health < health:
                self.vital_health, self.vital_exposure = health, exposure
        # A side that focuses its attacks wears down many creatures one by one, but a lone one fights on in full.
        self.strength = sqrt(total * total + squares)
        self._shares = sqrt(squares) / total, minions / total, shooters / total, extra / total
        revivable = dying * min(1.0, healing / max(dying, _TINY))
        self._amounts = attacks, healing, others, dying, revivable, statuses, initiative, in_reach, away, engaged
        self._nearly_down = nearly_down

    def features(self, forces: "list[Force]", darkness: float) -> FightFeatures:
        """Returns its features in a fight among some forces, of which it is one."""
        health = sum([force.health for force in forces])
        length = sqrt(health * max(1, sum([force.count for force in forces])) / sum([each.damage for each in forces]))
        strength, scale = log(self.strength), length * len(forces) / health
        share = self.strength / sum([force.strength for force in forces])
        vital = self.vital_health
        return FightFeatures._make(
            (
                strength,
                length * strength,
                length * share,
                length * self.health / health,
                *[length * share * each for each in self._shares],
                *[scale * each for each in self._amounts],
                scale * self._nearly_down,
                length * log(vital / self.health) if vital else 0.0,
                min(2.0, self.vital_exposure / vital) if vital else 0.0,
                darkness,
            )
        )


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
        beside = [enemy for enemy, gap in zip(enemies[unit.home], gaps, strict=True) if gap <= 1] if vital else []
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


def first_strength(world: WorldView) -> float:
    """Returns the strength of all the creatures that were in sight as the battle began."""
    profiles, kinds = profiles_of(analysis_of(world)), [setup.kind for setup in world.scenario.units]
    return sum([profiles.of(kind).strength(world.scenario.creatures[kind].hp) for kind in kinds])


def darkness_of(world: WorldView) -> dict[str, float]:
    """Returns the share of the rooms that are still dark, for each side that began with nobody in sight."""
    scenario = world.scenario
    unseen = set(scenario.sides).difference([setup.side for setup in scenario.units])
    dark = len(world.entities_with(Darkness)) if unseen else 0
    return dict.fromkeys(unseen, dark / max(dark, sum([thing.dark for thing in scenario.things]))) if dark else {}


def _guess_at_hidden(world: WorldView, units: list[Unit]) -> list[UnitSetup]:
    """Returns an ordinary creature for each side that must have more: it has dark rooms, or is unbeaten with nobody."""
    scenario, darkness = world.scenario, darkness_of(world)
    seen = {*[unit.home for unit in units if unit.up], *[setup.side for setup in world.reserve.announced]}
    hiding = [side for side in scenario.sides if side in darkness or side not in seen]
    if not (hiding := [side for side in hiding if side not in world.score.beaten]):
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
