"""The views in which the party gains something: an item, a recruit, or a level."""

import unicodedata
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.campaign import members, play
from game.content import heroes
from game.model.errors import Illegal
from game.model.heroes import LONGEST_NAME, Hero
from game.model.phrases import listed
from game.ui.app import actions
from game.ui.drawing import theme
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_right, cut_top, inset
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.parts import GAP, icon_line
from game.ui.screens.campaign.session import PhaseView, Session
from game.ui.screens.heroes import Card, HeroCard, PickScreen, SheetScreen, item_blocks
from game.ui.screens.heroes.blocks import LARGE_TILE, hero_changes, number_change_blocks
from game.ui.screens.heroes.cards import Left, defense_labels
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import Confirm
from game.ui.widgets.scrolling import Article, Block, gap
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget, label, panel

_WIDEST_ITEM, _WIDEST_HERO = 440, 330
_TALLEST_GAINS, _ITEM_TEXT_HEIGHT = 230, 380


def _advice(body: Rect, words: str) -> Widget:
    return label(cut_top(body, 22, gap=GAP), words, theme.BODY.colored(theme.MUTED))


class RewardView(PhaseView):
    title, focus = "Take one", "item 0"
    sound = "reward"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._item: str | None = None
        if not session.run.choices[1:]:
            self.title, self.focus, self._item = "A find", "go", session.run.choices[0]
        self._bearers = {key: self._likely_bearer(key) for key in session.run.choices}
        """The member whom each item's card is about."""

    def _likely_bearer(self, key: str) -> int:
        """Returns the member whom an item suits, who gives up least for it, and who has the fewest."""
        catalog, party = self.session.catalog, self.session.run.heroes
        slot = catalog.item(key).slot

        def rank(at: int) -> tuple[bool, bool, int, int]:
            old = heroes.in_the_way(catalog, party[at], slot)
            lost = old.tier if old else 0
            unfit = not heroes.can_use(catalog, party[at], key), not heroes.suits(catalog, party[at], key)
            return *unfit, lost, len(party[at].items)

        return min(range(len(party)), key=rank)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        session, catalog, item = self.session, self.session.catalog, self._item
        party, choices = session.run.heroes, session.run.choices
        first = "an item, and then " * (len(choices) > 1)
        yield _advice(body, f"Choose {first}the hero who is to have it. Its card shows what would change.")
        strip = cut_bottom(body, parts.PARTY_HEIGHT, gap=GAP)
        boxes = columns(centered(body, len(choices) * _WIDEST_ITEM, body.height), len(choices), GAP)
        side = max(LARGE_TILE, body.height - _ITEM_TEXT_HEIGHT)
        for at, (key, box) in enumerate(zip(choices, boxes, strict=True)):
            page, hero = Card.page(box), party[self._bearers[key]]
            blocks = item_blocks(self.app.canvas, Article.room(page), catalog, catalog.item(key), hero, side=side)
            users = [each.name for each in party if heroes.can_use(catalog, each, key)]
            words = f"Can use it: {'everyone' if len(users) == len(party) else listed(users) or 'nobody'}"
            blocks += [gap(6), icon_line(self.app.canvas, Article.room(page), "person", words, style=theme.SMALL)]
            choose = partial(self._choose, key)
            yield Card(
                box,
                Article(page, blocks),
                key == item,
                choose,
                f"Shown for {hero.name}",
                name=f"item {at}",
                hotkey=actions.POWERS[at],
            )
        bearer = self._bearers[item] if item else None
        notes = {at: self._note(hero, item) for at, hero in enumerate(party)} if item else {}
        yield from parts.party_cards(session, strip, self._choose_bearer if item else None, bearer, notes)
        why_not = "" if item else "Choose an item first."
        refusal = item and bearer is not None and heroes.item_refusal(catalog, party[bearer], item)
        words = "Give it" if bearer is None else f"Give to {party[bearer].name}"
        go = parts.go_button(footer, words, partial(self._take, bearer), "check", f"{refusal}." if refusal else why_not)
        yield Button(cut_right(footer, 180, GAP), "Put in the pack", partial(self._take, None), why_not=why_not)
        yield go

    def _note(self, hero: Hero, item: str) -> str:
        catalog = self.session.catalog
        if not heroes.can_use(catalog, hero, item):
            return "Cannot use it"
        replaced = heroes.equip(catalog, hero, item).replaced
        return f"Has {catalog.item(replaced).name}" if replaced else "Has room for it"

    def _choose(self, key: str) -> None:
        self._item = key
        self.focus = "go"

    def _choose_bearer(self, member: int) -> None:
        assert self._item
        self._bearers[self._item] = member

    def _take(self, member: int | None) -> None:
        assert self._item
        self.session.choose(play.take_reward(self.session.adventure, self.session.run, self._item, member))
        self.app.play("equip")


