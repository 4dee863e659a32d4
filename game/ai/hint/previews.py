"""Previews a run of commands, each from the position that those before it lead to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.battle import Battle, Snapshot, Unit
from game.ecs.queries.interactions import interaction_with
from game.grid.space import Path, Space
from game.model.commands import Charge, Command, Decline, Deploy, Interact, Move, Place, React, Ready, Use
from game.model.forecasts import Aim, Odds, Preview
from game.model.powers import Power
from game.model.prompts import Acting, Choosing, Deploying, Placing, Prompt, Reacting

_SEEDS = 4


@dataclass(frozen=True, eq=False)
class CommandPreview:
    """One command, the position that it is given in, and what it would do there."""

    command: Command
    prompt: Prompt
    before: Snapshot
    units: Mapping[int, Unit]
    unit: Unit
    """The creature that acts or is moved."""
    preview: Preview
    path: Path = ()
    power: Power | None = None
    verb: str = ""
    """What working a door or a prop is called, such as "open" or "pull"."""

    @property
    def end(self) -> Space:
        return self.unit.space.at(self.path[-1]) if self.path else self.unit.space

    @property
    def aim(self) -> Aim:
        return Aim(self.preview.odds, self.preview.area)

    @property
    def targets(self) -> list[Unit]:
        """The thing that it works, or all that it is aimed at. Things in an area count only if no creature is there."""
        if isinstance(self.command, Interact):
            return [self.units[self.command.thing]]
        caught = self.targets_of(self.preview.odds)
        return [each for each in caught if each.side or not self.preview.area] or caught

    @property
    def prepares(self) -> bool:
        """Whether it only makes other commands possible, as standing up or opening a door does."""
        power = self.power if isinstance(self.command, Use) else None
        return self.verb in ("open", "shove") or bool(power and (power.grants_action or "prone" in power.needs))

    def targets_of(self, all_odds: Sequence[Odds]) -> list[Unit]:
        """Returns the targets of some odds, but none that is yet to be summoned."""
        return [self.units[odds.target] for odds in all_odds if odds.target in self.units]


def preview_command(battle: Battle, command: Command) -> CommandPreview:
    """Previews a legal command."""
    prompt, units = battle.prompt, dict(battle.units)
    assert prompt
    if isinstance(prompt, Deploying):
        own = (each for each in battle.creatures.values() if each.side == prompt.side)
        unit = units[command.unit] if isinstance(command, Deploy) else next(own, next(iter(units.values())))
    else:
        unit = units[prompt.unit]
    path, power, verb = Path(), None, ""
    if isinstance(command, Move | Charge):
        path, power = command.path, unit.melee if isinstance(command, Charge) else None
    elif isinstance(command, Deploy):
        path = (command.square,)
    elif isinstance(command, Place) and isinstance(prompt, Placing):
        path = prompt.paths[command.square]
    elif isinstance(command, Use | Ready):
        power = unit.power(command.power)
    elif isinstance(prompt, Reacting):
        power = unit.power(prompt.use.power)
    elif isinstance(command, Interact):
        thing = units[command.thing]
        verb = interaction_with(battle.view, thing)
        verb = thing.creature.prop.verb.lower() if verb == "use" and thing.creature.prop else verb
    return CommandPreview(command, prompt, battle.snapshot(), units, unit, battle.preview(command), path, power, verb)


def apply_and_preview(battle: Battle, commands: Sequence[Command]) -> list[CommandPreview]:
    """Applies commands up to the first that is illegal, and returns the previews of those of the side that begins.

    It declines each decision on the way that the next command does not answer.
    """
    side, previews = battle.prompt.side if battle.prompt else "", list[CommandPreview]()
    for command in commands:
        while isinstance(battle.prompt, Reacting | Placing | Choosing) and battle.refusal(command):
            battle.apply(Decline())
        if not battle.prompt or battle.refusal(command):
            break
        if battle.prompt.side == side and (not previews or _is_own_doing(battle.prompt, command)):
            previews.append(preview_command(battle, command))
        battle.apply(command)
    return previews


def _is_own_doing(prompt: Prompt, command: Command) -> bool:
    return isinstance(prompt, Acting | Deploying) or isinstance(command, Use | Place | React)


def preview_plan(battle: Battle, commands: Sequence[Command]) -> list[CommandPreview]:
    """Previews planned commands on made-up dice, with nobody reacting. The battle stays as it is."""
    longest: list[CommandPreview] = []
    for seed in range(_SEEDS):  # some dice down a target that a later command needs
        with battle.fork(seed) as fork:
            longest = max(longest, apply_and_preview(fork, commands), key=len)
        if len(longest) == len(commands):
            break
    return longest


def apply_unopposed(battle: Battle, command: Command) -> None:
    """Applies a command, and declines each reaction that it gives anyone."""
    battle.apply(command)
    while isinstance(battle.prompt, Reacting):
        battle.apply(Decline())
