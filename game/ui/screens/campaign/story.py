"""The story of a run, so far or at its end, with each battle's replay and the heroes' totals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.campaign.run import Member
from game.campaign.story import Passage, story
from game.model.phrases import counted, possessive
from game.saves.warbands import Warband, save_warband, saved_warbands
from game.ui.app import actions
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_left, cut_right, cut_top, inset
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.aftermath import VERDICT
from game.ui.screens.campaign.parts import GAP
from game.ui.screens.campaign.scenes import draw_row, standing
from game.ui.screens.campaign.session import PhaseView, Session
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import NameDialog, Page
from game.ui.widgets.scrolling import Article, Block, ListBox, ListRow, gap, prose
from game.ui.widgets.widget import Drawing, Widget, label, panel

_ROW, _HERO_ROW = 46, 62
_AUTHORS = parts.TALE._replace(size=parts.TEXT.size, color=theme.MUTED)


@dataclass(eq=False)
class _ArticleFrom(Article):
    """An article that opens some way down."""

    start: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self._scroll_to(self.start)


class StoryPanels:
    """The list of chapters, the story in one piece, and the heroes. It opens on the latest passage."""

    def __init__(self, session: Session) -> None:
        self._session, self._passages = session, story(session.adventure, session.run)
        self._selected = len(self._passages) - 1

    def widgets(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        listing, totals = cut_left(body, body.width * 26 // 100, GAP), cut_right(body, body.width * 35 // 100, GAP)
        yield panel(listing)
        rows = list(map(self._row, self._passages))
        yield ListBox(inset(listing, 8), rows, self._selected, self._select, self._replay, _ROW, 26, name="chapters")
        yield panel(body)
        page = inset(body, 16, 10).move(6, 0)
        passages = [list(self._blocks(Article.room(page), *each)) for each in enumerate(self._passages)]
        start = sum(block.height for blocks in passages[: self._selected] for block in blocks)
        yield _ArticleFrom(page, [block for each in passages for block in each], start, name=f"from {self._selected}")
        yield from parts.titled(totals, "The heroes", self._heroes)
        why_not = "" if self._battle(self._selected) else "Choose a chapter that has a battle."
        replay = partial(self._replay, self._selected)
        yield Button(cut_right(footer, 140, GAP), "Replay", replay, icon="eye", why_not=why_not, hotkey=actions.REPLAY)

    def _row(self, passage: Passage) -> ListRow:
        chapter, icon, color, detail = passage.chapter, "book", theme.MUTED, ""
        if chapter and chapter.battle:
            icon, color = ("check", theme.GOOD) if chapter.won else ("cross", theme.BAD)
            detail = f"{'Won' if chapter.won else 'Lost'} in {counted(max(1, chapter.rounds), 'round')}"
            detail += f", {len(chapter.fallen)} dead" * bool(chapter.fallen)
        return ListRow(
            passage.title, detail, picture=lambda canvas, rect: canvas.icon(icon, centered(rect, 18, 18), color)
        )

    def _blocks(self, width: int, at: int, passage: Passage) -> Iterator[Block]:
        canvas = self._session.app.canvas
        style = theme.HEADING.colored(theme.GOLD if at == self._selected else theme.LIGHT)
        yield gap(14)
        yield prose(canvas, width, passage.title, style, after=4)
        for text, by_author in passage.paragraphs:
            yield prose(canvas, width, text, _AUTHORS if by_author else parts.TEXT, after=8)

    def _heroes(self, width: int) -> Iterator[Block]:
        run = self._session.run
        fates: Sequence[tuple[Member, str]] = [
            *((member, "") for member in run.party),
            *((member, f"Fell in battle {chapter.battle}") for chapter in run.story for member in chapter.fallen),
        ]
        return (Block(_HERO_ROW, partial(self._draw_hero, *each)) for each in fates)

    def _draw_hero(self, member: Member, fate: str, canvas: Canvas, rect: Rect) -> None:
        creature, rect = self._session.catalog.creature(member.hero), cut_top(rect, _HERO_ROW - 8)
        portrait = centered(cut_left(rect, 46, gap=8), 46, 46)
        canvas.portrait(creature.figure, portrait)
        if fate:
            canvas.panel(portrait, theme.faded(theme.DARK, 0.6), radius=7)
            canvas.icon("dead", inset(portrait, 12), theme.LIGHT)
        canvas.name(member.hero.name, cut_top(rect, 20), theme.STRONG)
        canvas.text(fate or creature.role, cut_top(rect, 17), theme.Style(13, color=theme.BAD if fate else theme.MUTED))
        canvas.text(f"Dealt {member.damage_dealt}, downed {member.enemies_downed}", rect, theme.Style(13))

    def _select(self, at: int) -> None:
        self._selected = at

    def _battle(self, at: int) -> int:
        chapter = self._passages[at].chapter
        return chapter.battle if chapter else 0

    def _replay(self, at: int) -> None:
        if battle := self._battle(at):
            self._session.replay(battle)


class StoryScreen(Page):
    title = "The story so far"

    def __init__(self, session: Session) -> None:
        super().__init__(session.app, focus="chapters")
        self._panels, self.subtitle = StoryPanels(session), session.adventure.name

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        return self._panels.widgets(body, footer)


class EndView(PhaseView):
    focus, between_battles = "chapters", False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._panels = StoryPanels(session)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        session, run = self.session, self.session.run
        scene = cut_top(body, body.height * 26 // 100, gap=GAP)
        words, color = ("The run is won", theme.GOLD) if run.outcome == "won" else ("The run is lost", theme.BAD)
        yield label(cut_left(scene, scene.width * 38 // 100), words, VERDICT.colored(color), "center")
        yield Drawing(scene, partial(draw_row, standing(session.catalog, run.party, run.fallen)[:8]))
        keep = cut_right(footer, 240, GAP)
        yield from self._panels.widgets(body, footer)
        tip, why_not = (
            "Saves these heroes, to field them in solo and hotseat battles",
            "Nobody lived." * (not run.party),
        )
        yield Button(keep, "Keep as a warband", self._keep, "primary", "save", tip=tip, why_not=why_not)

    def _keep(self) -> None:
        self.app.push(KeepWarband(self.session))


class KeepWarband(NameDialog):
    title = "Keep the heroes as a warband"
    question, width, longest = "A warband called “{}” is already saved.", 420, 40

    def __init__(self, session: Session) -> None:
        super().__init__(session.app, f"{possessive(session.run.heroes[0].name)} party")
        self._session = session

    def is_taken(self, name: str) -> bool:
        return saved_warbands(self._session.catalog.rules).file_of(name) is not None

    def save(self, name: str) -> None:
        session = self._session
        save_warband(Warband(name=name, rules=session.catalog.rules, members=session.run.heroes))
        self.app.toast(f"Saved as “{name}”. Load it where you choose a side's warband.")
