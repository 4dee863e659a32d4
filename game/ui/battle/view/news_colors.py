"""The colors of good and bad news, from the player's side."""

from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.state import DisplayState
from game.ui.drawing import theme
from game.ui.drawing.theme import Color


def news_color(display: DisplayState, side: str, helps: bool, neutral: Color) -> Color:
    """Returns the color of what helps or harms a side. It is `neutral` if the player has no one side.

    Green and red are kept for the player's own creatures, or an enemy's wound would look like healing.
    """
    if display.own_side is None:
        return neutral
    if side == display.own_side:
        return theme.GOOD if helps else theme.BAD
    return ORANGE if helps else theme.WHITE
