"""Small adventures, and runs of them whose battles end as a test says."""

from msgspec.structs import replace

from game.battle import Battle
from game.campaign import play
from game.campaign.adventure import load_adventure
from game.campaign.aftermath import finish_battle
from game.campaign.battles import road_battle
from game.campaign.roads import offered_roads, ready_party
from game.ecs.components import Resources
from game.model.events import BattleEnded, LeftBoard, Outcome, SideBeaten
from tests.support.custom_maps import write_map

PARTY = """
[party]
level = 2
heroes = [{ name = "Ada", kind = "fighter" }, { name = "Bo", kind = "wizard", items = "healing potion" }]
"""
DUEL = '[[stage]]\nmap = "duel.tmx"\n'


def write_adventure(folder, stages=DUEL * 2, party=PARTY, top=""):
    write_map(folder / "duel.tmx")
    path = folder / "trip.toml"
    path.write_text(f"{top}\n{party}\n{stages}", encoding="utf-8")
    return path


def set_out(folder, *parts, seed=1, difficulty="standard", **named_parts):
    """Returns an adventure, and a run of it at its first choice of road."""
    adventure = load_adventure(write_adventure(folder, *parts, **named_parts))
    return adventure, begun(adventure, seed, difficulty)


def begun(adventure, seed=1, difficulty="standard"):
    return play.begin(adventure, play.new_run(adventure, seed, difficulty), ready_party(adventure, seed))


def next_scenario(adventure, run, road=0):
    return road_battle(adventure, run, offered_roads(adventure, run)[road]).scenario


def fought(adventure, run, *, road=0, won=True, resigned=False, left=None, spent=None, **health):
    """Takes a road and ends its battle. `health` has changes by hero, and `left` how some left the board."""
    scenario = next_scenario(adventure, run, road)
    run = play.take_road(adventure, run, offered_roads(adventure, run)[road])
    with Battle(scenario) as battle:
        end = battle.snapshot()
    entities, events = [], []
    for entity in end.entities:
        name = entity.identity.name if entity.identity else ""
        if name in health:
            entity = replace(entity, health=replace(entity.health, **health[name]))
        if name in (spent or {}):
            entity = replace(entity, resources=Resources((*entity.resources.spent, *spent[name])))
        if name in (left or {}):
            events.append(LeftBoard(entity.id, left[name], entity.position.space.square))
            entity = replace(entity, position=None)
        entities.append(entity)
    outcome = Outcome("heroes" if won else "monsters", "resigned" if resigned else "zone")
    events += [*[SideBeaten("heroes", "resigned")] * resigned, BattleEnded(outcome)]
    end = replace(end, entities=tuple(entities), score=replace(end.score, outcome=outcome))
    return play.read_aftermath(adventure, finish_battle(adventure, run, scenario, end, events))


def setup_of(scenario, name):
    return next(setup for setup in scenario.units if setup.name == name)
