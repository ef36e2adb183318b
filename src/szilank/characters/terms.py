"""From two fighters' figures to the plain terms that the rules roll on."""

from dataclasses import dataclass, replace
from functools import lru_cache

from szilank.characters.character import BARE_HAND, Fighter, Kit, Stance
from szilank.characters.figures import Figures, figures
from szilank.characters.moment import FIGHT, FRESH, Moment
from szilank.editions.ruleset import Ruleset
from szilank.rules import armour
from szilank.rules.attack import Hands, Swing, rounded
from szilank.rules.damage import Blow
from szilank.rules.recovery import Standing
from szilank.rules.value import Value
from szilank.rules.wounds import Body, Health, pain


@dataclass(frozen=True, slots=True)
class Terms:
    """All that one attack hangs on."""

    attack: Value
    defence: Value
    swing: Swing
    hands: Hands

    @property
    def lead(self) -> int:
        return self.attack.total - self.defence.total


@lru_cache(maxsize=4096)
def body_of(own: Figures) -> Body:
    return Body(
        hp=max(1, own.total("hp")),
        extra=max(0, own.total("extra_hp")),
        toughness=own.attribute("toughness"),
        pain_tolerance=own.skill("pain_tolerance"),
        faint_bonus=own.total("faint_bonus"),
        softening=own.total("softening"),
        no_stun=own.has("no_stun"),
        no_faint=own.has("no_faint"),
        no_dying=own.has("no_dying"),
    )


def pain_in(own: Figures, column: int) -> int:
    return 0 if own.has("painless") else pain(own.rules.wounds, column, own.total("pain_relief"))


def attack_in(own: Figures, column: int, nth: int) -> Value:
    """TÉ in a column of the wound track, for the n-th attack of the round, from 0."""
    value = own.value("attack").plus("pain", -pain_in(own, column))
    return value.plus("repeat", -own.rules.attack.repeat_penalty * nth)


def current_attack(own: Figures, health: Health, nth: int = 0) -> Value:
    return attack_in(own, body_of(own).column(health.track), nth)


def whole_defence(own: Figures) -> Value:
    """VÉ before anything that the fight has taken off it."""
    if own.has("defenceless"):
        return own.value("fixed_defence")
    if own.has("unarmed_defence"):
        bare = Kit(BARE_HAND, armoured=own.stance.kit.armoured)
        fighter = Fighter(character=own.character, stance=replace(own.stance, kit=bare))
        foe = own.foe.fighter if own.foe else None
        return figures(own.rules, fighter, foe, own.moment).value("defence")
    return own.value("defence")


def current_defence(own: Figures, health: Health) -> Value:
    value = whole_defence(own)
    if not own.has("defenceless"):
        value = value.plus("wear", -health.wear).plus("wound_loss", -health.wound_loss)
    return value.at_least(0)


@lru_cache(maxsize=4096)
def swing_of(own: Figures) -> Swing:
    return Swing(
        advantage=own.total("aim_advantage" if own.shooting else "attack_advantage"),
        edge=own.total("wear_edge"),
        wear=own.total("wear"),
        wear_factor=max(0, own.total("wear_factor")),
        wear_relief=own.foe.total("wear_relief") if own.foe else 0,
        tiring=own.total("tiring"),
        harmless=own.has("harmless"),
        no_roll=own.has("no_roll"),
        shot=own.shooting,
    )


@lru_cache(maxsize=4096)
def blow_of(own: Figures) -> Blow:
    rules, item = own.rules, own.item(own.striking)
    assert own.foe
    # Armour is asked about the damage type that lands, declared or not.
    victim = own.foe.fighter
    foe = figures(rules, victim, own.fighter, replace(own.foe.moment, damage_type=own.damage_type))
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
        real_every=max(0, own.total("real_every")),
    )


def hands_of(rules: Ruleset, attacker: Fighter, victim: Fighter, moment: Moment) -> Hands:
    own = striker(rules, attacker, victim, moment)
    if own.grip != "two-weapons" or not any(rules.grips.second_hand_hits) or not own.other_weapon:
        return Hands(blow_of(own))
    second = striker(rules, attacker, victim, replace(moment, second_hand=True, damage_type=None))
    unequal = own.lead_weapon.blade != own.other_weapon.blade
    return Hands(blow_of(own), blow_of(second), rules.grips.second_hand_hits[unequal])


def as_rolled(rules: Ruleset, value: Value) -> Value:
    return value.made("rounding", rounded(rules.attack, value.total))


def striker(rules: Ruleset, attacker: Fighter, defender: Fighter, moment: Moment) -> Figures:
    own = figures(rules, attacker, defender, replace(moment, role="attacking"))
    if own.has("no_thrust") and own.damage_type == "piercing":
        return figures(rules, attacker, defender, replace(own.moment, damage_type="slashing"))
    return own


def melee_terms(
    rules: Ruleset, attacker: Fighter, defender: Fighter, moment: Moment = FIGHT, nth: int = 0
) -> Terms:
    own = striker(rules, attacker, defender, moment)
    assert own.foe
    attack = current_attack(own, attacker.health, nth)
    defence = current_defence(own.foe, defender.health)
    return Terms(
        as_rolled(rules, attack),
        as_rolled(rules, defence),
        swing_of(own),
        hands_of(rules, attacker, defender, moment),
    )


def fresh(rules: Ruleset, fighter: Fighter) -> Figures:
    """The figures of a sheet, before wounds, tactics and situations."""
    character = fighter.character
    return figures(rules, Fighter(character=character, stance=Stance(character.kit)), None, FRESH)


def standing_of(rules: Ruleset, fighter: Fighter) -> Standing:
    sheet = fresh(rules, fighter)
    return Standing(sheet.total("attack") + sheet.total("defence"), fighter.character.level)
