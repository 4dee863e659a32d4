"""Tells the story of a run in prose, from its chapters."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from game.campaign.adventure import RULES, Adventure
from game.campaign.run import Chapter, Run
from game.generator.families import load_families
from game.model.heroes import Hero
from game.model.phrases import indefinite, listed, percent

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_PLURALS = (
    ("(s|x|z|ch|sh)$", r"\1es"),
    ("([^aeiou])y$", r"\1ies"),
    ("lf$", "lves"),
    ("ife$", "ives"),
    ("(folk|dead|kin)$", r"\1"),
)
_MEETINGS = (
    "The way was barred by {enemies}.",
    "Here the party met {enemies}.",
    "Against them stood {enemies}.",
    "They ran into {enemies}.",
)
_WINS = {
    "last_standing": "After {rounds} the field was theirs",
    "leader": "After {rounds} the leader fell, and that ended it",
    "resigned": "After {rounds} the enemy gave up",
    "retreated": "After {rounds} the enemy fled",
    "zone": "After {rounds} they held the ground that they had come for",
    "survived": "They held out for {rounds}, and that was long enough",
    "escaped": "After {rounds} they had broken through",
    "escort_died": "After {rounds} they cut off the escape",
}
_LOSSES = {
    "last_standing": "After {rounds} no hero was left standing",
    "leader": "After {rounds} their leader fell, and the battle was lost",
    "resigned": "After {rounds} they gave up the fight",
    "retreated": "After {rounds} they had had enough, and fell back",
    "zone": "After {rounds} the enemy held the ground",
    "survived": "After {rounds} their time ran out",
    "round_limit": "After {rounds} their time ran out",
    "escaped": "After {rounds} the enemy got away",
    "escort_died": "After {rounds} they lost the one whom they had to get out",
}
_BEST = ("{} did the most damage.", "{} hit hardest.", "The heaviest blows came from {}.")
_LONG_ODDS, _SHORT_ODDS = 0.6, 0.85
"""A win at less than the first, or a loss at more than the second, is worth a sentence."""


class Paragraph(NamedTuple):
    text: str
    by_author: bool


class Passage(NamedTuple):
    """One part of the story: its opening, a chapter, or its end."""

    title: str
    paragraphs: tuple[Paragraph, ...]
    chapter: Chapter | None = None


def story(adventure: Adventure, run: Run) -> list[Passage]:
    opening = f"{listed(hero_title(adventure, hero) for hero in _first_party(run))} set out."
    passages = [Passage("Setting out", _authors(adventure.text) + _told(opening))]
    for chapter in run.story:
        stage, before = adventure.stages[chapter.stage], passages[-1].chapter
        road = next((each.text for each in stage.roads if each.name == chapter.title), "")
        paragraphs = (
            *_authors("" if before and before.stage == chapter.stage else stage.text, road),
            *_told(battle_text(adventure, chapter), " ".join(_losses(adventure, chapter))),
            *_authors(chapter.text),
            *_told(_gains(adventure, chapter)),
        )
        passages.append(Passage(chapter_title(chapter), paragraphs or _told("The party went this way."), chapter))
    if run.outcome:
        ending = adventure.ending if run.outcome == "won" else ""
        passages.append(Passage("The end", _authors(ending) + _told(_ending(run))))
    return passages


def chapter_title(chapter: Chapter) -> str:
    return chapter.title or "On the road"


def hero_title(adventure: Adventure, hero: Hero) -> str:
    """Returns a name with its build, such as "Brannoc the fighter"."""
    return f"{hero.name} the {adventure.catalog.build(hero.kind).name.lower()}"


def battle_text(adventure: Adventure, chapter: Chapter) -> str:
    """Returns whom the party fought, and how it ended."""
    if not chapter.battle:
        return ""
    other = "After {rounds} the battle was " + ("won" if chapter.won else "lost")
    ending = (_WINS if chapter.won else _LOSSES).get(chapter.ending, other)
    bosses = tuple(adventure.catalog.creature(kind).name for kind in load_families(RULES).bosses)
    enemies = _tally(chapter.enemies, {name for name in chapter.enemies if name.endswith(bosses)})
    sentences = [
        _MEETINGS[chapter.battle % len(_MEETINGS)].format(enemies=enemies) * bool(enemies),
        ending.format(rounds=_some(max(1, chapter.rounds), "round")) + ".",
        _odds(chapter),
        _BEST[chapter.battle % len(_BEST)].format(chapter.best_hero) * bool(chapter.best_hero),
    ]
    return " ".join(filter(None, sentences))


def _odds(chapter: Chapter) -> str:
    if chapter.chance is not None and chapter.won and chapter.chance < _LONG_ODDS:
        return f"Their chance had been only {percent(chapter.chance)}."
    if chapter.chance is not None and not chapter.won and chapter.chance > _SHORT_ODDS:
        return f"It should have gone the other way: their chance had been {percent(chapter.chance)}."
    return ""


def _losses(adventure: Adventure, chapter: Chapter) -> Iterator[str]:
    cost = chapter.cost
    spent = [
        *[_some(cost.surges, "surge")] * bool(cost.surges),
        *[_some(len(cost.dailies), "daily power")] * bool(cost.dailies),
        *[_some(len(cost.potions), "potion")] * bool(cost.potions),
    ]
    if spent:
        yield f"It cost them {listed(spent)}."
    elif chapter.battle and chapter.won and not chapter.fallen:
        yield "It cost them nothing."
    if chapter.fallen:
        fate = "died there" if chapter.won else "did not come back"
        yield f"{listed(hero_title(adventure, member.hero) for member in chapter.fallen)} {fate}."


def _gains(adventure: Adventure, chapter: Chapter) -> str:
    reward = chapter.reward
    items = [adventure.catalog.item(key).name for key in (*filter(None, [chapter.taken]), *reward.items)]
    happened = [
        *[f"came away with {_tally(items, items)}"] * bool(items),
        *[f"got back {_some(reward.surges, 'surge')} each"] * bool(reward.surges),
        *[f"reached level {adventure.stages[chapter.stage].level}"] * chapter.gained_level,
    ]
    sentences = [
        f"They {listed(happened)}." * bool(happened),
        f"{listed(chapter.joined)} joined them." * bool(chapter.joined),
        "That night they made camp." * chapter.camped,
    ]
    return " ".join(filter(None, sentences))


def _ending(run: Run) -> str:
    battles = [chapter for chapter in run.story if chapter.battle]
    won, living = sum(chapter.won for chapter in battles), listed(hero.name for hero in run.heroes)
    if run.outcome == "won":
        fate = f"{living} saw it through."
    else:
        place = run.story[-1].title if run.story else ""
        fate = f"The journey ended {f'at {place}' if place else 'here'}. "
        fate += f"{living} turned for home." if living else "Nobody came home."
    record = f"They had fought {_some(len(battles), 'battle')}, and won {_share(won, len(battles))}." * bool(battles)
    dead = listed(member.hero.name for member in run.fallen)
    return " ".join(filter(None, (fate, record, f"They did not forget {dead}." * bool(dead and living))))


def _share(part: int, whole: int) -> str:
    return "none" if not part else _number(part) if part < whole else {1: "it", 2: "both"}.get(whole, "them all")


def _first_party(run: Run) -> list[Hero]:
    joined = {name for chapter in run.story for name in chapter.joined}
    return [member.hero for member in (*run.party, *run.fallen) if member.hero.name not in joined]


def _authors(*texts: str) -> tuple[Paragraph, ...]:
    return tuple(Paragraph(each, by_author=True) for text in texts for each in text.split("\n\n") if each)


def _told(*texts: str) -> tuple[Paragraph, ...]:
    return tuple(Paragraph(text, by_author=False) for text in texts if text)


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _some(count: int, thing: str) -> str:
    return f"{_number(count)} {thing if count == 1 else _plural(thing)}"


def _plural(name: str) -> str:
    head, of, tail = name.partition(" of ")
    pattern, ending = next((rule for rule in _PLURALS if re.search(rule[0], head)), ("$", "s"))
    return re.sub(pattern, ending, head) + of + tail


def _tally(names: Iterable[str], definite: Container[str]) -> str:
    """Returns each name once, such as "an Ogre and two Goblins". A lone one that is `definite` gets "the"."""

    def one(name: str) -> str:
        return name if name.lower().startswith("the ") else f"the {name}" if name in definite else indefinite(name)

    return listed(one(name) if count == 1 else _some(count, name) for name, count in Counter(names).items())
