"""One run of a command on scripted rolls, with notes on all that it set off."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.ecs.components import Snapshot
from game.ecs.previews.script import Script
from game.ecs.queries.aiming import aim, use_on
from game.ecs.queries.effect_odds import full_odds
from game.ecs.queries.legality import refusal
from game.ecs.queries.reactions import occasion_of
from game.ecs.queries.stages import stage_step, stage_uses
from game.ecs.queries.threats import opening_odds
from game.ecs.steps import (
    ApplyAura,
    ApplyEffect,
    ContinueMove,
    EffectContext,
    FireTrigger,
    OfferReaction,
    OfferStage,
    ReadiedAttack,
    Step,
    TurnStep,
    UsePower,
)
from game.ecs.systems.attacks import current_aim
from game.ecs.systems.commands import execute
from game.ecs.systems.stack import next_step, run_step
from game.ecs.world import World
from game.grid.space import Square
from game.model.commands import Command, Decline, Use
from game.model.effects import GrantUse
from game.model.events import (
    BattleEnded,
    Canceled,
    DoorChanged,
    Event,
    Healed,
    LeftBoard,
    Moved,
    StatusBegan,
    ThingAdded,
)
from game.model.forecasts import Aim, Gain, Provocation, Risk, SetOff
from game.model.prompts import Acting, Cause, Choosing, Placing, Prompt, Reacting
from game.model.things import NO_SIDE
from game.model.triggers import Trigger, TriggerEvent

MOST_AIMS_TRIED = 12
"""Of a stage that is yet to be aimed, only so many uses of each power are compared."""


class OwnUse(NamedTuple):
    """A power that the deciding side used, or was offered, in a trial."""

    unit: int
    power: str
    aim: Aim
    rolls_before: int
    """How many attacks the side had rolled by then."""
    open: bool = False


class Trial:
    """Takes the given answers, declines every other reaction, placement and choice, and then restores the world.

    With a `target`, each stage that can be aimed at that creature is.
    """

    def __init__(
        self,
        world: World,
        start: Snapshot,
        prompt: Prompt,
        commands: Sequence[Command],
        script: Script,
        target: int | None = None,
    ) -> None:
        self._world, self._side, self._answers, self._target = world, prompt.side, list(commands[1:]), target
        self.aim: Aim | None = None
        """That of the command's own power."""
        self.stages: list[OwnUse] = []
        """Every other power of the deciding side's."""
        self.provocations: dict[object, Provocation] = {}
        self.risks: list[Risk] = []
        self.healed: dict[int, int] = {}
        """The hit points that each creature regains."""
        self.gains: list[Gain] = []
        self.set_off: list[SetOff] = []
        self.changes: list[Event] = []
        self.stops_at: Square | None = None
        self._forecast: set[tuple[int | None, int | None]] = set()
        """The attackers and targets whose damaging effects some odds already count."""
        self._takes_aim = not isinstance(prompt, Placing)
        world.roller = self.script = script
        depth = len(world.pending) - (not isinstance(prompt, Acting))
        execute(world, prompt, commands[0])
        self._note_results(None)
        while (step := next_step(world)) and len(world.pending) > depth:
            self._run(step)
            self._note_results(step)
        if isinstance(prompt, Placing | Choosing):
            self._finish_power(depth)
        self.changes += [event for event in world.events if _changes_board(world, event)]
        world.restore(start)

    def _finish_power(self, depth: int) -> None:
        """Runs the rest of the power that the decision came in the middle of, for what that sets off."""
        world = self._world
        depth = min(depth, len(world.pending))
        while depth and follows_from_power(world.pending[depth - 1]):
            depth -= 1
        while (step := next_step(world)) and len(world.pending) > depth:
            self._run(step)
            self._note_results(step)

    def _run(self, step: Step) -> None:
        world = self._world
        if isinstance(step, UsePower) and step.stage == "begun" and (aimed := _full_aim(world, step)):
            self._forecast |= {(odds.attacker, odds.target) for odds in aimed.odds if odds.forecast}
            if step.unit in world.props:
                self.set_off.append(SetOff(step.unit, step.use.power, aimed))
            elif self._takes_aim and step.occasion not in ("readied", "automatic"):
                self.aim, self._takes_aim = aimed, False
            elif world.units[step.unit].side == self._side:
                self.stages.append(OwnUse(step.unit, step.use.power, aimed, len(self.script.rolls)))
            elif step.occasion == "stage":
                self._note(step, "stage", step.unit)
        if isinstance(step, ReadiedAttack | FireTrigger):
            self._run_unasked(step)
        elif prompt := run_step(world):
            execute(world, prompt, self._answer(prompt))

    def _answer(self, prompt: Prompt) -> Command:
        world = self._world
        if prompt.side == self._side and self._answers and not refusal(world, prompt, self._answers[0]):
            return self._answers.pop(0)
        if isinstance(prompt, Choosing) and prompt.side == self._side and (uses := self._uses_on_target(prompt)):
            return self._most_damaging([UsePower(prompt.unit, use, "stage") for use in uses]).use
        if isinstance(prompt, Reacting):
            occasion = occasion_of(world.units[prompt.unit].power(prompt.use.power), prompt.cause)
            use = UsePower(prompt.unit, prompt.use, occasion)
            self._note(use, prompt.cause, prompt.provoker)
            if prompt.side == self._side and (aimed := _full_aim(world, use)):
                self.stages.append(OwnUse(prompt.unit, prompt.use.power, aimed, len(self.script.rolls), True))
        elif isinstance(prompt, Choosing):
            for power in dict.fromkeys(use.power for use in prompt.uses):
                uses = [use for use in prompt.uses if use.power == power]
                self._note_open(self._most_damaging([UsePower(prompt.unit, use, "stage") for use in uses]))
                if attacks := self._attacks_after(prompt.unit, uses):
                    self._note_open(self._most_damaging(attacks))
        return Decline()

    def _note_open(self, use: UsePower) -> None:
        """Lists a stage that is yet to be chosen."""
        self._note(use, "stage", use.unit)
        if self._world.units[use.unit].side == self._side:
            aimed = _full_aim(self._world, use) or Aim(())
            self.stages.append(OwnUse(use.unit, use.use.power, aimed, len(self.script.rolls), True))

    def _attacks_after(self, unit: int, uses: list[Use]) -> list[UsePower]:
        """Returns the attacks that an option would grant, whichever creature is picked for it."""
        world, offer = self._world, self._world.pending[-1]
        option = world.units[unit].power(uses[0].power)
        if option.group != "option" or not isinstance(offer, OfferStage):
            return []
        granting = [each for each in option.always if isinstance(each, GrantUse) and each.to == "target"]
        steps = [
            stage_step(world, unit, world.units[picked], effect, EffectContext(picked, offer.context.target))
            for use in uses
            for picked in use.targets
            for effect in granting[:1]
        ]
        return [UsePower(step.unit, use, "stage") for step in steps for use in stage_uses(world, step)]

    def _uses_on_target(self, prompt: Choosing) -> list[Use]:
        world, user = self._world, self._world.units[prompt.unit]
        if self._target is None or not (target := world.units[self._target]).present:
            return []
        powers = map(user.power, dict.fromkeys(use.power for use in prompt.uses))
        aimed = [use_on(world, user, power, target) for power in powers if power.shape != "personal"]
        return [use for use in aimed if use and not refusal(world, prompt, use)]

    def _most_damaging(self, uses: list[UsePower]) -> UsePower:
        world = self._world

        def net_damage(use: UsePower) -> float:
            user = world.units[use.unit]
            each = aim(world, user, user.power(use.use.power), use.use, "stage").odds
            return sum(odds.mean_damage * (-1 if world.units[odds.target].side == user.side else 1) for odds in each)

        return max(uses[:: -(-len(uses) // MOST_AIMS_TRIED)], key=net_damage)

    def _run_unasked(self, step: ReadiedAttack | FireTrigger) -> None:
        world, depth = self._world, len(self._world.pending)
        run_step(world)
        if len(world.pending) == depth and isinstance(use := world.pending[-1], UsePower):
            if isinstance(step, ReadiedAttack):
                self._note(use, "readied", step.target)
            elif step.provoker is not None:
                self._note(use, step.cause, step.provoker)

    def _note(self, use: UsePower, cause: Cause | Literal["readied", "stage"], provoker: int) -> None:
        """Lists an enemy's power, the first time that the deciding side sets it off."""
        world, key, user = self._world, (use.unit, use.use.power, cause), self._world.units[use.unit]
        if user.side in (self._side, NO_SIDE) or key in self.provocations or not (aimed := _full_aim(world, use)):
            return
        ours = [
            each for each in (provoker, *aimed.targets, world.turn.slot.unit) if world.units[each].side == self._side
        ]
        if ours and (victim := world.units[ours[0]]).present:
            if not any(odds.forecast for odds in aimed.odds):
                first = opening_odds(world, user, user.power(use.use.power), victim)
                aimed = Aim((first,)) if first else aimed
            self.provocations[key] = Provocation(*key, victim.id, victim.space.square, aimed)

    def _note_results(self, step: Step | None) -> None:
        script, world = self.script, self._world
        direct = isinstance(step, ApplyEffect) and step.context.cause == "power"
        counted = (
            direct
            and isinstance(step, ApplyEffect)
            and step.effect.to == "target"
            and (step.source, step.unit) in self._forecast
        )
        self.risks += [risk for risk in script.risks if risk.most and not counted]
        self.changes += [event for event in world.events if _changes_board(world, event)]
        for event in world.events:
            if isinstance(event, Healed):
                self.healed[event.unit] = self.healed.get(event.unit, 0) + event.amount
            elif isinstance(event, LeftBoard) and event.cause == "fell" and event.unit in script.failed_saves:
                self.risks.append(Risk(event.unit, event.square, "fall", chance=script.failed_saves[event.unit]))
            elif isinstance(event, StatusBegan) and _is_from_aura(event, step):
                self.gains.append(Gain(event.unit, event.status.status_effect))
            elif isinstance(event, Canceled) and not event.power and world.units[event.unit].present:
                rest = next((each for each in reversed(world.pending) if isinstance(each, ContinueMove)), None)
                self.stops_at = _last_square(world, event.unit, rest)
        script.risks.clear()
        world.events.clear()


_OF_THE_CLOCK: tuple[TriggerEvent, ...] = ("turn_start", "turn_end", "round_start", "battle_start")


def follows_from_power(step: Step) -> bool:
    """Whether a pending step belongs to the power in whose middle a decision comes, or was set off by it."""
    if isinstance(step, FireTrigger | OfferReaction) and isinstance(step.cause, Trigger):
        return step.cause.event not in _OF_THE_CLOCK
    return not isinstance(step, TurnStep | ContinueMove | UsePower | ApplyAura | ReadiedAttack)


def _changes_board(world: World, event: Event) -> bool:
    """Whether it is a change to the board's things, or an end of the battle, that no creature's power makes itself."""
    match event:
        case Moved() | LeftBoard():
            return event.unit in world.props
        case ThingAdded():
            return event.setup.maker is None or event.setup.maker.unit in world.props
        case BattleEnded():
            return event.outcome.reason in ("escaped", "retreated", "event")
    return isinstance(event, DoorChanged)


def _is_from_aura(event: StatusBegan, step: Step | None) -> bool:
    return event.status.status_effect.until == "inside" or (
        isinstance(step, ApplyEffect) and step.context.cause != "power"
    )


def _last_square(world: World, unit: int, rest: ContinueMove | None) -> Square:
    """Returns where a move that has just been cut short will end."""
    if rest and rest.unit == unit:
        return rest.path[-1] if rest.path else rest.rest
    return world.units[unit].space.square


def _full_aim(world: World, step: UsePower) -> Aim | None:
    aimed, units = current_aim(world, step), world.units
    if aimed is None:
        return None
    user, power = units[step.unit], units[step.unit].power(step.use.power)
    return Aim(
        tuple([full_odds(world, user, power, units[each.target], each, traps=True) for each in aimed.odds]), aimed.area
    )
