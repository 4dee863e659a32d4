"""The decision of a unit's own turn."""

import math
from contextlib import suppress
from functools import cached_property

from game.battle import Battle, Unit
from game.grid.board import WALKABLE
from game.grid.sight import blast_corners
from game.grid.space import Path, Square, distance
from game.model.commands import MOVES, Delay, Use
from game.model.errors import Illegal
from game.model.forecasts import Odds
from game.model.phrases import percent
from game.model.powers import Power
from game.model.prompts import Acting
from game.ui.battle import plans
from game.ui.battle.abilities import Abilities, Ability
from game.ui.battle.decisions import Commands, Decision
from game.ui.battle.move_options import MoveOptions, covered, occupied, plan_attack, plan_charge_on, plan_reaching
from game.ui.battle.plans import Plan, refused
from game.ui.battle.view.highlights import FLANK, RANGE, RISKY, RUN, SHIFT, WALK, Highlight
from game.ui.battle.view.markup import Tag


class TurnDecision(Decision):
    """What to do on a unit's turn. With no ability chosen, a square means a move and an enemy an attack."""

    def __init__(self, battle: Battle, prompt: Acting) -> None:
        self.unit = battle.units[prompt.unit]
        super().__init__(battle, self.unit)
        self.abilities = Abilities(battle, self.unit)
        self.ability: Ability | None = None
        self.picked: tuple[int, ...] = ()
        """The first targets of a power that takes several."""
        self.legs: tuple[Path, ...] = ()
        """The path as far as each waypoint."""
        self.pinning = False
        """The next click sets a waypoint."""
        self._move_options: dict[object, MoveOptions] = {}
        self._marked_cache: dict[object, tuple[tuple[Highlight, ...], list[Tag]]] = {}
        # Worked out now, since the bar reads these outside any task.
        self.why_no_move = "" if self.moves.reaches else self.moves.why_not
        self.unused_attack = self._find_unused_attack()
        self.spent = not (self.moves.reaches or self.unused_attack)
        """It has neither a move nor an attack left."""

    @property
    def choices(self) -> object:
        return self.ability, self.picked, self.legs, self.pinning

    @property
    def moves(self) -> MoveOptions:
        verb = self.ability.verb if self.ability else None
        move_kinds = tuple(
            kind for kind in MOVES if kind in self.battle.rules.verbs and (verb not in MOVES or kind == verb)
        )
        if (move_kinds, self.legs) not in self._move_options:
            self._move_options[move_kinds, self.legs] = MoveOptions(
                self.battle, self.unit, move_kinds, self.legs[-1] if self.legs else ()
            )
        return self._move_options[move_kinds, self.legs]

    @property
    def moving(self) -> bool:
        """Whether a click on the ground is a move."""
        return self.ability is None or self.ability.verb in MOVES

    def _find_unused_attack(self) -> tuple[Power, Unit] | None:
        """Returns an attack that it could make from where it stands, and on whom."""
        battle = self.battle
        for power in plans.attacks_left(battle, self.unit):
            for enemy in plans.enemies_of(battle, self.unit):
                use = battle.use_on(self.unit, power, enemy)
                if use and power.action == "standard" and not battle.refusal(use):
                    return power, enemy
        return None

    @property
    def hint(self) -> str:
        ability = self.ability
        if self.pinning:
            return "Pick a square for the path to go through."
        if ability is None:
            attacks = plans.attacks_left(self.battle, self.unit)
            if self.moves.reaches:
                return "Pick a square to move to, or an enemy to attack." if attacks else "Move, or end the turn."
            return "Pick an enemy to attack, or end the turn." if attacks else "End the turn when you are ready."
        if ability.untargeted:
            return f"Click the board, or choose {ability.name} again, to use it."
        if ability.power and ability.picks_creatures and ability.power.targets > 1:
            return f"Pick up to {ability.power.targets} targets. Pick one twice to settle for fewer."
        if ability.verb == "delay":
            return "Pick the creature to act after, on the board or in the order."
        return f"Pick a {'target' if ability.picks_creatures or ability.verb == 'charge' else 'square'}."

    # Choosing

    def choose(self, ability: Ability) -> Commands | str:
        """Chooses an ability. Choosing it again uses it if it needs no more aiming, and otherwise drops it."""
        if ability.why_not:
            return ability.why_not
        if ability == self.ability and (ability.untargeted or self.picked) and (plan := self.plan(None)):
            return plan.refusal or plan.commands
        self.ability = None if ability == self.ability else ability
        self.picked, self.legs, self.pinning = (), (), False
        return ()

    def pin(self, square: Square) -> Commands | str:
        move = self.moves.move_to(square) if self.moving else None
        if move is None:
            return "A waypoint must be within reach"
        self.legs, self.pinning = tuple(dict.fromkeys((*self.legs, move.path))), False
        return ()

    def toggle_pinning(self) -> None:
        """Switches waypoint mode, dropping any chosen ability that is not a move."""
        if not self.moving:
            self.ability = None
        self.picked, self.pinning = (), not self.pinning

    def click(self, square: Square) -> Commands | str:
        if self.pinning:
            return self.pin(square)
        plan, power = self.plan(square), self.ability.power if self.ability else None
        use = plan.commands[0] if plan and plan.commands else None
        if power and isinstance(use, Use) and use.targets and use.targets != self.picked:
            others = [odds for odds in self._targets(power) if odds.target not in use.targets]
            if len(use.targets) < power.targets and any(self.battle.units[o.target].up for o in others):
                self.picked = use.targets
                return ()
        return super().click(square)

    def back(self) -> bool:
        before = self.choices
        if self.pinning:
            self.pinning = False
        elif self.picked or self.legs:
            self.picked, self.legs = self.picked[:-1], self.legs[:-1]
        else:
            self.ability = None
        return self.choices != before

    # What a square means

    @cached_property
    def stay(self) -> Plan:
        return plans.plan_stay(self.battle, self.unit)

    def _plan(self, square: Square | None) -> Plan | None:
        ability, target = self.ability, self.battle.unit_at(square) if square else None
        if ability and ability.power:
            return self._plan_power(ability, ability.power, square, target)
        if square is None:
            return None
        if ability and ability.verb == "delay":
            return plans.plan_other(self.battle, self.unit, Delay(target.id)) if target else None
        if ability and ability.verb == "charge":
            return plan_charge_on(self.battle, self.unit, target) if target else None
        is_enemy = target is not None and target.up and target.side != self.unit.side
        if target and (is_enemy or target.capabilities.conscious) and not (self.legs and target.id == self.unit.id):
            return self._plan_creature(target)
        if move := self.moves.move_to(square):
            return plans.plan_move(self.battle, self.unit, move)
        if self.battle.board.at(square) not in WALKABLE:
            return refused(self.unit, "Nobody can stand there")
        return refused(self.unit, "Beyond this move's reach" if self.moves.reaches else self.moves.why_not)

    def _plan_creature(self, target: Unit) -> Plan | None:
        if target.id == self.unit.id:
            return self.stay
        if target.side == self.unit.side or self.ability:
            return None
        return plan_attack(self.battle, self.unit, self.moves, target, bool(self.legs))

    def _plan_power(self, ability: Ability, power: Power, square: Square | None, target: Unit | None) -> Plan | None:
        if not ability.picks_creatures:
            return self._plan_catching(power, square, target) if square or ability.untargeted else None
        targets = self.picked + ((target.id,) if target and target.id not in self.picked else ())
        if target and not self.picked:
            return plan_reaching(self.battle, self.unit, self.moves, power, target)
        return plans.plan_use(self.battle, self.unit, Use(power.key, targets)) if targets else None

    def _plan_catching(self, power: Power, square: Square | None, target: Unit | None) -> Plan:
        """Plans an area power. If it cannot be centered on a unit, it is placed so that its edge catches it."""
        plan = self._plan_area(power, square)
        if plan.refusal and target and power.shape == "area" and (use := self.battle.use_on(self.unit, power, target)):
            return plans.plan_use(self.battle, self.unit, use)
        return plan

    def _plan_area(self, power: Power, square: Square | None) -> Plan:
        if power.shape == "close_blast" and (goal := square):
            off = (power.size - 1) / 2
            corners = blast_corners(self.unit.space, power.size)
            square = min(corners, key=lambda corner: math.dist((corner[0] + off, corner[1] + off), goal))
        use = Use(power.key, (), square if power.shape in ("close_blast", "area") else None)
        plan = plans.plan_use(self.battle, self.unit, use)
        if plan.refusal and power.shape != "personal":
            with suppress(Illegal):
                return refused(self.unit, plan.refusal, power, self.battle.area(self.unit, use))
        return plan

    # What stays on the board

    @property
    def floor_highlights(self) -> tuple[Highlight, ...]:
        return self._marked()[0]

    @property
    def tags(self) -> list[Tag]:
        return self._marked()[1]

    def _marked(self) -> tuple[tuple[Highlight, ...], list[Tag]]:
        key = self.ability, self.legs
        if key not in self._marked_cache:
            self._marked_cache[key] = (
                self._move_highlights() if self.moving else self._range_highlights(),
                self._target_tags(),
            )
        return self._marked_cache[key]

    def _move_highlights(self) -> tuple[Highlight, ...]:
        moves, size = self.moves, self.unit.space.size
        walk, shift, run = (covered(moves.ends.get(move_kind, ()), size) for move_kind in MOVES)
        units = occupied(self.battle)
        if self.ability:
            walk, run = walk | shift | run, frozenset()
        flanking = covered(moves.flanking(), size)
        risky = moves.risky()
        safe = frozenset().union(*moves.ends.values()) - risky
        return (
            Highlight(RUN, run - walk, walk | units),
            Highlight(WALK, walk, units),
            Highlight(FLANK, flanking),
            Highlight(SHIFT, shift),
            Highlight(RISKY, covered(risky, size) - covered(safe, size)),
        )

    def _range_highlights(self) -> tuple[Highlight, ...]:
        power, space, board = self.ability.power if self.ability else None, self.unit.space, self.battle.board
        if power is None:
            charges = self.ability and self.ability.verb == "charge"
            return (Highlight(RANGE, covered(self.battle.reach("charge").squares, space.size)),) if charges else ()
        if power.shape in ("personal", "close_burst"):
            return ()
        far = power.size if power.shape == "close_blast" else power.farthest
        across = range(max(0, space.x - far), min(board.columns, space.x + space.size + far))
        down = range(max(0, space.y - far), min(board.rows, space.y + space.size + far))
        return (Highlight(RANGE, frozenset((x, y) for x in across for y in down if board.at((x, y)) != "wall")),)

    def _targets(self, power: Power) -> list[Odds]:
        near = [unit for unit in self.battle.units.values() if distance(self.unit.space, unit.space) <= power.farthest]
        return [odds for unit in near if not (odds := self.battle.odds(self.unit, power, unit)).refusal]

    def _target_tags(self) -> list[Tag]:
        ability = self.ability
        if not (ability and ability.power and ability.picks_creatures):
            return []
        return [
            Tag(self.battle.units[odds.target].space, percent(odds.forecast.hit) if odds.forecast else "", ability.icon)
            for odds in self._targets(ability.power)
        ]

    def stops(self) -> list[Square]:
        targets = [tag.space.square for tag in self.tags]
        return targets + [square for square in super().stops() if square not in targets]
