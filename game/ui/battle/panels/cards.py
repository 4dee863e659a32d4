"""Info rows for creatures, powers and zones."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count

from game.grid.space import Square
from game.model.creatures import Capabilities, Creature
from game.model.effects import ChangeSurges, Heal
from game.model.phrases import capital, possessive, side_name, spaced
from game.model.powers import Power
from game.model.setups import Maker, ThingSetup
from game.model.statuses import Status, StatusEffect
from game.rules.describe.effects import NONE_KNOWN, describe_status_effect, describe_zone
from game.rules.describe.powers import describe_power, describe_trait, known_to, main_stage
from game.rules.describe.statuses import SIZE_NAMES, Known, describe_duration, is_sustain
from game.rules.protocol import MAIN_STATS, RuleSet
from game.ui.battle.panels.chance_rows import death_save_breakdown, save_breakdown
from game.ui.battle.panels.info import (
    Detail,
    Facts,
    Heading,
    InfoRow,
    InfoRows,
    Note,
    Numbers,
    Pair,
    Priority,
    Title,
    UnitHeader,
    prioritized,
)
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.icons import NAMED_STATUS, power_icon, status_icon
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import HELPFUL, SUMMONED
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook


def unit_header(unit: DisplayUnit, look: SideLook) -> UnitHeader:
    creature = unit.creature
    role = " · ".join(filter(None, ("Leader" * unit.leader, creature.role, SIZE_NAMES.get(unit.size))))
    health = unit.shown_hp, creature.hp, unit.temporary_hp, unit.health_state.bloodied
    return UnitHeader(unit.figure, look, unit.name, role, *health)


def card(
    display: DisplayState,
    unit: DisplayUnit,
    look: SideLook,
    capabilities: Capabilities | None = None,
    full: bool = False,
    in_preview: Container[str] = (),
) -> InfoRows:
    """Returns a unit's card. A `full` one spells out every condition and power.

    `in_preview` has the keys of those of its powers that the choice being previewed would meet.
    """
    numbers = display.rules.stats(capabilities or unit.capabilities)
    facts = *(f"{label} {value}" for label, value in numbers[MAIN_STATS:]), *_resources(display, unit)
    lesser = *([Facts(facts, priority=Priority.LOW)] if facts else []), *_traits(display, unit)
    powers = tuple(_powers(display, unit, full, in_preview))
    return (
        replace(unit_header(unit, look), priority=Priority.HIGHEST),
        Numbers(tuple((label, value, theme.LIGHT) for label, value in numbers[:MAIN_STATS]), 16),
        *([Note("Flies", theme.LIGHT, "jump", priority=Priority.HIGHEST)] if unit.capabilities.flies else []),
        *prioritized(Priority.HIGH, _conditions(display, unit, full)),
        *prioritized(Priority.HIGH, _aura_bonuses(display, unit, capabilities or unit.capabilities)),
        *(lesser + powers if full else (*powers, *([Heading("Traits")] if lesser else []), *lesser)),
    )


def _resources(display: DisplayState, unit: DisplayUnit) -> Iterator[str]:
    if unit.creature.mana:
        yield f"Mana {unit.synced.resources.mana}/{unit.creature.mana}"
    if unit.creature.surges and _surges_matter(display, unit):
        yield f"Surges {unit.synced.health.surges}"


def _surges_matter(display: DisplayState, unit: DisplayUnit) -> bool:
    """Returns whether a power of its own, or of an ally, could spend or restore its surges."""
    allies = {other.synced.kind: other.creature for other in display.creatures.values() if other.home == unit.home}
    own = [power for power in unit.creature.powers if "dying" not in power.needs]
    given = [power for ally in allies.values() for power in ally.powers + ally.shared_powers if power.group != "action"]
    return any("surge" in power.needs for power in own) or any(
        isinstance(effect, ChangeSurges) or (isinstance(effect, Heal) and effect.surge)
        for power in own + given
        for effect in power.effects
    )


def _conditions(display: DisplayState, unit: DisplayUnit, full: bool) -> Iterator[InfoRow]:
    if unit.stable:
        yield Note("Stable: it makes no death saves, and is unconscious until healed", theme.GOOD, "first_aid")
    elif unit.health_state.state == "dying":
        yield from _dying_rows(display, unit)
    elif unit.down:
        yield Note("Unconscious until healed", theme.BAD, "unconscious")
    if unit.side != unit.home:
        yield Note(f"Fights for {side_name(unit.side)} this turn", theme.BAD, "confused")
    if readied := display.scenario.power(unit.synced.kind, unit.synced.resources.readied):
        yield Note(f"Has {readied.name} readied", theme.GOLD, "ready")
    if unit.maker:
        words = f"Summoned by {display.units[unit.maker.unit].name}. {_how_long(display, unit.maker)}"
        yield Note(words, SUMMONED, "summon")
    for status in unit.statuses:
        status_effect = status.status_effect
        if unit.stable and status_effect.cannot == ("death_saves",):
            continue
        icon = status_icon(status_effect, display.parts)
        color = theme.BAD if status_effect.harmful else theme.GOLD if icon == NAMED_STATUS else HELPFUL
        saves = status_effect.until == "save_ends"
        breakdowns = (save_breakdown(display.rules, unit.capabilities, status_effect),) if saves else ()
        yield Note(_status(display, unit, status), color, icon, breakdowns=breakdowns)
        yield from (
            Detail("Chance to save", _chance_in(each), priority=Priority.LOW, breakdowns=breakdowns)
            for each in breakdowns
        )
        for condition in status_effect.conditions if full else ():
            yield Note(f"{capital(spaced(condition))}: {display.rules.conditions.get(condition, '')}")
    for maker, does in _zones_on(display, unit.space.squares()):
        words = f"In {possessive(display.units[maker.unit].name)} {maker.status}, {does}."
        yield Note(f"{words} {_how_long(display, maker)}" if full else words, theme.LIGHT, "zone")


def _dying_rows(display: DisplayState, unit: DisplayUnit) -> Iterator[InfoRow]:
    failed = f"{unit.failed_death_saves} of {display.fatal_death_saves(unit)} failed saves"
    save, state = death_save_breakdown(display.rules, unit.capabilities), display.rules.health_state
    fatal = next(damage for damage in count(1) if state(unit.creature, unit.hp - damage, 0).state == "dead")
    yield Note(f"Dying, with {failed}", theme.BAD, "dying", breakdowns=(save,))
    yield Detail("Chance to save", _chance_in(save), breakdowns=(save,))
    yield Detail("Damage that would kill it", str(fatal))


def _chance_in(breakdown: InfoRows) -> str:
    return breakdown[-1].texts[-1]


def _aura_bonuses(display: DisplayState, unit: DisplayUnit, capabilities: Capabilities) -> Iterator[InfoRow]:
    """Yields a row for each aura or zone that changes the unit's numbers without giving it a status."""
    for effect in capabilities.status_effects:
        if effect.until != "inside" and effect not in unit.capabilities.status_effects:
            does = describe_status_effect(effect, known=display.parts.known)
            yield Note(f"{effect.name}: {does} while inside", theme.BAD if effect.harmful else HELPFUL, "aura")


