"""The screens and cards for built heroes. Each takes heroes and a callback, and knows nothing of who shows it."""

from game.ui.screens.heroes.blocks import draw_item_tile, item_blocks, item_row
from game.ui.screens.heroes.cards import Card, HeroCard
from game.ui.screens.heroes.editor import HeroEditor
from game.ui.screens.heroes.equipment import EquipmentScreen
from game.ui.screens.heroes.picks import PickScreen
from game.ui.screens.heroes.sheet import SheetScreen

__all__ = [
    "Card",
    "EquipmentScreen",
    "HeroCard",
    "HeroEditor",
    "PickScreen",
    "SheetScreen",
    "draw_item_tile",
    "item_blocks",
    "item_row",
]
