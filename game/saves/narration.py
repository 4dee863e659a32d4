"""Events in words, each with its dice and arithmetic. The window's log and a printed replay read the same."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from game.ecs.components import Identity
from game.grid.board import Terrain
from game.model import events as happened
from game.model.effects import AffectArea, BoardEffect
from game.model.events import Defeat, Departure, Event, Manner, Outcome
from game.model.phrases import capital, counted, listed, percent, shown_hp, side_name, signed, spaced
from game.model.powers import Occasion
from game.model.rolls import Check, DamageRoll, Result
from game.model.scenario import Scenario
from game.model.setups import ThingSetup
from game.model.things import NO_SIDE, DoorChange
from game.rules.describe.effects import describe_status_effect, describe_zone
from game.rules.describe.statuses import SIZE_NAMES, describe_duration, is_sustain
from game.rules.registry import rule_set
from game.saves.power_parts import power_parts

Rank = Literal["round", "turn", "action", "result", "major"]
"""A result follows from the action above it. A major line changes the course of the battle."""

Tone = Literal["plain", "hit", "damage", "help"]
"""What a reader looks for among the results."""

RESULTS: dict[Result, str] = {
    "miss": "Miss",
    "blocked": "Blocked",
    "glance": "Glance",
    "hit": "Hit",
    "critical": "Critical hit",
}
_MOVES: dict[Manner, str] = {
    "walk": "walks",
    "shift": "shifts",
    "run": "runs",
    "jump": "jumps",
    "charge": "charges",
    "approach": "approaches",
    "push": "is pushed",
    "pull": "is pulled",
    "slide": "is slid",
}
_USES: dict[Occasion, str] = {
    "action": "uses",
    "charge": "ends the charge with",
    "opportunity": "makes an opportunity attack with",
    "readied": "lets go a readied",
    "immediate": "reacts with",
    "free": "uses",
    "automatic": "triggers",
    "stage": "follows with",
}
_CAUSES = {
    "ongoing": " (ongoing)",
    "aura": " from an aura",
    "zone": " from a zone",
    "hazard": " from a hazard",
    "mark": " for defying a mark",
}
_DEPARTURES: dict[Departure, str] = {
    "died": "dies",
    "fell": "falls in, and is lost",
    "routed": "flees the field",
    "dismissed": "vanishes",
    "escaped": "leaves by the exit",
    "retreated": "retreats",
    "spent": "is out of action",
}
_DEFEATS: dict[Defeat, str] = {
    "last_standing": "nobody is left standing",
    "leader": "the leader is down",
    "resigned": "resignation",
    "retreated": "retreat",
    "escort_died": "one who had to escape is dead",
}
_DOOR_CHANGES: dict[DoorChange, str] = {"open": "opens", "shut": "shuts", "lock": "locks", "unlock": "unlocks"}
_GROUND: dict[Terrain, str] = {
    "open": "open ground",
    "difficult": "difficult ground",
    "hazard": "a hazard",
    "low_wall": "a low wall",
    "chasm": "a chasm",
    "arrow_slit": "an arrow slit",
}
EDGES = {"chasm": "at the edge", "hazard": "at a hazard"}
"""Where a creature is when it rolls to stay out of each terrain. A map may draw a chasm as water or lava."""
_COMPARISONS = {"": "needs", "need": "needs", "at most": "needs at most", "above": "needs more than"}


class Line(NamedTuple):
    """One entry of the log. `unit` is whose action or turn it is."""

    text: str
    rank: Rank = "result"
    unit: int | None = None
    detail: tuple[str, ...] = ()
    rolled: bool = True
    """Whether the detail is of dice."""
    tone: Tone = "plain"
    news: tuple[str, bool] | None = None
    """The side that it helps or harms, and whether it helps."""


def round_name(number: int) -> str:
    return f"Round {number}" if number else "Surprise round"


def arithmetic(check: Check) -> str:
    """Returns a roll in words, such as "Attack: d20 rolled 12, +5 bonus, +2 flanking = 19, against AC 14"."""
    dice = f"{len(check.faces) if len(check.faces) > 1 else ''}d{check.sides}"
    terms = [f"{dice} rolled {' + '.join(map(str, check.faces))}"] if check.faces else []
    terms += [f"{signed(modifier.value)} {modifier.name}" for modifier in check.modifiers]
    total = f" = {check.total}" if len(check.faces) != 1 or check.modifiers else ""
    return f"{capital(check.name)}: {', '.join(terms) or 'nothing'}{total}{_goal(check)}"


def _goal(check: Check) -> str:
    if not check.needs:
        return ""
    return f", {_COMPARISONS.get(check.against, f'against {check.against}')} {'/'.join(map(str, check.needs))}"


def _damage_roll(damage_roll: DamageRoll) -> str:
    taken = " ".join([str(damage_roll.amount), *damage_roll.types, "damage"])
    return f"{arithmetic(damage_roll.check)}, for {taken}" if damage_roll.check else taken


def narrate(scenario: Scenario, roster: Mapping[int, Identity], events: Iterable[Event]) -> list[Line]:
    narrator = Narrator(scenario, roster)
    return [line for event in events if (line := narrator.tell(event))]


class Narrator:
    """Turns events into lines. It keeps no state, so it can start anywhere in a battle."""

    def __init__(self, scenario: Scenario, roster: Mapping[int, Identity]) -> None:
        """`roster` has every unit that the events will name. Its owner may add to it."""
        self._scenario, self._rules, self._roster = scenario, rule_set(scenario.rules), roster
        self._parts = power_parts(scenario)

    def _name(self, unit: int) -> str:
        return self._roster[unit].name

    def tell(self, event: Event) -> Line | None:
        """Returns None for an event that is not worth a line."""
        tellers = self._of_battle, self._of_things, self._of_turn, self._of_action, self._of_health, self._of_effect
        line = next((line for teller in tellers if (line := teller(event))), None)
        return line and line._replace(news=self._news(event))

    def _news(self, event: Event) -> tuple[str, bool] | None:
        match event:
            case happened.SideBeaten() | happened.ZoneHeld():
                return event.side, isinstance(event, happened.ZoneHeld)
            case happened.JoinedBattle() | happened.ArrivalAnnounced():
                return event.setup.side, True
            case happened.Rolled() if event.check.passed is not None:
                helps = event.check.passed
            case happened.Healed() | happened.Revived() | happened.LeftBoard(cause="escaped"):
                helps = True
            case happened.Damaged() | happened.Downed() | happened.LeftBoard(cause="died" | "fell" | "routed"):
                helps = False
            case _:
                return None
        side = self._roster[event.unit].side
        return None if side == NO_SIDE else (side, helps)

    def _power(self, unit: int, key: str) -> str:
        power = self._scenario.power(self._roster[unit].kind, key)
        return power.name if power else key

    def _of_battle(self, event: Event) -> Line | None:
        match event:
            case happened.RoundBegan():
                return Line(round_name(event.round), "round")
            case happened.ZoneHeld():
                needed = counted(self._scenario.objectives[event.objective].rounds, "round")
                return Line(f"Zone held by {side_name(event.side)}: {event.rounds} of {needed}", "major")
            case happened.SideBeaten():
                return Line(f"{side_name(event.side)} beaten: {_DEFEATS[event.reason]}", "major")
            case happened.JoinedBattle() if maker := event.setup.maker:
                return Line(f"{self._name(maker.unit)} summons {event.setup.name}", tone="hit")
            case happened.JoinedBattle():
                return Line(f"{event.setup.name} {'arrives' if event.setup.arrives else 'joins the battle'}", "major")
            case happened.ArrivalAnnounced():
                return Line(f"{event.setup.name} will arrive in round {event.setup.arrives}", "major")
            case happened.BattleEnded():
                return Line(_ending(event.outcome), "round")
        return None

    def _of_things(self, event: Event) -> Line | None:
        """A map's event is named only where it affects creatures. Its other effects speak for themselves."""
        match event:
            case happened.ThingTriggered() if power := self._scenario.shared_power(event.power):
                on_creatures = any(
                    isinstance(each, AffectArea) or not isinstance(each, BoardEffect) for each in power.always
                )
                return Line(f"{capital(power.name)} takes effect", "action") if on_creatures else None
            case happened.ThingAdded():
                return self._thing(event.setup)
            case happened.ThingRemoved() if event.name in self._parts.zones:
                return Line(f"{capital(event.name)} ends")
            case happened.RoomRevealed():
                return Line(f"{capital(event.name) or 'A room'} is revealed", "major")
            case happened.DoorChanged() if event.by is not None:
                text = f"{self._name(event.by)} {_DOOR_CHANGES.get(event.change, 'moves')} {self._name(event.thing)}"
                return Line(text, "action", event.by)
            case happened.DoorChanged():
                return Line(f"{capital(self._name(event.thing))} {_DOOR_CHANGES.get(event.change, 'moves')}", "major")
            case happened.PropUsed():
                prop = self._scenario.creatures[self._roster[event.thing].kind].prop
                how = f" ({prop.verb.lower()})" if prop and prop.verb.lower() != "use" else ""
                return Line(f"{self._name(event.unit)} uses {self._name(event.thing)}{how}", "action", event.unit)
            case happened.TextShown():
                return Line(event.text, "major")
        return None

    def _thing(self, setup: ThingSetup) -> Line | None:
        if setup.kind:
            return Line(f"A hidden trap: {setup.name}", "major") if setup.hidden else None
        if setup.maker is None:
            ground = setup.terrain and _GROUND.get(setup.terrain, spaced(setup.terrain))
            return Line(f"{capital(setup.name)} turns to {ground}", "major") if ground else None
        text = f"{capital(setup.name)} covers {counted(len(setup.squares), 'square')}"
        return Line(text, detail=(f"{capital(describe_zone(setup, self._parts.known))}.",), rolled=False, tone="hit")

    def _of_turn(self, event: Event) -> Line | None:
        name = self._name
        match event:
            case happened.TurnBegan():
                when = f", {self._rules.tick_name} {event.tick}" if event.tick else ""
                return Line(f"{name(event.unit)}{when}", "turn", event.unit)
            case happened.TurnLost():
                return Line(f"{name(event.unit)} cannot act")
            case happened.ChangedSide():
                return Line(f"{name(event.unit)} fights for {side_name(event.side)} this turn", "major")
            case happened.Delayed():
                return Line(f"{name(event.unit)} delays until after {name(event.after)}", "action", event.unit)
            case happened.Readied():
                return Line(f"{name(event.unit)} readies {self._power(event.unit, event.power)}", "action", event.unit)
            case happened.Rolled():
                return self._roll(event)
        return None

    def _roll(self, event: happened.Rolled) -> Line:
        check = event.check
        about = side_name(event.about) if event.about in self._scenario.sides else EDGES.get(event.about, event.about)
        verdict = {None: "", True: ", succeeds", False: ", fails"}[check.passed]
        verdict += f" ({_goal(check).removeprefix(', ')})" if check.passed is False and check.needs else ""
        text = f"{self._name(event.unit)}, {check.name}{f' ({about})' if about else ''}: {check.total}{verdict}"
        return Line(text, detail=(arithmetic(check),))

    def _of_action(self, event: Event) -> Line | None:
        name = self._name
        match event:
            case happened.Moved(manner="teleport"):
                return Line(f"{name(event.unit)} teleports", "action", event.unit)
            case happened.Moved() if event.manner in _MOVES:
                text = f"{name(event.unit)} {_MOVES[event.manner]} {counted(len(event.path), 'square')}"
                return Line(text, "result" if event.manner in ("push", "pull", "slide") else "action", event.unit)
            case happened.Used():
                return self._use(event)
            case happened.Canceled():
                lost = self._power(event.unit, event.power) if event.power else "the rest of the move"
                return Line(f"{name(event.unit)} loses {lost}")
            case happened.Attacked():
                attack_roll = event.attack_roll
                text = (
                    f"{RESULTS[attack_roll.result]} on {name(event.target)}: {self._rules.describe_result(attack_roll)}"
                )
                rolls = (*map(arithmetic, attack_roll.checks), *map(_damage_roll, attack_roll.damage_rolls))
                detail = (*rolls, f"The chance to hit was {percent(event.chance)}.")
                return Line(text, detail=detail, tone="plain" if attack_roll.result in ("miss", "blocked") else "hit")
            case happened.StatusBegan() if not self._parts.only_keeps(event.status.status_effect):
                return self._status(event)
            case happened.StatusEnded() if not self._parts.only_keeps(event.status.status_effect):
                status_effect, bearer = event.status.status_effect, name(event.unit)
                states = " or ".join(spaced(each) for each in status_effect.conditions if each != "ongoing")
                return Line(
                    f"{bearer} is no longer {states}" if states else f"{capital(status_effect.name)} ends on {bearer}"
                )
        return None

    def _use(self, event: happened.Used) -> Line | None:
        power, name = self._scenario.power(self._roster[event.unit].kind, event.power), self._name(event.unit)
        if event.power in self._parts.main_stages:
            return None
        if power and power.group == "option":
            others = listed([self._name(target) for target in event.targets if target != event.unit])
            if power.key in self._parts.choices:
                return Line(f"{name} chooses {power.name}{f' for {others}' * bool(others)}")
            return Line(f"{name} picks {others}") if others else None
        if power and self._roster[event.unit].side == NO_SIDE:
            return Line(
                f"{capital(name)}: {power.name}" if power.name not in name else f"{capital(name)} goes off",
                "action",
                event.unit,
            )
        if power and is_sustain(power):
            return Line(f"{name} sustains {power.name.removeprefix('Sustain ')}", "action", event.unit)
        return Line(f"{name} {_USES[event.occasion]} {power.name if power else event.power}", "action", event.unit)

    def _of_effect(self, event: Event) -> Line | None:
        name = self._name
        match event:
            case happened.Resized():
                return Line(f"{name(event.unit)} becomes {SIZE_NAMES.get(event.size, 'Medium')}")
            case happened.ChangedSurges():
                return Line(
                    f"{name(event.unit)} {'regains' if event.by > 0 else 'loses'} {counted(abs(event.by), 'surge')}"
                )
            case happened.ChangedUses():
                power = self._power(event.unit, event.power)
                return Line(f"{name(event.unit)} {f'can use {power} again' if event.by > 0 else f'spends {power}'}")
            case happened.Resisted():
                return Line(f"{name(event.unit)} is immune to {event.what}")
            case happened.AuraTriggered():
                return Line(f"{capital(event.name)} affects {name(event.unit)}", "action", event.owner)
            case happened.StatusSustained() if event.unit != event.status.source:
                return Line(f"{capital(event.status.status_effect.name)} stays on {name(event.unit)}")
        return None

    def _status(self, event: happened.StatusBegan) -> Line:
        status_effect, bearer = event.status.status_effect, self._name(event.unit)
        source = bearer if event.status.source is None else self._name(event.status.source)
        does, name = describe_status_effect(status_effect, source, self._parts.known), capital(status_effect.name)
        what = name if does == status_effect.name else f"{name}: {does}"
        if status_effect.cannot == ("death_saves",):
            text = f"{bearer} is stable"
        elif status_effect.exclusive:
            text = f"{bearer} takes a {status_effect.exclusive}: {name}"
        elif status_effect.until == "inside":
            text = f"{bearer} is in {name}: {does}"
        elif does == status_effect.name or status_effect.aura or self._parts.granted_powers(status_effect):
            text = f"{bearer} gains {name}"
        else:
            text = f"{bearer}: {does}"
        return Line(text, detail=(f"{what} {describe_duration(status_effect, bearer, source)}",), rolled=False)

    def _of_health(self, event: Event) -> Line | None:
        name = self._name
        match event:
            case happened.Damaged():
                taken = f"{event.amount} damage{_CAUSES.get(event.cause, '')}"
                breaks = event.hp <= 0 and self._roster[event.unit].side == NO_SIDE
                text = f"{name(event.unit)} takes {taken}, {'and breaks' if breaks else f'{shown_hp(event.hp)} left'}"
                return Line(text, detail=tuple(map(_damage_roll, event.damage_rolls)), tone="damage")
            case happened.Healed(amount=0):
                return Line(f"{name(event.unit)} is already unhurt")
            case happened.Healed():
                detail = (arithmetic(event.check),) if event.check else ()
                return Line(f"{name(event.unit)} heals {event.amount}, up to {event.hp}", detail=detail, tone="help")
            case happened.GainedTemporaryHp():
                return Line(f"{name(event.unit)} has {counted(event.temporary_hp, 'temporary hit point')}")
            case happened.Bloodied():
                return Line(f"{name(event.unit)} is bloodied")
            case happened.Downed():
                return Line(f"{name(event.unit)} goes down", "major")
            case happened.Revived():
                return Line(f"{name(event.unit)} comes to", "major")
            case happened.LeftBoard() if event.cause in _DEPARTURES:  # a prop is said to break as it is damaged
                return Line(
                    f"{name(event.unit)} {_DEPARTURES[event.cause]}",
                    "result" if event.cause in ("dismissed", "spent") else "major",
                )
        return None


def _ending(outcome: Outcome) -> str:
    return f"Victory for {side_name(outcome.winner)}" if outcome.winner else "The battle is a draw"
