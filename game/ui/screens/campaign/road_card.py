"""A road's card: its ground, its danger and chance, its objective, its enemies and its reward."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, get_args

import pygame
from pygame import Rect

from game.campaign.outlook import Outlook
from game.campaign.run import Reward
from game.campaign.sheets import Danger
from game.content.catalog import Catalog, Item
from game.model.phrases import capital, counted, percent, span
from game.ui.app import actions
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, Style
from game.ui.screens.campaign.parts import TALE, item_names, reward_lines
from game.ui.screens.campaign.previews import RoadPreview
from game.ui.screens.heroes import draw_item_tile
from game.ui.widgets.form import draw_tooltip
from game.ui.widgets.widget import Widget

DANGERS: tuple[Danger, ...] = get_args(Danger)
_DANGER_COLORS: dict[Danger, Color] = {
    "low": theme.GOOD,
    "medium": theme.GOLD,
    "high": (246, 150, 84),
    "deadly": theme.BAD,
}
_DANGER_TIP = (
    "How strong this enemy is for a rested party on Standard. The chance below is for your party as it stands."
)
_NAME, _CHANCE = Style(19, "bold"), Style(28, "black")
_LINE, _SMALL = Style(14), Style(13, color=theme.MUTED)
_ROAD_TEXT = TALE._replace(size=14)
_TITLE, _ODDS, _GOAL, _ROW, _TILE = 28, 48, 24, 42, 34
_LEAST_FIGURE = 110
"""With this much room to spare, a card shows its toughest enemy."""
_WIDE = 700
"""A card of this width has its picture beside the rest."""
_ENEMY = theme.SIDES[1]


class _Spot(NamedTuple):
    """A part of a card that explains itself, and that a click opens the details on."""

    rect: Rect
    tip: str
    subject: str = ""


@dataclass(eq=False)
class RoadCard(Widget):
    catalog: Catalog
    preview: RoadPreview
    reward: Reward | None
    """None for a road that ends the run."""
    chosen: bool
    choose: Callable[[], object]
    inspect: Callable[[str], object]
    """Is given the kind of a creature or the key of an item."""
    text_lines: int = 0
    """The room that every card of the row leaves for its road's text."""
    _spots: list[_Spot] = field(default_factory=list, init=False)

    def activate(self) -> None:
        self.choose()

    def click(self, point: Point) -> None:
        if (spot := self._spot_at(point)) and spot.subject:
            self.inspect(spot.subject)
        else:
            self.choose()

    def press(self, event: pygame.Event) -> bool:
        if inspects := actions.INSPECT.pressed(event):
            self.inspect("")
        return inspects or super().press(event)

    def inherit_state(self, earlier: "RoadCard") -> None:
        self._spots = earlier._spots

    def _spot_at(self, point: Point) -> _Spot | None:
        return next((spot for spot in self._spots if spot.rect.collidepoint(point)), None)

    def draw_tip(self, canvas: Canvas, pointer: Point) -> None:
        if spot := self._spot_at(pointer):
            draw_tooltip(canvas, spot.tip, spot.rect)

    @staticmethod
    def lines_of_text(canvas: Canvas, rect: Rect, text: str) -> int:
        return len(canvas.lines(text, rect.width - 24, _ROAD_TEXT))

    def regions(self) -> tuple[Rect, Rect]:
        """Returns the room for its picture, and that for the rest."""
        rect = inset(self.rect, 8)
        if rect.width >= _WIDE:
            return rect, inset(cut_right(rect, 340, gap=8), 6, 4)
        height = _TITLE + _ODDS + _GOAL + 2 * _ROW + self.text_lines * _ROAD_TEXT.line + 6
        return rect, inset(cut_bottom(rect, height, gap=4), 4, 0)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        edge = theme.GOLD if self.chosen else theme.MUTED if pointer else theme.EDGE
        canvas.panel(self.rect, theme.PANEL, edge, radius=10, thickness=3 if self.chosen else 1)
        self._spots, (picture, rest) = [], self.regions()
        if self.preview.problem or not self.preview.road.has_battle:
            self._draw_words(canvas, inset(self.rect, 14, 10))
        else:
            draw_ground(self.preview, canvas, picture)
            self._draw_danger(canvas, picture)
            self._draw_battle(canvas, rest)
        if self.hotkey:
            key = Rect(0, 0, 56 if self.chosen else 24, 24).move_to(topright=inset(picture, 6).topright)
            canvas.panel(key, theme.GOLD if self.chosen else theme.SUNKEN, None if self.chosen else theme.EDGE, 6)
            if self.chosen:
                canvas.icon("check", inset(cut_left(key, 30), 7, 4).move(4, 0), theme.DARK)
            canvas.text(self.hotkey.label, key, Style(14, "bold", theme.DARK if self.chosen else theme.MUTED), "center")

    def _draw_words(self, canvas: Canvas, rect: Rect) -> None:
        preview = self.preview
        if self.reward != Reward() and not preview.problem:
            self._draw_reward(canvas, cut_bottom(rect, _ROW))
        text = preview.problem or preview.road.text
        width = min(rect.width, 560)
        style = TALE if canvas.height(text, width, TALE) < rect.height - 120 else _ROAD_TEXT
        rect = centered(rect, width, canvas.height(text, width, style) + 110)
        icon = "warning" if preview.problem else "camp" if self.reward and self.reward.camp else "road"
        canvas.icon(icon, cut_top(rect, 56, gap=12), theme.BAD if preview.problem else theme.GOLD)
        name = "It cannot be played" if preview.problem else preview.name or "Go on"
        canvas.name(name, cut_top(rect, 34, gap=8), _NAME, "center")
        canvas.paragraph(text, rect, style, "center")

    def _draw_danger(self, canvas: Canvas, picture: Rect) -> None:
        if danger := self.preview.road.danger:
            style, count = Style(13, "bold", _DANGER_COLORS[danger]), DANGERS.index(danger) + 1
            words = "Boss" if danger == "deadly" else capital(danger) + " danger" * (picture.width > 240)
            tag = Rect(picture.left + 6, picture.top + 6, canvas.width(words, style) + 15 * count + 18, 24)
            canvas.panel(tag, theme.faded(theme.DARK, 0.9), radius=6)
            self._spots.append(_Spot(tag, _DANGER_TIP))
            tag = inset(tag, 7, 0)
            for _ in range(count):
                canvas.icon("dead", cut_left(tag, 13, gap=2), style.color)
            canvas.text(words, tag, style, "right")

    def _draw_battle(self, canvas: Canvas, rect: Rect) -> None:
        preview, wide = self.preview, self.rect.width >= _WIDE
        canvas.name(preview.name, cut_top(rect, _TITLE), _NAME)
        rows = cut_bottom(rect, _ODDS + _GOAL + 2 * _ROW + 24 * wide)
        text = preview.road.text or (preview.battle.scenario.briefing if wide and preview.battle else "")
        below = canvas.paragraph(text, rect, _ROAD_TEXT.colored(theme.MUTED)) if text else rect.top
        if preview.enemies and (room := min(rect.bottom - below, 2 * _LEAST_FIGURE)) >= _LEAST_FIGURE:
            canvas.figure(
                preview.enemies[0][0].figure,
                centered(Rect(rect.left, below, rect.width, rect.bottom - below), room, room),
            )
        self._draw_odds(canvas, cut_top(rows, _ODDS, gap=8 * wide))
        goal = cut_top(rows, _GOAL, gap=8 * wide)
        canvas.icon("flag", cut_left(goal, 16, gap=8), theme.GOLD)
        canvas.name(preview.objective or "…", goal, _LINE)
        self._draw_enemies(canvas, cut_top(rows, _ROW, gap=8 * wide))
        self._draw_reward(canvas, rows)

    def _draw_odds(self, canvas: Canvas, rect: Rect) -> None:
        rect, outlook = inset(rect, 0, 2), self.preview.outlook
        canvas.panel(rect, theme.SUNKEN, radius=6)
        if not outlook or not outlook.shown:
            canvas.text("Working out the chance…", rect, _SMALL, "center")
            return
        self._spots.append(_Spot(rect.copy(), outlook_text(outlook)))
        chance, rect = outlook.chance, inset(rect, 8, 3)
        words = percent(chance.value)
        canvas.text(
            words,
            cut_left(rect, canvas.width(words, _CHANCE), gap=6),
            _CHANCE.colored(theme.LIGHT if outlook.done else theme.MUTED),
        )
        if rect.width > 170:
            column = cut_left(rect, 46, gap=4)
            canvas.text("to win", cut_top(column, 19), Style(13, "semibold"))
            canvas.text(span(round(chance.low * 100), round(chance.high * 100)), column, _SMALL)
        for icon, color, words in cost_lines(outlook):
            line = cut_top(rect, 19)
            line = cut_right(line, min(line.width, 150))
            canvas.icon(icon, cut_left(line, 13, gap=5), color)
            canvas.text(words, line, Style(13))

    def _draw_enemies(self, canvas: Canvas, rect: Rect) -> None:
        preview, enemies = self.preview, self.preview.enemies
        if not preview.battle:
            canvas.text("Scouting the enemy…", rect, _SMALL)
            return
        names = Counter(creature.name for creature, count in enemies for _ in range(count))
        everyone = ", ".join(name + f" ×{count}" * (count > 1) for name, count in names.items())
        for creature, count in enemies[: max(1, (rect.width - 84) // (_TILE + 4))]:
            tile = centered(cut_left(rect, _TILE, gap=4), _TILE, _TILE)
            canvas.portrait(creature.figure, tile, _ENEMY)
            tip = f"{creature.name}{f' ×{count}' * (count > 1)}\n{creature.role}\nClick to read its card."
            self._spots.append(_Spot(tile, tip, creature.kind))
            if count > 1:
                corner = Rect(0, 0, 16, 15).move_to(bottomright=tile.move(2, 2).bottomright)
                canvas.panel(corner, theme.DARK, radius=5)
                canvas.text(str(count), corner, Style(12, "bold"), "center")
        total, unseen = sum(count for _, count in enemies), f", and {preview.unseen}" * bool(preview.unseen)
        if total:
            count_only = f"{total} {'enemy' if total == 1 else 'enemies'}"
            self._draw_fitting(
                canvas, rect, everyone + unseen, count_only + unseen, f"{total}{' or more' * bool(unseen)}"
            )
        else:
            self._draw_fitting(canvas, rect, capital(preview.unseen) or "Nobody in sight")

    def _draw_fitting(self, canvas: Canvas, rect: Rect, *wordings: str) -> None:
        """Draws the first wording that fits on two lines, or else the last. Pointing at it gives the first."""
        rect, style = inset(rect, 2, 0), Style(13)
        text = next((each for each in wordings if len(canvas.lines(each, rect.width, style)) <= 2), wordings[-1])
        height = min(2 * style.line, canvas.height(text, rect.width, style))
        canvas.paragraph(text, centered(rect, rect.width, height), style)
        if text != wordings[0]:
            self._spots.append(_Spot(rect, wordings[0]))

    def _draw_reward(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(cut_top(rect, 1, gap=3), theme.RAISED)
        reward, catalog = self.reward, self.catalog
        if reward is None:
            canvas.icon("flag", cut_left(rect, 16, gap=8), theme.GOLD)
            canvas.text("Win this, and the journey is done.", rect, _LINE)
            return
        keys = (*reward.one_of, *reward.items)
        for item in map(catalog.item, keys[: max(1, (rect.width - 110) // (_TILE + 2))]):
            tile = centered(cut_left(rect, _TILE - 2, gap=4), _TILE - 2, _TILE - 2)
            draw_item_tile(item, canvas, tile)
            self._spots.append(_Spot(tile, item_tip(item), item.key))
        for icon, _ in reward_lines(reward) if not keys else ():
            canvas.icon(icon, cut_left(rect, 20, gap=8), theme.GOOD)
        named = (item_names(catalog, reward.one_of, "or"), item_names(catalog, reward.items))
        given = "; ".join(filter(None, (*named, *(words for _, words in reward_lines(reward)))))
        short = _short_reward(catalog, reward)
        self._draw_fitting(
            canvas, rect, *((f"Reward: {given}", f"Reward: {short}", capital(short)) if given else ["No reward"])
        )


def _short_reward(catalog: Catalog, reward: Reward) -> str:
    potions = sum(catalog.item(key).slot == "potion" for key in reward.items)
    parts = {
        f"1 of {len(reward.one_of)} items" if reward.one_of[1:] else "an item": len(reward.one_of),
        counted(len(reward.items) - potions, "item"): len(reward.items) - potions,
        counted(potions, "potion"): potions,
        f"{counted(reward.surges, 'surge')} back each": reward.surges,
        "a recruit": reward.recruit,
        "a camp": reward.camp,
    }
    return ", ".join(words for words, given in parts.items() if given)


def item_tip(item: Item) -> str:
    parts = [part for feature in item.features for part in (("", feature.heading), *feature.lines)]
    lines = [f"{label}: " * bool(label) + line for label, line in parts]
    return "\n".join(filter(None, (f"{item.name} ({item.slot}, tier {item.tier})", item.gear_text, *lines)))


def cost_lines(outlook: Outlook) -> list[tuple[str, Color, str]]:
    """Returns an icon, its color and words for the surges that a win costs, and for the risk of a death."""
    surges, deaths = outlook.surges, outlook.deaths / outlook.chance.battles
    return [
        ("heal", theme.GOOD, "No win yet" if surges is None else f"Costs {counted(round(surges), 'surge')}"),
        (
            "dead",
            theme.BAD if deaths else theme.FAINT,
            f"{percent(deaths)} risk of a death" if deaths else "Little risk of a death",
        ),
    ]


def outlook_text(outlook: Outlook) -> str:
    chance, surges = outlook.chance, outlook.surges
    cost = "" if surges is None else f" A win cost the party {surges:.1f} surges on average."
    return (
        f"The normal computer player has fought this battle {counted(chance.battles, 'time')} with your party as it "
        f"stands, on other dice. Its chance to win is from {chance.low:.0%} to {chance.high:.0%}.{cost} "
        f"A hero died in {outlook.deaths or 'none'} of them."
    )


def draw_ground(preview: RoadPreview, canvas: Canvas, rect: Rect) -> None:
    """Draws a road's map, over a blur of itself that fills the rest of the room."""
    size = canvas.pixels(rect).size
    if picture := preview.picture(size, canvas.scale):
        canvas.picture(_on_blur(picture, size, canvas.px(7)), rect)
    else:
        canvas.panel(rect, theme.SUNKEN, radius=7)
        canvas.icon("map", centered(rect, 40, 40), theme.RAISED)


@lru_cache(maxsize=6)
def _on_blur(picture: pygame.Surface, size: tuple[int, int], radius: int) -> pygame.Surface:
    tiny = pygame.transform.smoothscale(picture, (6, 4))
    tiny.fill((96, 92, 104, 255), special_flags=pygame.BLEND_RGBA_MULT)
    whole = pygame.transform.smoothscale(tiny, size)
    whole.blit(picture, picture.get_rect(center=whole.get_rect().center))
    whole.blit(shapes.rounded(size, radius, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return whole
