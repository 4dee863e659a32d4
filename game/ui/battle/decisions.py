"""A decision that a player is making: the plan for each square, and what a click on it commits."""

from functools import cached_property

from game.ai.danger import DangerEstimate
from game.battle import Battle, Unit
from game.ecs.queries.things import traps_under
from game.grid.space import Space, Square, distance, positions_near
from game.model.commands import Command, Decline, Deploy, Place, React, Use
from game.model.forecasts import Odds
from game.model.phrases import percent
from game.model.powers import Power
from game.model.prompts import Deploying, Placing, Reacting
from game.ui.battle.answers import GrantedMove
from game.ui.battle.move_options import covered, position_for
from game.ui.battle.odds_words import risk_icon
from game.ui.battle.plans import Plan, enemies_of, plan_other, plan_reaction, refused
from game.ui.battle.stage_plans import plan_placing, plan_placing_for
from game.ui.battle.view.highlights import CHOICE, ORANGE, RISKY, WALK, Highlight
from game.ui.battle.view.icons import power_icon
from game.ui.battle.view.markup import Tag

Commands = tuple[Command, ...]


class Decision:
    """A decision in progress. It lasts until the battle changes, so it caches its plans and estimates.

    Its `battle` is a fork, which a paused task may have left in the middle of a preview. So anything that reads it
    belongs in a task of the controller's `Worker`.
    """

    def __init__(self, battle: Battle, unit: Unit | None) -> None:
        self.battle = battle
        self.subject = unit
        self._plans: dict[object, Plan | None] = {}
        self.estimates: dict[Plan, DangerEstimate] = {}

    @property
    def choices(self) -> object:
        """All that has been chosen so far. Whatever is shown of the decision depends only on this."""
        return None

    @property
    def help_line(self) -> str:
        raise NotImplementedError

    @property
    def floor_highlights(self) -> tuple[Highlight, ...]:
        return ()

    @property
    def tags(self) -> list[Tag]:
        """Labels that stay while the pointer moves."""
        return []

    def stops(self) -> list[Square]:
        """Returns where Tab takes the cursor: every unit, the enemies that are up first, and the nearest first."""
        subject, units = self.subject, [unit for unit in self.battle.creatures.values() if unit.present]
        if subject:
            units.sort(key=lambda unit: distance(subject.space, unit.space))
            units.sort(key=lambda unit: (unit.id == subject.id, unit.side == subject.side or not unit.up))
        return [unit.space.square for unit in units]

    def tagged_units(self) -> list[Square]:
        return [tag.space.square for tag in self.tags if not tag.low]

    def plan(self, square: Square | None, door: int | None = None) -> Plan | None:
        """Returns the plan for a square, or for the `door` on its edge if that is pointed at and means anything."""
        key = self.choices, square, door
        if key not in self._plans:
            if door is None or square is None:
                plan = self._plan(square)
            else:
                plan = self._plan_door(self.battle.units[door], square) or self.plan(square)
            self._plans[key] = self._completed(plan) if plan else None
        return self._plans[key]

    def _completed(self, plan: Plan) -> Plan:
        """Adds to a plan whatever is worked out in the same way for all."""
        return plan

    def _plan_door(self, door: Unit, square: Square) -> Plan | None:
        return None

    def _plan(self, square: Square | None) -> Plan | None:
        raise NotImplementedError

    def click(self, square: Square, door: int | None = None) -> Commands | str:
        """Returns the commands to give (none if the choice goes on), or why the click is refused."""
        plan = self.plan(square, door)
        return (plan.refusal or plan.commands) if plan else ()

    def back(self) -> bool:
        """Takes back the last part of the choice. Returns whether there was one."""
        return False


class Deployment(Decision):
    def __init__(self, battle: Battle, prompt: Deploying) -> None:
        super().__init__(battle, None)
        self.prompt = prompt

    @property
    def choices(self) -> object:
        return self.subject and self.subject.id

    @property
    def help_line(self) -> str:
        return f"Pick a square for {self.subject.name}." if self.subject else "Pick a creature to move it, or begin."

    @cached_property
    def floor_highlights(self) -> tuple[Highlight, ...]:
        return (Highlight(WALK, frozenset(self.prompt.zone)),)

    def stops(self) -> list[Square]:
        units = sorted(self.battle.creatures.values(), key=lambda unit: unit.side != self.prompt.side)
        return [unit.space.square for unit in units if unit.present]

    def _plan(self, square: Square | None) -> Plan | None:
        unit = self.subject
        if unit is None or square is None or square in unit.space.squares():
            return None
        size = unit.space.size
        around = positions_near(Space(*square), 0, size) if size > 1 else []
        legal = [at for at in around if not self.battle.refusal(Deploy(unit.id, at))]
        position = position_for(square, size, legal) or square
        plan = plan_other(self.battle, unit, Deploy(unit.id, position))
        return plan if plan.refusal else Plan(unit, plan.commands, manner="deploy", path=(position,))

    def click(self, square: Square, door: int | None = None) -> Commands | str:
        if self.plan(square):
            return super().click(square)
        unit = self.battle.unit_at(square)
        self.subject = unit if unit and unit.side == self.prompt.side and not self.subject else None
        return ()

    def back(self) -> bool:
        held, self.subject = self.subject, None
        return held is not None


