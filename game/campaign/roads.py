"""Draws what a run is offered: roads, rewards and recruits. All follows from its seed, so a reload rerolls nothing."""

from collections.abc import Sequence, Set
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from game.campaign.adventure import RULES, Adventure
from game.campaign.run import Member, Reward, Road, Run
from game.campaign.sheets import Danger, RewardSheet, RoadSheet
from game.content import heroes
from game.generator.battles import Request
from game.generator.ground import likely_layout
from game.generator.requests import settled
from game.generator.seeded import Seeded
from game.model.heroes import TIERS, Hero, tier_of

_RECENT, _SEEDS_TRIED = 8, 6
RECRUITS = 3
"""How many a party chooses from."""
_USUAL_REWARDS: dict[Danger, tuple[RewardSheet, ...]] = {
    "low": (RewardSheet(potions=1), RewardSheet(surges=2)),
    "medium": (RewardSheet(random_items=2), RewardSheet(random_items=1, potions=1), RewardSheet(potions=1, surges=2)),
    "high": (RewardSheet(random_items=3, potions=1), RewardSheet(random_items=3, surges=2)),
    "deadly": (RewardSheet(random_items=3, potions=1),),
}
"""A generated battle with no reward of its own has one of these."""
_BETTER_ITEMS: tuple[Danger, ...] = ("high", "deadly")
"""These dangers pay in items of the next tier."""


def offered_roads(adventure: Adventure, run: Run) -> list[Road]:
    """Returns the roads of the run's stage. One whose battle was lost is closed, unless no other is left."""
    sheets = adventure.stages[run.stage].roads
    still_open = [number for number in range(len(sheets)) if number not in run.lost_roads] or [run.lost_roads[-1]]
    roads: list[Road] = []
    for sheet in sheets:
        roads.append(_road(adventure, run, sheet, roads))
    roads = [roads[number] for number in still_open]
    usual = [road for road in roads if road.request and sheets[road.number].reward is None]
    if usual and len(run.party) < adventure.party_size and not adventure.stages[run.stage].camp:
        first = usual[0]
        roads[roads.index(first)] = replace(first, reward=replace(first.reward, recruit=True))
    return roads


def _road(adventure: Adventure, run: Run, sheet: RoadSheet, earlier: Sequence[Road]) -> Road:
    """Draws a stage's next road. It avoids the items of the `earlier` ones, their layouts and those of recent wins."""
    number, offered = len(earlier), {key for road in earlier for key in road.reward.items + road.reward.one_of}
    seeded = Seeded(run.seed, run.visits, number, "road")
    danger = sheet.danger or ("deadly" if sheet.boss else "medium" if sheet.generated else None)
    request = None
    if sheet.generated:
        seen = [chapter.layout for chapter in run.story if chapter.won][-_RECENT:] + [road.layout for road in earlier]
        requests = [settled(_request(run, number, sheet, seeded.below(1 << 31))) for _ in range(_SEEDS_TRIED)]
        request = next((each for each in requests if _layout(each) not in seen), requests[0])
    reward = sheet.reward or (_usual_reward(run, danger, seeded) if danger else RewardSheet())
    if sheet.reward and any((each.stage, each.road, each.won) == (run.stage, number, True) for each in run.story):
        reward = RewardSheet(camp=reward.camp)  # or a branch that leads back would pay without end
    tier = reward.tier or min(TIERS[-1], tier_of(run.level) + (danger in _BETTER_ITEMS))
    return Road(
        number=number,
        name=sheet.name,
        text=sheet.text,
        map=sheet.map,
        request=request,
        layout=_layout(request) if request else "",
        danger=danger,
        reward=_reward(adventure, run, reward, tier, seeded, offered),
    )


def _usual_reward(run: Run, danger: Danger, seeded: Seeded) -> RewardSheet:
    """Returns a reward for a danger. A party that was fresh as it came to this stage is not paid in surges."""
    wins = [chapter for chapter in run.story if chapter.won]
    tired = bool(wins) and not wins[-1].camped
    return seeded.choice([each for each in _USUAL_REWARDS[danger] if tired or not each.surges])


def _layout(request: Request) -> str:
    return "" if request.boss else likely_layout(request.seed, request.theme, request.objective)


def _request(run: Run, number: int, sheet: RoadSheet, seed: int) -> Request:
    def one(what: str, options: Sequence[str]) -> str:
        """Deals the options out in turn, so that the roads of a stage differ where they can."""
        return Seeded(run.seed, run.visits, what).shuffled(options)[number % len(options)] if options else ""

    return Request(
        seed=seed,
        theme=one("theme", sheet.theme),
        objective=one("objective", sheet.objective),
        family=one("family", sheet.family),
        boss=one("boss", sheet.boss),
        level=run.level,
        rules=RULES,
        retreat=True,
    )


def _reward(adventure: Adventure, run: Run, sheet: RewardSheet, tier: int, seeded: Seeded, offered: Set[str]) -> Reward:
    """Draws a reward's items, among those that someone can use and that are neither owned nor `offered` already."""
    catalog, owned = adventure.catalog, {*run.pack, *(key for hero in run.heroes for key in hero.items), *offered}
    items = sorted(seeded.shuffled(catalog.items.values()), key=lambda item: (item.tier > tier, abs(item.tier - tier)))
    potions = [item.key for item in items if item.slot == "potion"][: sheet.potions]
    gear = (item.key for item in items if item.slot != "potion" and item.key not in owned)
    useful = (key for key in gear if any(heroes.suits(catalog, hero, key) for hero in run.heroes))
    one_of = sheet.one_of or tuple(islice(useful, sheet.random_items))
    return Reward(
        items=(*sheet.items, *potions),
        one_of=one_of,
        surges=sheet.surges,
        recruit=sheet.recruit,
        camp=sheet.camp,
    )


def ready_party(adventure: Adventure, seed: int) -> list[Hero]:
    """Returns the adventure's own heroes, and as many of other classes as make up the party."""
    missing = adventure.party_size - len(adventure.heroes)
    return [*adventure.heroes, *_new_heroes(adventure, adventure.party.level, adventure.heroes, missing, Seeded(seed))]


def recruits(adventure: Adventure, run: Run, just_fallen: Sequence[Member] = ()) -> list[Hero]:
    """Returns the heroes of whom one may join: of classes that the party lacks, and named like nobody before."""
    seeded, fallen = (
        Seeded(run.seed, run.visits, len(run.party), "recruits"),
        [member.hero for member in (*run.fallen, *just_fallen)],
    )
    return _new_heroes(adventure, run.level, run.heroes, RECRUITS, seeded, fallen)


def _new_heroes(
    adventure: Adventure, level: int, party: Sequence[Hero], count: int, seeded: Seeded, fallen: Sequence[Hero] = ()
) -> list[Hero]:
    catalog, new = adventure.catalog, list[Hero]()
    by_class, taken = heroes.builds(catalog), {catalog.build(hero.kind).class_name for hero in party}
    for name in islice(cycle(sorted(seeded.shuffled(by_class), key=taken.__contains__)), count):
        kind, random = seeded.choice(by_class[name]).kind, Random(seeded.below(1 << 32))
        named = heroes.unused_name([*party, *fallen, *new], random)
        new.append(heroes.new_hero(catalog, kind, level, name=named, others=[*party, *new], random=random))
    return new
