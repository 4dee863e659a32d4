"""Writes a generated battle as an ordinary Tiled project, whose content file has its variants and built heroes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from game.content.starter import CONTENT_FILE, project_files
from game.generator.battles import Draft
from game.generator.enemies import Enemy
from game.generator.families import load_families
from game.generator.tiles.editing import editable_map
from game.generator.tiles.plan import Plan
from game.generator.tiles.project import CONTENT_FOLDER
from game.generator.variants import split_variant, variant_entry
from game.model.heroes import FigureName, Hero, Member
from game.saves.new_files import write_new_files

_HEADER = """\
# This battle's own creatures and events. The map's `content` property points to this file.
# `bloodied list` shows everything that you can build on, and `bloodied simulate` measures a change.
"""


def write_project(folder: Path, draft: Draft, enemies: Sequence[Enemy], party: Sequence[Member]) -> None:
    """Writes the project, or nothing at all if one of its files exists. Raises BadInput."""
    rules, members = draft.request.rules, list(dict.fromkeys([*party, *(enemy.member for enemy in enemies)]))
    catalog, plan = draft.catalog(members), draft.plan(enemies, party)
    creatures, entries, keys = dict(catalog.creatures), [_HEADER], dict[str, str]()
    if own := str(plan.properties.get("content", "")):
        entries.append((CONTENT_FOLDER / own).read_text(encoding="utf-8"))
    for member in members:
        if isinstance(member, Hero):
            build, built = catalog.build(member.kind), creatures.pop(catalog.creature(member).kind)
            key = keys[built.kind] = f"{build.kind}_{len(keys) + 1}"
            creatures[key] = structs.replace(built, kind=key, figure=FigureName.parse(built.figure).base)
            entries.append(_entry("hero", key, build.entry(member)))
        elif split_variant(member)[1]:
            entries.append(_entry(load_families(rules).table, member, variant_entry(rules, member)))
    catalogs = [replace(catalog, creatures=creatures)]
    battle = editable_map(_for_project(plan, keys), catalogs)
    content = "\n".join(entries).encode()
    write_new_files(folder, project_files(battle, content, catalogs))


def _for_project(plan: Plan, keys: Mapping[str, str]) -> Plan:
    """Returns a plan that uses the project's content file, in which built heroes have these keys."""
    sides = {
        name: structs.replace(
            side, units=[structs.replace(one, kind=keys.get(one.kind, one.kind)) for one in side.units]
        )
        for name, side in plan.sides.items()
    }
    return structs.replace(plan, sides=sides, properties=plan.properties | {"content": CONTENT_FILE})


def _entry(table: str, key: str, values: Mapping[str, object]) -> str:
    """Returns an entry of a content file. JSON writes texts, numbers and lists as TOML does."""
    lines = (f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in values.items())
    return f"[{table}.{key}]\n{''.join(lines)}"
