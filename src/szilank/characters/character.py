"""Who someone is, what they hold, and what acts on them at the moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from szilank.annotations import FileKey, HoldsNames, Lasting, OnSheet
from szilank.editions.catalogue import Weapon
from szilank.editions.vocabulary import Attribute, DamageType, Grip, Stat
from szilank.errors import Message
from szilank.frozen import replace
from szilank.rules.armour import Armour
from szilank.rules.wounds import Health

INLINE = "inline"  # the id of a weapon that a stat block describes itself
HUMAN_SIZE = 4
_JSON_NAMES = {"effects": "marks", "history": "tempo"}
FirstBlow = Literal["none", "missed", "hit", "wounded"]


def kind_of(weapon: str) -> str:
    """The catalogue's id of a carried weapon. The second dagger is `dagger#2`."""
    return weapon.partition("#")[0]


def held_as(weapon: str, kind: str) -> str:
    """The same carried weapon, in the way of holding it that `kind` names."""
    return kind + weapon.removeprefix(kind_of(weapon))


@dataclass(frozen=True, slots=True)
class Kit:
    """What is in hand and worn."""

    weapon: str
    off_hand: str | None = None
    shield: str | None = None
    ranged: str | None = None
    grip: Grip = "single"
    armoured: bool = True

    def with_only(self, weapon: str) -> "Kit":
        """The same armour, with nothing in hand but `weapon`."""
        return Kit(weapon, armoured=self.armoured)


@dataclass(frozen=True, slots=True)
class Item:
    """One carried weapon, where it differs from its row in the catalogue."""

    quality: int = 0
    magic: int = 0
    poison: int = 0
    trained: bool = False  # taught its use, or its maker
    label: str | None = None


@dataclass(frozen=True, slots=True)
class Resistance:
    """The attribute check that avoids the whole effect of a spell or a poison."""

    attribute: Attribute
    target: int
    poison: bool = False
    magic: bool = False  # the caster rolls against their magic resistance instead


@dataclass(frozen=True, slots=True, kw_only=True)
class Spell:
    """A spell or a power, described by what it does."""

    name: str
    damage: int | None = None  # added to the damage die
    damage_type: DamageType = "energy"
    aimed: bool = False
    aim: int = 0  # what its form adds to CÉ
    heal: int = 0
    impose: str | None = None
    rank: int = 1
    rounds: int | None = None
    resist: Resistance | None = None
    targets: int = 1
    range: float | None = None
    uses: int | None = None

    @property
    def is_hostile(self) -> bool:
        return self.damage is not None or not self.heal


@dataclass(frozen=True, slots=True)
class Formation:
    """What the members' training together is worth, as levels of a fighting style."""

    attack_level: int
    defence_level: int
    member_hp: int


@dataclass(frozen=True, slots=True)
class Casting:
    """A caster's second KÉ and number of acts, under `initiative.dual`."""

    initiative: int
    acts: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Character:
    """What is on someone's sheet. `given` holds the values of a stat block."""

    name: Annotated[str, HoldsNames()]
    level: Annotated[int | None, FileKey(Message("Level"), "abilities", 1, 99)] = None
    npc: bool = False
    size: Annotated[int, FileKey(Message("Size (1 to 7)"), least=1, most=7)] = HUMAN_SIZE
    attributes: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    hm: Mapping[str, int] = field(default_factory=dict)
    feats: Mapping[str, int] = field(default_factory=dict)
    weapon_feats: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    given: Mapping[str, int] = field(default_factory=dict)
    kit: Kit
    items: Mapping[str, Item] = field(default_factory=dict)
    inline: Weapon | None = None
    ammunition: Annotated[int | None, FileKey(Message("Ammunition"), "arms")] = None
    armour: Armour | None = None
    load: Annotated[int | None, FileKey(Message("MGT of equipment"))] = None
    casting: Casting | None = None
    from_app: Annotated[bool, FileKey(Message("Show the sheet as the official app does"))] = False
    other: Mapping[str, int] = field(default_factory=dict)  # skills and feats without effect
    notes: Annotated[str, FileKey(Message("Notes"))] = ""
    spells: tuple[Spell, ...] = ()
    mounted: Annotated[bool, FileKey(Message("Fights from the saddle"), "arms")] = False
    formation: Formation | None = None

    def nameless(self) -> "Character":
        """What the copies of one sheet have in common."""
        return replace(self, name="")

    def spell(self, name: str) -> Spell:
        return next(spell for spell in self.spells if spell.name == name)

    def __hash__(self) -> int:
        return hash((self.name, self.kit, *self.given.values(), *self.feats.values()))


@dataclass(frozen=True, slots=True)
class ActiveEffect:
    """A tactic, situation, status or game master's modifier that someone is under.

    It ends after `rounds` round ends or, with `turn_of`, after that many of their turns.
    """

    key: str  # such as `situation.prone`, or `gm.Blessing`
    rank: int = 1  # a modifier's amount
    other: Annotated[str | None, HoldsNames()] = None  # whom it is aimed at or shared with
    rounds: int | None = None
    turn_of: Annotated[str | None, HoldsNames()] = None
    one_attack: bool = False  # ends with the holder's next attack
    stat: Stat | None = None  # what a modifier changes
    given: bool = False  # by the file, so a fight that plays itself leaves it be

    @property
    def family(self) -> str:
        return self.key.partition(".")[0]

    @property
    def id(self) -> str:
        return self.key.partition(".")[2]


@dataclass(frozen=True, slots=True)
class RoundHistory:
    """What has happened to someone so far this round. A charge and a wait hang on it."""

    first_blow: FirstBlow = "none"
    faced: bool = False  # has been attacked
    hurt: bool = False
    answered: bool = False  # the foe that their tactic is aimed at has struck at them
    led: bool = True  # won initiative
    rerolled: bool = False
    round: int = 1  # the one that is going on, or is being prepared


@dataclass(frozen=True, slots=True)
class Stance:
    """What someone holds and is under just now."""

    # The JSON API has published these two under other names.
    __pydantic_config__ = {"alias_generator": lambda name: _JSON_NAMES.get(name, name)}

    kit: Kit
    effects: tuple[ActiveEffect, ...] = ()
    history: RoundHistory = RoundHistory()
    shield_damage: int = 0
    drawing: str | None = None
    members: int = 0  # of a formation, who still stand

    @property
    def tactics(self) -> dict[str, int]:
        return {effect.id: effect.rank for effect in self.effects if effect.family == "tactic"}

    def effect(self, key: str) -> ActiveEffect | None:
        return next((effect for effect in self.effects if effect.key == key), None)

    def with_effect(self, effect: ActiveEffect) -> "Stance":
        return replace(self, effects=(*self.without(effect.key).effects, effect))

    def without(self, *keys: str) -> "Stance":
        return replace(
            self, effects=tuple(effect for effect in self.effects if effect.key not in keys)
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Fighter:
    """A character in a state of play."""

    character: Annotated[Character, OnSheet()]
    stance: Stance
    health: Annotated[Health, Lasting()] = Health()

    @property
    def name(self) -> str:
        """What they are called in this fight."""
        return self.character.name  # replay: a combatant's record has the name
