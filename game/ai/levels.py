"""The computer players by name."""

from typing import Literal, get_args

from game.ai.player import Player
from game.ai.players.easy import Easy
from game.ai.players.hard import Hard
from game.ai.players.normal import Normal

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "normal"
_PLAYERS: dict[Level, type[Easy | Normal | Hard]] = {"easy": Easy, "normal": Normal, "hard": Hard}


def computer(level: Level) -> Player:
    """Returns a new player, for one side of one battle. Its choices depend only on the turn in progress."""
    return _PLAYERS[level]()
