"""Picks the rolls that matter, and reads from their events what the dice had to show."""

from collections.abc import Iterable
from typing import NamedTuple

from game.model import events as happened
from game.model.phrases import percent
from game.model.powers import Power
from game.model.rolls import HITS, Check
from game.rules.describe.powers import main_stage
from game.saves.narration import EDGES, RESULTS
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.state import DisplayState

_ROUNDING = 0.001


class ShownRoll(NamedTuple):
    """One roll, as a die shows it: its faces alone, with every modifier counted into what it needs."""

    title: str
    roller: DisplayUnit
    subject: DisplayUnit
    """Whose fate it decides."""
    sides: int
    faces: tuple[int, ...]
    need: int
    at_most: bool
    """It must be no more than `need`, and not at least that."""
    note: str
    verdict: str
    enough: bool

    @property
    def goal(self) -> str:
        least, most = len(self.faces), len(self.faces) * self.sides
        if self.need >= most if self.at_most else self.need <= least:
            return "Any roll"
        return f"Needs {self.need}{' or less' if self.at_most else '+' * (self.need != most)}"


def is_edge_save(event: happened.Rolled) -> bool:
    return event.about in EDGES and event.check.passed is not None


def shown_save(display: DisplayState, event: happened.Rolled) -> ShownRoll | None:
    """Returns the die of a death save or of a save at an edge, before the event is applied."""
    unit, check = display.units[event.unit], event.check
    if display.is_death_save(event):
        fatal, failed = display.fatal_death_saves(unit), unit.failed_death_saves
        title, note = "Death save", "or dies" if failed + 1 >= fatal else f"{failed} of {fatal} failed"
        verdict = "Holds on" if check.passed else "Dies" if failed + 1 >= fatal else f"Fails, {failed + 1} of {fatal}"
    elif is_edge_save(event):
        falls = event.about == "chasm"
        title, note = f"Save {EDGES[event.about]}", "or falls" if falls else "or goes in"
        verdict = "Holds on" if check.passed else "Falls" if falls else "Goes in"
    else:
        return None
    need, at_most = _need(check), check.against == "at most"
    return ShownRoll(title, unit, unit, check.sides, check.faces, need, at_most, note, verdict, bool(check.passed))


def shown_attacks(display: DisplayState, power: Power, attacks: Iterable[happened.Attacked]) -> list[ShownRoll]:
    """Returns the dice of a power's attacks: all those of a daily power, and else those that could down someone."""
    rolls = (
        _shown_attack(display, event)
        for event in attacks
        if _is_daily(display, display.units[event.unit], power)
        or _could_down(display.units[event.target], power, event)
    )
    return [roll for roll in rolls if roll]


def _is_daily(display: DisplayState, user: DisplayUnit, power: Power) -> bool:
    dailies = (each for each in user.synced.powers if each.usage == "daily")
    return power.usage == "daily" or any(main_stage(each, display.parts.known) is power for each in dailies)


def _could_down(target: DisplayUnit, power: Power, event: happened.Attacked) -> bool:
    """Goes by the power's own dice. The average hit and the damage itself catch what a trait or a status adds."""
    most = sum(damage.roll.most for damage in power.attack.damage) if power.attack else 0
    average = event.mean_damage / event.chance if event.chance else 0
    standing = target.role == "creature" and not target.down
    return standing and max(most, average, event.attack_roll.damage) >= target.hp + target.temporary_hp


def _shown_attack(display: DisplayState, event: happened.Attacked) -> ShownRoll | None:
    """Returns the roll that decided an attack, or None if it needed none."""
    result, checks = event.attack_roll.result, event.attack_roll.checks
    failed = [check for check in checks if check.passed is False and result == "miss"]
    opposed = [check for check in checks if check.passed is None]
    if len(opposed) == 2 and (result == "blocked" or len(checks) == 2):
        check, defense = opposed
        need, note = defense.total + 1 - _added(check), f"to beat {defense.total}"
    elif checks:
        check = failed[0] if failed else checks[0]
        need = _attack_need(check, event)
        share = max(0, min(1, (check.sides + 1 - need) / check.sides))
        # The attack's chance is lower than the die's if it must also pass another roll.
        note = (
            f"{percent(share)}, then a 2nd roll" if event.chance < share - _ROUNDING else f"{percent(share)} of rolls"
        )
        if (glances := check.needs[0] - _added(check)) < need and len(check.needs) > 1:
            note = f"{glances}+ glances" if glances > 1 else "or glances"
    else:
        return None
    user, target = display.units[event.unit], display.units[event.target]
    roll = ShownRoll(
        f"To hit {target.name}",
        user,
        target,
        check.sides,
        check.faces,
        need,
        False,
        note,
        RESULTS[result],
        result in HITS,
    )
    return roll if check.faces else None


def _added(check: Check) -> int:
    return check.total - sum(check.faces)


def _need(check: Check) -> int:
    """Returns the face that a check needed. Where its top face passes whatever the sum, that is the most it needs."""
    need = check.needs[0] - _added(check)
    return min(need, check.sides) if check.passed and check.against != "at most" else need


def _attack_need(check: Check, event: happened.Attacked) -> int:
    """Returns the lowest face that hits."""
    if len(check.needs) > 1:  # whether a glance becomes a hit is not in the check, but it is in the chance
        return round(check.sides * (1 - event.chance)) + 1
    if event.chance == 1:
        return 1
    need = _need(check)
    if check.passed:
        need = min(need, sum(check.faces))
    elif need <= sum(check.faces):  # its lowest face fails whatever the sum
        need = sum(check.faces) + 1
    alone = len(event.attack_roll.checks) == 1 and not 1 < need <= check.sides
    return min(max(need, 2), check.sides) if alone and event.chance > 0 else need
