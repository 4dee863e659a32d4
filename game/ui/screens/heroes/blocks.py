"""Blocks of an article about a hero: a power or a trait, an item, and what a choice changes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.content.catalog import Catalog, Item
from game.content.heroes import can_use, equip, item_refusal, suits, unequip
from game.model.creatures import Creature
from game.model.heroes import Hero, Slot
from game.model.phrases import capital
from game.rules.describe.changes import Changes, Feature, NumberChange, changes
from game.rules.describe.powers import known_to
from game.rules.registry import rule_set
from game.ui.battle.view.icons import power_icon
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, Style
from game.ui.screens.creature_page import caption
from game.ui.screens.heroes.item_art import item_picture
from game.ui.widgets.scrolling import Block, ListRow, gap, prose

FLAVOR = Style(14, "italic", theme.MUTED)
RULE = Style(15)
SLOT_ICONS: dict[Slot, str] = {
    "weapon": "melee",
    "implement": "implement",
    "armor": "armor",
    "trinket": "trinket",
    "potion": "potion",
}
_TIER_COLORS: dict[int, Color] = {1: (214, 158, 108), 2: (176, 208, 236), 3: theme.GOLD}
_USAGES: dict[str, tuple[str, Color]] = {
    "at_will": ("at-will", theme.GOOD),
    "once_a_round": ("at-will", theme.GOOD),
    "encounter": ("encounter", theme.BAD),
    "recharge": ("encounter", theme.BAD),
    "daily": ("daily", (196, 160, 255)),
}
_TRAIT_COLOR: Color = (150, 214, 240)
_TILE, LARGE_TILE = 48, 84
_LEAST_BESIDE_TILE = 190
_CHANGE_HEIGHT, _CHANGE_GAP = 28, 3
_VALUE, _LABEL = Style(15, "bold"), Style(14, "semibold", theme.MUTED)
_ARROW = "M3 12H20M13 5 20 12 13 19"
Paint = Callable[[Canvas, Rect], object]


def hero_changes(catalog: Catalog, before: Hero, after: Hero) -> Changes:
    return changes(rule_set(catalog.rules), catalog.creature(before), catalog.creature(after))


def draw_tile(icon: str, color: Color, canvas: Canvas, rect: Rect) -> None:
    """Draws an icon on a tinted square."""
    rect = _draw_square(color, canvas, rect)
    canvas.icon(icon, inset(rect, rect.width // 5), color)


def _draw_square(color: Color, canvas: Canvas, rect: Rect) -> Rect:
    """Draws the largest tinted square that fits, and returns it."""
    rect = centered(rect, min(rect.size), min(rect.size))
    radius = min(12, rect.width / 6)
    canvas.panel(rect, theme.mix(color, theme.DARK, 0.8), theme.mix(color, theme.DARK, 0.4), radius=radius)
    return rect


def title_block(name: str, detail: str, color: Color, tile: Paint) -> Block:
    """Returns the top of a card: a tile, and beside it a name over a line of detail."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        rect = cut_top(rect, _TILE)
        tile(canvas, cut_left(rect, _TILE, gap=10))
        _draw_name(name, detail, color, canvas, rect)

    return Block(_TILE + 10, draw)


def _draw_name(name: str, detail: str, color: Color, canvas: Canvas, rect: Rect) -> None:
    canvas.name(name, cut_top(rect, 29), Style(19, "bold"))
    canvas.text(detail, cut_top(rect, 17), Style(13, "semibold", color))


# Powers and traits


def feature_kind(feature: Feature) -> tuple[str, Color]:
    """Returns what sort of thing it is, such as "daily power", and the color of that sort."""
    if not feature.power:
        return "trait", _TRAIT_COLOR
    usage, color = _USAGES[feature.power.usage]
    return f"{'triggered' if feature.power.triggers else usage} power", color


def feature_tile(feature: Feature, creature: Creature) -> Paint:
    icon = power_icon(feature.power, known_to(creature)) if feature.power else "boon"
    return partial(draw_tile, icon, feature_kind(feature)[1])


def rule_blocks(canvas: Canvas, width: int, feature: Feature) -> Iterator[Block]:
    """Yields what a power or a trait does, without its name."""
    if feature.heading:
        yield prose(canvas, width, feature.heading, theme.SMALL, after=4)
    for label, line in feature.lines:
        yield prose(canvas, width, f"{label}: " * bool(label) + line, RULE, after=4)
    yield gap(6)


def feature_blocks(canvas: Canvas, width: int, feature: Feature, color: Color = theme.LIGHT) -> Iterator[Block]:
    yield prose(canvas, width, feature.name, theme.STRONG.colored(color), after=0)
    yield from rule_blocks(canvas, width, feature)


# Changes


def number_change_blocks(canvas: Canvas, width: int, numbers: Sequence[NumberChange]) -> Iterator[Block]:
    """Yields rows of changes, two to a row where both fit. One that is too wide has its name on a line above."""
    rest = list(numbers)
    while rest:
        if change_width(canvas, rest[0]) > width:
            yield Block(_LABEL.line + _CHANGE_HEIGHT + _CHANGE_GAP, partial(_draw_tall_change, rest.pop(0)))
            continue
        count = 2 if all(2 * change_width(canvas, change) + _CHANGE_GAP <= width for change in rest[:2]) else 1
        yield Block(_CHANGE_HEIGHT + _CHANGE_GAP, partial(_draw_change_row, rest[:count]))
        del rest[:count]


def _draw_change_row(row: Sequence[NumberChange], canvas: Canvas, rect: Rect) -> None:
    for change, box in zip(row, columns(cut_top(rect, _CHANGE_HEIGHT), len(row), _CHANGE_GAP), strict=True):
        draw_change(change, canvas, box)


