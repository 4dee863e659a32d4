"""What is shown about the hovered square, and warming the caches that it needs."""

import gc
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product
from string import ascii_letters, ascii_lowercase

import pygame
from pygame import Rect

from game.grid.space import Space, Square, distance
from game.model.powers import Power
from game.model.turns import Slot
from game.ui.battle import coach
from game.ui.battle.coach import Advice
from game.ui.battle.controller import Helm
from game.ui.battle.decisions import Decision, Deployment, Placement, Reaction
from game.ui.battle.dialogs import ability_sheet
from game.ui.battle.forecast import brief, forecast, summary, terrain_rows
from game.ui.battle.move_options import covered, occupied
from game.ui.battle.panels.cards import card
from game.ui.battle.panels.info import PADDING, Figures, Heading, Pair, Sheet, Title
from game.ui.battle.plan_markup import add_tag, mark_plan
from game.ui.battle.plans import Plan, attacks_left, foes_of
from game.ui.battle.turn import Turn
from game.ui.battle.view import highlights as patches
from game.ui.battle.view.highlights import CHARGE_THREAT, THREAT, Patch
from game.ui.battle.view.markup import Frame, Markup, Tag
from game.ui.battle.view.state import Piece
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas

_MOST_CREATURES = 16
_DIGITS = "0123456789%–+"
_SPECIMEN: Sheet = (
    Title(ascii_letters, "walk", _DIGITS),
    Heading(ascii_letters, ascii_lowercase + _DIGITS),
    Figures((("", _DIGITS, theme.GOLD),)),
    Pair(ascii_letters, _DIGITS),
    *(Pair("", icon=icon, color=theme.BAD) for icon in ("melee", "ranged", "charge", "dying", "opportunity")),
)


@dataclass(eq=False)
class Outlook:
    piece: Piece | None = None
    markup: Markup = field(default_factory=Markup)
    plan: Plan | None = None
    forecast: Sheet = ()
    card: Sheet = ()
    offers: tuple[tuple[str, str], ...] = ()
    """By power, its odds on the enemy that is pointed at."""
    ghost: Slot | None = None
    """Where the active creature's next turn would fall, if that is worth showing."""
    hint: str = ""
    refused: bool = False
    advice: Advice = coach.WAITING

    @property
    def power(self) -> Power | None:
        """The one that a click would use."""
        return self.plan.power if self.plan and not self.plan.refusal else None


def look_at(helm: Helm, square: Square | None) -> Outlook:
    tableau, decision = helm.stage.tableau, helm.decision
    outlook = Outlook(piece=tableau.piece_at(square))
    if decision:
        _add_decision(outlook, helm, decision, square)
    elif helm.coach:
        outlook.advice = helm.coach.meanwhile(tableau.turn.unit if tableau.turn else None)
    if square:
        refused = theme.MUTED if outlook.refused else theme.WHITE
        outlook.markup.frames.insert(0, Frame(outlook.piece.space if outlook.piece else Space(*square), refused))
        outlook.forecast += terrain_rows(tableau.board.at(square)) if not outlook.piece else ()
    return outlook


def _add_decision(outlook: Outlook, helm: Helm, decision: Decision, square: Square | None) -> None:
    battle, markup, looks = helm.battle, outlook.markup, helm.match.looks
    turn = decision if isinstance(decision, Turn) else None
    outlook.plan = plan = decision.plan(square)
    markup.ground, outlook.hint = decision.ground, decision.hint
    estimate = decision.estimates.get(plan) if plan else None
    if plan:
        mark_plan(markup, battle, plan, estimate)
    if plan and not plan.refusal:
        outlook.forecast = forecast(battle, plan, looks, estimate)
    elif turn and turn.ability:
        outlook.forecast = ability_sheet(turn, turn.ability)
    if plan and plan.refusal:
        outlook.hint, outlook.refused = plan.refusal, True
        if square and (outlook.piece or plan.power):
            add_tag(
                markup, Tag(outlook.piece.space if outlook.piece else Space(*square), plan.refusal, "cross", theme.BAD)
            )
    if turn:
        _add_turn(outlook, turn)
    if helm.coach:
        _add_advice(outlook, helm.coach.advice(turn) if turn else _aside_advice(decision))
    for tag in decision.tags:
        add_tag(markup, tag)
    if outlook.piece:
        _add_creature(outlook, helm, decision, outlook.piece)


