"""The camp: what has come back, picks to swap, and what lies ahead."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from pygame import Rect

from game.campaign import members, play
from game.campaign.journey import journey
from game.content import heroes
from game.model.heroes import Hero
from game.model.phrases import counted, listed, possessive
from game.rules.sheets.offers import Offer
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_right, cut_top, inset
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.parts import GAP, icon_line
from game.ui.screens.campaign.scenes import draw_camp
from game.ui.screens.campaign.session import PhaseView, Session
from game.ui.screens.heroes import PickScreen
from game.ui.screens.heroes.blocks import feature_kind, feature_tile
from game.ui.screens.heroes.picks import pick_features
from game.ui.widgets.controls import Button
from game.ui.widgets.scrolling import Block, ListBox, ListRow
from game.ui.widgets.widget import Drawing, Widget, label, panel


class CampView(PhaseView):
    title = "Camp"
    sound = "camp"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._member = self._row = 0

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        session = self.session
        strip = cut_bottom(body, parts.PARTY_HEIGHT, gap=GAP)
        figures = [session.catalog.creature(hero).figure for hero in session.run.heroes]
        yield Drawing(cut_top(body, body.height * 45 // 100, gap=GAP), partial(draw_camp, figures))
        rested, picks, ahead = columns(body, 3, GAP)
        yield from parts.titled(rested, "A night's rest", self._rested)
        yield from self._picks(picks)
        yield from parts.titled(ahead, "What lies ahead", self._ahead)
        yield from parts.party_cards(session, strip, self._choose_member, self._member)
        go, why_not = (
            parts.go_button(footer, "Break camp", self._leave),
            "There is nothing to swap." * (not self._offers),
        )
        tip = "Opens the selected choice again. Click a hero to list that hero's picks."
        yield Button(
            cut_right(footer, 170),
            "Swap the pick",
            partial(self._swap, self._row),
            icon="undo",
            tip=tip,
            why_not=why_not,
        )
        yield go

    def _rested(self, width: int) -> Iterator[Block]:
        run, line = self.session.run, partial(icon_line, self.app.canvas, width)
        since = [run.story[-1], *takewhile(lambda chapter: not chapter.camped, reversed(run.story[:-1]))]
        used = {name for chapter in since for name in chapter.cost.dailies}
        owned = (power.name for each in run.party for power in members.condition(self.session.catalog, each).dailies)
        back = listed(name for name in dict.fromkeys(owned) if name in used)
        yield line("heal", "Every wound is healed, and every surge is back.", theme.GOOD)
        yield line("daily", f"Ready again: {back}." if back else "Every daily power is ready.", parts.DAILY)
        if dead := listed(member.hero.name for member in run.fallen):
            yield line("dead", f"Someone sets out a cup for {dead}.")

    def _ahead(self, width: int) -> Iterator[Block]:
        known, line = journey(self.session.adventure, self.session.run), partial(icon_line, self.app.canvas, width)
        last = next((at for at, step in enumerate(known.ahead) if step.camp), len(known.ahead))
        steps = known.ahead[: last + 1]
        battles = counted(sum(step.has_battle for step in steps), "battle")
        until = (
            "before the next camp"
            if steps[-1].camp
            else "and then the way parts"
            if known.branches
            else "to the end, with no camp"
        )
        yield line(
            "map", f"{steps[0].region}: " * bool(steps[0].region) + f"{battles} {until}.", theme.GOLD, theme.STRONG
        )
        for step in steps:
            icon, color = ("leader", theme.BAD) if step.boss else ("melee" if step.has_battle else "book", theme.MUTED)
            yield line(icon, step.name + f" (level {step.level})" * bool(step.level), color)

    @property
    def _offers(self) -> list[Offer]:
        hero = self.session.run.heroes[self._member]
        return [offer for offer in heroes.offers(self.session.catalog, hero) if len(offer.choices) > offer.pick]

    def _picks(self, rect: Rect) -> Iterator[Widget]:
        hero = self.session.run.heroes[self._member]
        yield panel(rect)
        rect = inset(rect, 8, 10)
        yield label(
            inset(cut_top(rect, 20, gap=2), 6, 0), f"Swap one of {possessive(hero.name)} picks".upper(), theme.CAPTION
        )
        rows = [self._offer_row(hero, offer) for offer in self._offers]
        yield ListBox(
            rect, rows, self._row, self._choose_row, self._swap, 46, empty="There is nothing to swap.", name="picks"
        )

    def _offer_row(self, hero: Hero, offer: Offer) -> ListRow:
        catalog = self.session.catalog
        features = [each for key in heroes.picked_from(offer, hero) for each in pick_features(catalog, hero, key)[:1]]
        if not features:
            return ListRow(f"The pick of level {offer.level}")
        names, tile = ", ".join(each.name for each in features), feature_tile(features[0], catalog.creature(hero))
        return ListRow(names, f"Level {offer.level} {feature_kind(features[0])[0]}", picture=tile)

    def _choose_member(self, member: int) -> None:
        self._member, self._row = member, 0

    def _choose_row(self, row: int) -> None:
        self._row = row

    def _swap(self, row: int) -> None:
        session, member, offer = self.session, self._member, self._offers[row]

        def swapped(hero: Hero) -> None:
            session.set_picks(member, heroes.picked_from(offer, hero))

        self.app.push(PickScreen(self.app, session.catalog, session.run.heroes[member], swapped, offer=offer))

    def _leave(self) -> None:
        self.session.choose(play.leave_camp(self.session.adventure, self.session.run))
