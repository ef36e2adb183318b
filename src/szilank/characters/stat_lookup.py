"""What a base stat or a fact may ask about someone. `stats.py` gives the answers."""

from abc import ABC, abstractmethod
from typing import Self

from szilank.characters.character import Fighter, RoundHistory
from szilank.characters.context import StatContext
from szilank.characters.loadout import Loadout
from szilank.editions.vocabulary import Flag, Stat
from szilank.rules.value import Value


class StatLookup(Loadout, ABC):
    """A loadout, with the foe and with the stats that come earlier in the vocabulary."""

    foe: Self | None = None

    @property
    @abstractmethod
    def now(self) -> StatContext:
        """The whole context. `context` has only its settled part."""

    @property
    @abstractmethod
    def fighter(self) -> Fighter:
        """With their name, their wounds, and whom their effects are aimed at."""

    @property
    @abstractmethod
    def history(self) -> RoundHistory:
        """The round so far. `stance` has only what was declared before it."""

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
