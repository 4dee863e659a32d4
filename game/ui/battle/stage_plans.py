"""Plans that go on into the stages of a power: one click moves the unit and aims what follows."""

from contextlib import ExitStack
from dataclasses import replace

from msgspec import structs

from game.battle import Battle, Snapshot, Unit
from game.ecs.queries.stages import openings
from game.grid.space import Square
from game.grid.terrain import can_stand
from game.model.commands import Command, Decline, Move, Place, Use
from game.model.powers import Power
from game.model.prompts import Choosing, Placing
from game.ui.battle.answers import GrantedMove, next_decision, settled_use, uses_at
from game.ui.battle.move_options import MoveOptions, reach_of
from game.ui.battle.plans import FollowUp, Plan, attack_rank, plan_use, preview_of

_MOST_MOVES = 3
"""Of the moves that come before a power's first attack, a click makes this many."""


def plan_placing(battle: Battle, prompt: Placing, answer: Place | Decline, answers: tuple[FollowUp, ...] = ()) -> Plan:
    """Plans a granted or forced move, with what the unit could attack after it unless that is among the `answers`."""
    move = GrantedMove(battle, prompt)
    unit, path = move.unit, prompt.paths[answer.square] if isinstance(answer, Place) else ()
    plan = Plan(
        unit, (answer,), manner=move.manner, path=path, movement=preview_of(battle, answer, answers), answers=answers
    )
    if move.attack_follows and not any(
        stage.unit == unit.id and stage.aim.odds and not stage.open for stage in plan.stages[:1]
    ):
        plan = replace(plan, targets=tuple(sorted(move.targets_from(plan.end), key=attack_rank, reverse=True)))
    if unit.side != prompt.side or not unit.up or not can_stand(battle.board, unit.space.at(plan.end)):
        return plan
    with ExitStack() as supposing_stack:
        if path:
            supposing_stack.enter_context(
                battle.supposing(Place(plan.end) if plan.end in prompt.paths else Place(path[-1]))
            )
        return replace(plan, danger=battle.danger(unit))


def plan_placing_for(battle: Battle, prompt: Placing, target: Unit) -> Plan | None:
    """Plans a granted move and the attack on a target that follows it."""
    move = GrantedMove(battle, prompt)
    answer = move.toward(target) if move.attack_follows else None
    return plan_placing(battle, prompt, answer, _Answers(battle, answer, move.unit, target).all) if answer else None


def plan_stages_at(battle: Battle, unit: Unit, power: Power, square: Square) -> Plan | None:
    """Plans a personal power whose first decision is where to move or aim. None if the square is no answer."""
    use = Use(power.key)
    with battle.fork(seed=0) as fork:
        prompt = next_decision(fork, use)
        answer: Command | None = None
        if isinstance(prompt, Placing) and prompt.unit == unit.id:
            answer = GrantedMove(fork, prompt).to(square)
        elif isinstance(prompt, Choosing):
            answer = settled_use(fork, prompt, square)
        if not prompt or not answer:
            return None
        follow_up, before = _follow_up(fork, prompt, answer), fork.snapshot()
    return _with_granted_move(plan_use(battle, unit, use, answers=(follow_up,)), before, follow_up)


def plan_stages_on(
    battle: Battle, unit: Unit, moves: MoveOptions, power: Power, target: Unit, via: bool = False
) -> Plan | None:
    """Plans a personal power whose stages reach a target, after a walk if one is needed or, with `via`, wanted."""
    if not via and (plan := _plan_on(battle, unit, power, target)):
        return plan
    for attack, lead in dict.fromkeys(openings(unit, power)):
        farther = structs.replace(attack, shape="close", range=reach_of(attack) + lead, long_range=0, size=0)
        move = moves.approach(attack, target) or (moves.approach(farther, target) if lead else None)
        if move and (plan := _plan_on(battle, unit, power, target, move)):
            return plan
    return None


def _plan_on(battle: Battle, unit: Unit, power: Power, target: Unit, move: Move | None = None) -> Plan | None:
    use = Use(power.key)
    with ExitStack() as supposing_stack:
        if move:
            supposing_stack.enter_context(battle.supposing(move))
        if battle.refusal(use):
            return None
        answers = _Answers(battle, use, unit, target)
    plan = plan_use(battle, unit, use, move, answers.all)
    if plan.refusal or not (answers.can_aim or any(target.id in stage.aim.targets for stage in plan.stages)):
        return None
    for before, follow_up in answers.moves:
        plan = _with_granted_move(plan, before, follow_up)
    return replace(plan, targets=None)


class _Answers:
    """The answers that bring the stages after a command to bear on a target, up to the first that is really open."""

    def __init__(self, battle: Battle, command: Command, unit: Unit, target: Unit) -> None:
        self.moves: list[tuple[Snapshot, FollowUp]] = []
        """Each of the unit's moves, with the battle just before it."""
        self.can_aim = False
        """The decision after those moves can be aimed at the target."""
        aimed: list[FollowUp] = []
        with battle.fork(seed=0) as fork:
            prompt = next_decision(fork, command)
            while isinstance(prompt, Placing) and prompt.unit == unit.id and len(self.moves) < _MOST_MOVES:
                answer = GrantedMove(fork, prompt).toward(fork.units[target.id]) or Decline()
                self.moves.append((fork.snapshot(), _follow_up(fork, prompt, answer)))
                prompt = next_decision(fork, answer)
            if isinstance(prompt, Choosing) and fork.units[target.id].present:
                square = fork.units[target.id].space.square
                self.can_aim = bool(uses_at(fork, prompt, square))
                aimed += [_follow_up(fork, prompt, use)] if (use := settled_use(fork, prompt, square)) else []
        self.all = (*(follow_up for _, follow_up in self.moves), *aimed)


def _follow_up(battle: Battle, prompt: Placing | Choosing, answer: Command) -> FollowUp:
    return FollowUp(answer, prompt, battle.units[prompt.unit].space.square)


def _with_granted_move(plan: Plan, before: Snapshot, follow_up: FollowUp) -> Plan:
    """Adds the path, the targets and the danger of an answer, if it is to a move."""
    answer, prompt, _ = follow_up
    if plan.refusal or not (isinstance(prompt, Placing) and isinstance(answer, Place | Decline)):
        return plan
    with Battle(plan.unit.scenario, snapshot=before) as battle:
        move = plan_placing(battle, prompt, answer)
    plan = replace(plan, targets=move.targets if move.path or not plan.stages or plan.stages[0].open else None)
    if isinstance(answer, Decline):
        return plan
    path = plan.granted_path + move.path
    return replace(
        plan, granted_manner=move.manner, granted_path=path, before_granted=(before, answer), danger=move.danger
    )