def _add_turn(outlook: Outlook, turn: Turn) -> None:
    plan, markup = outlook.plan, outlook.markup
    next_turn = plan.next_turn if plan else None
    several = bool(plan and plan.power and plan.power.targets > 1 and turn.ability and turn.ability.picks_creatures)
    if (
        plan
        and plan.commands
        and summary(plan)
        and not (turn.pinning or several or (turn.ability and turn.ability.aimless))
    ):
        outlook.hint = f"{summary(plan)}."
    if turn.battle.rules.ticks_per_round:
        outlook.ghost = next_turn or turn.stay.next_turn
    elif next_turn and next_turn.delayed:
        outlook.ghost = next_turn
    if plan and outlook.piece and outlook.piece.side != turn.unit.side:
        attacker, target = turn.unit.at(plan.end), turn.battle.units[outlook.piece.id]
        each = (turn.battle.odds(attacker, power, target) for power in attacks_left(turn.battle, turn.unit))
        outlook.offers = tuple(
            (odds.power, brief(odds))
            for odds in each
            if odds.forecast and plan.manner != "charge" and not plan.charge_path
        )
    for leg in turn.legs:
        markup.tags.append(Tag(turn.unit.space.at(leg[-1]), "", "pinned", theme.PARCHMENT, solid=True, low=True))
    for picked in turn.picked:
        markup.tags.append(Tag(turn.battle.units[picked].space, "", "check", theme.GOLD, solid=True, low=True))


def _aside_advice(decision: Decision) -> Advice:
    if isinstance(decision, Placement):
        return coach.PLACING
    return coach.REACTING if isinstance(decision, Reaction) else coach.WAITING


def _add_advice(outlook: Outlook, advice: Advice) -> None:
    outlook.advice = advice
    if advice.square:
        outlook.markup.frames.append(Frame(Space(*advice.square), theme.GOOD))
        add_tag(outlook.markup, Tag(Space(*advice.square), "Here", "flag", theme.GOOD, solid=True))


def _add_creature(outlook: Outlook, helm: Helm, decision: Decision, piece: Piece) -> None:
    unit = helm.battle.units[piece.id]
    outlook.card = card(helm.stage.tableau, piece, helm.match.looks[piece.side], helm.battle.capabilities_of(unit))
    hostile = helm.battle.prompt is not None and unit.side != helm.battle.prompt.side
    moving = isinstance(decision, Turn) and decision.moving
    if hostile and unit.capabilities.conscious and (moving or isinstance(decision, Deployment)):
        # It takes the place of the creature's own moves: together they would be a tangle.
        walked, charged = helm.battle.attack_reach(unit)
        squares, standing = covered([*walked, piece.square], unit.space.size), occupied(helm.battle)
        farther = Patch(CHARGE_THREAT, covered(charged, unit.space.size) - squares, squares | standing)
        outlook.markup.ground = (*(() if moving else decision.ground), farther, Patch(THREAT, squares, standing))


def draw_ahead(helm: Helm, width: int) -> None:
    """A portrait, a letter or a tile costs most the first time that it is drawn."""
    stage, camera = helm.stage, helm.stage.camera
    unlike = {(piece.creature.figure, piece.side): piece for piece in stage.tableau.pieces.values()}
    for piece in islice(unlike.values(), _MOST_CREATURES):
        _draw_unseen(helm, card(stage.tableau, piece, helm.match.looks[piece.side]), width)
    _draw_unseen(helm, _SPECIMEN, width)
    for edges in product((False, True), repeat=4):
        for finish in (patches.THREAT, patches.CHARGE_THREAT):
            patches.tile(finish, patches.tile_size(camera), camera.projection.isometric, edges)


def rehearse(helm: Helm, turn: Turn, width: int) -> Iterator[None]:
    """In small steps, for the frames that have time to spare."""
    battle, unit = turn.battle, turn.unit
    foes = sorted(foes_of(battle, unit), key=lambda foe: distance(foe.space, unit.space))[:_MOST_CREATURES]
    for foe in foes:
        yield from battle.warm_caches(foe, unit)
    for other in (unit, *foes):
        outlook = look_at(helm, other.space.square)
        yield
        _draw_unseen(helm, outlook.forecast + outlook.card, width)
        yield
    gc.freeze()  # the caches have grown, and a full collection over them would drop a frame


def _draw_unseen(helm: Helm, sheet: Sheet, width: int) -> None:
    canvas, width = Canvas(pygame.Surface((1, 1)), helm.app.canvas.scale), width - 2 * PADDING
    for row in sheet:
        row.draw(canvas, Rect(0, 0, width, row.height(canvas, width)))
