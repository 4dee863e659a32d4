"""The base of all plain data."""

from typing import dataclass_transform

import msgspec


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Frozen(msgspec.Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """Immutable, hashable and ready to be saved. Change a copy with `msgspec.structs.replace`.

    Being immutable, it can form no cycle, so the garbage collector need not track it.
    """
