"""What a campaign holds: its settings, its characters, its encounters and its changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from annotated_types import Interval

from szilank.editions.effects import Positive
from szilank.editions.vocabulary import MOST_LEVEL
from szilank.fight.commands import Metres
from szilank.fight.state import MAX_COMBATANTS, Combatant

Role = Literal["party", "opponent"]
Round = Annotated[int, Interval(ge=0, le=999)]
Level = Annotated[float, Interval(ge=1, le=MOST_LEVEL)]


@dataclass(frozen=True, slots=True)
class HouseRule:
    """A house-rule file, as it was given."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class CampaignMeta:
    """`options` are settings as `--set` takes them. Each fight stores the rules that these make."""

    name: str
    edition: str
    options: Mapping[str, str] = field(default_factory=dict)
    house_rules: tuple[HouseRule, ...] = ()

    @property
    def id(self) -> str:
        return "campaign"


@dataclass(frozen=True, slots=True)
class Member:
    """A character between fights: `combatant` has their id, sheet, orders and lasting condition."""

    role: Role
    combatant: Combatant

    @property
    def id(self) -> str:
        return self.combatant.id

    @property
    def name(self) -> str:
        return self.combatant.name


@dataclass(frozen=True, slots=True)
class OpponentGroup:
    """Copies of one of the campaign's opponents. An `ally` fights on the party's side."""

    member: str
    count: Annotated[int, Interval(ge=1, le=MAX_COMBATANTS)] = 1
    hidden: bool = False
    ally: bool = False
    arrives: Round = 0
    level: Level | None = None  # in place of their own


@dataclass(frozen=True, slots=True)
class PreparedEncounter:
    """The party comes as it then is, but for the members who are `absent`."""

    id: str
    title: str
    distance: Metres = 0
    groups: tuple[OpponentGroup, ...] = ()
    absent: tuple[str, ...] = ()
    crowd: Positive | None = None  # in place of the rules' own
    situations: Mapping[str, Positive] = field(default_factory=dict)  # the party's
    enemy_situations: Mapping[str, Positive] = field(default_factory=dict)
    survive: Round = 0
    defeat: str | None = None  # a member's id, as `protect` is
    protect: str | None = None
    at_best: bool = False  # how the enemies fight

    @property
    def name(self) -> str:
        return self.title


CampaignPart = CampaignMeta | Member | PreparedEncounter
KINDS: dict[str, type[CampaignPart]] = {
    "campaign": CampaignMeta,
    "character": Member,
    "encounter": PreparedEncounter,
}


@dataclass(frozen=True, slots=True)
class Change:
    """One thing done on a campaign's page, to what is called `name`.

    A part that is only in `before` was deleted, and one that is only in `after` was added. The
    rest are fights: the current one before and after, and those that it moved to or from the bin.
    """

    act: Literal["add", "edit", "delete", "restore", "rest", "settings"]
    name: str
    before: tuple[CampaignPart, ...] = ()
    after: tuple[CampaignPart, ...] = ()
    left: int | None = None
    entered: int | None = None
    binned: int | None = None
    restored: int | None = None

    def reversed(self) -> "Change":
        return replace(
            self,
            before=self.after,
            after=self.before,
            left=self.entered,
            entered=self.left,
            binned=self.restored,
            restored=self.binned,
        )