def _status(display: DisplayState, unit: DisplayUnit, status: Status) -> str:
    """Returns what a status does and how long it lasts. Its name comes first, unless it causes a condition."""
    source = display.units[status.source].name if status.source in display.units else "its source"
    source, effect, parts = "it" if status.source == unit.id else source, status.status_effect, display.parts
    does = describe_status_effect(effect, source, parts.known)
    if does != effect.name and (effect.exclusive or not (effect.conditions or effect.ongoing)):
        does = f"{effect.name}: {does}"
    duration = describe_duration(effect, "it", source)
    return f"{capital(does)}{',' * duration.startswith('as a')} {duration}{_sustaining(display, effect)}"


def _sustaining(display: DisplayState, status_effect: StatusEffect) -> str:
    action = display.parts.sustain_action(status_effect)
    return f"; a {action} action sustains it" if action else ""


def _how_long(display: DisplayState, maker: Maker) -> str:
    """Returns a sentence on how long a zone or a summoned creature lasts."""
    if maker.stays:
        return "It lasts for the rest of the battle."
    owner = display.units[maker.unit]
    kept = next((each.status_effect for each in owner.statuses if each.status_effect.name == maker.status), None)
    if kept is None or (kept.until == "end_of_encounter" and not kept.ends_on):
        leaves = f" or leaves its {kept.exclusive}" if kept and kept.exclusive else ""
        return f"It lasts until {owner.name} goes down{leaves}."
    duration = describe_duration(kept, owner.name, owner.name)
    return f"It lasts {duration}{_sustaining(display, kept)}. It ends if {owner.name} goes down."


