"""Parts that several of a run's views share: the party's cards, lines with an icon, and titled panels."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.campaign import members
from game.campaign.play import MOST_LOSSES
from game.campaign.run import Member, Reward, Run
from game.content.catalog import Catalog
from game.content.heroes import in_slot
from game.model.phrases import counted, listed, tally
from game.ui.battle.view.tokens import BLOODIED, HEALTHY
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, Style
from game.ui.screens.campaign.session import Session
from game.ui.screens.heroes import HeroCard
from game.ui.widgets.controls import Button
from game.ui.widgets.scrolling import Article, Block, prose
from game.ui.widgets.widget import Widget, label, panel

GAP = 10
PARTY_HEIGHT = 76
TITLED_MARGINS = (36, 46)
"""How much narrower and lower than a `titled` panel its article is."""
TEXT = Style(15)
TALE = Style(16, "italic")
"""For an author's text."""
DAILY: Color = (196, 160, 255)
POTION: Color = (150, 214, 240)
_WIDEST_MEMBER, _NARROW_MEMBER = 345, 215
_COUNT = Style(13, "bold")
_MOST_TALE_LINES = 3


@dataclass(eq=False)
class MemberCard(HeroCard):
    """A hero's low card, with all that it has left: hit points, surges, daily powers and potions."""

    member: Member | None = None
    room_for_button: bool = False

    def _draw_low(self, canvas: Canvas, rect: Rect) -> None:
        assert self.member
        now = members.condition(self.catalog, self.member)
        creature, narrow = now.creature, self.rect.width < _NARROW_MEMBER
        if not narrow:
            canvas.portrait(creature.figure, cut_left(rect, rect.height, gap=8))
        rect = rect.move(0, -1)
        name, health = cut_top(rect, 26), cut_top(rect, 18)
        cut_right(name, 28 * self.room_for_button)
        if narrow:
            canvas.portrait(creature.figure, cut_left(name, 22, gap=5))
        canvas.name(self.hero.name, name, theme.STRONG)
        words = f"{now.hp}/{creature.hp}"
        canvas.text(words, cut_right(health, canvas.width(words, _COUNT), gap=6), _COUNT)
        canvas.bar(
            centered(health, health.width, 8), now.hp / creature.hp, HEALTHY if 2 * now.hp > creature.hp else BLOODIED
        )
        if self.note:
            canvas.text(self.note, rect, Style(13, "semibold", theme.GOLD))
            return
        potions = len(in_slot(self.catalog, self.hero, "potion"))
        dailies = sum(now.dailies.values()), sum(power.uses for power in now.dailies)
        for icon, color, left, words in (
            ("heal", theme.GOOD, now.surges, f"{now.surges}/{creature.surges}"),
            ("daily", DAILY, dailies[0], "{}/{}".format(*dailies)),
            ("potion", POTION, potions, str(potions)),
        ):
            if words == "0/0":  # it has no such thing yet
                continue
            canvas.icon(icon, cut_left(rect, 14, gap=3), color if left else theme.FAINT)
            style = _COUNT if left else _COUNT.colored(theme.FAINT)
            canvas.text(words, cut_left(rect, canvas.width(words, style), gap=6 if narrow else 10), style)


def member_tip(catalog: Catalog, member: Member) -> str:
    now = members.condition(catalog, member)
    ready = [power.name for power, left in now.dailies.items() for _ in range(left)]
    spent = [power.name for power, left in now.dailies.items() if not left]
    lines = (
        f"{member.hero.name}: {now.creature.role}" + f", played by {member.player}" * bool(member.player),
        f"{counted(now.surges, 'surge')} left, of {now.creature.surge_value} hit points each",
        f"Daily powers: {tally(ready) or 'none'}" + f" (spent: {tally(spent)})" * bool(spent),
        f"Potions: {tally(item.name for item in in_slot(catalog, member.hero, 'potion')) or 'none'}",
    )
    return "\n".join(lines)


def party_cards(
    session: Session,
    rect: Rect,
    choose: Callable[[int], object] | None = None,
    chosen: int | None = None,
    notes: Mapping[int, str] | None = None,
) -> Iterator[Widget]:
    """Yields a card for each member. A click opens its sheet, unless it is to `choose` one."""
    catalog, party = session.catalog, session.run.party
    rect = centered(rect, len(party) * _WIDEST_MEMBER, rect.height)
    for at, (member, box) in enumerate(zip(party, columns(rect, len(party), 8) if party else (), strict=True)):
        heals = members.can_spend_surge(catalog, member) and not session.run.outcome
        yield MemberCard(
            box,
            catalog,
            member.hero,
            partial(choose or session.show_sheet, at),
            at == chosen,
            note=(notes or {}).get(at, ""),
            member=member,
            room_for_button=heals,
            name=f"hero {at}",
            tip=member_tip(catalog, member),
        )
        if heals:
            value = catalog.creature(member.hero).surge_value
            tip = (
                f"Spend a surge to regain {counted(min(value, member.damage), 'hit point')}. A surge can give {value}."
            )
            corner = Rect(box.right - 32, box.top + 6, 26, 22)
            yield Button(corner, "", partial(session.spend_surge, at), icon="plus", name=f"surge {at}", tip=tip)


def icon_line(
    canvas: Canvas, width: int, icon: str, text: str, color: Color = theme.MUTED, style: Style = TEXT
) -> Block:
    """Returns a paragraph with an icon before it."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.icon(icon, cut_top(cut_left(rect, 17, gap=9), style.line), color)
        canvas.paragraph(text, rect, style)

    return Block(canvas.height(text, width - 26, style) + 8, draw)


def titled(rect: Rect, title: str, blocks: Callable[[int], Iterable[Block]]) -> Iterator[Widget]:
    """Yields a panel with a title over an article. `blocks` is given the width to lay them out for."""
    yield panel(rect)
    rect = inset(rect, 14, 10)
    yield label(cut_top(rect, 20, gap=6), title.upper(), theme.CAPTION)
    rect.width += 10
    yield Article(rect, list(blocks(Article.room(rect))), name=title)


def tale(canvas: Canvas, body: Rect, text: str, most_lines: int = _MOST_TALE_LINES) -> Iterator[Widget]:
    """Yields an author's text, cut off the top of `body`. A long one scrolls."""
    if text:
        block = prose(canvas, Article.room(body), text, TALE, after=0)
        yield Article(cut_top(body, min(block.height, most_lines * TALE.line), gap=GAP), [block], name="text")


def reward_lines(reward: Reward) -> Iterator[tuple[str, str]]:
    """Yields an icon and words for each part of a reward that is no item."""
    if reward.surges:
        yield "heal", f"{counted(reward.surges, 'surge')} back for each hero"
    if reward.recruit:
        yield "person", "A recruit, if there is room"
    if reward.camp:
        yield "camp", "A camp"


def item_names(catalog: Catalog, keys: Sequence[str], last: str = "and") -> str:
    return listed((catalog.item(key).name for key in keys), last)


def go_button(footer: Rect, words: str, action: Callable[[], object], icon: str = "right", why_not: str = "") -> Button:
    """Returns the button that leads on, cut off the right of the footer."""
    return Button(cut_right(footer, 240, GAP), words, action, "primary", icon, name="go", why_not=why_not)


def losses_left(run: Run) -> str:
    left = MOST_LOSSES - len(run.lost_roads)
    return "One more loss here ends the run" if left == 1 else f"{left} more losses here end the run"
