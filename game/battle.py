"""The engine's one door: who decides, what is legal, what it would do, and doing it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from msgspec.structs import replace

from game.ecs.components import Score, Snapshot, Turn
from game.ecs.systems import (
    aiming,
    auras,
    cover,
    danger,
    forethought,
    movement,
    options,
    orders,
    previews,
    reactions,
    stack,
    turns,
)
from game.ecs.units import Unit
from game.ecs.world import World, first_snapshot
from game.grid.cover import CoverLine, cover_lines
from game.grid.reach import Reach
from game.grid.space import Path, Square
from game.model.commands import Charge, Command, Move, Place, Use
from game.model.creatures import Capabilities
from game.model.dice import DiceState
from game.model.errors import Illegal
from game.model.events import Event, Outcome
from game.model.forecasts import Danger, Odds, Preview
from game.model.powers import Occasion, Power
from game.model.prompts import Prompt
from game.model.scenario import Scenario
from game.model.turns import MoveKind, Slot

__all__ = ["Battle", "Snapshot", "Unit"]


class Battle:
    """One battle, played by sending commands to `apply`, whoever the player is. Close it when done."""

    def __init__(
        self, scenario: Scenario, seed: int = 0, *, script: Sequence[int] = (), snapshot: Snapshot | None = None
    ) -> None:
        """`script` gives the first faces that the dice show. A `snapshot` brings its own dice."""
        self.scenario, self.board = scenario, scenario.board
        self._world = World(scenario, snapshot or first_snapshot(scenario, DiceState(seed, 0, tuple(script))))
        self.rules = self._world.rules
        self.units: Sequence[Unit] = self._world.units
        """By id. The list stays current; each unit in it is frozen."""
        self.prompt: Prompt | None = stack.run(self._world)
        """Who must decide, and what. None once the battle is over."""
        self._undoable: list[Snapshot] = []
        self._last_to_decide = ""

    def close(self) -> None:
        self._world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def world(self) -> World:
        """For a computer player to question the systems directly. Only `apply` may change it."""
        self._world.enter()
        return self._world

    # How things stand

    @property
    def turn(self) -> Turn:
        return self.world.turn

    @property
    def round(self) -> int:
        return self.turn.slot.round

    @property
    def active(self) -> Unit | None:
        """Whose turn it is. None before the first."""
        return self.world.active if self.turn.number else None

    @property
    def upcoming(self) -> list[Slot]:
        """The next turn of everyone else on the board, in order."""
        return [slot for slot in self.world.queue.slots if self.units[slot.unit].present]

    @property
    def score(self) -> Score:
        return self.world.score

    @property
    def outcome(self) -> Outcome | None:
        return self.score.outcome

    def unit_at(self, square: Square) -> Unit | None:
        """Someone conscious comes before someone lying under them."""
        there = [unit for unit in self.units if square in unit.space.squares()]
        return max(there, key=lambda unit: unit.capabilities.conscious, default=None)

    def capabilities_of(self, unit: Unit) -> Capabilities:
        """With what auras grant where it stands."""
        return auras.capabilities_with_auras(self.world, unit)

    # Playing

    def apply(self, command: Command) -> list[Event]:
        """Raises `Illegal`, changing nothing, or plays on to the next decision."""
        world, prompt = self.world, self.prompt
        before = world.snapshot()
        events = world.events = []
        orders.obey(world, prompt, command)
        self.prompt = stack.run(world)
        if prompt is None or prompt.side != self._last_to_decide:
            self._undoable.clear()
        self._undoable.append(before)
        self._last_to_decide = prompt.side if prompt else ""
        if world.dice.dice_state.counter != before.dice_state.counter or self.prompt is None:
            self._undoable.clear()
        return events

    @property
    def may_undo(self) -> str | None:
        """The side that can take back its last command: no die has been rolled since, and nobody else has decided."""
        return self._last_to_decide if self._undoable else None

    def undo(self) -> None:
        if not self._undoable:
            raise Illegal("Nothing to undo")
        self._go_to(self._undoable.pop())

    def snapshot(self) -> Snapshot:
        return self.world.snapshot()

    def restore(self, snapshot: Snapshot, seed: int | None = None) -> None:
        """With a `seed`, the dice to come are new ones."""
        self._undoable.clear()
        self._go_to(snapshot if seed is None else replace(snapshot, dice_state=DiceState(seed)))

    def fork(self, seed: int | None = None) -> "Battle":
        """A separate battle from this moment on. Without a `seed` it rolls the same dice as this one will."""
        snapshot = self.snapshot()
        return Battle(
            self.scenario, snapshot=snapshot if seed is None else replace(snapshot, dice_state=DiceState(seed))
        )

    def _go_to(self, snapshot: Snapshot) -> None:
        world = self.world
        world.restore(snapshot)
        self.prompt = stack.run(world)

    # What is open

    def legal_commands(self) -> list[Command]:
        return list(options.legal_commands(self.world, self.prompt))

    def refusal(self, command: Command) -> str | None:
        """Why `apply` would refuse a command, if it would."""
        return options.refusal(self.world, self.prompt, command)

    def power_refusal(self, power: Power) -> str | None:
        """Why the active creature cannot use a power now, whatever the target."""
        try:
            orders.afford_power(self.world, self.world.active, power, self.turn.budget)
        except Illegal as illegal:
            return str(illegal)
        return None

    def reach(self, move_kind: MoveKind, via: Path = ()) -> Reach:
        """Where the active creature can move, or go on to after the steps `via`. Raises `Illegal` if it cannot move."""
        return options.onward_reach(self.world, move_kind, via) if via else options.active_reach(self.world, move_kind)

    def reach_of(self, unit: Unit) -> Reach | None:
        """Where any creature could walk, as it is now, in a turn of its own."""
        allowance = self.world.cached_rules.allowance(unit.capabilities, "walk")
        return (
            None
            if isinstance(allowance, str) or not unit.present
            else movement.reach_of(self.world, unit, "walk", allowance)
        )

    def charges(self, target: Unit) -> list[Charge]:
        """The active creature's, safest first. Raises `Illegal` when it has none."""
        return options.charges(self.world, target)

    def uses(self, power: Power) -> list[Use]:
        """Every legal way for the active creature to use a power."""
        return [use for use in options.uses(self.world, self.world.active, power) if not self.refusal(use)]

    def later_slots(self) -> list[Slot]:
        """The turns that the active creature might delay until after."""
        return turns.later_slots(self.world)

    def area(self, power: Power, square: Square | None) -> frozenset[Square]:
        """Of the active creature's burst or blast, whether or not it catches anyone. Raises `Illegal`."""
        return aiming.area_of(self.world, self.world.active, power, square)[1]

    def use_on(self, user: Unit, power: Power, target: Unit) -> Use | None:
        """The natural way to aim a power at one creature, legal or not. None if an area cannot catch it."""
        return aiming.use_on(self.world, user, power, target)

    # What it would do

    def preview(self, command: Command) -> Preview:
        with self._imagining() as world:
            return previews.preview(world, self.prompt, command)

    def odds(self, attacker: Unit, power: Power, target: Unit, occasion: Occasion = "action") -> Odds:
        """Between any two creatures, whoever's turn it is. `Unit.at` imagines either elsewhere."""
        return aiming.odds_on(self.world, attacker, power, target, occasion)

    def attack_refusal(self, attacker: Unit, power: Power) -> str | None:
        """Why any creature, as it is now, could not use a power in a fresh turn."""
        return options.fresh_turn_refusal(self.world, attacker, power)

    def provoked_by(self, unit: Unit) -> list[Unit]:
        """Who would get an opportunity attack if a creature shot, or left its square."""
        return reactions.provoked_by(self.world, unit)

    def cover_lines(self, odds: Odds) -> list[CoverLine]:
        attacker, target = self.units[odds.attacker], self.units[odds.target]
        power = attacker.power(odds.power)
        screens = cover.screens(self.world, attacker, power, target)
        return cover_lines(self.board, odds.origin, target.space, melee=power.shape == "melee", screens=screens)

    def danger(self, unit: Unit | None = None) -> Danger:
        """To a creature, by default the active one, if this turn ended now and it stayed where it stands."""
        with self._imagining() as world:
            return danger.danger(world, (unit or world.active).id)

    def think_ahead(self, attacker: Unit, target: Unit) -> Iterator[None]:
        """Small steps that change nothing, but make later odds and danger between these two quicker."""
        yield from forethought.price_ahead(self._world, attacker, target)
        yield from forethought.sight_ahead(self._world, attacker, target)

    @contextmanager
    def supposing(self, command: Move | Charge | Use | Place) -> Iterator[None]:
        """Inside, the command is paid for and its move made unharmed, but no blow has landed. Raises `Illegal`."""
        with self._imagining() as world:
            previews.suppose(world, self.prompt, command)
            yield

    @contextmanager
    def _imagining(self) -> Iterator[World]:
        before = self.snapshot()
        self._world.events = []
        try:
            yield self._world
        finally:
            self.world.restore(before)
