"""`bloodied generate`: a random battle as a Tiled project."""

import re
from pathlib import Path

from game.cli.new import next_steps
from game.cli.output import say, say_json, warn
from game.cli.styled import progress_bar
from game.content.starter import CONTENT_FILE, MAP_FILE, PROJECT_FILE
from game.generator.battles import Draft, draft_battle
from game.generator.parties import pick_party
from game.generator.projects import write_project
from game.generator.requests import ANY_BOSS, DEFAULT_LEVEL, Request, new_seed
from game.generator.tuning import CHANCES, DEFAULT_CHANCE, Tuning
from game.generator.variants import creature_of
from game.model.errors import BadInput
from game.model.phrases import counted, tally
from game.rules import registry
from game.saves.new_files import check_new_files
from game.simulation.series import collector_paused


def generate(
    folder: Path,
    /,
    *,
    seed: int | None = None,
    theme: str | None = None,
    objective: str | None = None,
    level: int = DEFAULT_LEVEL,
    chance: str = str(DEFAULT_CHANCE),
    rules: str = registry.DEFAULT,
    json: bool = False,
) -> int:
    """Write a random battle as a Tiled project, with its enemy tuned to a chance of winning.

    Parameters
    ----------
    folder
        Where to put it. Nothing that is already there is overwritten.
    seed
        The same seed and options give the same battle on any machine. By default it is a new one.
    theme
        cavern, foundry, keep, marsh, river, ruins, snow or woods. By default the seed picks.
    objective
        defeat, leader, hold, survive or escape. By default the seed picks.
    level
        The level of the first side's party, from 1 to 6.
    chance
        The percent of battles that the normal computer should win for the first side, from 1 to 99.
    rules
        d20, glance or percentile.
    json
        Print the result as JSON.
    """
    target, seed = _parse_chance(chance), new_seed() if seed is None else seed
    request = Request(seed=seed, theme=theme or "", objective=objective or "", boss=ANY_BOSS, level=level, rules=rules)
    draft = draft_battle(request)
    check_new_files(folder, (MAP_FILE, PROJECT_FILE, CONTENT_FILE))
    party = pick_party(seed, draft.request.rules, level)
    tuning = Tuning(draft, party, target)
    _tune(tuning)
    write_project(folder, draft, tuning.enemies, party)
    if tuning.missed:
        warn(f"No enemy came near {target:.0%} on this ground. Try another seed, or another objective.")
    if json:
        say_json(_fields(folder, draft, tuning))
    else:
        say(f"{_summary(draft, tuning, target)}\n\nWrote it to {folder}.\n\n{next_steps(folder)}")
    return 0


def _parse_chance(written: str) -> float:
    found, least, most = re.fullmatch(r"\s*([0-9]{1,3}(?:\.[0-9]+)?)\s*%?\s*", written), CHANCES[0], CHANCES[-1]
    if not (found and least <= float(found[1]) <= most):
        raise BadInput(f'--chance takes a percent from {least} to {most}, such as {DEFAULT_CHANCE}, not "{written}".')
    return float(found[1]) / 100


def _tune(tuning: Tuning) -> None:
    with collector_paused(), progress_bar() as bar:
        row = bar.add_task("Tuning the enemy", total=1)
        while not tuning.done:
            tuning.step()
            bar.update(row, completed=tuning.progress)


def _fields(folder: Path, draft: Draft, tuning: Tuning) -> dict[str, object]:
    request, chance = draft.request, tuning.chance
    return {
        "map": str(folder.absolute() / MAP_FILE),
        "name": draft.ground.name,
        **{name: getattr(request, name) for name in ("seed", "theme", "objective", "family", "level", "rules")},
        "enemies": [enemy.kind for enemy in tuning.enemies],
        "chance": round(chance.value, 4),
        "chance_interval": [round(chance.low, 4), round(chance.high, 4)],
        "battles": chance.battles,
    }


def _summary(draft: Draft, tuning: Tuning, target: float) -> str:
    request, chance = draft.request, tuning.chance
    enemies = tally(creature_of(request.rules, enemy.kind).name for enemy in tuning.enemies)
    return (
        f"{draft.ground.name}\n{draft.briefing(tuning.enemies)}\n\n"
        f"  Made from       --seed {request.seed} --theme {request.theme} --objective {request.objective}"
        f" --level {request.level} --chance {100 * target:g} --rules {request.rules}\n"
        f"  Enemies         {enemies}\n"
        f"  Chance to win   {chance.value:.0%}, likely {chance.low:.0%} to {chance.high:.0%},"
        f" from {counted(chance.battles, 'battle')} by the normal computer"
    )
