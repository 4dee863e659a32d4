"""The whole state of a run of an adventure. It is frozen, and `play` gives the next one for each choice."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.campaign.sheets import MOST_HEROES, Danger
from game.generator.battles import Request
from game.model.fields import Chance, Count, Frozen
from game.model.heroes import Hero

Difficulty = Literal["mild", "standard", "harsh"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
DEFAULT_DIFFICULTY: Difficulty = "standard"

Phase = Literal["party", "roads", "battle", "aftermath", "reward", "recruit", "level", "camp", "won", "lost"]
"""What the player must do next. After a road, those from "aftermath" to "camp" come in that order, where they apply."""


class Member(Frozen, kw_only=True):
    """A hero in the party, with what it has lost since the last camp."""

    hero: Hero
    damage: Count = 0
    surges_used: Count = 0
    spent: tuple[str, ...] = ()
    """A key for each use of a daily power."""
    player: Annotated[str, Meta(max_length=60)] = ""
    """The friend who plays it, if the party is shared."""
    damage_dealt: Count = 0
    enemies_downed: Count = 0
    """These two count the whole run."""


class Reward(Frozen, kw_only=True):
    items: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()
    surges: Count = 0
    """Each hero gets so many back."""
    recruit: bool = False
    camp: bool = False


class Road(Frozen, kw_only=True):
    """A road as it is offered. With neither a `map` nor a `request`, it has no battle."""

    number: Count
    """Its index in its stage."""
    name: str = ""
    """The author's name for it. Without one, it goes by the name of its battle."""
    text: str = ""
    map: str = ""
    request: Request | None = None
    layout: str = ""
    """Of its generated ground."""
    danger: Danger | None = None
    reward: Reward = Reward()

    @property
    def has_battle(self) -> bool:
        return bool(self.map or self.request)


class Cost(Frozen, kw_only=True):
    """What a battle, and the rest after it, took from the party."""

    surges: Count = 0
    dailies: tuple[str, ...] = ()
    """The name of a power for each use."""
    potions: tuple[str, ...] = ()


class Chapter(Frozen, kw_only=True):
    """One road of the run's story."""

    stage: Count
    road: Count = 0
    title: str
    text: str = ""
    """The author's text for after it."""
    won: bool = True
    battle: Count = 0
    """The number of its battle, from 1. With 0 it had none."""
    layout: str = ""
    danger: Danger | None = None
    chance: Chance | None = None
    """The chance that was shown for it."""
    ending: str = ""
    """The `reason` of the battle's outcome."""
    rounds: Count = 0
    enemies: tuple[str, ...] = ()
    """The name of each one's kind."""
    level: Count = 1
    """The level at which the party took it."""
    cost: Cost = Cost()
    fallen: tuple[Member, ...] = ()
    best_hero: str = ""
    """The name of the one who dealt the most damage."""
    reward: Reward = Reward()
    taken: str = ""
    """The item that was chosen from the reward."""
    joined: tuple[str, ...] = ()
    """The names of recruits."""
    gained_level: bool = False
    camped: bool = False


class Run(Frozen, kw_only=True):
    seed: int
    difficulty: Difficulty = DEFAULT_DIFFICULTY
    monsters: str = "normal"
    """Who plays the other sides: "person", or a level of computer."""
    level: Annotated[int, Meta(ge=1, le=30)] = 1
    party: Annotated[tuple[Member, ...], Meta(max_length=MOST_HEROES)] = ()
    pack: tuple[str, ...] = ()
    """The items that nobody has equipped."""
    stage: Count = 0
    visits: Count = 0
    """How many stages it has passed. A stage that it comes back to has new battles."""
    lost_roads: tuple[Count, ...] = ()
    """The road of each battle that it has lost at this stage."""
    road: Road | None = None
    """The road whose battle is under way."""
    chance: Chance | None = None
    story: tuple[Chapter, ...] = ()
    unread: bool = False
    """The last chapter is yet to be shown."""
    choices: tuple[str, ...] = ()
    """The items of which it may take one."""
    recruits: tuple[Hero, ...] = ()
    camping: bool = False
    outcome: Literal["won", "lost"] | None = None

    @property
    def heroes(self) -> tuple[Hero, ...]:
        return tuple([member.hero for member in self.party])

    @property
    def fallen(self) -> list[Member]:
        return [member for chapter in self.story for member in chapter.fallen]

    @property
    def next_battle(self) -> int:
        """The number of the battle that is under way, or else of the next."""
        return 1 + sum(chapter.battle > 0 for chapter in self.story)
