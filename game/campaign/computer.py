"""The computer's choices between battles, for simulated runs."""

from game.campaign import members, play
from game.campaign.adventure import Adventure
from game.campaign.roads import offered_roads, ready_party
from game.campaign.run import Road, Run
from game.campaign.sheets import Danger
from game.content import heroes
from game.generator.seeded import Seeded

_NEEDED_SHARES: dict[Danger, float] = {"low": 0.0, "medium": 0.65, "high": 0.9, "deadly": 0.95}
"""The share of its hit points and surges that a party wants to have, to take a road."""
_WASTED_SHARE = 0.5
"""It spends a surge between battles if no more of it than this is wasted."""


def choose(adventure: Adventure, run: Run) -> Run:
    """Returns the run after the computer's next choice, in any phase but a battle or the end."""
    seeded = Seeded(run.seed, run.visits, sum(len(hero.picks) for hero in run.heroes))
    match play.phase(adventure, run):
        case "party":
            return play.begin(adventure, run, ready_party(adventure, run.seed))
        case "aftermath":
            return play.read_aftermath(adventure, run)
        case "reward":
            best = max(run.choices, key=lambda item: _best_gain(adventure, run, item)[0])
            return play.take_reward(adventure, run, best)
        case "recruit":
            return play.take_recruit(adventure, run, 0)
        case "level":
            member = play.next_to_pick(adventure, run) or 0
            hero = run.heroes[member]
            offer = heroes.open_offers(adventure.catalog, hero)[0]
            return play.pick(
                adventure, run, member, seeded.choice([key for key in offer.choices if key not in hero.picks])
            )
        case "camp":
            return play.leave_camp(adventure, run)
    run = _healed(adventure, _equipped(adventure, run))
    return play.take_road(adventure, run, _road(adventure, run, seeded))


def _best_gain(adventure: Adventure, run: Run, item: str) -> tuple[int, int]:
    """Returns the most tiers that a member would gain by an item, and that member."""
    catalog, gains = adventure.catalog, [(0, 0)]
    new = catalog.item(item)
    for at, hero in enumerate(run.heroes):
        old = heroes.in_the_way(catalog, hero, new.slot)
        if heroes.suits(catalog, hero, item):
            gains.append((new.tier - (old.tier if old else 0), at))
    return max(gains, key=lambda each: (each[0], -len(run.heroes[each[1]].items)))


def _equipped(adventure: Adventure, run: Run) -> Run:
    while run.pack:
        (gain, member), item = max((_best_gain(adventure, run, item), item) for item in run.pack)
        if gain <= 0:
            break
        run = play.equip(adventure, run, member, item)
    return run


def _healed(adventure: Adventure, run: Run) -> Run:
    for at, member in enumerate(run.party):
        now = members.condition(adventure.catalog, member)
        if now.surges and member.damage and member.damage >= (1 - _WASTED_SHARE) * now.creature.surge_value:
            run = play.spend_surge(adventure, run, at)
    return run


def _road(adventure: Adventure, run: Run, seeded: Seeded) -> Road:
    """Returns a road with a recruit, or else the most dangerous that the party is fresh enough for."""
    conditions = [members.condition(adventure.catalog, member) for member in run.party]
    share = sum(each.total_hp for each in conditions) / sum(each.rested_total_hp for each in conditions)

    def appeal(road: Road) -> tuple[bool, float]:
        needed = _NEEDED_SHARES[road.danger or "medium"]
        return road.reward.recruit, needed if needed <= share else -needed

    return max(seeded.shuffled(offered_roads(adventure, run)), key=appeal)
