"""The engine's public interface: who decides, what is legal, what it would do, and doing it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Self

from msgspec.structs import replace

from game.ecs.components import Score, Snapshot, Turn
from game.ecs.entities import Unit, first_snapshot, known_only
from game.ecs.previews import commands as previews
from game.ecs.previews.danger import danger
from game.ecs.previews.threat_map import threat_map
from game.ecs.queries import (
    aiming,
    attack_facts,
    auras,
    cache_warming,
    charging,
    costs,
    legality,
    movement,
    options,
    reactions,
    stages,
    threats,
    turn_order,
)
from game.ecs.steps import ChooseSquare, OfferStage
from game.ecs.systems import commands, stack
from game.ecs.view import WorldView
from game.ecs.world import World
from game.grid.board import Board
from game.grid.cover import CoverLine, cover_lines
from game.grid.reach import Reach
from game.grid.space import Path, Square
from game.model.commands import Charge, Command, Move, Place, Use
from game.model.conditions import JUMPING
from game.model.creatures import Capabilities
from game.model.dice import DiceState, SeededDice
from game.model.effects import GrantMove
from game.model.errors import Illegal
from game.model.events import Event, Outcome
from game.model.forecasts import Danger, Odds, Preview, ThreatMap
from game.model.powers import Occasion, Power
from game.model.prompts import Acting, Prompt
from game.model.scenario import Scenario
from game.model.turns import MoveKind, Slot

__all__ = ["Battle", "Snapshot", "Unit"]


class Battle:
    """One battle, played by sending commands to `apply`, whoever the player is. Close it when done."""

    def __init__(
        self, scenario: Scenario, seed: int = 0, *, script: Sequence[int] = (), snapshot: Snapshot | None = None
    ) -> None:
        """Sets up a battle. `script` gives the first faces that the dice show. A `snapshot` brings its own dice."""
        self.scenario = scenario
        self._world = World(scenario, snapshot or first_snapshot(scenario, DiceState(seed, 0, tuple(script))))
        self.rules = self._world.rules
        try:
            self.prompt: Prompt | None = stack.run(self._world)
            """Who must decide, and what. None once the battle is over."""
        except BaseException:  # such as a canceled task: nobody else could close it
            self.close()
            raise
        self._undoable: list[Snapshot] = []
        self._last_to_decide = ""

    def close(self) -> None:
        self._world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # How things stand

    @property
    def view(self) -> WorldView:
        """For a computer player to pass to `game.ecs.queries`."""
        return self._world

    @property
    def units(self) -> Mapping[int, Unit]:
        """Every creature, prop, trap and door by id, even those that are gone. Each is frozen as it is now."""
        return self._world.units

    @property
    def creatures(self) -> Mapping[int, Unit]:
        """The units that have a side and take turns."""
        return self._world.creatures

    @property
    def props(self) -> Mapping[int, Unit]:
        """The other units: props, traps and doors."""
        return self._world.props

    @property
    def exploring(self) -> bool:
        """Whether a creature may act, and no enemy of its side is in play."""
        prompt = self.prompt
        return isinstance(prompt, Acting) and not any(
            unit.up and unit.home != prompt.side for unit in self.creatures.values()
        )

    @property
    def discoveries(self) -> int:
        """How often something hidden has come to light: a room, a trap, an arrival or an event."""
        return self._world.reserve.discoveries

    @property
    def board(self) -> Board:
        return self._world.board

    @property
    def turn(self) -> Turn:
        return self._world.turn

    @property
    def round(self) -> int:
        return self.turn.slot.round

    @property
    def active(self) -> Unit | None:
        """Whose turn it is. None before the first."""
        return self._world.active if self.turn.number else None

    @property
    def upcoming(self) -> list[Slot]:
        """The next turn of everyone else on the board, in order."""
        return [slot for slot in self._world.queue.slots if self.units[slot.unit].present]

    @property
    def score(self) -> Score:
        return self._world.score

    @property
    def outcome(self) -> Outcome | None:
        return self.score.outcome

    def unit_at(self, square: Square) -> Unit | None:
        """Returns the creature on a square. Someone conscious comes before someone lying under them."""
        there = [unit for unit in self.creatures.values() if square in unit.space.squares()]
        return max(there, key=lambda unit: unit.capabilities.conscious, default=None)

    def capabilities_of(self, unit: Unit) -> Capabilities:
        """Returns a creature's capabilities, with what auras grant where it stands."""
        return auras.capabilities_with_auras(self._world, unit)

    # Playing

    def apply(self, command: Command) -> list[Event]:
        """Raises `Illegal`, changing nothing, or plays on to the next decision."""
        world, prompt = self._world, self.prompt
        before = world.snapshot()
        events = world.events = []
        commands.execute(world, prompt, command)
        self.prompt = stack.run(world)
        if prompt is None or prompt.side != self._last_to_decide:
            self._undoable.clear()
        self._undoable.append(before)
        self._last_to_decide = prompt.side if prompt else ""
        rolled = world.roller.dice.dice_state.counter != before.dice_state.counter
        if rolled or world.reserve.discoveries != before.reserve.discoveries or self.prompt is None:
            self._undoable.clear()
        return events

    @property
    def may_undo(self) -> str | None:
        """The side that can take back its last command: since then, no die has been rolled, nothing has been
        found, and nobody else has decided."""
        return self._last_to_decide if self._undoable else None

    def undo(self) -> None:
        if not self._undoable:
            raise Illegal("Nothing to undo")
        self._go_to(self._undoable.pop())

    def snapshot(self) -> Snapshot:
        return self._world.snapshot()

    def restore(self, snapshot: Snapshot, seed: int | None = None) -> None:
        """Goes back to a snapshot. With a `seed`, the dice to come are new ones, and nothing hidden exists."""
        self._undoable.clear()
        self._go_to(snapshot if seed is None else self._as_known(snapshot, seed))

    def reseed(self, seed: int, stratum: int | None = None) -> None:
        """Replaces the dice to come, and drops all that is hidden. `DiceState` says what a `stratum` is."""
        world = self._world
        world.set_reserve(known_only(self.scenario, self.snapshot()).reserve)
        world.roller.dice = SeededDice(DiceState(seed, stratum=stratum))
        world.commit()

    def fork(self, seed: int | None = None) -> "Battle":
        """Returns a separate battle from this moment on.

        Without a `seed` it is an exact copy. With one it has only what a player knows: other dice, and nothing hidden.
        """
        snapshot = self.snapshot()
        return Battle(self.scenario, snapshot=snapshot if seed is None else self._as_known(snapshot, seed))

    def _as_known(self, snapshot: Snapshot, seed: int) -> Snapshot:
        return replace(known_only(self.scenario, snapshot), dice_state=DiceState(seed))

    def _go_to(self, snapshot: Snapshot) -> None:
        world = self._world
        world.restore(snapshot)
        self.prompt = stack.run(world)

    # What is open

    def legal_commands(self) -> list[Command]:
        return list(options.legal_commands(self._world, self.prompt))

    def refusal(self, command: Command) -> str | None:
        """Returns why `apply` would refuse a command, if it would."""
        return legality.refusal(self._world, self.prompt, command)

    def power_refusal(self, power: Power) -> str | None:
        """Returns why the active creature cannot use a power now, whatever the target."""
        try:
            costs.afford_power(self._world, self._world.active, power, self.turn.budget)
        except Illegal as illegal:
            return str(illegal)
        return None

    def reach(self, move_kind: MoveKind, via: Path = ()) -> Reach:
        """Returns where the active creature can move, or go on to after the steps `via`. Raises `Illegal`."""
        return movement.active_reach(self._world, move_kind, via)

    def attack_reach(self, unit: Unit) -> tuple[list[Square], list[Square]]:
        """Returns where any creature could walk in a turn of its own, and where else a charge after that could end."""
        return threats.attack_reach(self._world, unit)

    def charges(self, target: Unit) -> list[Charge]:
        """Returns the active creature's charges on a target, safest first. Raises `Illegal` when it has none."""
        return charging.charges(self._world, target)

    def charge_starts(self, target: Unit) -> Iterator[Square]:
        """Yields the squares that the active creature could walk to and then charge from. Raises `Illegal`."""
        return (start for start, _ in charging.charges_after_walk(self._world, self.reach("walk"), target))

    def uses(self, power: Power) -> list[Use]:
        """Returns every legal way for the active creature to use a power."""
        return [use for use in aiming.uses(self._world, self._world.active, power, True) if not self.refusal(use)]

    def later_slots(self) -> list[Slot]:
        """Returns the turns that the active creature might delay until after."""
        return turn_order.later_slots(self._world)

    def area(self, user: Unit, use: Use) -> frozenset[Square]:
        """Returns the squares of a burst, a blast or a wall, whoever is on them. Raises `Illegal`."""
        return aiming.area_of(self._world, user, user.power(use.power), use.square, use.wall)[1]

    def coming_stages(self) -> list[OfferStage]:
        """Returns the stage of a power that is on offer, or those that follow the move that is."""
        return stages.coming_stages(self._world, self._world.pending)

    def is_placing_a_jump(self) -> bool:
        """Whether the move that is on offer is a jump."""
        step = self._world.pending[-1] if self._world.pending else None
        move = step.effect if isinstance(step, ChooseSquare) else None
        return isinstance(move, GrantMove) and move.manner == "walk" and {*JUMPING} <= {*move.ways}

    def use_on(self, user: Unit, power: Power, target: Unit) -> Use | None:
        """Aims a power at one creature, legally or not. Returns None if an area cannot catch it."""
        return aiming.use_on(self._world, user, power, target)

    # What it would do

    def preview(self, command: Command, *answers: Command) -> Preview:
        """Previews a command, with some `answers` to the decisions that it leads to for the same side."""
        with self._imagining() as world:
            return previews.preview(world, self.prompt, command, answers)

    def preview_in_own_turn(self, user: Unit, use: Use, target: Unit) -> Preview:
        """Previews any creature's power as if it had a fresh turn now, with its later stages aimed at `target`."""
        with self._imagining() as world:
            return previews.preview_in_own_turn(world, user, use, target.id)

    def odds(self, attacker: Unit, power: Power, target: Unit, occasion: Occasion = "action") -> Odds:
        """Returns the odds between any two creatures, whoever's turn it is. `Unit.at` imagines either elsewhere."""
        return aiming.odds_on(self._world, attacker, power, target, occasion)

    def attack_refusal(self, attacker: Unit, power: Power) -> str | None:
        """Returns why any creature, as it is now, could not use a power in a fresh turn."""
        return options.fresh_turn_refusal(self._world, attacker, power)

    def provoked_by(self, unit: Unit) -> list[Unit]:
        """Returns who would get an opportunity attack if a creature shot, or left its square."""
        return reactions.provoked_by(self._world, unit)

    def cover_lines(self, odds: Odds) -> list[CoverLine]:
        attacker, target = self.units[odds.attacker], self.units[odds.target]
        power = attacker.power(odds.power)
        blockers = attack_facts.blockers(self._world, attacker, power, target)
        return cover_lines(self.board, odds.origin, target.space, melee=power.shape == "melee", blockers=blockers)

    def danger(self, unit: Unit | None = None) -> Danger:
        """Returns what could hurt a creature, by default the active one, if this turn ended with it where it is."""
        with self._imagining() as world:
            return danger(world, unit.id if unit else world.turn.slot.unit)

    def threat_map(self, unit: Unit) -> ThreatMap:
        """Returns who could attack a creature in their next turns, for every position that it could be in."""
        with self._imagining() as world:
            return threat_map(world, unit.id)

    def warm_caches(self, attacker: Unit, target: Unit) -> None:
        """Changes nothing, but makes later odds and danger between these two quicker."""
        cache_warming.warm_forecasts(self._world, attacker, target)
        cache_warming.warm_lines(self._world, attacker, target)

    @contextmanager
    def supposing(self, command: Move | Charge | Use | Place) -> Iterator[None]:
        """Imagines the command paid for and its move made unharmed, with no attack rolled. Raises `Illegal`."""
        with self._imagining() as world:
            previews.suppose(world, self.prompt, command)
            yield

    @contextmanager
    def _imagining(self) -> Iterator[World]:
        before = self.snapshot()
        self._world.events = []
        if (known := known_only(self.scenario, before)) is not before:
            self._world.set_reserve(known.reserve)
        try:
            yield self._world
        finally:
            self._world.restore(before)
