"""Info rows for units, powers and the objective."""

from collections.abc import Iterator, Mapping

from game.model.creatures import Capabilities, Creature
from game.model.phrases import capital, counted, side_name
from game.model.powers import Power
from game.model.scenario import ROUND_LIMIT
from game.model.statuses import Status
from game.rules.describe.effects import describe_status_effect
from game.rules.describe.powers import describe_power
from game.rules.describe.statuses import SIZE_NAMES, describe_duration
from game.rules.protocol import MAIN_STATS, RuleSet
from game.ui.battle.panels.info import Facts, Heading, InfoRow, InfoRows, Note, Numbers, Pair, Title, UnitHeader
from game.ui.battle.view.icons import power_icon, status_icon
from game.ui.battle.view.state import DisplayState, DisplayUnit
from game.ui.battle.view.tokens import HELPFUL
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook


def unit_header(unit: DisplayUnit, look: SideLook) -> UnitHeader:
    creature = unit.creature
    role = " · ".join(filter(None, ("Leader" * unit.leader, creature.role, SIZE_NAMES.get(creature.size))))
    health = unit.hp, creature.hp, unit.temporary_hp, unit.health_state.bloodied
    return UnitHeader(creature.figure, look, unit.name, role, *health)


def card(
    display: DisplayState,
    unit: DisplayUnit,
    look: SideLook,
    capabilities: Capabilities | None = None,
    full: bool = False,
) -> InfoRows:
    """Returns a unit's card. A `full` one spells out every condition and power."""
    numbers = display.rules.stats(capabilities or display.capabilities(unit))
    facts = *(f"{label} {value}" for label, value in numbers[MAIN_STATS:]), *_resources(unit)
    lesser = *([Facts(facts)] if facts else []), *_traits(unit.creature)
    powers = tuple(_powers(display, unit, full))
    return (
        unit_header(unit, look),
        Numbers(tuple((label, value, theme.LIGHT) for label, value in numbers[:MAIN_STATS]), 16),
        *_conditions(display, unit, full),
        *(lesser + powers if full else (*powers, *([Heading("Traits")] if lesser else []), *lesser)),
    )


def _resources(unit: DisplayUnit) -> Iterator[str]:
    if unit.creature.mana:
        yield f"Mana {unit.synced.resources.mana}/{unit.creature.mana}"
    if unit.creature.surges:
        yield f"Surges {unit.synced.health.surges}"


def _conditions(display: DisplayState, unit: DisplayUnit, full: bool) -> Iterator[InfoRow]:
    if unit.health_state.state == "dying":
        yield Note(f"Dying, with {counted(unit.synced.health.failed_death_saves, 'failed save')}", theme.BAD, "dying")
    elif unit.down:
        yield Note("Unconscious until healed", theme.BAD, "unconscious")
    if unit.side != unit.home:
        yield Note(f"Fights for {side_name(unit.side)} this turn", theme.BAD, "confused")
    if readied := display.scenario.power(unit.synced.kind, unit.synced.resources.readied):
        yield Note(f"Has {readied.name} readied", theme.GOLD, "ready")
    for status in unit.statuses:
        color = theme.BAD if status.status_effect.harmful else HELPFUL
        yield Note(_status(display, status), color, status_icon(status.status_effect))
        for condition in status.status_effect.conditions if full else ():
            yield Note(f"{capital(condition)}: {display.rules.conditions.get(condition, '')}")


def _status(display: DisplayState, status: Status) -> str:
    source = display.units[status.source].name if status.source in display.units else "its source"
    effect = status.status_effect
    return f"{capital(describe_status_effect(effect, source))} {describe_duration(effect, 'it', source)}"


def _traits(creature: Creature) -> Iterator[InfoRow]:
    if creature.minion:
        yield Note("Minion: a miss never hurts it", theme.LIGHT, "shield")
    for trait in creature.traits:
        yield Note(f"{trait.name}: {describe_status_effect(trait)}", theme.LIGHT, status_icon(trait))


def _powers(display: DisplayState, unit: DisplayUnit, full: bool) -> Iterator[InfoRow]:
    if not full:
        yield Heading("Powers")
    for power in display.scenario.powers_of(unit.creature, unit.status_effects):
        if power.group == "action":
            continue
        spent = unit.synced.resources.used_up(power)
        if full:
            yield Heading(power.name, "spent" * spent)
            yield from power_rows(display.rules, unit.creature, power)
        else:
            color = theme.FAINT if spent else theme.MUTED
            yield Pair(power.name, "spent" if spent else _power_summary(power), power_icon(power), color, dim=spent)


def _power_summary(power: Power) -> str:
    """Returns its dice, and how often it can be used."""
    rolls = [str(each.roll) for each in power.attack.damage if not each.when] if power.attack else []
    return " · ".join(filter(None, (power.usage.replace("at_will", ""), " + ".join(rolls))))


def power_rows(rules: RuleSet, creature: Creature, power: Power) -> Iterator[InfoRow]:
    described = describe_power(rules, creature, power)
    yield Note(f"{described.heading}\n{described.reach}")
    yield from (Note(f"{label}: {sentence}", theme.LIGHT) for label, sentence in described.lines)


def power_info(rules: RuleSet, creature: Creature, power: Power) -> InfoRows:
    return Title(power.name, power_icon(power)), *power_rows(rules, creature, power)


def objective(display: DisplayState, looks: Mapping[str, SideLook]) -> InfoRows:
    """Returns rows for the ways to win. Defeating every enemy is listed only if there is no other."""
    scenario, rows = display.scenario, list[InfoRow]()
    for zone, hold in zip(scenario.objectives, display.holds, strict=True):
        progress = f"{hold.rounds} of {counted(zone.rounds, 'round')}"
        name = f"Zone: {side_name(hold.side)}" if hold.side else "Hold the zone alone"
        rows.append(Pair(name, progress, "flag", theme.GOLD, looks.get(hold.side)))
    if scenario.winner_at_limit or scenario.round_limit < ROUND_LIMIT:
        name = f"{side_name(scenario.winner_at_limit)} must last" if scenario.winner_at_limit else "A draw after"
        progress = f"round {display.round or 0} of {scenario.round_limit}"
        rows.append(Pair(name, progress, "hourglass", theme.GOLD))
    for unit in display.units.values():
        if unit.leader and unit.present:
            rows.append(Pair(f"If {unit.name} falls, its side loses", f"{max(unit.hp, 0)} hp", "leader", theme.GOLD))
    return tuple(rows) or (Pair("Defeat every enemy", icon="flag", color=theme.GOLD),)
