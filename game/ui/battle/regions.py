"""Where each part of the battle screen lies."""

from pygame import Rect

from game.ui.layout import cut_bottom, cut_left, cut_right, cut_top, inset

_TOP, _BAR, _HINT, _COACH = 58, 108, 24, 76
_BANNER, _WIDEST_BANNER, _BANNER_TRIM = 208, 336, 88
_NARROWEST_SIDE, _WIDEST_SIDE = 268, 320


class Regions:
    def __init__(self, window: Rect, coached: bool, widest_name: int = 0) -> None:
        side = min(max(window.width * 22 // 100, _NARROWEST_SIDE), _WIDEST_SIDE)
        self.top, self.bar = cut_top(window, _TOP), cut_bottom(window, _BAR)
        self.side = cut_right(window, side)
        self.hint = cut_bottom(window, _HINT)
        self.coach = cut_top(window, _COACH * coached)
        self.board = window
        top = self.top.copy()
        self.banner = inset(cut_left(top, min(max(widest_name + _BANNER_TRIM, _BANNER), _WIDEST_BANNER), gap=2), 6)
        self.tools = inset(cut_right(top, side, gap=2), 6, 11)
        self.order = top
