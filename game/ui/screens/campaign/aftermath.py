"""What came of a road: how it went, what it cost, and what it brought."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from pygame import Rect

from game.campaign import play
from game.campaign.aftermath import RETREAT_SURGES
from game.campaign.battles import party_side
from game.campaign.story import battle_text, chapter_title, hero_title
from game.content.catalog import Item
from game.model.errors import BadInput
from game.model.phrases import counted, tally
from game.saves.reading import read_battle
from game.saves.record import Record
from game.simulation.battle_stats import count_events
from game.ui.app import actions
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.parts import GAP, icon_line
from game.ui.screens.campaign.scenes import draw_row, standing
from game.ui.screens.campaign.session import PhaseView, Session
from game.ui.screens.heroes import draw_item_tile, item_blocks
from game.ui.screens.navigation import review
from game.ui.widgets.controls import Button
from game.ui.widgets.scrolling import Block, prose
from game.ui.widgets.widget import Drawing, Widget, label

VERDICT = theme.Style(46, "black")
_TALLEST_ROW, _WIDEST_PANEL = 250, 460
_TILE = 46
Blocks = Callable[[int], Iterator[Block]]


def _height(blocks: Blocks, box: Rect) -> int:
    return sum(block.height for block in blocks(box.width - parts.TITLED_MARGINS[0])) + parts.TITLED_MARGINS[1]


def _draw_items(items: list[Item], canvas: Canvas, rect: Rect) -> None:
    """Draws items in a row, under the words of an `icon_line`."""
    cut_left(rect, 26)
    side = min(_TILE, rect.width // len(items) - 6)
    for item in items:
        draw_item_tile(item, canvas, cut_top(cut_left(rect, side, gap=6), side))


class AftermathView(PhaseView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chapter = session.run.story[-1]
        self.title, self._luck = chapter_title(self._chapter), ""
        self._row = standing(session.catalog, session.run.party, self._chapter.fallen)
        with suppress(BadInput):  # Replay says what is wrong with the file
            if self._chapter.battle:
                self._add_statistics(read_battle(session.stored.battle_path(self._chapter.battle)).record)

    def _add_statistics(self, record: Record) -> None:
        stats = count_events(record.scenario, [event for played in record.played for event in played.events])
        side = party_side(record.scenario.sides)
        units = (each for each in stats.units.values() if each.side == side)
        notes = {each.setup.name: f"Dealt {each.damage_dealt}, took {each.damage_taken}" for each in units}
        self._row = [hero._replace(note=notes.get(hero.name, "")) for hero in self._row]
        if (made := stats.side_counts(side)).attacks:
            attacks = counted(made.attacks, "attack")
            self._luck = f"{made.hits} of the party's {attacks} hit. The odds promised {made.expected_hits:.1f}."

    def _panels(self, rect: Rect) -> list[tuple[str, Blocks, Rect]]:
        """Returns the title, the blocks and the column of each panel that has something to say."""
        last = ("What it brought", self._gains) if self._chapter.won else ("What now", self._prospects)
        panels = [("What happened", self._events), ("What it cost", self._costs), last]
        panels = [(title, blocks) for title, blocks in panels if next(blocks(rect.width), None)]
        rect = centered(rect, max(2, len(panels)) * _WIDEST_PANEL, rect.height)
        boxes = columns(rect, max(1, len(panels)), GAP)
        if boxes[2:] and self._chapter.reward.items:  # an item's card needs more room than a list of costs
            boxes = [cut_left(rect, width, GAP) for width in (rect.width * 32 // 100, rect.width * 22 // 100)] + [rect]
        return [(*panel, box) for panel, box in zip(panels, boxes, strict=False)]

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        session, chapter = self.session, self._chapter
        party = cut_bottom(body, parts.PARTY_HEIGHT, gap=GAP) if session.run.party else None
        panels = self._panels(body)
        needed = max((_height(blocks, box) for _, blocks, box in panels), default=0)
        height = min(max(needed, body.height * 40 // 100), body.height * 62 // 100)
        scene = inset(cut_top(body, body.height - height - GAP, gap=GAP), 0, 4).move(0, 4)
        if chapter.battle:
            verdict, color = ("Victory", theme.GOLD) if chapter.won else ("Defeat", theme.BAD)
            yield label(cut_left(scene, scene.width * 27 // 100), verdict, VERDICT.colored(color), "center")
        yield Drawing(centered(scene, scene.width, _TALLEST_ROW), partial(draw_row, self._row))
        for title, blocks, box in panels:
            yield from parts.titled(box.clip(body), title, blocks)
        if party:
            yield from parts.party_cards(session, party)
        go = parts.go_button(footer, "Continue", self._go_on)
        if chapter.battle:
            right, left = cut_right(footer, 130, GAP), cut_right(footer, 130, GAP)
            watch = partial(session.replay, chapter.battle)
            yield Button(left, "Replay", watch, icon="eye", hotkey=actions.REPLAY)
            yield Button(right, "Review", partial(watch, review), icon="graph", hotkey=actions.REVIEW)
        yield go

    def _events(self, width: int) -> Iterator[Block]:
        if text := battle_text(self.session.adventure, self._chapter):
            yield prose(self.app.canvas, width, text, parts.TEXT)
        if text := self._chapter.text:
            yield prose(self.app.canvas, width, text, parts.TALE)
        if self._luck:
            yield icon_line(self.app.canvas, width, "dice", self._luck, style=theme.SMALL)

    def _costs(self, width: int) -> Iterator[Block]:
        chapter, line = self._chapter, partial(icon_line, self.app.canvas, width)
        cost = chapter.cost
        for member in chapter.fallen:
            words = f"{hero_title(self.session.adventure, member.hero)} is dead."
            yield line("dead", words, theme.BAD, theme.STRONG.colored(theme.BAD))
        if not chapter.won and (lost := [item for member in chapter.fallen for item in member.hero.items]):
            yield line("pack", f"Lost with the dead: {parts.item_names(self.session.catalog, lost)}.", theme.BAD)
        if chapter.battle:
            price = f" ({RETREAT_SURGES} a hero for the defeat)" * bool(self.session.run.party and not chapter.won)
            yield line("heal", f"{counted(cost.surges, 'surge')}{price}" if cost.surges else "No surges", theme.GOOD)
            yield line("daily", tally(cost.dailies) or "No daily powers", parts.DAILY)
            potions = tally(self.session.catalog.item(key).name for key in cost.potions)
            yield line("potion", potions or "No potions", parts.POTION)

    def _gains(self, width: int) -> Iterator[Block]:
        canvas, catalog, run, chapter = self.app.canvas, self.session.catalog, self.session.run, self._chapter
        line, reward = partial(icon_line, canvas, width), chapter.reward
        if run.outcome:
            yield line("flag", "The journey is done.", theme.GOLD)
        if chapter.gained_level:
            yield line("level", f"The party reaches level {run.level}.", theme.GOOD, theme.STRONG)
        if reward.one_of:
            names = parts.item_names(catalog, reward.one_of, "or")
            yield line("pack", f"Your choice of {names}." if reward.one_of[1:] else f"{names}.", theme.GOLD)
            yield Block(_TILE + 12, partial(_draw_items, [catalog.item(key) for key in reward.one_of]))
        if reward.surges:
            yield line("heal", f"Each hero gets {counted(reward.surges, 'surge')} back.", theme.GOOD)
        if run.recruits:
            yield line("person", "Someone offers to join.", theme.GOLD)
        if chapter.camped:
            yield line("camp", "A safe place to camp.", theme.GOLD)
        if kept := [item for member in chapter.fallen for item in member.hero.items]:
            yield line("pack", f"Taken up from the dead: {parts.item_names(catalog, kept)}.")
        for key in dict.fromkeys(reward.items):
            yield from item_blocks(canvas, width, catalog, catalog.item(key))
            if key in run.pack:
                yield line("pack", "It is in the pack. Open Equipment to give it to a hero.", theme.GOLD)

    def _prospects(self, width: int) -> Iterator[Block]:
        run, line = self.session.run, partial(icon_line, self.app.canvas, width)
        if run.outcome:
            yield line("cross", "The run is over.", theme.BAD)
        elif run.lost_roads:
            others = set(range(len(self.session.adventure.stages[run.stage].roads))) - set(run.lost_roads)
            yield line("road", "That road is closed. Take another." if others else "There is no other road. Try again.")
            yield line("warning", f"{parts.losses_left(run)}.", theme.BAD)
        else:
            yield line("road", "The story goes on by another way.")

    def _go_on(self) -> None:
        self.session.choose(play.read_aftermath(self.session.adventure, self.session.run))