def _traits(display: DisplayState, unit: DisplayUnit) -> Iterator[InfoRow]:
    if unit.creature.minion:
        yield Note("Minion: a miss never hurts it", theme.LIGHT, "shield", priority=Priority.HIGH)
    in_force = [each.name for each in unit.capabilities.status_effects]
    for trait in unit.creature.traits:
        icon, off = status_icon(trait, display.parts), bool(trait.only_while) and trait.name not in in_force
        words = f"{trait.name}{' (not now)' * off}: {describe_trait(display.rules, unit.creature, trait)}"
        icon, priority = "reaction" if icon == NAMED_STATUS else icon, Priority.LOW if off else Priority.NORMAL
        yield Note(words, theme.MUTED if off else theme.LIGHT, icon, priority=priority)


def _powers(display: DisplayState, unit: DisplayUnit, full: bool, in_preview: Container[str]) -> Iterator[InfoRow]:
    """Yields rows for its powers. A full card leaves those of its traits to the traits' own rows."""
    known, of_traits = display.parts.known, [key for trait in unit.creature.traits for key in trait.powers]
    if not full:
        yield Heading("Powers")
    for power in display.scenario.powers_of(unit.creature, unit.capabilities.status_effects):
        if power.group == "action" or is_sustain(power) or (full and power.key in of_traits):
            continue
        spent = unit.synced.resources.used_up(power)
        if full:
            yield Heading(power.name, "used" * spent)
            yield from power_rows(display.rules, unit.creature, power, known)
        else:
            summary, color = ("used", theme.FAINT) if spent else (_power_summary(power, known), theme.MUTED)
            usual = Priority.NORMAL if power.triggers and not spent else Priority.LOW
            priority = Priority.HIGH if power.key in in_preview else usual
            yield Pair(
                power.name, summary, power_icon(power, known, unit.creature), color, dim=spent, priority=priority
            )


def _power_summary(power: Power, known: Known) -> str:
    """Returns its dice, and how often it can be used."""
    attack = main_stage(power, known).attack
    rolls = [str(each.roll) for each in attack.damage if not each.when] if attack else []
    action = power.action if power.action in ("interrupt", "reaction") else ""
    return " · ".join(filter(None, (action, spaced(power.usage.replace("at_will", "")), " + ".join(rolls))))


def power_rows(rules: RuleSet, creature: Creature, power: Power, known: Known = NONE_KNOWN) -> Iterator[InfoRow]:
    described = describe_power(rules, creature, power, known)
    yield Note(f"{described.heading}\n{described.reach}")
    yield from (Note(f"{label}: {sentence}", theme.LIGHT) for label, sentence in described.lines)


def power_info(rules: RuleSet, creature: Creature, power: Power, known: Known = NONE_KNOWN) -> InfoRows:
    return Title(power.name, power_icon(power, known or known_to(creature), creature)), *power_rows(
        rules, creature, power, known
    )


def zone_rows(display: DisplayState, looks: Mapping[str, SideLook], square: Square | None) -> InfoRows:
    """Returns rows on each zone that covers a square: whose it is, what it does and how long it lasts."""
    rows: list[InfoRow] = []
    for maker, does in _zones_on(display, [square] if square else []):
        owner = display.units[maker.unit]
        rows += [
            Pair(capital(maker.status), owner.name, look=looks.get(owner.side)),
            Note(f"{capital(does)}. {_how_long(display, maker)}", icon="zone"),
        ]
    return tuple(rows)


def _zones_on(display: DisplayState, squares: Iterable[Square]) -> Iterator[tuple[Maker, str]]:
    """Yields the maker and the description of each zone that covers any of some squares."""
    wanted = set(squares)
    for zone in display.things.values():
        if zone.maker and zone.footprint and not wanted.isdisjoint(zone.footprint.squares):
            terrain, hazard = (zone.terrain.terrain, zone.terrain.hazard) if zone.terrain else (None, None)
            setup = ThingSetup(
                zone.footprint.name, terrain=terrain, hazard=hazard, zone=zone.zone.aura if zone.zone else None
            )
            yield zone.maker, describe_zone(setup, display.parts.known)
