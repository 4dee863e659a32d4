"""Info rows for what a plan does with doors and props, what it sets off, and where it takes a party."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.ai.party.obstacles import awaited, crosses_hazard, traps_crossed
from game.ai.party.orders import PartyOrder, doors_on_the_way
from game.battle import Battle, Unit
from game.ecs.queries.forced_moves import forced_destinations
from game.ecs.queries.goals import departure_at, escorted
from game.ecs.queries.things import door_of, known_events, squares_of, traps_under
from game.ecs.queries.trap_odds import trap_attacks
from game.model.effects import ChangeDoor, ForceMove
from game.model.events import BattleEnded, DoorChanged, LeftBoard, Moved
from game.model.forecasts import Odds, SetOff
from game.model.phrases import counted, listed, percent, side_name, tally
from game.model.powers import Power
from game.model.scenario import shared_powers
from game.rules.describe.things import describe_event
from game.ui.app import actions
from game.ui.battle.odds_words import brief, thing_icon
from game.ui.battle.panels.chance_rows import hit_breakdown, odds_breakdown
from game.ui.battle.panels.info import Detail, Heading, InfoRow, Note, Pair, Title
from game.ui.battle.plans import Interaction, Plan
from game.ui.battle.thing_plans import is_breakable, opens_on_darkness, verb_for
from game.ui.battle.view.highlights import ORANGE
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook


def interaction_rows(battle: Battle, plan: Plan, done: Interaction) -> Iterator[InfoRow]:
    """Yields what working a thing or leaving costs, such as "Open: minor action", and what it does."""
    yield Title(f"{done.verb}: {done.cost}", thing_icon(done.thing) if done.thing else "exit", color=theme.GOLD)
    if plan.path:
        yield Pair(f"{plan.manner.capitalize()} first", counted(len(plan.path), "square"), plan.manner)
    if done.thing:
        yield Pair("Left after that", ", ".join(done.left) or "nothing", "end_turn", dim=True)
        yield from _result_rows(battle, plan, done.thing)
    else:
        yield Note(f"{plan.unit.name} is out of the battle for good, and provokes nothing.", theme.LIGHT)


def _result_rows(battle: Battle, plan: Plan, thing: Unit) -> Iterator[InfoRow]:
    seen = {each.name for each in battle.props.values()}
    wanted = "open" if (door := door_of(battle.view, thing)) and not door.open else None if door else "use"
    events = known_events(battle.view, thing) if verb_for(battle, thing) != "Shove" else []
    results = [
        describe_event(_without_done_door_changes(battle, power), shared_powers(battle.scenario), seen)
        for power in events
        if any(trigger.event == wanted for trigger in power.triggers)
    ]
    yield from (Note(f"{does}.", theme.GOLD, "use") for does in results if does)
    if (prop := thing.creature.prop) and prop.verb and not (any(results) or any(own.triggers for own in thing.powers)):
        yield Note("It has no known effect.", theme.LIGHT, "use")
    if any(isinstance(event, Moved) and event.unit == thing.id for event in plan.changes):
        falls = any(isinstance(event, LeftBoard) and event.cause == "fell" for event in plan.changes)
        yield Note(f"It goes {'over the edge' if falls else '1 square straight away'}.", theme.LIGHT, "push")
    if opens_on_darkness(battle, thing):
        yield Note("What lies beyond it is unknown.", ORANGE, "eye")


def _without_done_door_changes(battle: Battle, event: Power) -> Power:
    """Returns an event without the effects that only open an open door, or shut a shut one."""
    changes = [effect for effect in event.always if isinstance(effect, ChangeDoor)]

    def is_done(change: ChangeDoor) -> bool:
        doors = [door_of(battle.view, each) for each in battle.props.values() if each.name == change.name]
        states = {"open" if door.open else "shut" for door in doors if door}
        return states == {change.change} and sum(each.name == change.name for each in changes) == 1

    done = list(filter(is_done, changes))
    return replace(event, always=tuple(effect for effect in event.always if effect not in done))


def other_way_rows(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    """Yields how to work a thing that the plan attacks, or to attack one that it works."""
    if plan.interaction and (thing := plan.interaction.thing) and is_breakable(battle, thing):
        yield Detail("To attack it, choose an attack first")
    for thing in [battle.props[odds.target] for odds in plan.action.odds if odds.target in battle.props]:
        if door_of(battle.view, thing):
            yield Note(f"{thing.name} is locked, but it can be broken down.", ORANGE, "lock")
        elif not plan.action.area and (verb := verb_for(battle, thing)):
            yield Detail(f"To {verb.lower()} it instead, press {actions.INTERACT.label}")


def change_rows(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    """Yields the end of the battle, and the changes to doors that no other row tells."""
    for event in plan.changes:
        if isinstance(event, BattleEnded):
            winner = event.outcome.winner
            words = f"This wins the battle for {side_name(winner)}." if winner else "This ends the battle in a draw."
            yield Note(words, theme.GOOD if winner == plan.unit.side else theme.BAD, "flag")
        elif isinstance(event, DoorChanged) and not plan.interaction:
            yield Note(f"{battle.units[event.thing].name} {event.change}s.", theme.GOLD, "door")


def exit_rows(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    if departure := departure_at(battle.view, plan.unit.side, plan.unit.space.at(plan.end)):
        how = "retreat" if departure == "retreated" else "leave the battle"
        yield Note(f"It can {how} from there: press {actions.LEAVE.label}.", theme.GOOD, "exit")


# What is set off


def caught_allies(battle: Battle, plan: Plan) -> list[Unit]:
    """Returns those of the deciding side whom a blast would catch."""
    side = battle.prompt.side if battle.prompt else plan.unit.side
    caught = dict.fromkeys(target for each in plan.set_off if each.aim.area for target in each.aim.targets)
    return [battle.units[each] for each in caught if battle.units[each].side == side]


def blast_warning(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    if allies := caught_allies(battle, plan):
        yield Note(f"The blast catches your own: {', '.join(each.name for each in allies)}", theme.BAD, "warning")


def set_off_rows(battle: Battle, plan: Plan, looks: Mapping[str, SideLook]) -> Iterator[InfoRow]:
    """Yields each blast or trap in order, with the chance that it goes off and its odds on each creature.

    The later blasts of a chain that catch no creature share one line, as do the props that are only damaged.
    """
    side = battle.prompt.side if battle.prompt else plan.unit.side
    causes = [(1.0, odds) for stage in plan.stages if stage.after == "always" for odds in stage.aim.odds]
    harmless = []
    for number, each in enumerate(plan.set_off):
        name, on_creatures = (
            battle.units[each.unit].name,
            [odds for odds in each.aim.odds if odds.target not in battle.props],
        )
        chance, words = _chance_to_go_off(each, causes)
        causes += [(chance, odds) for odds in each.aim.odds]
        if number and not on_creatures:
            harmless.append(name)
            continue
        yield Heading(f"{'Then ' * bool(number)}{name}", words, ORANGE)
        yield from () if on_creatures else [Detail("It catches no creature")]
        for odds in on_creatures:
            target = battle.units[odds.target]
            color = theme.BAD if target.side == side else theme.LIGHT
            breakdowns = (odds_breakdown(battle, odds),)
            yield Pair(target.name, brief(odds), color=color, look=looks[target.side], breakdowns=breakdowns)
            yield from [Detail("Downs it", percent(odds.down), color, breakdowns=breakdowns)] if odds.down else ()
    if harmless:
        yield Note(f"The chain also sets off {tally(harmless)}, with no creature near.", ORANGE, "area")
    caught = {target for each in plan.set_off for target in each.aim.targets if target in battle.props}
    if damaged := sorted(caught - {each.unit for each in plan.set_off}):
        yield Note(f"Also in the blast: {tally(battle.units[each].name for each in damaged)}.", icon="cover")


def _chance_to_go_off(set_off: SetOff, causes: list[tuple[float, Odds]]) -> tuple[float, str]:
    """Returns a chance and its words. Where several attacks could break a prop, it is that of the likeliest."""
    chances = [chance * odds.down for chance, odds in causes if odds.target == set_off.unit]
    verb = "goes off" if set_off.aim.area else "springs"
    if set_off.certain:
        return 1, verb
    if not any(chances):
        return 0, f"may {'go off' if set_off.aim.area else 'spring'}"
    return max(chances), f"{verb} {percent(max(chances))}{'+' * (len(chances) > 1 and max(chances) < 1)}"


def trap_push_rows(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    """Yields each known trap that an attack's hit could force its target onto, with the trap's odds."""
    pushes = (
        [each for each in plan.power.hit if isinstance(each, ForceMove) and each.to == "target"] if plan.power else []
    )
    for odds in plan.action.odds if pushes and battle.board.traps else ():
        target = battle.units[odds.target]
        ends = forced_destinations(battle.view, plan.unit.at(plan.end), target, pushes[0]) if target.side else {}
        traps = {trap.id: (trap, at) for at in ends for trap in traps_under(battle.view, target.space.at(at))}
        for trap, at in traps.values():
            yield Pair(
                f"A hit can force {target.name} onto {trap.name}",
                trap_odds(battle, trap, target.at(at)),
                "trap",
                ORANGE,
                breakdowns=(
                    tuple(
                        row for each in trap_attacks(battle.view, target.at(at)) for row in hit_breakdown(battle, each)
                    ),
                ),
            )
        if odds.forced_risk and odds.forced_risk.cause == "trap":
            yield Detail("The odds count its damage")


def trap_odds(battle: Battle, trap: Unit, victim: Unit) -> str:
    attack = next((power for power in trap.powers if power.triggers and power.shape == "anywhere"), None)
    return brief(battle.odds(trap, attack, victim, "automatic")) if attack else ""


# The party


def party_summary(battle: Battle, plan: Plan, order: PartyOrder) -> str:
    """Returns what a click does, such as "Gather at Door, and Fighter opens it"."""
    actor = battle.units[order.actor].name if order.actor is not None else ""
    if plan.interaction and (thing := plan.interaction.thing):
        return f"Gather the party, and {plan.interaction.verb.lower()} {thing.name}"
    if order.goal == "activate":
        return f"Give {actor} a new turn" if order.actor == plan.unit.id else f"Let {actor} act"
    return "Take the party out by this exit" if order.goal == "leave" else "Take the party there"


def party_rows(battle: Battle, plan: Plan, order: PartyOrder, looks: Mapping[str, SideLook]) -> Iterator[InfoRow]:
    done, actor = plan.interaction, battle.units[order.actor].name if order.actor is not None else ""
    if order.goal == "activate":
        yield Title(party_summary(battle, plan, order), "person", color=theme.GOLD)
        yield Note("To heal, use a power, or move alone.")
        return
    longest = counted(max(map(len, order.paths.values())), "square")
    if done and done.thing:
        yield Title(f"{done.verb} {done.thing.name}", thing_icon(done.thing), color=theme.GOLD)
        breaking = "It is locked. The party gathers, and attacks it until it breaks."
        yield Note(breaking if order.goal == "break" else f"The party gathers, and then {actor} does it.", theme.LIGHT)
        yield from blast_warning(battle, plan)
        yield from _result_rows(battle, plan, done.thing)
    elif order.goal == "leave":
        yield Title("Leave by this exit", "exit", longest, theme.GOLD)
    else:
        yield Title("Move the party", "walk", longest)
    if plan.ends_in_round:
        late = plan.ends_in_round >= battle.scenario.round_limit
        yield Pair("Takes until", f"round {plan.ends_in_round}", "hourglass", theme.BAD if late else theme.GOLD)
    yield from _on_the_way(battle, order)
    yield from _left_behind(battle, plan, order)
    yield from change_rows(battle, plan)
    yield from set_off_rows(battle, plan, looks)


def _on_the_way(battle: Battle, order: PartyOrder) -> Iterator[InfoRow]:
    for trap_id, victims in traps_crossed(battle, order).items():
        trap = battle.props[trap_id]
        yield Note(f"The only way is over {trap.name}.", ORANGE, "trap")
        yield from (Pair(victim.name, trap_odds(battle, trap, victim), "", ORANGE) for victim in victims.values())
    if crosses_hazard(battle, order):
        yield Note("The only way is through a hazard.", ORANGE, "hazard")
    if names := [unit.name for unit in awaited(battle, order)]:
        yield Note(f"Waits until {listed(names)} can move.", ORANGE, "hourglass")
    if names := [door.name for door in doors_opened(battle, order)]:
        yield Note(f"Opens {listed(names)} on the way.", theme.LIGHT, "door")


def doors_opened(battle: Battle, order: PartyOrder) -> list[Unit]:
    """Returns the shut doors that the party's paths go through."""

    def is_crossed(door: Unit) -> bool:
        state, filled = door_of(battle.view, door), squares_of(battle.view, door)
        for unit, path in order.paths.items():
            space = battle.units[unit].space
            crossed = {square for at in (space.square, *path) for square in space.at(at).squares()}
            if any(map(crossed.issuperset, state.edges)) if state and state.edges else not crossed.isdisjoint(filled):
                return True
        return False

    return [door for door in doors_on_the_way(battle) if door.id != order.thing and is_crossed(door)]


def _left_behind(battle: Battle, plan: Plan, order: PartyOrder) -> Iterator[InfoRow]:
    party = [unit for unit in battle.creatures.values() if unit.home == plan.unit.home and not unit.dead]
    for unit in [unit for unit in party if unit.id not in order.paths]:
        why = "cannot get there" if unit.up else "is down"
        needed = order.goal == "leave" and unit.name in escorted(battle.scenario, unit.home)
        yield Note(f"{unit.name} {why}, and stays behind.{' It must leave too.' * needed}", theme.BAD, "warning")
