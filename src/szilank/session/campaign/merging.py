"""Lays a change over something that may have changed in other ways since."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from szilank.characters.character import ActiveEffect, Stance
from szilank.rules.wounds import Health, Track

T = TypeVar("T")


def merged(before: T, after: T, onto: T) -> T:
    """`onto`, with what differs from `before` to `after`. Where both differ, `after` wins."""
    if before == after:
        return onto
    if onto == before or not (type(before) is type(after) is type(onto)):
        return after
    result: T = _merged_parts(before, after, onto)
    return result


def _merged_parts(before: Any, after: Any, onto: Any) -> Any:
    if isinstance(onto, Mapping):
        keys = {**onto, **after}
        values = {key: merged(before.get(key), after.get(key), onto.get(key)) for key in keys}
        return {key: value for key, value in values.items() if value is not None}
    kind: type = type(onto)
    if not is_dataclass(kind):
        return after
    parts = {
        field.name: _merged_field(
            onto, *(getattr(each, field.name) for each in (before, after, onto))
        )
        for field in fields(kind)
    }
    if isinstance(onto, Stance):
        parts["effects"] = merged_effects(before.effects, after.effects, onto.effects)
    return replace(onto, **parts)


def _merged_field(owner: object, before: Any, after: Any, onto: Any) -> Any:
    """Wounds add up: taking one fight's back leaves those of another."""
    if isinstance(owner, Health | Track) and type(onto) is int:
        return max(0, onto + after - before)
    return merged(before, after, onto)


def merged_effects(
    before: tuple[ActiveEffect, ...],
    after: tuple[ActiveEffect, ...],
    onto: tuple[ActiveEffect, ...],
) -> tuple[ActiveEffect, ...]:
    by_key = ({effect.key: effect for effect in each} for each in (before, after, onto))
    return tuple(merged(*by_key).values())
