"""Creatures, powers and the objective, as sheets."""

from collections.abc import Iterator, Mapping

from game.model.creatures import Capabilities, Creature
from game.model.phrases import capital, counted, side_name
from game.model.powers import Power
from game.model.scenario import ROUND_LIMIT
from game.model.statuses import Status
from game.rules.describe import SIZE_NAMES, describe_duration, describe_power, describe_status_effect
from game.rules.protocol import MAIN_NUMBERS, RuleSet
from game.ui.battle.panels.info import Facts, Figures, Heading, Note, Pair, Row, Sheet, Title, Who
from game.ui.battle.view.icons import power_icon, status_icon
from game.ui.battle.view.state import Piece, Tableau
from game.ui.battle.view.tokens import WARDED
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook


def who(piece: Piece, look: SideLook) -> Who:
    creature = piece.creature
    role = " · ".join(filter(None, ("Leader" * piece.leader, creature.role, SIZE_NAMES.get(creature.size))))
    health = piece.hp, creature.hp, piece.temporary_hp, piece.health_state.bloodied
    return Who(creature.figure, look, piece.name, role, *health)


def card(
    tableau: Tableau, piece: Piece, look: SideLook, capabilities: Capabilities | None = None, full: bool = False
) -> Sheet:
    """What matters most comes first. A `full` card spells out every condition and power."""
    numbers = tableau.rules.card(capabilities or tableau.capabilities(piece))
    facts = *(f"{label} {value}" for label, value in numbers[MAIN_NUMBERS:]), *_resources(piece)
    lesser = *([Facts(facts)] if facts else []), *_traits(piece.creature)
    powers = tuple(_powers(tableau, piece, full))
    return (
        who(piece, look),
        Figures(tuple((label, value, theme.PARCHMENT) for label, value in numbers[:MAIN_NUMBERS]), 16),
        *_plight(tableau, piece, full),
        *(lesser + powers if full else (*powers, *([Heading("Traits")] if lesser else []), *lesser)),
    )


def _resources(piece: Piece) -> Iterator[str]:
    if piece.creature.mana:
        yield f"Mana {piece.unit.resources.mana}/{piece.creature.mana}"
    if piece.creature.surges:
        yield f"Surges {piece.unit.health.surges}"


def _plight(tableau: Tableau, piece: Piece, full: bool) -> Iterator[Row]:
    if piece.health_state.state == "dying":
        yield Note(f"Dying, with {counted(piece.unit.health.failed_death_saves, 'failed save')}", theme.BAD, "dying")
    elif piece.down:
        yield Note("Unconscious until healed", theme.BAD, "unconscious")
    if piece.side != piece.home:
        yield Note(f"Fights for {side_name(piece.side)} this turn", theme.BAD, "confused")
    if readied := tableau.scenario.power(piece.unit.kind, piece.unit.resources.readied):
        yield Note(f"Has {readied.name} readied", theme.GOLD, "ready")
    for status in piece.statuses:
        color = theme.BAD if status.status_effect.harmful else WARDED
        yield Note(_status(tableau, status), color, status_icon(status.status_effect))
        for condition in status.status_effect.conditions if full else ():
            yield Note(f"{capital(condition)}: {tableau.rules.conditions.get(condition, '')}")


def _status(tableau: Tableau, status: Status) -> str:
    source = tableau.pieces[status.source].name if status.source in tableau.pieces else "its source"
    effect = status.status_effect
    return f"{capital(describe_status_effect(effect, source))} {describe_duration(effect, 'it', source)}"


def _traits(creature: Creature) -> Iterator[Row]:
    if creature.minion:
        yield Note("Minion: a miss never hurts it", theme.PARCHMENT, "shield")
    for trait in creature.traits:
        yield Note(f"{trait.name}: {describe_status_effect(trait)}", theme.PARCHMENT, status_icon(trait))


def _powers(tableau: Tableau, piece: Piece, full: bool) -> Iterator[Row]:
    if not full:
        yield Heading("Powers")
    for power in tableau.powers(piece):
        if power.group == "action":
            continue
        spent = piece.unit.resources.used_up(power)
        if full:
            yield Heading(power.name, "spent" * spent)
            yield from power_rows(tableau.rules, piece.creature, power)
        else:
            color = theme.FAINT if spent else theme.MUTED
            yield Pair(power.name, "spent" if spent else _gist(power), power_icon(power), color, dim=spent)


def _gist(power: Power) -> str:
    """Its dice, and how often it can be used."""
    rolls = [str(each.roll) for each in power.attack.damage if each.when == "always"] if power.attack else []
    return " · ".join(filter(None, (power.usage.replace("at_will", ""), " + ".join(rolls))))


def power_rows(rules: RuleSet, creature: Creature, power: Power) -> Iterator[Row]:
    described = describe_power(rules, creature, power)
    yield Note(f"{described.heading}\n{described.reach}")
    yield from (Note(f"{label}: {sentence}", theme.PARCHMENT) for label, sentence in described.lines)


def power_sheet(rules: RuleSet, creature: Creature, power: Power) -> Sheet:
    return Title(power.name, power_icon(power)), *power_rows(rules, creature, power)


def objective(tableau: Tableau, looks: Mapping[str, SideLook]) -> Sheet:
    """Every way to win but the one that all battles share, which shows only where there is no other."""
    scenario, rows = tableau.scenario, list[Row]()
    for zone, hold in zip(scenario.objectives, tableau.holds, strict=True):
        progress = f"{hold.rounds} of {counted(zone.rounds, 'round')}"
        name = f"Zone: {side_name(hold.side)}" if hold.side else "Hold the zone alone"
        rows.append(Pair(name, progress, "flag", theme.GOLD, looks.get(hold.side)))
    if scenario.winner_at_limit or scenario.round_limit < ROUND_LIMIT:
        name = f"{side_name(scenario.winner_at_limit)} must last" if scenario.winner_at_limit else "A draw after"
        progress = f"round {tableau.round or 0} of {scenario.round_limit}"
        rows.append(Pair(name, progress, "hourglass", theme.GOLD))
    for piece in tableau.pieces.values():
        if piece.leader and piece.present:
            rows.append(Pair(f"If {piece.name} falls, its side loses", f"{max(piece.hp, 0)} hp", "leader", theme.GOLD))
    return tuple(rows) or (Pair("Defeat every enemy", icon="flag", color=theme.GOLD),)