class RecruitView(PhaseView):
    title, focus = "Someone to fill the gap", "recruit 0"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: int | None = None
        self._names = [hero.name for hero in session.run.recruits]

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        session, recruits = self.session, self.session.run.recruits
        yield _advice(body, "One of these will join, fresh and at the party's level. You can change the name.")
        strip = cut_bottom(body, parts.PARTY_HEIGHT, gap=GAP)
        boxes = columns(centered(body, len(recruits) * _WIDEST_HERO, body.height), len(recruits), GAP)
        for at, (hero, box) in enumerate(zip(recruits, boxes, strict=True)):
            row, chosen = cut_bottom(box, 36, gap=6), at == self._chosen
            named, choose = replace(hero, name=self._name(at)), partial(self._choose, at)
            yield HeroCard(
                box,
                session.catalog,
                named,
                choose,
                chosen,
                name=f"recruit {at}",
                describes=True,
                hotkey=actions.POWERS[at],
            )
            sheet = cut_right(row, 100, gap=6) if chosen else row
            if chosen:
                yield TextField(
                    row, self._names[at], partial(self._rename, at), self._take, hero.name, LONGEST_NAME, name="name"
                )
            yield Button(sheet, "Sheet", partial(self._show_sheet, named), icon="book", name=f"sheet {at}")
        yield from parts.party_cards(session, strip)
        words = "Recruit" if self._chosen is None else f"Recruit {self._name(self._chosen)}"
        go = parts.go_button(footer, words, self._take, "person", "Choose one first." * (self._chosen is None))
        yield Button(cut_right(footer, 180, GAP), "Take nobody", self._ask_to_decline)
        yield go

    def _name(self, at: int) -> str:
        return unicodedata.normalize("NFC", " ".join(self._names[at].split())) or self.session.run.recruits[at].name

    def _choose(self, at: int) -> None:
        self._chosen = at
        self.focus = "go"

    def _rename(self, at: int, name: str) -> None:
        self._names[at] = name

    def _show_sheet(self, hero: Hero) -> None:
        self.app.push(SheetScreen(self.app, self.session.catalog, hero))

    def _take(self) -> None:
        assert self._chosen is not None
        session = self.session
        with self.app.toasting(Illegal):
            session.choose(play.take_recruit(session.adventure, session.run, self._chosen, self._name(self._chosen)))
            self.app.play("recruit")

    def _ask_to_decline(self) -> None:
        def decline() -> None:
            self.session.choose(play.take_recruit(self.session.adventure, self.session.run, None))
            self.app.screen.arrange()

        self.app.push(Confirm(self.app, "Take nobody?", "The party goes on short of a hero.", "Take nobody", decline))


class LevelView(PhaseView):
    sound = "level_up"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title = f"The party reaches level {session.run.level}"

    def _before(self, hero: Hero) -> Hero | None:
        """Returns a hero at the level that it had, unless it has gained none."""
        story = self.session.run.story
        return (
            heroes.with_level(self.session.catalog, hero, story[-1].level) if story and story[-1].gained_level else None
        )

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        session, catalog, party = self.session, self.session.catalog, self.session.run.heroes
        yield _advice(body, "Each hero gains what the arrows show, and has something new to choose. Wounds stay.")
        boxes = columns(centered(body, len(party) * _WIDEST_HERO, body.height), len(party), GAP)
        for at, (hero, box) in enumerate(zip(party, boxes, strict=True)):
            action = partial(self._pick if heroes.open_offers(catalog, hero) else session.show_sheet, at)
            card = cut_top(box, max(box.height * 58 // 100, box.height - _TALLEST_GAINS), gap=6)
            before = self._before(hero)
            yield HeroCard(card, catalog, hero, action, left=self._left(at), before=before, name=f"hero {at}")
            yield panel(box)
            page = inset(box, 8).move_to(width=box.width - 10)
            yield Article(page, list(self._gains(Article.room(page), before or hero, hero)), name=f"gains {at}")
        if (member := play.next_to_pick(session.adventure, session.run)) is not None:
            yield parts.go_button(footer, f"Choose for {party[member].name}", partial(self._pick, member), "level")

    def _gains(self, width: int, before: Hero, hero: Hero) -> Iterator[Block]:
        """Yields what a level gives, other than the defenses, which are on the hero's card."""
        canvas, catalog = self.app.canvas, self.session.catalog
        changed, defenses = hero_changes(catalog, before, hero), defense_labels(catalog, hero)
        for feature in changed.gained:
            yield icon_line(canvas, width, "check", feature.name, theme.GOOD)
        yield from number_change_blocks(canvas, width, [each for each in changed.numbers if each.label not in defenses])

    def _left(self, member: int) -> Left:
        now = members.condition(self.session.catalog, self.session.run.party[member])
        return Left(now.hp, now.surges)

    def _pick(self, member: int) -> None:
        catalog, hero, done = self.session.catalog, self.session.run.heroes[member], partial(self._picked, member)
        self.app.push(PickScreen(self.app, catalog, hero, done, self._before(hero), left=self._left(member)))

    def _picked(self, member: int, hero: Hero) -> None:
        """Takes a hero's picks, and goes straight on to the next hero."""
        session = self.session
        before = session.run.heroes[member].picks
        session.set_picks(member, [key for key in hero.picks if key not in before])
        if (following := play.next_to_pick(session.adventure, session.run)) is not None:
            self._pick(following)
