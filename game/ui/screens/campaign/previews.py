"""Works out between frames what each road holds: its picture, then its enemies, then its outlook."""

from collections import Counter
from concurrent.futures import wait
from contextlib import suppress
from functools import lru_cache

import pygame

from game.campaign.adventure import Adventure
from game.campaign.battles import RoadBattle, draft_of, party_on_map, party_side, road_art, road_battle
from game.campaign.outlook import Outlook
from game.campaign.roads import offered_roads
from game.campaign.run import Road, Run
from game.content.tiled import TiledMap
from game.ecs.queries.goals import escorted
from game.model.creatures import Creature
from game.model.errors import BadInput
from game.model.phrases import counted, listed
from game.model.scenario import Scenario
from game.tasks import Task, checkpoint
from game.ui.mapview.overview import scenario_picture
from game.ui.mapview.sprites import start_decoding

_WAIT_SECONDS = 0.002
Size = tuple[int, int]


class RoadPreview:
    """What is known of a road so far. It tells only what a player would see as its battle starts."""

    def __init__(self, road: Road) -> None:
        self.road = road
        self.problem = ""
        """Why its map cannot be played."""
        self.battle: RoadBattle | None = None
        self.outlook: Outlook | None = None
        self.picture_size: tuple[Size, float] | None = None
        """The pixels and the scale that its card wants its picture in, so that the task can have it ready."""
        self._ground: tuple[Scenario, TiledMap] | None = None

    @property
    def scenario(self) -> Scenario | None:
        """Until there is a `battle`, only its ground and its goal are the real ones."""
        return self.battle.scenario if self.battle else self._ground[0] if self._ground else None

    @property
    def name(self) -> str:
        return self.road.name or (self.scenario.name if self.scenario else "")

    def find_ground(self, adventure: Adventure, run: Run) -> None:
        if self._ground:
            return
        if request := self.road.request:
            draft = draft_of(adventure, request)
            scenario = draft.scenario(draft.forces[0].enemies, run.heroes)
        else:
            scenario = party_on_map(adventure, self.road.map, run.heroes).playable()
        art = road_art(adventure, self.road)
        _decode_tiles(art)
        if self.picture_size:
            _picture(scenario, art, *self.picture_size, False)
        self._ground = scenario, art

    def picture(self, size: Size, scale: float) -> pygame.Surface | None:
        if not (self._ground and self.scenario):
            return None
        return _picture(self.scenario, self._ground[1], size, scale, self.battle is not None)

    @property
    def enemies(self) -> list[tuple[Creature, int]]:
        """Each kind that starts in view with its number, the toughest first."""
        if not (battle := self.battle):
            return []
        kinds = Counter(setup.kind for setup in battle.scenario.units if setup.side != battle.side)
        found = [(battle.scenario.creatures[kind], count) for kind, count in kinds.items()]
        return sorted(found, key=lambda each: -each[0].hp)

    @property
    def unseen(self) -> str:
        """What a player can tell of enemies who are not in view. A generated battle's briefing says as much."""
        scenario = self.battle.scenario if self.battle else None
        if scenario and any(thing.dark for thing in scenario.things):
            return "whatever is in the dark"
        late = scenario and self.road.request and any(setup.arrives for setup in scenario.reserve_units)
        return "more on the way" if late else ""

    @property
    def objective(self) -> str:
        if not (scenario := self.scenario):
            return ""
        side, dark = party_side(scenario.sides), {at for each in scenario.things if each.dark for at in each.squares}
        limit = counted(scenario.round_limit, "round")
        if scenario.winner_at_limit == side:
            return f"Hold out for {limit}"
        within = f", within {limit}" * bool(scenario.winner_at_limit)
        if any(each.side == side and not dark.issuperset(each.squares) for each in scenario.exits):
            return f"Get {listed(escorted(scenario, side)) or 'everyone'} to the exit{within}"
        for zone in scenario.objectives:
            if zone.side in (None, side) and not dark.issuperset(zone.squares):
                return f"Hold the zone for {counted(zone.rounds, 'round')}{within}"
        leaders = [setup.name for setup in scenario.units if setup.leader and setup.side != side]
        if leaders and not self.battle:
            leaders = ["their leader"]
        return (
            f"Defeat {listed(leaders)}" if leaders else "Find and defeat the enemy" if dark else "Defeat every enemy"
        ) + within


def _decode_tiles(art: TiledMap) -> None:
    """Waits for a map's pictures to be decoded, pausing the task meanwhile."""
    for decoding in [start_decoding(each) for each in {tile.cutout.picture for tile in art.tiles.values()} if each]:
        while wait([decoding], _WAIT_SECONDS).not_done:
            checkpoint()


@lru_cache(maxsize=12)
def _picture(scenario: Scenario, art: TiledMap, size: Size, scale: float, with_units: bool) -> pygame.Surface:
    return scenario_picture(scenario, art, size, scale, scenario.units if with_units else ())


class RoadPreviews:
    """The previews of the roads on offer. Close it when done."""

    def __init__(self, adventure: Adventure, run: Run) -> None:
        self._adventure, self._run = adventure, run
        self.roads = [RoadPreview(road) for road in offered_roads(adventure, run)]
        self._task = Task(self._work)
        self._changed = False

    def follow(self, run: Run) -> None:
        """Measures again if the party's wounds or equipment have changed."""
        if run.party != self._run.party:
            self._task.cancel()
            self._run, self._task = run, Task(self._work)
            for preview in self.roads:
                preview.outlook = None

    @property
    def done(self) -> bool:
        return self._task.done

    def run(self, until: float) -> bool:
        """Works until a `time.perf_counter`. Returns whether there is more to show."""
        self._task.run(until)
        changed, self._changed = self._changed, False
        return changed

    def close(self) -> None:
        self._task.cancel()

    def _work(self) -> None:
        for step in (self._find_ground, self._find_enemies):
            for preview in self.roads:
                try:
                    if preview.road.has_battle and not preview.problem:
                        step(preview)
                except BadInput as error:
                    preview.problem = str(error)
                self._changed = True
                checkpoint()
        while outlooks := [each.outlook for each in self.roads if each.outlook and not each.outlook.done]:
            min(outlooks, key=lambda outlook: outlook.chance.battles).play()
            self._changed = True

    def _find_ground(self, preview: RoadPreview) -> None:
        preview.find_ground(self._adventure, self._run)

    def _find_enemies(self, preview: RoadPreview) -> None:
        preview.battle = road_battle(self._adventure, self._run, preview.road)
        preview.outlook = Outlook(self._adventure, self._run, preview.road, preview.battle)
        self._changed = True
        while not preview.outlook.shown:  # so that one card is whole while the next is worked out
            preview.outlook.play()


def size_next_roads(adventure: Adventure, run: Run) -> None:
    """Sizes the generated roads that come next, which is slow and cached, so that their cards are quick."""
    if run.outcome or run.recruits:  # the party is about to change
        return
    for road in offered_roads(adventure, run):
        with suppress(BadInput):  # its card will say
            if road.request:
                road_battle(adventure, run, road)
