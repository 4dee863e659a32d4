"""Previews a command by carrying it out once for each way that it can go."""

from collections.abc import Callable, Container
from functools import partial
from typing import Literal

from msgspec.structs import replace

from game.ecs.components import Position, Snapshot, Turn
from game.ecs.entities import Unit
from game.ecs.previews.script import Script
from game.ecs.queries.costs import fresh_budget
from game.ecs.queries.effect_odds import full_odds
from game.ecs.queries.legality import check, move_cost
from game.ecs.queries.reactions import occasion_of
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.queries.turn_order import delayed_slot, next_slot
from game.ecs.steps import (
    ApplyEffect,
    ChooseSquare,
    FireTrigger,
    OfferReaction,
    ReadiedAttack,
    Step,
    TakeTurn,
    UsePower,
)
from game.ecs.systems.attacks import current_aim
from game.ecs.systems.commands import execute, pay_for_move
from game.ecs.systems.stack import next_step, run_step
from game.ecs.systems.upkeep import upkeep
from game.ecs.world import World
from game.model.commands import MOVE_KINDS, Charge, Command, Decline, Delay, Move, Place, React, Run, Shift, Use, Walk
from game.model.errors import Illegal
from game.model.events import Healed, LeftBoard
from game.model.forecasts import Aim, Healing, Odds, Preview, Provocation, Risk
from game.model.prompts import Acting, Cause, Placing, Prompt, Reacting
from game.model.turns import Slot
from game.rules.forecasting import with_damage

_FOLLOW_UPS = (ApplyEffect, ChooseSquare, OfferReaction, FireTrigger)
"""The steps of a power that can still be pending when its user places a creature."""


def preview(world: World, prompt: Prompt | None, command: Command) -> Preview:
    try:
        budget = check(world, prompt, command)
    except Illegal as illegal:
        return Preview(refusal=str(illegal))
    shown = Preview(next_turn=next_slot(world, budget) if isinstance(prompt, Acting) else None)
    if isinstance(command, Delay):
        return Preview(next_turn=delayed_slot(world, command.after))
    if isinstance(command, Walk | Shift | Run | Charge):
        shown = replace(shown, cost=move_cost(world, command))
    elif not isinstance(command, Use | React | Place):
        return shown
    assert prompt
    return _with_consequences(shown, partial(_Trial, world, world.snapshot(), prompt, command), world)


def preview_in_own_turn(world: World, unit: Unit, use: Use) -> Preview:
    """Previews a power as if its user had a fresh turn now."""
    slot = Slot(max(1, world.turn.slot.round), 0, 0, unit.id)
    world.set(Turn(world.turn.number + 1, slot, fresh_budget(world, unit)))
    world.pending[:] = [TakeTurn()]
    world.commit()
    return preview(world, Acting(unit.side, unit.id), use)


def suppose(world: World, prompt: Prompt | None, command: Move | Charge | Use | Place) -> None:
    """Pays for a command and makes its move, with no dice and nobody reacting. Raises `Illegal`."""
    budget, unit = check(world, prompt, command), world.active
    if isinstance(command, Use):
        world.set(replace(world.turn, budget=budget))
    elif not isinstance(command, Place):
        pay_for_move(world, unit, MOVE_KINDS[type(command)], budget)
        world.put(unit.id, Position(unit.space.at(command.path[-1])))
    elif isinstance(prompt, Placing):
        world.put(prompt.unit, Position(world.units[prompt.unit].space.at(command.square)))
    upkeep(world)


def _with_consequences(shown: Preview, trial: Callable[..., "_Trial"], world: World) -> Preview:
    """Tries the command with every attack missing, with all hitting, and on each target that a trigger watches."""
    missing = trial()
    aimed = missing.aim or Aim(())
    rolled = [(odds.attacker, odds.target) for odds in aimed.odds if odds.forecast and odds.forecast.prepared]
    hitting = trial(rolled) if rolled else missing
    trials = [missing, hitting]
    for odds in aimed.odds:
        pair, user = (odds.attacker, odds.target), world.units[odds.attacker]
        if triggered_steps(world, *[Occurrence(event, user, pair[1:]) for event in ("hit", "miss", "bloodied")]):
            trials += [trial([pair]), trial([pair], odds.target, low=True), trial((), odds.target, low=True)]
    provocations: dict[object, Provocation] = {}
    for each in trials:
        provocations |= {key: one for key, one in each.provocations.items() if key not in provocations}
    all_odds, risks = _with_side_effects(world, aimed.odds, missing.risks, hitting.risks)
    healed = [world.units[unit] for unit in missing.healed | hitting.healed]
    ends = [missing, hitting, trial(low=True), trial(rolled, low=True)] if healed else []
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
        healing=tuple([Healing(unit, min(hps), max(hps)) for unit, hps in ranges.items()]),
    )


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


