"""Putting items on heroes and taking them off."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.content.catalog import Catalog, Item
from game.content.heroes import can_use, equip, in_slot, item_refusal, slots, unequip
from game.model.heroes import SLOTS, Hero, Slot
from game.model.phrases import capital
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.glossary import glossary_of
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.creature_page import caption
from game.ui.screens.heroes import blocks
from game.ui.screens.heroes.cards import HeroCard
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import Article, Block, ListBox, ListRow, prose
from game.ui.widgets.widget import Widget, label, panel

_GAP, _ROW_HEIGHT = 12, 52
_WIDEST_HERO = 260
Changed = Callable[[tuple[Hero, ...], tuple[str, ...]], object]


class EquipmentScreen(Page):
    """Moves items between heroes and a `pack` of spare ones. After each move it calls `changed` with both.

    With None for the pack, every item can be had, at its cost in points. `item` is the one to show first.
    """

    title = "Equipment"

    def __init__(
        self,
        app: App,
        catalog: Catalog,
        heroes: Sequence[Hero],
        pack: Sequence[str] | None,
        changed: Changed,
        hero: int = 0,
        item: str | None = None,
    ) -> None:
        super().__init__(app, focus="pack" if pack else "slots")
        self._catalog, self._heroes, self._changed = catalog, list(heroes), changed
        self.glossary = glossary_of(catalog.rules)
        self._pack = None if pack is None else list(pack)
        self._selected, self._slot = hero, 0
        self._spare: str | None = item or (self._spares[0].key if pack else None)
        """The item that is shown, if it is not the one in the selected slot."""

    @property
    def _hero(self) -> Hero:
        return self._heroes[self._selected]

    @property
    def _slots(self) -> list[tuple[Slot, Item | None]]:
        """Each place that the hero has for an item, and what is in it."""
        worn = {slot: in_slot(self._catalog, self._hero, slot) for slot in slots(self._catalog, self._hero)}
        return [(slot, item) for slot in worn for item in [*worn[slot], *[None] * (SLOTS[slot] - len(worn[slot]))]]

    @property
    def _spares(self) -> list[Item]:
        """What the pack holds, by slot. With no pack, all that the hero could have in the selected slot."""
        if self._pack is not None:
            items = map(self._catalog.item, dict.fromkeys(self._pack))
            return sorted(items, key=lambda item: (list(SLOTS).index(item.slot), -item.tier, item.name))
        wanted = [slot for slot, _ in self._slots[self._slot : self._slot + 1]]
        items_of_slot = [item for item in self._catalog.items.values() if item.slot in wanted]
        return [item for item in items_of_slot if can_use(self._catalog, self._hero, item.key)]

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        self._slot = max(0, min(self._slot, len(self._slots) - 1))
        width = body.width * 27 // 100
        yield from self._hero_cards(cut_top(body, 58, gap=_GAP))
        yield from self._slot_list(cut_left(body, width, gap=_GAP))
        yield from self._pack_list(cut_left(body, width, gap=_GAP))
        yield from self._details(body)
        yield Button(cut_right(footer, 250), "Done", self.back, icon="check")

    def _hero_cards(self, rect: Rect) -> Iterator[Widget]:
        rect.width = min(rect.width, len(self._heroes) * _WIDEST_HERO)
        for index, (hero, box) in enumerate(zip(self._heroes, columns(rect, len(self._heroes), 8), strict=True)):
            several = len(self._heroes) > 1
            note = "Cannot use this" if self._spare and not can_use(self._catalog, hero, self._spare) else ""
            yield HeroCard(
                box,
                self._catalog,
                hero,
                partial(self._select, index) if several else None,
                several and index == self._selected,
                note=f"{self._catalog.creature(hero).points} points" if self._pack is None else note,
                name=f"hero {index}",
                hotkey=actions.POWERS[index] if index < len(actions.POWERS) else None,
            )

    def _titled(self, rect: Rect, title: str, aside: str = "") -> Iterator[Widget]:
        """Yields a panel with a title, and leaves in `rect` the room for its list."""
        yield panel(rect)
        rect.inflate_ip(-16, -16)
        heading = inset(cut_top(rect, 24, gap=2), 8, 0)
        yield label(cut_right(heading, 60), aside, theme.CAPTION.colored(theme.MUTED), "right")
        yield label(heading, title, theme.CAPTION)

    def _slot_list(self, rect: Rect) -> Iterator[Widget]:
        yield from self._titled(rect, "EQUIPPED")
        rows = [blocks.item_row(item) if item else _empty_row(slot) for slot, item in self._slots]
        selected = self._slot if self._pack is None or not self._spare else -1
        yield ListBox(rect, rows, selected, self._show_slot, self._open_slot, _ROW_HEIGHT, name="slots")

    def _pack_list(self, rect: Rect) -> Iterator[Widget]:
        yield from self._titled(rect, *(("TO CHOOSE FROM", "POINTS") if self._pack is None else ("IN THE PACK",)))
        spares, counts, rows = self._spares, Counter(self._pack), []
        for item in spares:
            aside = str(item.points) if self._pack is None else f"× {counts[item.key]}" * (counts[item.key] > 1)
            row = blocks.item_row(item)._replace(aside=aside)
            refusal = item_refusal(self._catalog, self._hero, item.key)
            rows.append(row._replace(detail=refusal, color=theme.FAINT) if refusal else row)
        selected = next((index for index, item in enumerate(spares) if item.key == self._spare), -1)
        empty = "There are no spare items."
        yield ListBox(
            rect, rows, selected, self._show_spare, lambda _: self._equip(), _ROW_HEIGHT, 0, empty, name="pack"
        )

    def _details(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        rect = inset(rect, 12)
        button, page = cut_bottom(rect, 38, gap=8), rect.move(4, 0)
        canvas, room, worn = self.app.canvas, Article.room(page), self._worn
        if self._spare:
            item = self._catalog.item(self._spare)
            shown = blocks.item_blocks(canvas, room, self._catalog, item, self._hero, self._worn_key)
            refusal = item_refusal(self._catalog, self._hero, item.key)
            why_not = f"{refusal}." if refusal else "It is on already." * self._is_on(item)
            yield Article(page, shown, name=f"about {item.key}")
            yield Button(button, f"Give to {self._hero.name}", self._equip, "primary", why_not=why_not, name="act")
        elif worn:
            yield Article(page, list(self._worn_blocks(room, worn)), name=f"about {worn.key}")
            yield Button(button, "Take off", self._take_off, name="act")
        else:
            advice = "Choose an item to see what it would change." if self._spares else "Nothing is in this slot."
            yield Article(page, [prose(canvas, room, advice, theme.BODY.colored(theme.MUTED))])

    @property
    def _worn(self) -> Item | None:
        return self._slots[self._slot][1] if self._slots else None

    @property
    def _worn_key(self) -> str | None:
        return self._worn.key if self._worn else None

    def _is_on(self, item: Item) -> bool:
        """Whether putting it on would only replace another of its kind."""
        return equip(self._catalog, self._hero, item.key, self._worn_key).replaced == item.key

    def _worn_blocks(self, width: int, item: Item) -> Iterator[Block]:
        canvas = self.app.canvas
        yield from blocks.item_title(canvas, width, item)
        yield from blocks.item_rules(canvas, width, self._catalog, item, self._hero)
        if numbers := blocks.hero_changes(self._catalog, self._hero, unequip(self._hero, item.key)).numbers:
            yield caption("WITHOUT IT")
            yield from blocks.number_change_blocks(canvas, width, numbers)

    def _show_slot(self, index: int) -> None:
        self._slot, self._spare = index, None

    def _show_spare(self, index: int) -> None:
        self._spare = self._spares[index].key

    def _open_slot(self, index: int) -> None:
        """Moves on to the spare items for a slot or, if there are none, to the button that empties it."""
        fitting = [item for item in self._spares if item.slot == self._slots[index][0]]
        self._spare, self.form.focus = (fitting[0].key, "pack") if fitting else (None, "act" if self._worn else "slots")

    def _equip(self) -> None:
        assert self._spare
        item = self._catalog.item(self._spare)
        if not can_use(self._catalog, self._hero, item.key) or self._is_on(item):
            self.app.play("refuse")
            return
        hero, replaced = equip(self._catalog, self._hero, item.key, self._worn_key)
        self._move(hero, taken=item.key, returned=replaced)
        self._show_slot(max(index for index, (_, worn) in enumerate(self._slots) if worn is item))
        self.form.focus = "slots"

    def _take_off(self) -> None:
        assert self._worn
        self._move(unequip(self._hero, self._worn.key), taken=None, returned=self._worn.key)
        self.form.focus = "slots"

    def _move(self, hero: Hero, taken: str | None, returned: str | None) -> None:
        self._heroes[self._selected] = hero
        if self._pack is not None:
            if taken:
                self._pack.remove(taken)
            self._pack += filter(None, [returned])
        self.app.play("equip")
        self.app.input.ignore_double_press()  # another item takes its place
        self._changed(tuple(self._heroes), tuple(self._pack or ()))


def _empty_row(slot: Slot) -> ListRow:
    tile = partial(blocks.draw_tile, blocks.SLOT_ICONS[slot], theme.FAINT)
    return ListRow(capital(slot), "Empty", picture=tile, color=theme.MUTED)
