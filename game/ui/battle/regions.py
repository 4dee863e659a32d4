"""Where each part of the battle screen lies."""

from pygame import Rect

from game.ui.layout import cut_bottom, cut_left, cut_right, cut_top, inset

_TOP, _BAR, _HINT, _COACH, _BANNER = 58, 108, 24, 76, 196
_NARROWEST_SIDE, _WIDEST_SIDE = 268, 320


class Regions:
    def __init__(self, window: Rect, coached: bool) -> None:
        side = min(max(window.width * 22 // 100, _NARROWEST_SIDE), _WIDEST_SIDE)
        self.top, self.bar = cut_top(window, _TOP), cut_bottom(window, _BAR)
        self.side = cut_right(window, side)
        self.hint = cut_bottom(window, _HINT)
        self.coach = cut_top(window, _COACH * coached)
        self.board = window
        top = self.top.copy()
        self.banner = inset(cut_left(top, _BANNER + 12, gap=2), 6)
        self.tools = inset(cut_right(top, side, gap=2), 6, 11)
        self.order = top
