"""The choice of road, and the page of one road's details."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.campaign import play
from game.campaign.journey import is_last_road, journey, may_camp_again
from game.campaign.run import Reward
from game.content.heroes import suits
from game.model.phrases import capital, counted, listed
from game.rules.registry import rule_set
from game.ui.app import actions
from game.ui.battle.glossary import glossary_of
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.parts import GAP, icon_line
from game.ui.screens.campaign.previews import RoadPreview, RoadPreviews
from game.ui.screens.campaign.road_card import RoadCard, draw_ground, outlook_text
from game.ui.screens.campaign.scenes import draw_row, standing
from game.ui.screens.campaign.session import PhaseView, Session
from game.ui.screens.creature_page import creature_blocks, creature_row
from game.ui.screens.heroes import item_blocks, item_row
from game.ui.screens.heroes.blocks import draw_tile
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import Article, Block, ListBox, ListRow, prose
from game.ui.widgets.widget import Drawing, Widget, panel

_MOST_TEXT_LINES = 3
_WIDEST_CARD = 680


class RoadsView(PhaseView):
    looks_ahead = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.previews = RoadPreviews(session.adventure, session.run)
        self._stage = session.adventure.stages[session.run.stage]
        self.title = self._stage.name
        self._chosen = None if self.previews.roads[1:] else 0
        self.focus = "road 0" if self._chosen is None else "go"

    @property
    def has_idle_work(self) -> bool:
        return not self.previews.done

    def idle(self, until: float) -> bool:
        return self.previews.run(until)

    def close(self) -> None:
        self.previews.close()

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        session, previews = self.session, self.previews.roads
        self.previews.follow(session.run)
        party = cut_bottom(body, parts.PARTY_HEIGHT, gap=GAP)
        only = previews[0].road
        if previews[1:] or only.has_battle or only.text:
            yield from parts.tale(self.app.canvas, body, self._stage.text)
            yield from self._cards(body)
        else:
            yield from self._passage(body)
        yield from parts.party_cards(session, party)
        chosen = None if self._chosen is None else previews[self._chosen]
        why_not = chosen.problem if chosen else "Choose a road first."
        fights = chosen is None or chosen.road.has_battle
        words = "Take this road" if previews[1:] else "Fight" if fights else "Go on"
        go = parts.go_button(footer, words, self._take, "melee" if fights else "right", why_not)
        if any(
            each.road.has_battle or each.road.text or each.road.reward.items or each.road.reward.one_of
            for each in previews
        ):
            details = partial(self._inspect, self._chosen or 0)
            yield Button(cut_right(footer, 130, GAP), "Details", details, icon="eye", hotkey=actions.INSPECT)
        yield Drawing(footer, lambda canvas, rect: canvas.name(self._note, rect, theme.SMALL, "center"))
        yield go

    @property
    def _note(self) -> str:
        adventure, run = self.session.adventure, self.session.run
        if run.lost_roads:
            return parts.losses_left(run)
        battles = journey(adventure, run).battles_before_camp
        if battles is None:
            return "" if may_camp_again(adventure, run) else "No camp lies ahead"
        return f"{counted(battles, 'battle')} before camp" if battles else "You camp after this"

    def _passage(self, rect: Rect) -> Iterator[Widget]:
        """Yields a stage that is only text."""
        canvas, text = self.app.canvas, self._stage.text or "The way is clear."
        yield panel(rect)
        style, rect = parts.TALE._replace(size=19), centered(inset(rect, 14), 640, rect.height)
        block = prose(canvas, Article.room(rect), text, style)
        row = rect.height * 2 // 5
        rect = centered(rect, rect.width, block.height + row + 30)
        party = standing(self.session.catalog, self.session.run.party)
        yield Drawing(cut_top(rect, row, gap=30).inflate(300, 0), partial(draw_row, party))
        yield Article(centered(rect, canvas.width(text, style) + 24, rect.height), [block], name="text")

    def _cards(self, rect: Rect) -> Iterator[Widget]:
        canvas, previews, session = self.app.canvas, self.previews.roads, self.session
        if previews[1:]:
            rect = centered(rect, len(previews) * _WIDEST_CARD, rect.height)
        boxes = columns(rect, len(previews), GAP)
        texts = [each.road.text for each in previews if each.road.has_battle]
        lines = min(
            _MOST_TEXT_LINES, max((RoadCard.lines_of_text(canvas, boxes[0], each) for each in texts), default=0)
        )
        for at, (preview, box) in enumerate(zip(previews, boxes, strict=True)):
            card = RoadCard(
                box,
                session.catalog,
                preview,
                self._reward(preview),
                at == self._chosen and len(previews) > 1,
                partial(self._choose, at),
                partial(self._inspect, at),
                lines,
                name=f"road {at}",
                hotkey=actions.POWERS[at] if previews[1:] else None,
            )
            preview.picture_size = canvas.pixels(card.regions()[0]).size, canvas.scale
            yield card

    def _reward(self, preview: RoadPreview) -> Reward | None:
        session = self.session
        return None if is_last_road(session.adventure, session.run, preview.road) else preview.road.reward

    def _choose(self, at: int) -> None:
        self._chosen = at
        self.focus = "go"

    def _inspect(self, at: int, subject: str = "") -> None:
        self._chosen, preview = at, self.previews.roads[at]
        self.app.push(RoadScreen(self.session, self.previews, preview, self._reward(preview), subject, self._take))

    def _take(self) -> None:
        assert self._chosen is not None
        session, preview = self.session, self.previews.roads[self._chosen]
        chance = preview.outlook.chance.value if preview.outlook and preview.outlook.shown else None
        run = play.take_road(session.adventure, session.run, preview.road, chance)
        has_news = run.road or run.story[-1].text or run.story[-1].reward not in (Reward(), Reward(camp=True))
        if run.road:
            self.app.play("set_out")
        session.choose(run if has_news else play.read_aftermath(session.adventure, run))


class RoadScreen(Page):
    """One road at length: its map and briefing, and the card of each enemy and of each item of its reward."""

    def __init__(
        self,
        session: Session,
        previews: RoadPreviews,
        preview: RoadPreview,
        reward: Reward | None,
        subject: str,
        take: Callable[[], object],
    ) -> None:
        super().__init__(session.app, focus="subjects")
        self._session, self._previews, self._preview, self._take = session, previews, preview, take
        self.glossary = glossary_of(session.catalog.rules)
        self._reward, self._subject = reward or Reward(), subject

    def has_idle_work(self) -> bool:
        return not self._previews.done

    def idle(self, until: float) -> bool:
        if changed := self._previews.run(until):
            self.arrange()
        return changed

    def widgets(self, window: Rect) -> Iterator[Widget]:
        danger = self._preview.road.danger
        self.title, self.subtitle = self._preview.name or "The road", f"Danger: {danger}" * bool(danger)
        return super().widgets(window)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        rows = self._rows()
        subjects, listing = list(rows), cut_left(body, 280, gap=GAP)
        selected = subjects.index(self._subject) if self._subject in rows else 0
        yield panel(listing)
        yield ListBox(
            inset(listing, 8), list(rows.values()), selected, lambda at: self._show(subjects[at]), name="subjects"
        )
        yield panel(body)
        page = inset(body, 14)
        if not selected and self._preview.road.has_battle and not self._preview.problem:
            yield Drawing(cut_top(page, page.height * 64 // 100, gap=GAP), partial(draw_ground, self._preview))
        blocks = list(self._blocks(self.app.canvas, Article.room(page), subjects[selected]))
        yield Article(page, blocks, name=f"about {selected}")
        yield parts.go_button(footer, "Take this road", self._go, why_not=self._preview.problem)

    def _rows(self) -> dict[str, ListRow]:
        catalog, reward = self._session.catalog, self._reward
        rows = {"": ListRow("The road", self._preview.objective, picture=partial(draw_tile, "map", theme.GOLD))}
        for creature, count in self._preview.enemies:
            rows[creature.kind] = creature_row(creature, theme.SIDES[1])._replace(aside=f"× {count}" * (count > 1))
        for key in (*reward.one_of, *reward.items):
            rows[key] = item_row(catalog.item(key))._replace(aside="Or" if key in reward.one_of[1:] else "Reward")
        return rows

    def _blocks(self, canvas: Canvas, width: int, subject: str) -> Iterator[Block]:
        preview, catalog = self._preview, self._session.catalog
        if creature := next((each for each, _ in preview.enemies if each.kind == subject), None):
            yield from creature_blocks(canvas, width, rule_set(catalog.rules), creature)
        elif subject:
            yield from item_blocks(canvas, width, catalog, catalog.item(subject))
            users = listed(hero.name for hero in self._session.run.heroes if suits(catalog, hero, subject))
            yield icon_line(canvas, width, "person", f"It suits {users or 'nobody in the party'}.")
        else:
            if text := preview.problem or preview.road.text:
                yield prose(canvas, width, text, parts.TALE)
            if preview.battle and preview.battle.scenario.briefing:
                yield icon_line(canvas, width, "flag", preview.battle.scenario.briefing, theme.GOLD)
            if preview.outlook and preview.outlook.shown:
                yield icon_line(canvas, width, "dice", outlook_text(preview.outlook))
            for icon, words in parts.reward_lines(self._reward):
                yield icon_line(canvas, width, icon, f"{capital(words)}.", theme.GOOD)

    def _show(self, subject: str) -> None:
        self._subject = subject

    def _go(self) -> None:
        self._take()
        self.app.pop()
