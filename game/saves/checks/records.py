"""A record as a whole: its scenario, each of its moments, and whether the engine can take it up."""

from game.content.maps.muster import FEWEST_SIDES, MOST_SIDES
from game.content.tiled.limits import UNITS
from game.ecs.world import first_snapshot
from game.model.creatures import Creature
from game.model.dice import Luck, SeededDice
from game.model.lasting import Lasting
from game.model.powers import MELEE
from game.model.rolls import Strike
from game.model.scenario import Scenario
from game.rules.describe import describe_power
from game.rules.protocol import AttackFacts, Entrant, OpeningFacts, RuleSet, unhurt
from game.rules.registry import rule_set
from game.saves.checks.references import References, require
from game.saves.checks.states import check_state
from game.saves.envelope import Damage
from game.saves.record import Record


def check_record(record: Record) -> None:
    """Raises `Damage`."""
    scenario = record.scenario
    references = _check_scenario(scenario)
    require(set(record.controllers) == set(scenario.sides), "its players are not those of its sides")
    for chapter in record.chapters:
        check_state(scenario, chapter.start, references)
        require(chapter.played and not chapter.start.score.outcome, "one of its turns is empty, or after its end")
        references.check(chapter.played)
    check_state(scenario, record.now, references)
    numbers = [chapter.start.turn.number for chapter in record.chapters] + [record.now.turn.number]
    require(numbers == sorted(numbers), "its turns are out of order")
    try:
        _rehearse(scenario, references)
        record.battle().close()
    except (ArithmeticError, LookupError, ValueError) as error:
        raise Damage(f"it has numbers that its rule set cannot use ({error})") from error


def _check_scenario(scenario: Scenario) -> References:
    sides, recruits = scenario.sides, scenario.recruits
    require(FEWEST_SIDES <= len(set(sides)) == len(sides) <= MOST_SIDES, "it has the wrong number of sides")
    require(all(sides) and set(sides).issuperset(scenario.zones), "a side has no name")
    require(len(recruits) <= UNITS, f"it has more than {UNITS} creatures")
    for recruit in recruits:
        require(recruit.kind in scenario.creatures, f"there is no creature {recruit.kind!r}")
    references = References(scenario)
    references.check(scenario)
    for creature in scenario.creatures.values():
        keys = [power.key for power in creature.powers]
        require(MELEE in keys and len(set(keys)) == len(keys), f"{creature.name} lacks its attack, or has one twice")
        require(creature.size > 0 and creature.hp > 0, f"{creature.name} has no size or no hit points")
    check_state(scenario, first_snapshot(scenario, Luck(0)), references)  # a restart goes back to this
    return references


def _rehearse(scenario: Scenario, references: References) -> None:
    """Only a rule set knows what its own numbers may be, so it is made to use each of them once."""
    rules, dice = rule_set(scenario.rules), SeededDice(Luck(0))
    for creature in scenario.creatures.values():
        _rehearse_creature(rules, creature, dice)
    creature = next(iter(scenario.creatures.values()))
    for lasting in references.checked(Lasting):
        stance = rules.stance(creature, (lasting,), rules.vigor(creature, creature.hp, 0))
        rules.card(stance)
        if lasting.until == "save_ends":
            rules.saving_throw(stance, lasting, dice)
    for strike in references.checked(Strike):
        rules.verdict(strike)


def _rehearse_creature(rules: RuleSet, creature: Creature, dice: SeededDice) -> None:
    stance = unhurt(rules, creature)
    rules.card(stance)
    rules.saving_roll(stance, dice)
    rules.open(OpeningFacts((Entrant(0, "side", stance),), ("side",), None, None, {}, ()), dice)
    for power in creature.powers:
        describe_power(rules, creature, power)
        if power.attack and not isinstance(blow := rules.price(AttackFacts(stance, stance, power)), str):
            dice.new_attack()
            rules.strike(blow, dice)