class Reaction(Decision):
    """Whether to take a reaction. It is answered on the bar, so the board is the same wherever the pointer is."""

    def __init__(self, battle: Battle, prompt: Reacting) -> None:
        super().__init__(battle, battle.units[prompt.unit])
        self.prompt = prompt
        self.offer = plan_reaction(battle, prompt, React())

    @property
    def help_line(self) -> str:
        return "Take the reaction or let it go."

    def _plan(self, square: Square | None) -> Plan | None:
        return self.offer


class Placement(Decision):
    """Where a power moves a unit. If the unit attacks after that, an enemy means the move and the attack together."""

    def __init__(self, battle: Battle, prompt: Placing) -> None:
        self.prompt, self.unit = prompt, battle.units[prompt.unit]
        super().__init__(battle, self.unit)
        self._move = GrantedMove(battle, prompt)
        self.manner, self.attack_follows = self._move.manner, self._move.attack_follows

    @property
    def help_line(self) -> str:
        return f"Pick a marked square for {self.unit.name}{', or an enemy to attack' * self.attack_follows}."

    @cached_property
    def floor_highlights(self) -> tuple[Highlight, ...]:
        move, size, ends = self._move, self.unit.space.size, self.prompt.paths
        best = covered([at for at in ends if not self.attack_follows or any(move.targets_from(at))], size)
        risky = covered(ends, size) - covered([at for at in ends if not move.provokes(at)], size)
        return (
            Highlight(WALK, covered(ends, size) - best - risky, best),
            Highlight(CHOICE, best),
            Highlight(RISKY, risky),
        )

    @cached_property
    def tags(self) -> list[Tag]:
        previews = (self.battle.preview(Place(at)) for at in self.prompt.paths if self._move.meets_hazard(at))
        risks = {risk.square: risk for each in previews for risk in each.risks if risk.unit == self.unit.id}
        attacks = filter(None, map(self._move.best_attack, enemies_of(self.battle, self.unit)))
        traps = [at for at in self.prompt.paths if traps_under(self.battle.view, self.unit.space.at(at))]
        return [
            *(target_tag(self.battle, odds) for _, odds in attacks),
            *(Tag(self.unit.space.at(at), "", "trap", ORANGE, low=True) for at in traps),
            *(Tag(self.unit.space.at(at), "", risk_icon(risk), ORANGE, low=True) for at, risk in risks.items()),
        ]

    def stops(self) -> list[Square]:
        return self.tagged_units() + sorted(self.prompt.paths, key=lambda at: -len(self.prompt.paths[at]))

    def _plan(self, square: Square | None) -> Plan | None:
        target = self.battle.unit_at(square) if square else None
        if self.attack_follows and target and target.up and target.side != self.unit.side:
            return plan_placing_for(self.battle, self.prompt, target) or refused(self.unit, "Out of reach")
        stay = Decline() if self.attack_follows else None  # Stay put may lead straight to a roll
        answer = self._move.to(square) if square else stay
        return plan_placing(self.battle, self.prompt, answer) if answer else None

    def click(self, square: Square, door: int | None = None) -> Commands | str:
        return super().click(square) or "Pick a marked square"


class Aiming(Decision):
    """A decision in which a unit can aim a power."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        super().__init__(battle, unit)
        self.unit = unit
        self.picked: tuple[int, ...] = ()
        """The first targets of a power that takes several."""
        self.wall_turns = 0

    @property
    def power(self) -> Power | None:
        """The power that has been chosen."""
        raise NotImplementedError

    def _targets(self, power: Power) -> list[Odds]:
        """Returns the odds on each unit that a power can pick."""
        raise NotImplementedError

    def stops(self) -> list[Square]:
        return list(dict.fromkeys(self.tagged_units() + super().stops()))

    def _first_targets(self, plan: Plan | None) -> tuple[int, ...]:
        """Returns the targets that a click would only pick, because the power could take one more."""
        power, use = self.power, plan.commands[0] if plan and plan.commands else None
        if not (power and isinstance(use, Use) and use.targets != self.picked and len(use.targets) < power.targets):
            return ()
        others = (odds.target for odds in self._targets(power) if odds.target not in use.targets)
        return use.targets if use.targets and any(self.battle.units[each].up for each in others) else ()

    def click(self, square: Square, door: int | None = None) -> Commands | str:
        if targets := self._first_targets(self.plan(square, door)):
            self.picked = targets
            return ()
        return super().click(square, door)


def target_tag(battle: Battle, odds: Odds) -> Tag:
    attacker = battle.units[odds.attacker]
    icon = power_icon(attacker.power(odds.power), creature=attacker.creature)
    return Tag(battle.units[odds.target].space, percent(odds.forecast.hit) if odds.forecast else "", icon)