def _draw_tall_change(change: NumberChange, canvas: Canvas, rect: Rect) -> None:
    rect = cut_top(rect, rect.height - _CHANGE_GAP)
    canvas.panel(rect, theme.SUNKEN, radius=6)
    draw_change(change._replace(label=""), canvas, cut_bottom(rect, _CHANGE_HEIGHT))
    canvas.name(change.label, inset(rect, 8, 0).move(0, 4), _LABEL.colored(theme.LIGHT))


def change_width(canvas: Canvas, change: NumberChange) -> int:
    values = canvas.width(change.before, _LABEL) + canvas.width(change.after, _VALUE)
    return canvas.width(change.label, _LABEL) + values + 48


def draw_change(change: NumberChange, canvas: Canvas, rect: Rect) -> None:
    """Draws a number's name, its old value and its new one. The new one is green if it is better, or else red."""
    canvas.panel(rect, theme.SUNKEN, radius=6)
    rect, color = inset(rect, 8, 0), theme.GOOD if change.better else theme.BAD
    canvas.text(change.after, cut_right(rect, canvas.width(change.after, _VALUE), gap=5), _VALUE.colored(color))
    canvas.stroke(_ARROW, cut_right(rect, 12, gap=5), color)
    canvas.text(change.before, cut_right(rect, canvas.width(change.before, _LABEL), gap=8), _LABEL)
    canvas.name(change.label, rect, _LABEL.colored(theme.LIGHT))


# Items


def draw_item_tile(item: Item, canvas: Canvas, rect: Rect) -> None:
    """Draws an item's picture on a square in the color of its tier, with a dot for each tier."""
    color, side = _TIER_COLORS[item.tier], min(rect.size)
    dot, tile = min(9, max(4, side // 8)), _draw_square(color, canvas, rect)
    inside = inset(tile, side // 16)
    canvas.picture(item_picture(item, canvas.px(inside.width)), inside)
    for number in range(item.tier):
        middle = tile.centerx + (2 * number + 1 - item.tier) * (dot + 2) // 2, tile.bottom - 1
        canvas.panel(Rect(0, 0, dot, dot).move_to(center=middle), color, radius=dot / 2)


def item_detail(item: Item) -> str:
    return f"{capital(item.slot)} · tier {item.tier}"


def item_row(item: Item) -> ListRow:
    return ListRow(item.name, item_detail(item), picture=partial(draw_item_tile, item))


def small_item_title(item: Item) -> Block:
    return title_block(item.name, item_detail(item), _TIER_COLORS[item.tier], partial(draw_item_tile, item))


def item_title(canvas: Canvas, width: int, item: Item, side: int = LARGE_TILE) -> Iterator[Block]:
    """Yields an item's picture, name and flavor. The picture is up to `side` across, as the width allows."""
    side = min(side, width - _LEAST_BESIDE_TILE - 12)
    beside = width - side - 12
    if side < LARGE_TILE:
        yield small_item_title(item)
        if item.flavor:
            yield prose(canvas, width, item.flavor, FLAVOR, after=8)
        return

    def draw(canvas: Canvas, rect: Rect) -> None:
        draw_item_tile(item, canvas, cut_top(cut_left(rect, side, gap=12), side))
        _draw_name(item.name, item_detail(item), _TIER_COLORS[item.tier], canvas, cut_top(rect, _TILE, gap=4))
        canvas.paragraph(item.flavor, rect, FLAVOR)

    yield Block(max(side, _TILE + 4 + canvas.height(item.flavor, beside, FLAVOR)) + 12, draw)


def item_rules(canvas: Canvas, width: int, catalog: Catalog, item: Item, bearer: Hero | None) -> Iterator[Block]:
    """Yields what an item does, with the numbers of a hero that has it on."""
    if item.gear_text:
        yield prose(canvas, width, item.gear_text, RULE, after=8)
    without = bearer
    while without and item.key in without.items:  # both of two potions
        without = unequip(without, item.key)
    for feature in hero_changes(catalog, without, bearer).gained if bearer and without else item.features:
        yield from (rule_blocks if feature.name == item.name else feature_blocks)(canvas, width, feature)


def item_blocks(
    canvas: Canvas,
    width: int,
    catalog: Catalog,
    item: Item,
    hero: Hero | None = None,
    replacing: str | None = None,
    side: int = LARGE_TILE,
) -> list[Block]:
    """Returns an item's card. With a `hero`, it shows what would change if that hero put the item on."""
    blocks = list(item_title(canvas, width, item, side))
    if not hero or not can_use(catalog, hero, item.key):
        blocks += item_rules(canvas, width, catalog, item, None)
        if hero:
            refusal = f"{hero.name} cannot use it. {item_refusal(catalog, hero, item.key)}."
            blocks.append(prose(canvas, width, refusal, RULE.colored(theme.BAD)))
        elif item.needs:
            blocks.append(prose(canvas, width, f"Needs {' and '.join(item.needs)}.", theme.SMALL))
        return blocks
    after, replaced = equip(catalog, hero, item.key, replacing)
    blocks += item_rules(canvas, width, catalog, item, after)
    if not suits(catalog, hero, item.key):
        warning = f"It is meant for {' and '.join(item.needs)}, and {hero.name} has none yet."
        blocks.append(prose(canvas, width, warning, RULE.colored(theme.GOLD)))
    if numbers := hero_changes(catalog, hero, after).numbers:
        blocks += [caption("CHANGES"), *number_change_blocks(canvas, width, numbers)]
    if replaced and replaced != item.key:
        old = catalog.item(replaced)
        blocks += [caption("REPLACES"), prose(canvas, width, old.name, theme.STRONG.colored(theme.BAD), after=0)]
        blocks += item_rules(canvas, width, catalog, old, hero)
    return blocks
