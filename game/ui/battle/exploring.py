"""The decision of a turn while no enemy is in play, when a click is an order for the whole party."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from game.ai.party.orders import PartyOrder, PartyPlanner
from game.ai.party.routine import PartyRoutine
from game.battle import Battle, Unit
from game.ecs.queries.goals import exit_squares
from game.ecs.queries.stages import stage_powers
from game.ecs.queries.things import darkness, door_of
from game.grid.space import Space, Square, distance
from game.model.commands import Decline, Interact
from game.model.effects import Cure, GrantUse, Heal
from game.model.errors import Illegal
from game.model.prompts import Acting
from game.ui.battle.abilities import Ability
from game.ui.battle.plans import Interaction, Plan, preview_of, refused
from game.ui.battle.thing_plans import door_behind, thing_in_the_way, thing_stops, verb_for
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view.highlights import Highlight

_ROUNDS_THAT_MATTER = 20
"""With fewer left before the limit, a preview says how many an order takes."""


class Exploring(TurnDecision):
    """With a power chosen, or while the active creature acts `alone`, it is an ordinary turn."""

    def __init__(self, battle: Battle, prompt: Acting, last: TurnDecision | None = None, alone: bool = False) -> None:
        super().__init__(battle, prompt, last)
        self.alone = alone
        self.awaits_arrival = bool(battle.view.reserve.announced) or not darkness(battle.view)
        self._previews: dict[PartyOrder, Plan] = {}
        offered = self.abilities.numbered + self.abilities.actions
        self.helpful = [each for each in offered if _is_helpful(battle, self, each)]
        """The powers that the bar offers between fights."""

    @property
    def choices(self) -> object:
        return super().choices, self.alone

    @property
    def leads_party(self) -> bool:
        return not (self.alone or self.ability or self.legs or self.pinning)

    @property
    def help_line(self) -> str:
        if self.leads_party:
            return "Pick a place, a door or a prop for the party, or an ally to act."
        return (
            super().help_line if self.ability or self.pinning else f"{self.unit.name} acts alone until its turn ends."
        )

    @property
    def floor_highlights(self) -> tuple[Highlight, ...]:
        return () if self.leads_party else super().floor_highlights

    def set_alone(self, alone: bool) -> None:
        self.alone, self.chosen, self.picked, self.legs, self.pinning = alone, None, (), (), False

    def back(self) -> bool:
        before = self.choices
        if not super().back():
            self.alone = False
        return self.choices != before

    def stops(self) -> list[Square]:
        """Returns the props and doors, an opening into the dark and the exits, and then the party."""
        if not self.leads_party:
            return super().stops()
        lit = exit_squares(self.battle.view, self.unit.side)
        exits = [[at for at in each.squares if at in lit] for each in self.battle.scenario.exits]
        places = [self._nearest(squares) for squares in (self._planner.openings, *exits) if squares]
        return list(dict.fromkeys([*thing_stops(self.battle, self.unit), *places, *super().stops()]))

    def _nearest(self, squares: Iterable[Square]) -> Square:
        return min(squares, key=lambda at: distance(self.unit.space, Space(*at)))

    @cached_property
    def _planner(self) -> PartyPlanner:
        return PartyPlanner(self.battle)

    def _plan(self, square: Square | None) -> Plan | None:
        if not self.leads_party or square is None:
            return super()._plan(square)
        battle, ally = self.battle, self.battle.unit_at(square)
        if ally and ally.up and ally.capabilities.acts:
            fresh = ally.id == self.unit.id and battle.turn.budget == battle.rules.budget(battle.turn.slot)
            return None if fresh else Plan(self.unit, order=PartyOrder("activate", actor=ally.id))
        if ally and (aid := self._plan_aid(ally)):
            return aid
        if thing := thing_in_the_way(battle, square):
            return self._plan_party_at(thing)
        if square in self.hidden:
            door = door_behind(battle, self.unit, square)
            return self._plan_party_at(door) if door else self._plan_order(lambda: self._planner.into_the_dark(square))
        if square in exit_squares(battle.view, self.unit.side):
            return self._plan_order(lambda: self._planner.to_exit(square))
        plan = self._plan_order(lambda: self._planner.to_square(square))
        door = door_behind(battle, self.unit, square) if plan.refusal else None
        return self._plan_party_at(door) if door else plan

    def _plan_door(self, door: Unit, square: Square) -> Plan | None:
        state = door_of(self.battle.view, door)
        if not self.leads_party:
            return super()._plan_door(door, square)
        return self._plan_party_at(door) if state and not state.open else None

    def _plan_party_at(self, thing: Unit) -> Plan:
        return self._plan_order(lambda: self._planner.to_thing(thing))

    def _plan_order(self, make: Callable[[], PartyOrder]) -> Plan:
        try:
            order = make()
        except Illegal as illegal:
            return refused(self.unit, str(illegal))
        if order not in self._previews:
            self._previews[order] = self._previewed(order)
        return self._previews[order]

    def _previewed(self, order: PartyOrder) -> Plan:
        """Adds what working a thing would do, and the rounds that it all takes where they matter."""
        battle, scenario = self.battle, self.battle.scenario
        plan = Plan(self.unit, order=order)
        if order.thing is not None:
            thing = battle.units[order.thing]
            plan = replace(plan, interaction=Interaction(verb_for(battle, thing) or "Break down", thing))
        timed = scenario.round_limit - battle.round < _ROUNDS_THAT_MATTER or battle.view.reserve.announced
        if not (timed or order.goal == "interact"):
            return plan
        with battle.fork(seed=0) as fork:
            routine = PartyRoutine(fork, order)
            while prompt := fork.prompt:
                command = routine.next_command() if isinstance(prompt, Acting) else Decline()
                if isinstance(command, Interact) and command.thing == order.thing:
                    plan = replace(plan, action=preview_of(fork, command))
                    break
                if command is None:
                    break
                fork.apply(command)
            return replace(plan, ends_in_round=fork.round if timed else None)


def _is_helpful(battle: Battle, turn: TurnDecision, ability: Ability) -> bool:
    """Returns whether it is a power that can be used now, and heals or cures someone who needs it."""
    power, user = ability.power, turn.unit
    if power is None or power.offensive or ability.why_not:
        return False
    if "dying" in power.needs:
        return turn.abilities.can_help_now(power)
    party = [user] if power.shape == "personal" and not power.has_stages else battle.creatures.values()
    party = [unit for unit in party if unit.home == user.home and not unit.dead]
    hurt = any(unit.hp < unit.creature.hp for unit in party)
    afflicted = any(status.status_effect.harmful for unit in party for status in unit.statuses)
    stages = [stage for each in power.always if isinstance(each, GrantUse) for stage in stage_powers(user, each)]
    effects = [effect for each in (power, *stages) for effect in each.effects]
    return any((hurt and isinstance(effect, Heal)) or (afflicted and isinstance(effect, Cure)) for effect in effects)
