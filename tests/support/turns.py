"""One turn, as a computer player takes it."""

from game.ai.levels import computer
from game.model.commands import Decline, Use


def turn_of(battle, level="normal"):
    """The active side's commands. Its enemies decline every reaction."""
    player, number, side, commands = computer(level), battle.turn.number, battle.prompt.side, []
    while battle.prompt and battle.turn.number == number:
        if battle.prompt.side == side:
            commands.append(player.choose(battle))
            battle.apply(commands[-1])
        else:
            battle.apply(Decline())
    return commands


def uses(commands):
    return [command for command in commands if isinstance(command, Use)]


def kinds(commands):
    return [command.power if isinstance(command, Use) else type(command).__name__ for command in commands]
