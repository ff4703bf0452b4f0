"""Joining two people's edits of one draft, so that nothing that either typed is lost."""

from dataclasses import dataclass
from typing import Any

from tutor.school.editing.content import KEY, Content, Path, is_keyed


@dataclass(frozen=True)
class Clash:
    """Both changed one field. The later edit is in the field, and this keeps the earlier until someone has chosen."""

    path: Path
    value: Any


def merge(base: Content, mine: Content, theirs: Content) -> tuple[Content, list[Clash]]:
    """`mine` and `theirs` were both made from `base`. What one removed and the other edited is kept."""
    clashes: list[Clash] = []
    return _merge(base, mine, theirs, (), clashes), clashes


def _merge(base: Any, mine: Any, theirs: Any, path: Path, clashes: list[Clash]) -> Any:
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    if isinstance(mine, dict) and isinstance(theirs, dict):
        old = base if isinstance(base, dict) else {}
        names = {**theirs, **mine}
        merged = {
            name: _merge(old.get(name), mine.get(name), theirs.get(name), (*path, name), clashes) for name in names
        }
        return {name: value for name, value in merged.items() if value is not None}
    if is_keyed(mine) and is_keyed(theirs):
        return _merge_lists(base if is_keyed(base) else [], mine, theirs, path, clashes)
    if not (mine and theirs):
        return mine or theirs
    clashes.append(Clash(path, theirs))
    return mine


def _merge_lists(
    base: list[Content], mine: list[Content], theirs: list[Content], path: Path, clashes: list[Clash]
) -> list[Content]:
    old, own, other = ({one[KEY]: one for one in items} for items in (base, mine, theirs))
    i_reordered = [key for key in own if key in old] != [key for key in old if key in own]
    order, rest = (list(own), list(other)) if i_reordered else (list(other), list(own))
    for place, key in enumerate(rest):
        if key not in order:
            order.insert(order.index(rest[place - 1]) + 1 if place else 0, key)
    merged = (_merge(old.get(key), own.get(key), other.get(key), (*path, key), clashes) for key in order)
    return [one for one in merged if one]
