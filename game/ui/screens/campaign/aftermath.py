"""What came of a road: how it went, what it cost, and what it brought."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.campaign import play
from game.campaign.aftermath import RETREAT_SURGES
from game.campaign.story import battle_text, chapter_title, hero_title, reflowed
from game.model.phrases import counted, tally
from game.ui.app import actions
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.parts import GAP, icon_line
from game.ui.screens.campaign.scenes import draw_row, standing
from game.ui.screens.campaign.session import PhaseView, Session
from game.ui.screens.heroes import item_blocks
from game.ui.screens.navigation import review
from game.ui.widgets.controls import Button
from game.ui.widgets.scrolling import Block, prose
from game.ui.widgets.widget import Drawing, Widget, label

VERDICT = theme.Style(46, "black")


class AftermathView(PhaseView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chapter = session.run.story[-1]
        self.title = chapter_title(self._chapter)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        session, chapter = self.session, self._chapter
        party = cut_bottom(body, parts.PARTY_HEIGHT, gap=GAP) if session.run.party else None
        scene = inset(cut_top(body, body.height * 34 // 100, gap=GAP), 0, 4).move(0, 4)
        if chapter.battle:
            verdict, color = ("Victory", theme.GOLD) if chapter.won else ("Defeat", theme.BAD)
            yield label(cut_left(scene, scene.width // 3), verdict, VERDICT.colored(color), "center")
        yield Drawing(scene, partial(draw_row, standing(session.catalog, session.run.party, chapter.fallen)))
        last = ("What it brought", self._gains) if chapter.won else ("What now", self._prospects)
        panels = [("What happened", self._events), ("What it cost", self._costs), last]
        panels = [(title, blocks) for title, blocks in panels if next(blocks(body.width), None)]
        boxes = columns(body, max(1, len(panels)), GAP)
        if boxes[2:] and chapter.reward.items:  # an item's card needs more room than a list of costs
            boxes = [cut_left(body, width, GAP) for width in (body.width * 30 // 100, body.width * 24 // 100)] + [body]
        for (title, blocks), rect in zip(panels, boxes, strict=False):
            yield from parts.titled(rect, title, blocks)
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
        if text := reflowed(self._chapter.text):
            yield prose(self.app.canvas, width, text, parts.TALE)

    def _costs(self, width: int) -> Iterator[Block]:
        chapter, line = self._chapter, partial(icon_line, self.app.canvas, width)
        cost = chapter.cost
        for member in chapter.fallen:
            words = f"{hero_title(self.session.adventure, member.hero)} is dead."
            yield line("dead", words, theme.BAD, theme.STRONG.colored(theme.BAD))
        if chapter.battle:
            price = f", with {RETREAT_SURGES} from each who got away" * bool(self.session.run.party and not chapter.won)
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
            yield line("pack", f"Your choice of {parts.item_names(catalog, reward.one_of, 'or')}.", theme.GOLD)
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
