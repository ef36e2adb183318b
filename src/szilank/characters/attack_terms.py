"""From two fighters' figures to the plain terms that the rules roll on."""

from dataclasses import dataclass

from szilank.characters.character import INLINE, Character, Fighter, Kit, Stance
from szilank.characters.context import FIGHT, FRESH, StatContext
from szilank.characters.stats import Stats, stats_of
from szilank.editions.catalogue import Weapon
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import DamageType
from szilank.frozen import quick, replace
from szilank.names import Name
from szilank.replay.routines import routine
from szilank.rules import armour
from szilank.rules.attack import Hands, Swing, rounded
from szilank.rules.damage import Blow
from szilank.rules.recovery import Ability
from szilank.rules.value import Value
from szilank.rules.wounds import COLUMNS, Body, Health, column_of, pain


@quick
@dataclass(frozen=True, slots=True)
class AttackTerms:
    """All that one attack hangs on."""

    attack: Value
    defence: Value
    swing: Swing
    hands: Hands

    @property
    def lead(self) -> int:
        return self.attack.total - self.defence.total


def body_of(own: Stats) -> Body:
    return own.remembered(_body)


def _body(own: Stats) -> Body:
    return Body(
        hp=max(1, own.total("hp")),
        extra=max(0, own.total("extra_hp")),
        toughness=own.attribute("toughness"),
        pain_tolerance=own.skill(own.rules.roles.pain_tolerance),
        faint_bonus=own.total("faint_bonus"),
        faint_advantage=own.total("faint_advantage"),
        softening=own.total("softening"),
        no_stun=own.has("no_stun"),
        no_faint=own.has("no_faint"),
        no_dying=own.has("no_dying"),
    )


def pain_in(own: Stats, column: int) -> int:
    return 0 if own.has("painless") else pain(own.rules.wounds, column, own.total("pain_relief"))


def attack_in(own: Stats, column: int, nth: int) -> Value:
    """TÉ in a column of the wound track, for the n-th attack of the round, from 0."""
    return _in_pain(own.rules, own.value("attack"), pain_in(own, column), nth)


def _in_pain(rules: Ruleset, attack: Value, pain: int, nth: int) -> Value:
    return attack.plus("pain", -pain).plus("repeat", -rules.attack.repeat_penalty * nth)


def current_attack(own: Stats, health: Health, nth: int = 0) -> Value:
    return attack_in(own, column_of(body_of(own), health.track), nth)


def whole_defence(own: Stats) -> Value:
    """VÉ before anything that the fight has taken off it."""
    if own.has("defenceless"):
        return own.value("fixed_defence")
    if own.has("unarmed_defence"):
        bare = own.stance.kit.with_only(own.rules.roles.bare_hand)
        fighter = replace(own.fighter, stance=replace(own.fighter.stance, kit=bare))
        foe = own.foe.fighter if own.foe else None
        return stats_of(own.rules, fighter, foe, own.now).value("defence")
    return own.value("defence")


def current_defence(own: Stats, health: Health) -> Value:
    return _worn(whole_defence(own), Health() if own.has("defenceless") else health)


def _worn(defence: Value, health: Health) -> Value:
    return defence.plus("wear", -health.wear).plus("wound_loss", -health.wound_loss).at_least(0)


def swing_of(own: Stats) -> Swing:
    return own.remembered(_swing)


def _swing(own: Stats) -> Swing:
    return Swing(
        advantage=own.total("aim_advantage" if own.shooting else "attack_advantage"),
        edge=own.total("wear_edge"),
        wear=own.total("wear"),
        wear_factor=max(0, own.total("wear_factor")),
        wear_relief=own.foe.total("wear_relief") if own.foe else 0,
        tiring=own.total("tiring"),
        harmless=own.has("harmless"),
        no_roll=own.has("no_roll"),
        fixed_wear=own.has("fixed_wear"),
        shot=own.shooting,
    )


def blow_of(own: Stats) -> Blow:
    return own.remembered(_blow)


def _blow(own: Stats) -> Blow:
    rules, item = own.rules, own.item(own.striking)
    assert own.foe
    # Armour is asked about the damage type that lands, declared or not.
    foe = own.with_context(damage_type=own.damage_type).foe
    assert foe
    coverage = armour.coverage(rules.armour, foe.suit) if foe.suit else 0
    if own.has("bare_spot") or own.has("covered_spot"):
        coverage = 0 if own.has("bare_spot") or not coverage else 100
    return Blow(
        bonus=own.value("weapon_damage" if own.has("weapon_only") else "damage"),
        damage_type=own.damage_type,
        die=max(0, min(100, own.total("damage_die"))),
        advantage=own.total("damage_advantage"),
        magic=item.magic,
        poison=item.poison,
        armour=0 if own.has("bare_spot") else max(0, foe.total("armour")),
        coverage=coverage,
        penetration=max(0, own.total("penetration")),
        stopped_by_armour=own.has("stopped_by_armour"),
        deep_wound=own.total("deep_wound"),
        divisor=max(1, own.total("damage_divisor")),
        fixed=own.has("weapon_only"),
        dart=own.has("dart"),
        lethal=own.has("lethal"),
        loss_factor=max(0, own.total("loss_factor")),
        loss_relief=own.foe.total("loss_relief"),
        real_every=max(0, own.total("real_every")),
    )


