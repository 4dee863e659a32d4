"""Previews a command by carrying it out once for each way that it can go."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from msgspec.structs import replace

from game.ecs.components import Position, Turn
from game.ecs.entities import Unit
from game.ecs.previews.script import Script
from game.ecs.previews.stages import ALL_HIT, MOST_STAGES, every_way, stages_in, totals_of
from game.ecs.previews.trial import Trial
from game.ecs.queries.costs import fresh_budget
from game.ecs.queries.legality import check, move_cost
from game.ecs.queries.triggers import in_scope, listening
from game.ecs.queries.turn_order import delayed_slot, next_slot
from game.ecs.steps import TakeTurn
from game.ecs.systems.commands import pay_for_move
from game.ecs.systems.upkeep import upkeep
from game.ecs.world import World
from game.model.commands import (
    MOVE_KINDS,
    Charge,
    Command,
    Decline,
    Delay,
    Interact,
    Leave,
    Move,
    Place,
    React,
    Run,
    Shift,
    Use,
    Walk,
)
from game.model.errors import Illegal
from game.model.forecasts import Aim, Healing, Odds, Preview, Provocation, Risk, SetOff
from game.model.prompts import Acting, Placing, Prompt
from game.model.triggers import TriggerEvent
from game.model.turns import Slot
from game.rules.forecasting import with_damage

_ABOUT_THE_TARGET: tuple[TriggerEvent, ...] = ("hit", "miss", "damage", "bloodied")
_AT_THE_WORST: tuple[TriggerEvent, ...] = ("critical", "down", "death")


def preview(
    world: World, prompt: Prompt | None, command: Command, answers: Sequence[Command] = (), target: int | None = None
) -> Preview:
    try:
        budget = check(world, prompt, command)
    except Illegal as illegal:
        return Preview(refusal=str(illegal))
    shown = Preview(next_turn=next_slot(world, budget) if isinstance(prompt, Acting) else None)
    if isinstance(command, Delay):
        return Preview(next_turn=delayed_slot(world, command.after))
    if isinstance(command, Walk | Shift | Run | Charge):
        shown = replace(shown, cost=move_cost(world, command))
    elif not isinstance(command, Use | React | Place | Interact | Leave) and not (
        isinstance(prompt, Placing) and command == Decline()
    ):
        return shown
    assert prompt
    start = world.snapshot()

    def trial(*script: Any, **more: Any) -> Trial:
        return Trial(world, start, prompt, (command, *answers), Script(world, prompt.side, *script, **more), target)

    return _with_consequences(shown, trial, world, not isinstance(prompt, Placing))


def preview_in_own_turn(world: World, unit: Unit, use: Use, target: int) -> Preview:
    """Previews a power as if its user had a fresh turn now, with its later stages aimed at one creature."""
    slot = Slot(max(1, world.turn.slot.round), 0, 0, unit.id)
    world.turn = Turn(world.turn.number + 1, slot, fresh_budget(world, unit))
    world.pending[:] = [TakeTurn()]
    world.commit()
    return preview(world, Acting(unit.side, unit.id), use, (), target)


def suppose(world: World, prompt: Prompt | None, command: Move | Charge | Use | Place) -> None:
    """Pays for a command and makes its move, with no dice and nobody reacting. Raises `Illegal`."""
    budget, unit = check(world, prompt, command), world.active
    if isinstance(command, Use):
        world.turn = replace(world.turn, budget=budget)
    elif not isinstance(command, Place):
        pay_for_move(world, unit, MOVE_KINDS[type(command)], budget)
        world.put(unit.id, Position(unit.space.at(command.path[-1])))
        world.turn = replace(world.turn, moved=world.turn.moved + len(command.path))
    elif isinstance(prompt, Placing):
        world.put(prompt.unit, Position(world.units[prompt.unit].space.at(command.square)))
    upkeep(world)


def _with_consequences(shown: Preview, trial: Callable[..., Trial], world: World, adds_up: bool) -> Preview:
    """Tries the command with every attack missing, with all hitting, and on each target that a trigger watches."""
    missing = trial()
    aimed = missing.aim or Aim(())
    trial_hitting = partial(trial, path=ALL_HIT)
    hitting = trial_hitting() if missing.script.rolls else missing
    ways = [missing, hitting]
    rare: list[Trial] = []
    if missing.stages or hitting.stages:
        found, complete = every_way(trial)
        bloodying = cache(lambda unit: trial_hitting(bloodying=unit))
        totals = totals_of(world, found, bloodying) if complete and adds_up else ()
        shown, ways = replace(shown, totals=totals), ways + found
        later = [odds.target for use in hitting.stages for odds in use.aim.odds if odds.forecast]
        rare += map(bloodying, list(dict.fromkeys(later))[:MOST_STAGES])
    for pair in dict.fromkeys(
        [roll[:2] for roll in hitting.script.rolls] + [(o.attacker, o.target) for o in aimed.odds]
    ):
        if any(_watches(world, event, *pair) for event in _ABOUT_THE_TARGET):
            rare += [trial([pair]), trial([pair], pair[1], low=True), trial((), pair[1], low=True)]
            rare += [trial((), pair[1]), trial([pair], pair[1])] if pair[1] in missing.healed | hitting.healed else []
        if any(event in world.listeners for event in _AT_THE_WORST):
            rare += [trial([pair], critical=True), trial([pair], killing=pair[1], low=True, critical=True)]
    if hitting.stages and "critical" in world.listeners:
        rare.append(trial(path=(True,), critical=True))
    if missing.script.failed_saves:  # one that does not fall is there for what comes later
        rare.append(trial(saves=True))
    rare += _with_things(trial, ways) if world.props else []
    if _sets_off_more(rare, ways):
        shown = replace(shown, totals=())
    provocations: dict[object, Provocation] = {}
    for each in ways + rare:
        provocations |= {key: one for key, one in each.provocations.items() if key not in provocations}
    all_odds, risks = _with_side_effects(world, aimed.odds, missing.risks, hitting.risks)
    risks += _rare_risks(missing.risks + hitting.risks, [risk for each in ways + rare for risk in each.risks])
    healed = [world.units[unit] for unit in missing.healed | hitting.healed if unit in world.units]
    ends = [missing, hitting, trial(low=True), trial_hitting(low=True)] if healed else []
    ranges = {
        unit.id: [max(0, unit.health.healed(each.healed.get(unit.id, 0), unit.creature.hp).hp) for each in ends]
        for unit in healed
    }
    return replace(
        shown,
        odds=all_odds,
        area=aimed.area,
        provocations=tuple(provocations.values()),
        risks=tuple(risks),
        stages=stages_in(ways, rare),
        gains=tuple(dict.fromkeys(missing.gains + hitting.gains)),
        set_off=_set_off(ways + rare) if world.props else (),
        changes=tuple([event for event in missing.changes if all(event in each.changes for each in ways + rare)]),
        stops_at=missing.stops_at,
        healing=tuple([Healing(unit, min(hps), max(hps)) for unit, hps in ranges.items()]),
    )


def _with_things(trial: Callable[..., Trial], ways: list[Trial]) -> list[Trial]:
    """Returns trials in which each prop that is harmed breaks, and in which what goes off then hits."""
    found = (
        [trial(path=ALL_HIT, breaking=True), trial(breaking=True)]
        if any(each.script.harmed_props for each in ways)
        else []
    )
    if any(each.set_off for each in ways + found):
        found.append(trial(path=ALL_HIT, breaking=True, things_hit=True))
    return found


def _set_off(trials: list[Trial]) -> tuple[SetOff, ...]:
    """Returns each power of a thing that goes off in any trial, once for each set of targets."""
    keyed = [
        {(each.unit, each.power, each.aim.area or each.aim.targets): each for each in reversed(trial.set_off)}
        for trial in trials
    ]
    found: dict[object, SetOff] = {}
    for of_trial in keyed:
        for key, each in reversed(of_trial.items()):
            first = found.setdefault(key, replace(each, certain=all(key in other for other in keyed)))
            more = tuple([odds for odds in each.aim.odds if odds.target not in first.aim.targets])
            found[key] = replace(first, aim=Aim(first.aim.odds + more, first.aim.area))
    return tuple(found.values())


def _sets_off_more(rare: list[Trial], ways: list[Trial]) -> bool:
    """Whether a critical hit, a kill or the like brings damage that no run of plain hits and misses does."""
    if any(trial.set_off for trial in ways + rare):
        return True
    usual = {(use.unit, use.power) for trial in ways for use in trial.stages}
    risks = [[risk for trial in trials for risk in trial.risks] for trials in (ways, rare)]
    return bool(_rare_risks(*risks)) or any(
        (use.unit, use.power) not in usual for trial in rare for use in trial.stages
    )


def _rare_risks(usual: list[Risk], risks: list[Risk]) -> list[Risk]:
    """Returns a risk for each creature and cause that comes neither with all hits nor with all misses."""
    listed = {(risk.unit, risk.cause) for risk in usual}
    rare = {(risk.unit, risk.cause): risk for risk in risks if (risk.unit, risk.cause) not in listed}
    return [replace(risk, when="maybe") for risk in rare.values()]


def _watches(world: World, event: TriggerEvent, attacker: int, target: int) -> bool:
    """Whether anything listens for an event between two creatures, whatever its tests."""
    found, victim = listening(world, event, world.units.get(attacker)), world.units.get(target)
    return any(in_scope(each.trigger.target, world.units.get(each.owner), victim) for each in found)


def _with_side_effects(
    world: World, aimed: tuple[Odds, ...], on_miss: list[Risk], on_hit: list[Risk]
) -> tuple[tuple[Odds, ...], list[Risk]]:
    """Counts in a target's odds the side effects that it always takes. Returns those odds, and the other risks."""
    all_odds = {odds.target: odds for odds in aimed}
    for risk in list(on_miss):
        twin = next((each for each in on_hit if replace(each, down=risk.down) == risk), None)
        odds, needed = all_odds.get(risk.unit), risk.unit in all_odds and world.units[risk.unit].damage_to_down
        if twin and odds and odds.forecast and needed and risk.cause == "power" and not odds.placement:
            forecast = with_damage(with_damage(odds.forecast, True, risk.damage), False, risk.damage)
            all_odds[risk.unit] = replace(odds, forecast=forecast, down=forecast.chance_of(needed))
            on_miss, on_hit = (
                [each for each in on_miss if each is not risk],
                [each for each in on_hit if each is not twin],
            )
    risks = [risk if risk in on_hit else replace(risk, when="miss") for risk in on_miss]
    return tuple(all_odds.values()), risks + [replace(risk, when="hit") for risk in on_hit if risk not in on_miss]
