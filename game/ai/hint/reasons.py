"""Picks the few clauses that say why a plan is good."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product

from game.ai.hint import position_reasons as position
from game.ai.hint.action_reasons import action_reasons, set_off_reasons
from game.ai.hint.lookahead import Purpose, find_purpose
from game.ai.hint.previews import CommandPreview, apply_unopposed, preview_command
from game.ai.hint.words import describe_commands, enemies_of, names
from game.battle import Battle, Unit
from game.grid.space import distance
from game.model.commands import Charge, Decline, Delay, EndTurn, Interact, Leave, React, Ready, Use
from game.model.forecasts import Provocation
from game.model.phrases import listed, percent, possessive, span
from game.model.prompts import Acting, Choosing, Deploying, Placing, Reacting

_MOST_CLAUSES, _LONGEST = 3, 100
_SOON = 3
"""An attack more turns off than this is no reason for a move."""
_POOR_ODDS = 0.35
_NOTHING_BETTER = "the computer finds nothing better"


def reason_for(battle: Battle, previews: Sequence[CommandPreview]) -> str:
    """Returns why some commands are good, in a few clauses. It plays on the battle, so give it a fork."""
    return with_warnings(joined(_clauses(battle, previews)), _warnings(previews))


def with_warnings(reason: str, warnings: Iterable[str]) -> str:
    """Adds what a plan runs into, such as "crosses a hazard", to its reason."""
    told = listed(dict.fromkeys(warnings))
    return f"{reason}, though it {told}" if told else reason


def _warnings(previews: Sequence[CommandPreview]) -> Iterator[str]:
    """Yields the attacks that a plan provokes, and the known traps and the harmful ground on its own paths."""
    provoked = [each.units[one.unit] for each in previews for one in each.preview.provocations if _is_free_blow(one)]
    if provoked:
        yield f"provokes an attack from {names(provoked, 'enemies')}"
    for move in (each for each in previews if each.path and each.unit.side == each.prompt.side):
        for set_off in move.preview.set_off:
            odds = next((each for each in set_off.aim.odds if each.target == move.unit.id), None)
            if odds and (thing := move.units.get(set_off.unit)):
                hit = f" ({percent(odds.forecast.hit)} to hit)" if odds.forecast and odds.forecast.prepared else ""
                yield f"sets off {thing.name}{hit}"
        risks = [risk for risk in move.preview.risks if risk.unit == move.unit.id and risk.cause in position.HARMS]
        if risks:
            damage = span(sum(risk.least for risk in risks), sum(risk.most for risk in risks))
            yield f"takes {damage} damage from {listed(dict.fromkeys(position.HARMS[each.cause] for each in risks))}"


def _is_free_blow(provocation: Provocation) -> bool:
    return provocation.cause in ("opportunity", "readied")


def joined(clauses: Iterable[str]) -> str:
    """Joins as many clauses as make a short line. Later ones are not even worked out."""
    line = ""
    for clause in islice(clauses, _MOST_CLAUSES):
        if len(line) + len(clause) > _LONGEST and line and not clause.startswith("though"):
            break
        line = f"{line}{',' if clause.startswith('though') else ';'} {clause}" if line else clause
    return line or _NOTHING_BETTER


def _clauses(battle: Battle, previews: Sequence[CommandPreview]) -> Iterator[str]:
    first, last = previews[0], previews[-1]
    actions = [each for each in previews if isinstance(each.command, Use | Charge | React | Interact | Leave)]
    actions += [last] * bool(isinstance(last.prompt, Placing) and last.preview.stages)  # a move before an attack
    actions = [each for each in actions if each is last or each.verb or not each.prepares]
    battle.restore(last.before)
    if isinstance(last.prompt, Deploying):
        before = [each for each in first.units.values() if each.side == last.prompt.side]
        after = [each.at(last.end.square) if each.id == last.unit.id else each for each in last.units.values()]
        yield from position.formation_reasons(before, [each for each in after if each.side == last.prompt.side])
    elif isinstance(last.prompt, Placing) and last.unit.side != last.prompt.side:
        yield from set_off_reasons(last)
        yield from position.forced_move_reasons(battle, last) if last.unit.side else ()
    elif isinstance(last.command, Decline) and isinstance(last.prompt, Reacting | Choosing) and not actions:
        yield from _declining(battle, last)
    else:
        for action in actions[-1:]:
            battle.restore(action.before)
            yield from action_reasons(battle, action)
        yield from _standing(battle, previews, acted=any(_is_aimed(each) for each in actions))


def _is_aimed(action: CommandPreview) -> bool:
    """Whether an action has a result of its own, so that a move before it needs no other purpose."""
    shown = action.preview
    return bool(shown.odds or shown.stages or shown.healing or shown.set_off) or isinstance(action.command, Leave)


def _declining(battle: Battle, decline: CommandPreview) -> Iterator[str]:
    prompt = decline.prompt
    offers = prompt.uses if isinstance(prompt, Choosing) else (React(),)
    offer = preview_command(battle, offers[0])
    hurt = offer.targets_of([odds for odds in offer.aim.odds if odds.mean_damage])
    if len(offers) == 1 and (allies := [each for each in hurt if each.side == prompt.side]):
        yield f"it would hurt {names(allies, 'allies')}"
    elif isinstance(prompt, Reacting) and offer.power and (left := offer.unit.uses_left(offer.power)):
        yield f"its {'one use is' if left == 1 else f'{left} uses are'} worth more than it would gain here"
    else:
        yield f"{offer.power.name if offer.power and isinstance(prompt, Choosing) else 'it'} would gain nothing here"


def _standing(battle: Battle, previews: Sequence[CommandPreview], acted: bool) -> Iterator[str]:
    """Yields the reasons for where a plan leaves its creature."""
    first, last = previews[0], previews[-1]
    who = next((each.unit.id for each in reversed(previews) if each.path), first.unit.id)
    changes_board = any(each.path or isinstance(each.command, Interact) for each in previews)
    if isinstance(last.command, Charge | Leave) or (acted and not changes_board):
        return
    battle.restore(first.before)
    before, engaged_by = battle.danger(battle.units[who]), battle.provoked_by(battle.units[who])
    battle.restore(last.before)
    if not (_is_aimed(last) or isinstance(last.command, EndTurn | Delay)) or last.path:
        found = battle.discoveries
        apply_unopposed(battle, last.command)
        if battle.discoveries != found:  # the fork now shows ground that the player has yet to see
            yield from ["that gives a view into the dark"] * bool(last.path)
            return
    if not (battle.prompt and (unit := battle.units[who]).up):
        return
    after = battle.danger(unit) if changes_board else before
    if acted and last.power and last.power.provokes and engaged_by and not battle.provoked_by(unit):
        yield f"from there, that does not provoke {names(engaged_by, 'enemies')}"
    yield from position.objective_reasons(battle, unit)
    if isinstance(last.command, Ready) and last.power:
        yield from position.ready_reasons(battle, unit, last.power, after)
    yield from position.safety_reasons(battle, before, after)
    if acted:
        return
    own_turn = battle.prompt == Acting(unit.side, unit.id)
    others = list(position.contact_reasons(battle, unit))
    if own_turn and not changes_board:
        yield from _spent(battle, unit, last)
        if not position.can_move(battle) and isinstance(last.command, EndTurn) and not battle.exploring:
            return
        others = others or list(position.holding_back_reasons(battle, unit, after))
    last_resort = list(islice(position.distance_reasons(battle, unit, after), 2))
    if own_turn and changes_board and not others and (purpose := find_purpose(battle, {who})):
        others = list(_purpose(battle, purpose, _approached(previews)))
    yield from others or last_resort


def _spent(battle: Battle, unit: Unit, last: CommandPreview) -> Iterator[str]:
    """Yields why the active creature does not attack."""
    if isinstance(last.command, Delay) and (after := battle.units[last.command.after]).side == unit.side:
        yield from [f"{after.name} may make room by then"] * (distance(after.space, unit.space) <= 2)
    if not (isinstance(last.command, EndTurn | Delay) and position.enemies(battle, unit)):
        return
    attacks = [power for power in unit.powers if power.offensive and not battle.power_refusal(power)]
    if not attacks:
        yield f"{unit.name} has no {'attack' if position.can_move(battle) else 'move or attack'} left"
        return
    pairs = product(attacks, position.enemies(battle, unit))
    near = [
        (power, enemy) for power, enemy in pairs if distance(unit.space, enemy.space) <= power.farthest + power.size
    ]
    hits = [found.hit for power, enemy in near if (found := battle.odds(unit, power, enemy).forecast)]
    if not hits:
        yield "no enemy is within reach"
    elif max(hits) < _POOR_ODDS:
        yield f"the best attack from here is only {percent(max(hits))} to hit"
    elif battle.rules.ticks_per_round:
        yield f"an attack now would put off {possessive(unit.name)} next turn"


def _approached(previews: Sequence[CommandPreview]) -> Unit | None:
    """Returns the enemy that the words of a move name as its direction."""
    words = describe_commands(previews)
    return next((each for each in enemies_of(previews[-1]) if words.endswith(f"toward {each.name}")), None)


def _purpose(battle: Battle, purpose: Purpose, approached: Unit | None) -> Iterator[str]:
    action = purpose.action
    if action is None:
        yield f"on the way {'into the dark' if purpose.kind == 'darkness' else 'to the objective'}"
    elif isinstance(action.command, Leave):
        yield "on the way to the exit"
    elif isinstance(action.command, Interact):
        yield f"on the way to {action.verb} {action.targets[0].name}"
        yield from (f"which {each[3:]}" for each in action_reasons(battle, action) if each.startswith("it "))
    elif purpose.turns <= _SOON and (targets := [each for each in action.targets if each.id != action.unit.id]):
        helps = all(each.side == action.unit.side for each in targets)
        targets = targets if helps else [each for each in targets if each.side != action.unit.side]
        what = f"{'help' if helps else 'attack'} {names(targets, 'allies' if helps else 'enemies')}"
        if approached and not helps and all(each.id != approached.id for each in targets):
            what = "attack"  # a second name would read as another direction
        when = {0: "", 1: " next turn"}.get(purpose.turns, f" in {purpose.turns} turns")
        yield f"can {'get to ' * (purpose.turns > 1)}{what}{when}"
