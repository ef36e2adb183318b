"""A number that explains itself."""

from collections.abc import Iterable
from dataclasses import dataclass

from szilank.frozen import quick


@quick
@dataclass(frozen=True, slots=True)
class Modifier:
    """`source` is a word such as `strength`, or a key such as `feat.cleave`."""

    source: str
    amount: int


@quick
@dataclass(frozen=True, slots=True)
class Value:  # replay: its stand-in has methods of its own
    """A total, and the modifiers that add up to it."""

    total: int = 0
    modifiers: tuple[Modifier, ...] = ()

    @classmethod
    def of(cls, parts: Iterable[tuple[str, int]]) -> "Value":
        """The sum of these sources and amounts, with those of one source merged."""
        merged: dict[str, int] = {}
        for source, amount in parts:
            merged[source] = merged.get(source, 0) + amount
        return cls(sum(merged.values()), tuple(Modifier(s, n) for s, n in merged.items() if n))

    @property
    def parts(self) -> list[tuple[str, int]]:
        """The modifiers as pairs of a source and an amount."""
        return [(modifier.source, modifier.amount) for modifier in self.modifiers]

    def plus(self, source: str, amount: int) -> "Value":
        """This value with one more modifier."""
        if isinstance(amount, int) and not amount:  # a recorded number is not asked
            return self
        return Value(self.total + amount, (*self.modifiers, Modifier(source, amount)))

    def after(self, source: str, amount: int) -> "Value":
        """The same, but with the new modifier first."""
        first = Value().plus(source, amount)
        return Value(first.total + self.total, first.modifiers + self.modifiers)

    def made(self, source: str, total: int) -> "Value":
        """This value brought to `total`, with the change put down to `source`."""
        return self.plus(source, total - self.total)

    def at_least(self, floor: int) -> "Value":
        """This value, raised to `floor` if it is lower."""
        return self.made("minimum", max(floor, self.total))
