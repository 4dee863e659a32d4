"""Turns a road into a battle for the party as it stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import dist
from pathlib import Path

from msgspec import structs

from game.campaign import members
from game.campaign.adventure import Adventure
from game.campaign.journey import is_last_road
from game.campaign.run import DEFAULT_DIFFICULTY, Difficulty, Road, Run
from game.campaign.sizing import sized_enemies
from game.content.heroes import with_usual_picks
from game.content.maps import LoadedMap
from game.content.maps.loading import build_scenario
from game.content.tiled import TiledMap
from game.generator.battles import Draft, draft_battle
from game.generator.ground import HEROES
from game.generator.requests import Request
from game.generator.storage import store
from game.model.dice import scramble
from game.model.heroes import Hero
from game.model.scenario import Scenario
from game.model.setups import UnitSetup
from game.model.words import canonical
from game.saves.container import PERSON
from game.simulation.series import numbered_seed

ENEMY_HIT_POINTS: dict[Difficulty, int] = {"mild": 80, "standard": 100, "harsh": 115}
"""In percent of their usual ones."""
COST_PER_MISSING_HERO = 0.2
"""A party that is short of a hero pays this share more, so that a death is felt and yet no road is a wall."""


@dataclass(frozen=True, eq=False)
class RoadBattle:
    scenario: Scenario
    side: str
    """The party's."""
    seed: int
    controllers: dict[str, str]


def party_side(sides: Sequence[str]) -> str:
    """Returns the side that the party takes: the one called "heroes", or else the first."""
    return next((side for side in sides if canonical(side) == HEROES), sides[0])


@lru_cache(maxsize=8)
def draft_of(adventure: Adventure, request: Request) -> Draft:
    """Returns the ground and the family of a generated road, which are quick to make."""
    return replace(draft_battle(request), own=adventure.catalog)


def battle_seed(run: Run, road: Road) -> int:
    return numbered_seed(scramble(run.seed, run.next_battle), road.number)


def road_battle(adventure: Adventure, run: Run, road: Road) -> RoadBattle:
    """Returns a road's battle. Raises `BadInput` if its map cannot be played.

    The first call for a generated road plays some battles, so the window runs it in a `Task`.
    """
    stage = adventure.stages[run.stage]
    saving = not (stage.camp or road.reward.camp or is_last_road(adventure, run, road))
    if road.request and road.danger:
        draft, missing = draft_of(adventure, road.request), adventure.party_size - len(run.party)
        bare = [structs.replace(hero, picks=(), items=()) for hero in run.heroes]
        plain = tuple([with_usual_picks(adventure.catalog, hero) for hero in bare])
        scale = (stage.roads[road.number].scale or 100) / 100 * (1 + COST_PER_MISSING_HERO * missing)
        enemies = sized_enemies(draft, plain, road.danger, scale, saving)
        scenario = draft.scenario(enemies, run.heroes)
    else:
        scenario = _toughest_in_front(adventure, run, party_on_map(adventure, road.map, run.heroes).playable())
    side = party_side(scenario.sides)
    scenario = _with_wounds(adventure, run, _with_difficulty(scenario, side, run.difficulty))
    scenario = structs.replace(scenario, name=road.name or scenario.name, saves_dailies=side if saving else None)
    controllers = {each: PERSON if each == side else run.monsters for each in scenario.sides}
    return RoadBattle(scenario, side, battle_seed(run, road), controllers)


def road_art(adventure: Adventure, road: Road) -> TiledMap:
    return draft_of(adventure, road.request).art if road.request else adventure.maps[road.map].art


def road_map_path(adventure: Adventure, road: Road) -> Path:
    """Returns the map that a road's battle file names for its art. Raises `NotSaved`, as it writes a generated one."""
    return store(draft_of(adventure, road.request)) if road.request else adventure.maps[road.map].path


def party_on_map(adventure: Adventure, map: str, party: Sequence[Hero]) -> LoadedMap:
    """Returns one of an adventure's maps with a party in place of its heroes. That side's other creatures stay."""
    parsed = adventure.maps[map]
    catalog = adventure.map_catalog(parsed)
    plain = build_scenario(parsed, catalog=catalog)
    if not plain.sides:
        return plain
    side, builds = party_side(plain.sides), plain.catalog.builds
    units = [
        replace(unit, stays=unit.waits or canonical(str(unit.properties.get("kind"))) not in builds)
        for unit in parsed.units
    ]
    has_heroes = any(unit.side == side and not unit.stays for unit in units)
    zoned = any(zone.side == side for zone in parsed.zones)
    return build_scenario(
        replace(parsed, units=tuple(units)) if has_heroes or zoned else parsed, warbands={side: party}, catalog=catalog
    )


def _toughest_in_front(adventure: Adventure, run: Run, scenario: Scenario) -> Scenario:
    """Has the heroes trade squares, so that those with the most hit points start nearest to the enemy."""
    side, hp = party_side(scenario.sides), {each.kind: each.hp for each in map(adventure.catalog.creature, run.heroes)}
    enemies = [setup.square for setup in scenario.units + scenario.reserve_units if setup.side != side]
    party = [
        one for one in scenario.units if one.kind in hp and scenario.creatures[one.kind].size == 1 and not one.leader
    ]
    squares = sorted((setup.square for setup in party), key=lambda at: sum(dist(at, enemy) for enemy in enemies))
    square_of = dict(zip(sorted(party, key=lambda setup: -hp[setup.kind]), squares, strict=True))
    units = [structs.replace(setup, square=square_of.get(setup, setup.square)) for setup in scenario.units]
    return structs.replace(scenario, units=tuple(units))


def _with_wounds(adventure: Adventure, run: Run, scenario: Scenario) -> Scenario:
    by_kind = {adventure.catalog.creature(member.hero).kind: member for member in run.party}

    def entering(setup: UnitSetup) -> UnitSetup:
        member = by_kind.get(setup.kind)
        return members.entering(scenario.creatures[setup.kind], member, setup) if member else setup

    units, reserve = tuple(map(entering, scenario.units)), tuple(map(entering, scenario.reserve_units))
    return structs.replace(scenario, units=units, reserve_units=reserve)


def _with_difficulty(scenario: Scenario, side: str, difficulty: Difficulty) -> Scenario:
    """Scales the hit points of every kind of creature that is not of the party's side."""
    percent, setups = ENEMY_HIT_POINTS[difficulty], scenario.units + scenario.reserve_units
    if percent == ENEMY_HIT_POINTS[DEFAULT_DIFFICULTY]:
        return scenario
    own = [setup.kind for setup in setups if setup.side == side]
    own += [kind for each in own for kind in scenario.creatures[each].summons]

    def scaled(hp: int) -> int:
        return max(1, round(hp * percent / 100))

    def wounded(setup: UnitSetup) -> UnitSetup:
        return structs.replace(setup, hp=scaled(setup.hp)) if setup.hp and setup.kind not in own else setup

    creatures = {
        kind: each if kind in own or each.prop else structs.replace(each, hp=scaled(each.hp))
        for kind, each in scenario.creatures.items()
    }
    units, reserve = tuple(map(wounded, scenario.units)), tuple(map(wounded, scenario.reserve_units))
    return structs.replace(scenario, creatures=creatures, units=units, reserve_units=reserve)
