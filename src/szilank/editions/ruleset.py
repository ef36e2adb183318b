"""A ruleset: an edition's figures, its choice among named mechanics, and its catalogue."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import MinLen

from szilank.editions.catalogue import (
    Circumstance,
    Entry,
    Factor,
    Feat,
    ManoeuvreEntry,
    Metal,
    Named,
    NamedValue,
    Skill,
    Structure,
    Tactic,
    Weapon,
    Workmanship,
)
from szilank.editions.effects import (
    Condition,
    Count,
    Effect,
    Number,
    Positive,
    Sides,
    Strict,
    Whole,
)
from szilank.editions.vocabulary import Attribute, DamageType, Flag, Stat

# The section of a ruleset that holds each family of entries.
SECTIONS = {
    "general": "general",
    "weapon": "weapons",
    "feat": "feats",
    "tactic": "tactics",
    "situation": "situations",
    "status": "statuses",
    "manoeuvre": "manoeuvres",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class InitiativeRules(Strict):
    roll: Literal["side", "individual", "once", "shared-npc"]
    quick_bonus: tuple[Whole, Whole, Whole]
    bought: bool = False
    style_bonus: bool = False
    style_table: Annotated[tuple[Whole, ...], MinLen(1)]  # KÉ by style level, under `style_bonus`
    chain_step: Count = 0
    action_points: Count = 0
    dual: bool = False
    die: Sides = 20
    npc_bonus: Whole = 2


@dataclass(frozen=True, slots=True)
class Wear(Strict):
    """What a miss costs: a part of the attack die, and a flat amount."""

    die: Literal["small", "large", "tens"]
    add: Whole = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackRules(Strict):
    die: Sides
    wear: tuple[Wear, Wear, Wear, Wear]  # blade 1+ shorter, even, 1+ longer, 2+ longer
    zero_digit: Literal[0, 10] = 10
    fumble: Sides | None = None
    critical: Sides | None = None
    repeat_penalty: Count = 0
    cleave_keeps_attack: bool = False  # the TÉ of the blow that earned it
    round_to: Positive = 1
    felling_stroke: bool = False  # the perk of a master who fells a lesser foe at a stroke
    style_bonus: Annotated[tuple[Whole, ...], MinLen(1)]  # by level


@dataclass(frozen=True, slots=True)
class Band(Strict):
    """A row of the SP table."""

    up_to: Count
    hp: Count
    defence: Count
    kills: bool = False


@dataclass(frozen=True, slots=True)
class MultipleHit(Strict):
    step: Positive
    bonus: Whole
    most: Count | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class DamageRules(Strict):
    die: Sides = 20
    table: tuple[Band, ...] = ()  # without one, each SP is an ÉP and a hit costs `hit_loss`
    hit_loss: Count = 0
    armour: Literal["coverage-roll", "always", "half-covered"]
    multiple_hit: MultipleHit
    natural_one: bool = False
    natural_one_hp: Count | None = None  # the most that it costs, whatever the table says
    critical_bonus: Whole = 0
    graze: Count = 0  # SP of a critical that falls short
    advantage_from: tuple[Sides, ...] = ()  # attack dice that each give a level of advantage
    deep_wound_from: Count = 11
    softening_from: Count = 3
    charge_doubles_table: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class WoundRules(Strict):
    pain: tuple[Count, Count, Count, Count]
    stun: Literal["running", "per-blow"]  # how a fist's real wounds are counted
    stun_is_wound: bool
    faint_target: Whole = 12
    faint_disadvantage: Count = 0
    dying_target: Whole = 5
    dying_at_once: bool
    dying_every: Positive = 12
    stabilise_with: Attribute
    stabilise_target: Whole = 9


@dataclass(frozen=True, slots=True, kw_only=True)
class RecoveryRules(Strict):
    hp_a_day: tuple[Count, Count]  # active, resting
    stun_an_hour: tuple[Count, Count]
    care: tuple[Count, ...] = ()  # Medicine levels that each add one to the speed
    npc_share: Number = 1
    wound_loss: Literal["share", "per-wound"]
    rest_needs_peace: bool = True
    victory: Count
    victory_by: Literal["values", "level"]
    victory_margin: Whole
    victory_heals_wound_loss: bool
    evening: Count = 8  # hours of rest after which spells and the Szilánk reroll return


@dataclass(frozen=True, slots=True, kw_only=True)
class MagicResistance(Strict):
    """The caster's die and their figure must reach `base` and the target's figure."""

    die: Sides
    base: Whole
    factor: Count  # a figure is this many times the level and the attribute together
    attribute: Attribute


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckRules(Strict):
    attribute_die: Sides = 6
    skill_die: Sides = 10
    attribute_step: Count = 1
    skill_step: Count = 3
    untrained: Count = 3
    most_risk: Count = 3
    risk_first: bool
    unrolled: tuple[Attribute, ...] = ()  # opposed, the higher simply wins
    substitute_divisor: Positive = 3
    missing_feat: Whole = 0
    feat_rank_bonus: Whole = 0
    magic: MagicResistance | None = None
    attribute_costs: Mapping[int, Count] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class ArmourRules(Strict):
    types: Mapping[DamageType, str]  # the SFÉ that meets each damage type
    cuirass: Literal["a-piece", "always"]  # one piece among six, or the base of a suit
    round: Literal["down", "up"]
    strength_relief: Count
    strength_steps: tuple[Count, ...] = ()  # full MGT from which each point of Strength is needed
    quality_prices: Mapping[int, float]
    structures: Mapping[str, Structure]
    metals: Mapping[str, Metal]
    workmanship: Mapping[str, Workmanship]
    pieces: Mapping[str, NamedValue]
    fits: Mapping[str, NamedValue] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class GripRules(Strict):
    unmet: Literal["refuse", "warn"]
    reach: Literal["longer", "sum"]
    second_hand_hits: tuple[Count, Count] = (0, 0)  # on a k6: equal sizes, unequal ones
    draw_margin: Count
    draw_costs_attack: bool = False
    draw_check: Whole | None = None
    minor_act: Number = 0  # the share of movement that a change of grip costs


@dataclass(frozen=True, slots=True, kw_only=True)
class TacticRules(Strict):
    shift_limit: Count | None = None  # a declaration that shifts VÉ further is refused
    long_charge: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ManoeuvreRules(Strict):
    die: Sides = 10
    style: Count = 3
    execution_bonus: Whole
    point_worth: Count
    most_points: tuple[Count, Count]  # the user's, the target's
    points_spent: Literal["always", "if-contested"]
    points_return_with_rest: bool
    per_round: Count | None = None
    unmet: Whole = 3
    retried: Whole = 2
    interrupt_wears: bool
    failure_wears: bool
    tactics: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class DodgeRules(Strict):
    """Target numbers by class of weapon, each with the greatest distance that it holds for."""

    skill: str | None = None
    before_shot: bool
    failed: str | None = None  # the target's movement after a failed dodge
    classes: Annotated[tuple[Mapping[int, Count], ...], MinLen(1)]  # by the `dodge` stat
    beyond: Whole
    contact: Whole


@dataclass(frozen=True, slots=True, kw_only=True)
class VolleyRules(Strict):
    style: str
    base: Whole
    metres: Positive
    levels: Positive
    step: Positive
    shields: Mapping[str, Whole]


@dataclass(frozen=True, slots=True, kw_only=True)
class RangedRules(Strict):
    low_multiplier: Literal["one", "add"]  # below 1: count it as 1, or add it to the cell
    repeat_penalty: Count = 0
    factors: Mapping[str, Mapping[str, Factor]]  # each row's first choice is its default
    improvised: str  # the row that a thrown melee weapon uses
    unsuited: str  # and the situation that it is thrown under
    dodge: DodgeRules
    volley: VolleyRules | None = None
    in_melee: str | None = None  # the `target` factor of one who is fighting hand to hand
    aimed_spell: str | None = None  # the weapon that an aimed spell is rolled as


@dataclass(frozen=True, slots=True, kw_only=True)
class PositionRules(Strict):
    back_line: Count  # metres behind the front
    crowd: Positive  # attackers who reach one combatant in a round
    holds: Count  # attackers whom one of the front line keeps from going round


@dataclass(frozen=True, slots=True, kw_only=True)
class FormationRules(Strict):
    least: Positive
    most: Positive
    member_hp: Positive  # unless the members' ÉP is given outright
    skill: str
    leader_feats: tuple[str, ...]
    leads: Mapping[str, Condition] = field(default_factory=dict)  # whom a leader's feat helps
    attack_feat: str
    defence_feat: str
    levels_a_rank: Count
    tactics: Mapping[str, Positive]  # the only ones open to it, each at one rank
    barred: tuple[str, ...]  # tactics that cannot be used against it


@dataclass(frozen=True, slots=True, kw_only=True)
class SzilankRules(Strict):
    most: Count
    hp: Count  # what a point gives back
    start: Count = 1  # what an adventure begins with


@dataclass(frozen=True, slots=True, kw_only=True)
class Landing(Strict):
    """The skill check that softens a fall."""

    attributes: Annotated[tuple[Attribute, ...], MinLen(1)]  # the best of them counts
    skill: str
    targets: Annotated[tuple[Whole, ...], MinLen(1)]  # by metre
    relief: Mapping[int, Count] = field(default_factory=dict)  # from this skill level on
    bonus: Whole  # the SP bonus of one who passes, in place of the height


@dataclass(frozen=True, slots=True, kw_only=True)
class Hazard(Named):
    bonus: Whole = 0
    damage_type: DamageType = "energy"
    layers: Count = 0  # the SFÉ that any worn armour gives
    landing: Landing | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Roles(Strict):
    """The catalogue entries that the engine's own mechanics and the files' short forms use."""

    bare_hand: str
    default_style: str  # of a weapon that names none
    mastery: str
    quick_initiative: str
    two_weapon_fighting: str
    pain_tolerance: str
    medicine: str
    quick_draw: str
    guarding: str
    lost_attack: str
    undead: str
    power_attack: str
    charge: str
    damage_type_rule: str
    cuirass: str
    guards: tuple[str, ...]  # pieces that are no suit of armour by themselves
    default_metal: str
    default_workmanship: str
    prone: str
    fled: str
    surrendered: str
    disengage: str
    from_behind: str
    chase: str | None = None
    mounted: str | None = None
    riding: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Departure(Strict):
    """How the official app counts one entry: what it leaves out of the book's effects, and adds."""

    ignores: tuple[Stat | Flag, ...] = ()
    adds: tuple[Effect, ...] = ()

    def applied_to(self, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        kept = (effect for effect in effects if not set(effect.targets) <= set(self.ignores))
        return (*kept, *self.adds)


@dataclass(frozen=True, slots=True, kw_only=True)
class AppRules(Strict):
    """The official app: the entries that its saves' fields stand for, and its departures."""

    special_feats: Mapping[str, str]
    helmet: str
    limbs: tuple[str, ...]
    default_fit: str
    shield_feat: str
    acrobatic: str
    wounded: str  # the status that the app sets by itself, from the wounds
    leftover_encumbrance: str
    leftover_damage: str
    departures: Mapping[str, Departure] = field(default_factory=dict)  # by key, or `formula`


@dataclass(frozen=True, slots=True, kw_only=True)
class CreationRules(Strict):
    """What things cost in KP, and the limits of a character. `hm_per_level` is one more limit."""

    kp_a_level: Count  # and their Intelligence
    feat_cost: Count  # of a rank
    hm_cost: Positive
    cm_cost: Positive
    skill_costs: tuple[Count, ...]  # in all, from level 1 up
    attribute_points: Count
    more_points: Count  # at every so many levels
    every: Positive
    hm_skills: tuple[str, ...] = ()  # that count towards the most HM, beside the melee styles
    hm_gap: Number  # a level, between HM on TÉ and on VÉ
    cm_a_level: Count
    secondary_skills: tuple[str, ...] = ()  # other KP pay for these
    secondary_lead: Count  # by which they may pass the character's level
    secondary_feats: tuple[str, ...] = ()
    mystic_feats: tuple[str, ...] = ()  # primary, but no combat feats
    growth: Mapping[str, Number]  # what a level adds to the figures of a stat block and of spells


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Ruleset(Strict):
    """An edition's figures and catalogue, with any house rules laid over them.

    It is compared by identity, which makes it a cheap cache key.
    """

    edition: str
    battle: bool = False
    official_app: bool = False  # whether the official web app's characters belong here
    app: AppRules | None = None
    roles: Roles
    initiative: InitiativeRules
    attack: AttackRules
    damage: DamageRules
    wounds: WoundRules
    recovery: RecoveryRules
    checks: CheckRules
    armour: ArmourRules
    grips: GripRules
    declaring: TacticRules
    manoeuvring: ManoeuvreRules
    ranged: RangedRules
    positions: PositionRules
    formations: FormationRules | None = None
    szilank: SzilankRules | None = None
    creation: CreationRules | None = None
    hm_per_level: Count | None = None  # for each rank of a combat feat and each level of a style
    formula: tuple[Effect, ...]
    general: Mapping[str, Entry]
    attributes: Mapping[Attribute, Named]
    skills: Mapping[str, Skill]
    hazards: Mapping[str, Hazard]
    weapons: Mapping[str, Weapon]
    feats: Mapping[str, Feat]
    tactics: Mapping[str, Tactic]
    situations: Mapping[str, Circumstance]
    statuses: Mapping[str, Circumstance]
    manoeuvres: Mapping[str, ManoeuvreEntry]

    def __repr__(self) -> str:
        return f"<Ruleset {self.edition}>"

    @property
    def families(self) -> Mapping[str, Mapping[str, Entry]]:
        """The catalogue, by the word that a key such as `feat.cleave` begins with."""
        return {
            "general": self.general,
            "weapon": self.weapons,
            "feat": self.feats,
            "tactic": self.tactics,
            "situation": self.situations,
            "status": self.statuses,
            "manoeuvre": self.manoeuvres,
        }

    @property
    def hold(self) -> str | None:
        """The key of the situation of two who are locked together."""
        found = (id_ for id_, each in self.situations.items() if each.bond and each.mutual)
        return next((f"situation.{id_}" for id_ in found), None)

    def entry(self, key: str) -> Entry | None:
        """The entry that a key such as `feat.cleave` names."""
        family, _, id_ = key.partition(".")
        return self.families.get(family, {}).get(id_)

    def circumstance(self, key: str) -> Circumstance:
        """The situation, status or tactic that `key` names."""
        entry = self.entry(key)
        if not isinstance(entry, Circumstance):
            raise KeyError(key)
        return entry
