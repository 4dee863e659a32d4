"""Finds the powers and statuses that are only parts of another, so that the log and the board tell each thing once."""

from functools import lru_cache
from typing import NamedTuple

from game.model.effects import CreateZone, GrantUse, Summon
from game.model.scenario import Scenario, shared_powers
from game.model.statuses import StatusEffect
from game.rules.describe.powers import main_stage
from game.rules.describe.statuses import Known, is_sustain


class PowerParts(NamedTuple):
    """The parts of a scenario's powers."""

    known: Known
    main_stages: frozenset[str]
    """The keys of the stages that only go on with the power of the same name."""
    choices: frozenset[str]
    """The keys of the powers that are one of several to choose from."""
    zones: frozenset[str]
    """The names of the statuses that keep a zone, which are also the names of the zones."""
    summons: frozenset[str]
    """The names of the statuses that keep summoned creatures."""

    def sustain_action(self, status_effect: StatusEffect) -> str:
        """Returns the kind of action that sustains a status, or "" if none does."""
        return next((self.known[key].action for key in status_effect.powers if is_sustain(self.known.get(key))), "")

    def granted_powers(self, status_effect: StatusEffect) -> list[str]:
        """Returns the keys of the powers that a status gives, but for the one that sustains it."""
        return [key for key in status_effect.powers if not is_sustain(self.known.get(key))]

    def only_keeps(self, status_effect: StatusEffect) -> bool:
        """Returns whether a status does no more than keep a zone or a summons, or let its bearer sustain something."""
        keeps = status_effect.name in self.zones or status_effect.name in self.summons
        return (keeps or bool(self.sustain_action(status_effect))) and self.only_named(status_effect)

    def only_named(self, status_effect: StatusEffect) -> bool:
        """Returns whether a status has a name and a duration, and does nothing itself."""
        return not (self.granted_powers(status_effect) or any(getattr(status_effect, key) for key in _WHAT_IT_DOES))


_WHAT_IT_DOES = (
    *("conditions", "bonuses", "ongoing", "regeneration", "resistances", "extra_damage", "exposes", "punishes"),
    *("aura", "cannot", "immune", "ways", "size", "figure"),
)


@lru_cache(maxsize=8)
def power_parts(scenario: Scenario) -> PowerParts:
    known = shared_powers(scenario)
    powers = [*known.values(), *(power for creature in scenario.creatures.values() for power in creature.powers)]
    effects = [effect for power in powers for effect in power.effects]
    return PowerParts(
        known,
        frozenset(stage.key for power in powers if (stage := main_stage(power, known)) is not power),
        frozenset(key for each in effects if isinstance(each, GrantUse) and each.powers[1:] for key in each.powers),
        frozenset(each.setup.name for each in effects if isinstance(each, CreateZone)),
        frozenset(each.status for each in effects if isinstance(each, Summon)),
    )