def hands_of(rules: Ruleset, attacker: Fighter, victim: Fighter, context: StatContext) -> Hands:
    return _hands(attacker_stats(rules, attacker, victim, context))


def _hands(own: Stats) -> Hands:
    hits = own.rules.grips.second_hand_hits
    if own.grip != "two-weapons" or not any(hits) or not own.other_weapon:
        return Hands(blow_of(own))
    second = _as_wielded(own.with_context(second_hand=True, damage_type=None))
    return Hands(
        blow_of(own), blow_of(second), hits[own.lead_weapon.blade != own.other_weapon.blade]
    )


@routine
def weaponless_blow(rules: Ruleset, victim: Fighter, bonus: int, kind: DamageType) -> Blow:
    """The blow of a spell: it meets armour like any other, but takes nothing from the caster."""
    bonus = int(bonus)  # sheets are cached, so one must not hold a recording's stand-in
    weapon = Weapon(name=Name("", ""), style=rules.roles.default_style, damage=bonus, types=(kind,))
    character = Character(name="", kit=Kit(INLINE), inline=weapon)
    source = Fighter(character=character, stance=Stance(character.kit))
    blow = blow_of(attacker_stats(rules, source, victim, FIGHT))
    parts = [("spell" if key == f"weapon.{INLINE}" else key, n) for key, n in blow.bonus.parts]
    if kind == "energy":
        parts += stats_of(rules, victim).value("fire_damage").parts
    return replace(blow, bonus=Value.of(parts))


def as_rolled(rules: Ruleset, value: Value) -> Value:
    if rules.attack.round_to == 1:
        return value
    return value.made("rounding", rounded(rules.attack, value.total))


def attacker_stats(
    rules: Ruleset, attacker: Fighter, defender: Fighter, context: StatContext
) -> Stats:
    if context.role != "attacking":
        context = replace(context, role="attacking")
    return _as_wielded(stats_of(rules, attacker, defender, context))


def _as_wielded(own: Stats) -> Stats:
    slashes = own.has("no_thrust") and own.damage_type == "piercing"
    return own.with_context(damage_type="slashing") if slashes else own


@dataclass(frozen=True, slots=True)
class Pairing:
    """The part of an attack's terms that wounds and wear do not change."""

    attack: Value
    pain: tuple[int, ...]  # by column
    body: Body
    defence: Value
    wears: bool
    swing: Swing
    hands: Hands


def _pairing(own: Stats) -> Pairing:
    assert own.foe
    pain = tuple(pain_in(own, column + 1) for column in range(COLUMNS))
    defence, wears = whole_defence(own.foe), not own.foe.has("defenceless")
    return Pairing(
        own.value("attack"), pain, body_of(own), defence, wears, swing_of(own), _hands(own)
    )


@routine
def _pairing_of(
    rules: Ruleset, attacker: Fighter, defender: Fighter, context: StatContext
) -> Pairing:
    return attacker_stats(rules, attacker, defender, context).remembered(_pairing)


def melee_terms(
    rules: Ruleset, attacker: Fighter, defender: Fighter, context: StatContext = FIGHT, nth: int = 0
) -> AttackTerms:
    pair = _pairing_of(rules, attacker, defender, context)
    pain = _pain_at(pair.pain, column_of(pair.body, attacker.health.track))
    attack = _in_pain(rules, pair.attack, pain, nth)
    defence = _worn(pair.defence, defender.health if pair.wears else Health())
    return AttackTerms(as_rolled(rules, attack), as_rolled(rules, defence), pair.swing, pair.hands)


@routine
def _pain_at(pain: tuple[int, ...], column: int) -> int:
    return pain[column - 1]


def fresh_stats(rules: Ruleset, fighter: Fighter) -> Stats:
    """The figures of a sheet, before wounds, tactics and situations."""
    character = fighter.character
    return stats_of(rules, Fighter(character=character, stance=Stance(character.kit)), None, FRESH)


@routine
def ability_of(rules: Ruleset, fighter: Fighter) -> Ability:
    sheet = fresh_stats(rules, fighter)
    return Ability(sheet.total("attack") + sheet.total("defence"), fighter.character.level)
