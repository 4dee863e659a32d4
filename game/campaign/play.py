"""The rules of a run. Each function takes a run and a choice, and returns the next run or raises `Illegal`."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign import members
from game.campaign.adventure import Adventure
from game.campaign.roads import offered_roads, recruits
from game.campaign.run import DEFAULT_DIFFICULTY, Chapter, Difficulty, Member, Phase, Reward, Road, Run
from game.content import heroes
from game.model.errors import Illegal
from game.model.heroes import SLOTS, Hero, item_power_key
from game.model.words import canonical

MOST_LOSSES = 3
"""So many battles lost at one stage end the run."""
MOST_CHAPTERS = 200
"""A run whose branches lead in a circle is lost after so many roads."""


def new_run(
    adventure: Adventure, seed: int, difficulty: Difficulty = DEFAULT_DIFFICULTY, monsters: str = "normal"
) -> Run:
    """Returns a run that has yet to get its party."""
    return Run(seed=seed, difficulty=difficulty, monsters=monsters, level=adventure.party.level)


def phase(adventure: Adventure, run: Run) -> Phase:
    waiting: tuple[tuple[Phase, object], ...] = (
        ("party", not (run.party or run.story)),
        ("battle", run.road),
        ("aftermath", run.unread),
        (run.outcome or "lost", run.outcome),
        ("reward", run.choices),
        ("recruit", run.recruits),
        ("level", next_to_pick(adventure, run) is not None),
        ("camp", run.camping),
    )
    return next((name for name, applies in waiting if applies), "roads")


def next_to_pick(adventure: Adventure, run: Run) -> int | None:
    """Returns the index of the first member that has a power or a feature to pick."""
    return next((at for at, hero in enumerate(run.heroes) if heroes.open_offers(adventure.catalog, hero)), None)


def require(adventure: Adventure, run: Run, *phases: Phase) -> None:
    if (now := phase(adventure, run)) not in phases:
        raise Illegal(f'That cannot be done in the phase "{now}"')


_BETWEEN_BATTLES: tuple[Phase, ...] = ("roads", "aftermath", "reward", "recruit", "level", "camp")


def begin(adventure: Adventure, run: Run, party: Sequence[Hero], players: Sequence[str] = ()) -> Run:
    """Sets out with a party. `players` has the name of the friend who plays each hero."""
    require(adventure, run, "party")
    if len(party) != adventure.party_size or any(hero.level != run.level for hero in party):
        raise Illegal(f"The party needs {adventure.party_size} heroes of level {run.level}")
    if len({canonical(hero.name) for hero in party}) < len(party):
        raise Illegal("Each hero needs a name of its own")
    for hero in party:
        heroes.check_hero(adventure.catalog, hero)
    player_of = dict(enumerate(players))
    joined = tuple([Member(hero=hero, player=player_of.get(at, "")) for at, hero in enumerate(party)])
    run = replace(run, party=joined)
    for item in adventure.party.items:
        run = _with_item(adventure, run, item)
    return run


def take_road(adventure: Adventure, run: Run, road: Road, chance: float | None = None) -> Run:
    """Takes one of the `offered_roads`. `chance` is what the player was shown, for the story."""
    require(adventure, run, "roads")
    if road not in offered_roads(adventure, run):
        raise Illegal("That road is not on offer")
    if road.has_battle:
        return replace(run, road=road, chance=chance)
    stage = adventure.stages[run.stage]
    return close_chapter(adventure, run, road, Chapter(stage=run.stage, title=road.name or stage.name, level=run.level))


def close_chapter(adventure: Adventure, run: Run, road: Road, chapter: Chapter) -> Run:
    """Adds a road to the story, and moves the run on by whether it was won."""
    stage = adventure.stages[run.stage]
    sheet = stage.roads[road.number]
    run = replace(run, road=None, chance=None, unread=True)
    if not run.party or len(run.story) >= MOST_CHAPTERS:
        run = replace(run, outcome="lost")
    elif chapter.won:
        run = _go_to(adventure, run, sheet.next)
        reward, level = (Reward(), 0) if run.outcome else (road.reward, stage.level or 0)
        camped = not run.outcome and (stage.camp or reward.camp)
        chapter = replace(chapter, text=sheet.after, reward=reward, gained_level=level > run.level, camped=camped)
        run = _rewarded(adventure, _with_level(adventure, run, level), reward, chapter)
    elif sheet.if_lost:
        run = _go_to(adventure, run, sheet.if_lost)
        run = replace(run, outcome="lost") if run.outcome else run
    else:
        lost_roads = (*run.lost_roads, road.number)
        run = replace(run, lost_roads=lost_roads, outcome="lost" if len(lost_roads) >= MOST_LOSSES else None)
    return replace(run, story=(*run.story, replace(chapter, road=road.number)))


def _go_to(adventure: Adventure, run: Run, name: str) -> Run:
    stage = adventure.stage_after(run.stage, name)
    if stage is None:
        return replace(run, outcome="won")
    return replace(run, stage=stage, visits=run.visits + 1, lost_roads=())


def _with_level(adventure: Adventure, run: Run, level: int) -> Run:
    if level <= run.level:
        return run
    party = [replace(each, hero=heroes.with_level(adventure.catalog, each.hero, level)) for each in run.party]
    return replace(run, level=level, party=tuple(party))


def _rewarded(adventure: Adventure, run: Run, reward: Reward, chapter: Chapter) -> Run:
    catalog = adventure.catalog
    party = [members.after_short_rest(catalog, members.with_surges(catalog, each, reward.surges)) for each in run.party]
    run = replace(
        run,
        party=tuple(map(members.rested, party) if chapter.camped else party),
        choices=reward.one_of,
        camping=chapter.camped,
    )
    for item in reward.items:
        run = _with_item(adventure, run, item)
    return _with_recruits(adventure, run, reward.recruit, chapter.fallen)


def _with_recruits(adventure: Adventure, run: Run, earned: bool, just_fallen: Sequence[Member] = ()) -> Run:
    """Offers recruits to a party that is short, if it has `earned` one or is at a camp."""
    offered = len(run.party) < adventure.party_size and (earned or (run.camping and not adventure.party.fixed))
    return replace(run, recruits=tuple(recruits(adventure, run, just_fallen)) if offered else ())


def _with_item(adventure: Adventure, run: Run, item: str) -> Run:
    """Adds an item to the pack. A potion goes to the hero with the fewest, since it is no use in the pack."""
    catalog, run = adventure.catalog, replace(run, pack=(*run.pack, item))
    if catalog.item(item).slot == "potion":
        able = [at for at, hero in enumerate(run.heroes) if heroes.can_use(catalog, hero, item)]
        carried = {at: len(heroes.in_slot(catalog, run.heroes[at], "potion")) for at in able}
        if carried and min(carried.values()) < SLOTS["potion"]:
            return _equipped(adventure, run, min(carried, key=carried.__getitem__), item)
    return run


def read_aftermath(adventure: Adventure, run: Run) -> Run:
    require(adventure, run, "aftermath")
    return replace(run, unread=False)


def take_reward(adventure: Adventure, run: Run, item: str, member: int | None = None) -> Run:
    """Takes one of the run's `choices`, and gives it to a member or puts it in the pack."""
    require(adventure, run, "reward")
    if item not in run.choices:
        raise Illegal("That item is not on offer")
    run = replace(run, choices=(), story=(*run.story[:-1], replace(run.story[-1], taken=item)))
    if member is None:
        return _with_item(adventure, run, item)
    return _equipped(adventure, replace(run, pack=(*run.pack, item)), member, item)


