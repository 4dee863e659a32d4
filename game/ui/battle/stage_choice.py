"""The decision of how a later stage of a power is used."""

from collections import Counter

from game.battle import Battle
from game.grid.space import Square
from game.model.commands import Use
from game.model.forecasts import Odds
from game.model.powers import Power
from game.model.prompts import Choosing
from game.ui.battle.aiming import aiming_hint, picks_creatures, plan_aimed, range_highlights, use_at
from game.ui.battle.answers import powers_on_offer, uses_at
from game.ui.battle.decisions import Aiming, Commands, target_tag
from game.ui.battle.plans import Plan, attack_rank
from game.ui.battle.view.highlights import Highlight
from game.ui.battle.view.markup import Tag


class StageChoice(Aiming):
    """A choice among `powers`, and of where to aim. With none chosen, a target means the most damaging attack on it."""

    def __init__(self, battle: Battle, prompt: Choosing) -> None:
        super().__init__(battle, battle.units[prompt.unit])
        self.prompt, self.powers = prompt, powers_on_offer(battle, prompt)
        counts = Counter(use.power for use in prompt.uses)
        self._only_uses = {use.power: use for use in prompt.uses if counts[use.power] == 1}
        attacks = self.powers[1:] and all(
            each.offensive and each.group != "option" and each.targets == 1 and picks_creatures(each)
            for each in self.powers
        )
        self._default = self._chosen = None if attacks else self.powers[0]
        self._tags: dict[Power | None, list[Tag]] = {}
        self._highlights: dict[Power, tuple[Highlight, ...]] = {}

    @property
    def power(self) -> Power | None:
        return self._chosen

    @property
    def choices(self) -> object:
        return self._chosen, self.picked, self.wall_turns

    def only_use(self, power: Power | None) -> Use | None:
        """Returns a power's use, if it has just one and so needs no aiming."""
        return self._only_uses.get(power.key) if power else None

    @property
    def is_between_options(self) -> bool:
        """Whether nothing on offer needs aiming."""
        return self._default is not None and len(self._only_uses) == len(self.powers)

    @property
    def help_line(self) -> str:
        power = self._chosen
        if power is None:
            return "Pick a target."
        if not self.only_use(power):
            return aiming_hint(power)
        return "Pick an option." if self.powers[1:] else f"Use {power.name}, or skip it."

    def select(self, power: Power) -> None:
        if power != self._chosen:
            self._chosen, self.picked, self.wall_turns = power, (), 0

    def choose(self, power: Power) -> Commands | str:
        """Selects a power. Choosing it again uses it if it needs no more aiming, and turns a wall."""
        if power != self._chosen:
            self.select(power)
        elif plan := self.plan(None):
            return plan.refusal or plan.commands
        elif power.shape == "wall":
            self.wall_turns += 1
        return ()

    def back(self) -> bool:
        before = self.choices
        if self.picked:
            self.picked = self.picked[:-1]
        elif self._default is None:
            self._chosen = None
        return self.choices != before

    def _plan(self, square: Square | None) -> Plan | None:
        battle, power = self.battle, self._chosen
        if power:
            use = self.only_use(power) or use_at(battle, self.unit, power, square, self.picked, self.wall_turns)
        else:
            legal = uses_at(battle, self.prompt, square) if square else []
            use = legal[0] if legal else use_at(battle, self.unit, self.powers[-1], square)
        return plan_aimed(battle, self.unit, use) if use else None

    def click(self, square: Square, door: int | None = None) -> Commands | str:
        """A use that needs no aiming is not made by a click on some other creature, which was meant for that one."""
        use, target = self.only_use(self._chosen), self.battle.unit_at(square)
        if use and use.targets and target and target.id not in (*use.targets, self.unit.id):
            return "Not one of the choices"
        return (use,) if use else super().click(square)

    @property
    def floor_highlights(self) -> tuple[Highlight, ...]:
        power = self._chosen
        if power is None or self.only_use(power):
            return ()
        if power not in self._highlights:
            self._highlights[power] = range_highlights(self.battle, self.unit, power)
        return self._highlights[power]

    @property
    def tags(self) -> list[Tag]:
        if self._chosen not in self._tags:
            powers = [self._chosen] if self._chosen else self.powers
            each = sorted((odds for power in powers for odds in self._targets(power)), key=attack_rank)
            best = {odds.target: odds for odds in each}
            self._tags[self._chosen] = [target_tag(self.battle, best[target]) for target in sorted(best)]
        return self._tags[self._chosen]

    def _targets(self, power: Power) -> list[Odds]:
        targets = dict.fromkeys(target for use in self.prompt.uses if use.power == power.key for target in use.targets)
        return [self.battle.odds(self.unit, power, self.battle.units[target], "stage") for target in targets]