def _full_aim(world: World, step: UsePower) -> Aim | None:
    aimed, units = current_aim(world, step), world.units
    if aimed is None:
        return None
    user, power = units[step.unit], units[step.unit].power(step.use.power)
    return Aim(tuple([full_odds(world, user, power, units[each.target], each) for each in aimed.odds]), aimed.area)


class _Trial:
    """One run of a command on a `Script`, with every reaction and placement declined. It restores the world."""

    def __init__(
        self,
        world: World,
        start: Snapshot,
        prompt: Prompt,
        command: Command,
        hits: Container[tuple[int, int]] = (),
        bloodying: int | None = None,
        low: bool = False,
    ) -> None:
        self._world, self._side = world, prompt.side
        self.aim: Aim | None = None
        """That of the command's own power."""
        self.provocations: dict[object, Provocation] = {}
        self.risks: list[Risk] = []
        self.healed: dict[int, int] = {}
        """The hit points that each creature regains."""
        self._forecast: set[tuple[int | None, int | None]] = set()
        """The attackers and targets whose damaging effects some odds already count."""
        world.roller = self._script = Script(world, hits, bloodying, low)
        depth = len(world.pending) - (not isinstance(prompt, Acting))
        execute(world, prompt, command)
        self._note_results(None)
        while (step := next_step(world)) and len(world.pending) > depth:
            self._run(step)
            self._note_results(step)
        while isinstance(prompt, Placing) and isinstance(step := next_step(world), _FOLLOW_UPS):
            self._run(step)
        world.restore(start)

    def _run(self, step: Step) -> None:
        world = self._world
        if isinstance(step, UsePower) and step.stage == "begun" and (aimed := _full_aim(world, step)):
            self._forecast |= {(odds.attacker, odds.target) for odds in aimed.odds if odds.forecast}
            if step.occasion not in ("readied", "automatic"):
                self.aim = aimed
        if isinstance(step, ReadiedAttack | FireTrigger):
            self._run_unasked(step)
        elif prompt := run_step(world):
            if isinstance(prompt, Reacting):
                self._note(UsePower(prompt.unit, prompt.use, occasion_of(prompt)), prompt.cause, prompt.provoker)
            execute(world, prompt, Decline())

    def _run_unasked(self, step: ReadiedAttack | FireTrigger) -> None:
        world, depth = self._world, len(self._world.pending)
        run_step(world)
        if len(world.pending) == depth and isinstance(use := world.pending[-1], UsePower):
            if isinstance(step, ReadiedAttack):
                self._note(use, "readied", step.target)
            elif step.provoker is not None:
                self._note(use, step.cause, step.provoker)

    def _note(self, use: UsePower, cause: Cause | Literal["readied"], provoker: int) -> None:
        """Lists an enemy's power, the first time that the deciding side sets it off."""
        world, key = self._world, (use.unit, use.use.power, cause)
        against_us = world.units[provoker].side == self._side != world.units[use.unit].side
        if against_us and key not in self.provocations and (aimed := _full_aim(world, use)):
            self.provocations[key] = Provocation(*key, provoker, world.units[provoker].space.square, aimed)

    def _note_results(self, step: Step | None) -> None:
        script, events = self._script, self._world.events
        counted = (
            isinstance(step, ApplyEffect) and step.effect.to == "target" and (step.source, step.unit) in self._forecast
        )
        self.risks += [risk for risk in script.risks if risk.most and not counted]
        for event in events:
            if isinstance(event, Healed):
                self.healed[event.unit] = self.healed.get(event.unit, 0) + event.amount
            elif isinstance(event, LeftBoard) and event.cause == "fell":
                self.risks.append(Risk(event.unit, event.square, "fall", chance=script.failed_saves[event.unit]))
        script.risks.clear()
        events.clear()
