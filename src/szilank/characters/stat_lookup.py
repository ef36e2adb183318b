"""What a base stat or a fact may ask about someone. `stats.py` gives the answers."""

from abc import ABC, abstractmethod
from typing import Self

from szilank.characters.loadout import Loadout
from szilank.editions.vocabulary import Flag, Stat
from szilank.rules.value import Value


class StatLookup(Loadout, ABC):
    """A loadout, with the foe and with the stats that come earlier in the vocabulary."""

    foe: Self | None = None

    @abstractmethod
    def value(self, stat: Stat) -> Value: ...

    @abstractmethod
    def has(self, flag: Flag) -> bool: ...

    @abstractmethod
    def fact(self, name: str) -> object: ...

    def total(self, stat: Stat) -> int:
        return self.value(stat).total

    @property
    def full_reach(self) -> float:
        """In blades, with what a mount adds."""
        return self.reach + self.total("extra_blade")
