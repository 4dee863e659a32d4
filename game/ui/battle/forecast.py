"""A plan, in words and numbers."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import get_args

from game.ai.danger import DangerEstimate
from game.battle import Battle
from game.model.commands import Decline, Delay, Place
from game.model.phrases import capital, counted
from game.model.powers import Power
from game.model.scenario import shared_powers
from game.model.turns import MoveKind, Slot
from game.rules.describe.effects import describe_status_effect
from game.ui.battle import thing_rows
from game.ui.battle.attack_rows import effect_rows, outcome_rows, roll_rows, stage_rows
from game.ui.battle.danger_rows import MOST_LISTED, danger_rows, provocation_rows, risk_rows, shortened
from game.ui.battle.odds_words import brief, glyph_of, manner_name
from game.ui.battle.panels.chance_rows import odds_breakdown
from game.ui.battle.panels.info import Heading, InfoRow, InfoRows, Note, Pair, Priority, Title, prioritized
from game.ui.battle.plans import Plan
from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.icons import power_icon
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook


def summary(plan: Plan) -> str:
    """Returns what a click does, such as "Walk 3 squares, then use Longsword"."""
    move = (
        f"{plan.manner} {counted(len(plan.path), 'square')}" if plan.path and plan.manner in get_args(MoveKind) else ""
    )
    use = f"use {plan.power.name}" if plan.power else ""
    use = f"charge with {plan.power.name}" if plan.power and plan.charge_path else use
    if plan.granted_path:
        attacks = any(odds.forecast for stage in plan.stages for odds in stage.aim.odds)
        use += f" to {manner_name(plan.granted_manner).lower()} there{' and attack' * attacks}"
    if done := plan.interaction:
        use = f"{done.verb.lower()} {done.thing.name if done.thing else 'the battle'}"
    if plan.power is None and plan.answers:
        move, use = move or "stay", "attack"
    return capital(", then ".join(filter(None, (move, use))))


def forecast(battle: Battle, plan: Plan, looks: Mapping[str, SideLook], estimate: DangerEstimate | None) -> InfoRows:
    """Returns the rows that explain a plan. `estimate` is None until it is steady."""
    if plan.refusal:
        return (Note(plan.refusal, theme.BAD, "cross"),)
    if plan.order:
        return tuple(thing_rows.party_rows(battle, plan, plan.order, looks))
    highest, high = partial(prioritized, Priority.HIGHEST), partial(prioritized, Priority.HIGH)
    warnings = highest((*thing_rows.blast_warning(battle, plan), *_stop(plan)))
    risks = highest((*risk_rows(battle, plan.unit, plan.risks, bool(plan.interaction)), *_gains(battle, plan)))
    provoked = highest(provocation_rows(battle, plan))
    things = highest(thing_rows.change_rows(battle, plan)) + high(thing_rows.set_off_rows(battle, plan, looks))
    stages, outcomes = high(stage_rows(battle, plan, looks)), high(outcome_rows(battle, plan))
    clock, targets = high(_clock(battle, plan.next_turn)), tuple(_targets_from(battle, plan))
    if plan.power:
        return (
            *highest(_opening(battle, plan, plan.power)),
            *thing_rows.other_way_rows(battle, plan),
            *warnings,
            *stages,
            *things,
            *outcomes,
            *high(thing_rows.trap_push_rows(battle, plan)),
            *clock,
            *risks,
            *provoked,
            *roll_rows(battle, plan),
            *targets,
            *danger_rows(battle, plan, estimate, most=2 if plan.stages else MOST_LISTED),
            *high(effect_rows(battle, plan, plan.power)),
        )
    done = plan.interaction
    danger = tuple(danger_rows(battle, plan, estimate, most=2 if done else MOST_LISTED))
    return (
        *highest(thing_rows.interaction_rows(battle, plan, done) if done else _movement(battle, plan)),
        *highest(_move_drawbacks(battle, plan) if done else ()),
        *thing_rows.other_way_rows(battle, plan),
        *warnings,
        *things,
        *risks,
        *provoked,
        *stages,
        *outcomes,
        *clock,
        *((*targets, *danger) if _is_placing(plan) else (*danger, *targets)),
    )


def _is_placing(plan: Plan) -> bool:
    return any(isinstance(command, Place | Decline) for command in plan.commands)


def _opening(battle: Battle, plan: Plan, power: Power) -> Iterator[InfoRow]:
    yield Title(power.name, power_icon(power, shared_powers(battle.scenario), plan.unit.creature), color=theme.GOLD)
    if plan.path:
        yield Pair(f"{capital(plan.manner)} first", counted(len(plan.path), "square"), plan.manner)
    if plan.charge_path:
        yield Pair("Then charge", counted(len(plan.charge_path), "square"), "charge")
    if manner := plan.granted_manner:
        steps = counted(len(plan.granted_path), "square") if manner != "teleport" else ""
        yield Pair(manner_name(manner), steps, manner)


def _stop(plan: Plan) -> Iterator[InfoRow]:
    if plan.stops_at and len(plan.route) < len(plan.path + plan.charge_path + plan.granted_path):
        yield Note(f"It is stopped after {counted(len(plan.route), 'square')}.", ORANGE, "warning")


def _gains(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    for gain in plan.gains:
        status, name = gain.status_effect, battle.units[gain.unit].name
        does = describe_status_effect(status, known=shared_powers(battle.scenario))
        words = f"{status.name}{f', on {name}' * (gain.unit != plan.unit.id)}: {does}"
        yield Note(words, ORANGE if status.harmful else theme.GOOD, "aura")


def _movement(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    if plan.commands and isinstance(delay := plan.commands[0], Delay):
        yield Title("Delay", "delay")
        yield Note(f"{plan.unit.name} will act after {battle.units[delay.after].name} from now on.")
    elif plan.manner == "deploy":
        yield Title("Start here", "flag")
    elif not plan.path:
        yield Title("Stay here", "end_turn")
    else:
        steps = counted(len(plan.path), "square") if plan.manner != "teleport" else ""
        cost = f", costs {plan.movement.cost}" if plan.movement.cost > len(plan.path) else ""
        yield Title(manner_name(plan.manner) if _is_placing(plan) else capital(plan.manner), plan.manner, steps + cost)
        yield from _move_drawbacks(battle, plan)
        if plan.loses_attack:
            yield Note("This leaves no action for an attack.", ORANGE, "warning")
        if not _is_placing(plan):
            yield from thing_rows.exit_rows(battle, plan)


def _move_drawbacks(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    allowance = battle.rules.allowance(plan.unit.capabilities, "run") if plan.manner == "run" else ""
    if not isinstance(allowance, str) and allowance.brings:
        rules = [battle.rules.conditions[condition] for condition in allowance.brings.conditions]
        yield Note(" ".join(rules) or capital(describe_status_effect(allowance.brings)), ORANGE, "warning")


def _clock(battle: Battle, slot: Slot | None) -> Iterator[InfoRow]:
    rules = battle.rules
    if slot and rules.ticks_per_round:
        when = f"{rules.tick_name} {slot.tick}" + (f", round {slot.round}" if slot.round != battle.round else "")
        yield Pair("Next turn", when, "hourglass", theme.GOLD, dim=True)


def _targets_from(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    if plan.targets is None:
        return
    yield Heading("Your targets", "" if plan.targets else "none")
    shown, more = shortened(plan.targets, MOST_LISTED)
    for odds in shown:
        icon = "flank" if odds.flanker is not None else glyph_of(plan.unit, odds.power)
        yield Pair(
            battle.units[odds.target].name, brief(odds), icon, theme.GOLD, breakdowns=(odds_breakdown(battle, odds),)
        )
    yield from more