def take_recruit(adventure: Adventure, run: Run, recruit: int | None, name: str = "") -> Run:
    """Takes one of the run's `recruits`, under another `name` if one is given, or with None nobody."""
    require(adventure, run, "recruit")
    if recruit is None:
        return replace(run, recruits=())
    hero = replace(run.recruits[recruit], name=name or run.recruits[recruit].name)
    if canonical(hero.name) in {canonical(each.name) for each in run.heroes}:
        raise Illegal("Each hero needs a name of its own")
    playing = {member.player for member in run.party}
    player = next((each.player for each in reversed(run.fallen) if each.player not in playing), "")
    story = (*run.story[:-1], replace(run.story[-1], joined=(*run.story[-1].joined, hero.name)))
    run = replace(run, party=(*run.party, Member(hero=hero, player=player)), story=story)
    return _with_recruits(adventure, run, earned=False)


def pick(adventure: Adventure, run: Run, member: int, key: str) -> Run:
    """Has a member pick from an open offer. At a camp it may also swap any earlier pick for one of its rivals."""
    require(adventure, run, "level", "camp")
    hero = run.heroes[member]
    offers = (heroes.offers if run.camping else heroes.open_offers)(adventure.catalog, hero)
    if not any(key in offer.choices for offer in offers):
        raise Illegal(f"That is not on offer to {hero.name}")
    return _with_member(run, member, replace(run.party[member], hero=heroes.with_pick(adventure.catalog, hero, key)))


def leave_camp(adventure: Adventure, run: Run) -> Run:
    require(adventure, run, "camp")
    return replace(run, camping=False)


def equip(adventure: Adventure, run: Run, member: int, item: str, replacing: str | None = None) -> Run:
    """Moves an item from the pack to a member. What it takes the place of goes into the pack."""
    require(adventure, run, *_BETWEEN_BATTLES)
    if item not in run.pack:
        raise Illegal("That item is not in the pack")
    return _equipped(adventure, run, member, item, replacing)


def _equipped(adventure: Adventure, run: Run, member: int, item: str, replacing: str | None = None) -> Run:
    if refusal := heroes.item_refusal(adventure.catalog, run.heroes[member], item):
        raise Illegal(refusal)
    hero, replaced = heroes.equip(adventure.catalog, run.heroes[member], item, replacing)
    at = run.pack.index(item)
    pack = (*run.pack[:at], *run.pack[at + 1 :], *filter(None, [replaced]))
    # An item's daily power stays spent when the item changes hands.
    used = Counter[str]()
    for each in run.party:
        used |= Counter(key for key in each.spent if f"{key}:".startswith(f"{item_power_key(item)}:"))
    spent = tuple((Counter(run.party[member].spent) | used).elements())
    return _with_member(replace(run, pack=pack), member, replace(run.party[member], hero=hero, spent=spent))


def unequip(adventure: Adventure, run: Run, member: int, item: str) -> Run:
    require(adventure, run, *_BETWEEN_BATTLES)
    if item not in run.heroes[member].items:
        raise Illegal(f"{run.heroes[member].name} does not have that item")
    changed = replace(run.party[member], hero=heroes.unequip(run.heroes[member], item))
    return _with_member(replace(run, pack=(*run.pack, item)), member, changed)


def spend_surge(adventure: Adventure, run: Run, member: int) -> Run:
    """Has a member spend a surge between battles, although part of it is wasted."""
    require(adventure, run, *_BETWEEN_BATTLES)
    if not members.can_spend_surge(adventure.catalog, run.party[member]):
        raise Illegal("It has no surge left" if run.party[member].damage else "It is unhurt")
    return _with_member(run, member, members.with_surge_spent(adventure.catalog, run.party[member]))


def _with_member(run: Run, at: int, member: Member) -> Run:
    return replace(run, party=(*run.party[:at], member, *run.party[at + 1 :]))
