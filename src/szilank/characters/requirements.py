"""What is wrong with a character: gear that cannot be used, and feats whose needs are not met."""

from collections.abc import Iterator

from szilank.characters.attack_terms import fresh_stats
from szilank.characters.character import Fighter, Kit
from szilank.characters.stats import Stats, stats_of
from szilank.characters.tactics import Unmet, needs_at
from szilank.editions.catalogue import Weapon
from szilank.editions.effects import passes
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import Grip
from szilank.errors import Message
from szilank.rules import armour


def natural_grip(own: Stats, kit: Kit) -> Grip:
    """The grip that goes with what is in the off hand."""
    if kit.off_hand is None:
        return "shield" if kit.shield else "single"
    traits = own.row(kit.off_hand).traits
    paired = (
        own.character.feats.get(own.rules.roles.two_weapon_fighting)
        and "only-parries" not in traits
    )
    return "parrying" if "parrying" in traits and not paired else "two-weapons"


def grip_fault(own: Stats, kit: Kit) -> Message | None:
    weapon = own.row(kit.weapon)
    if kit.grip != "single" and not (kit.shield if kit.grip == "shield" else kit.off_hand):
        return Message("This grip needs something in the off hand.")
    if kit.shield and kit.off_hand:
        return Message("The off hand holds a shield or a weapon, not both.")
    if kit.shield and "shield" not in own.row(kit.shield).traits:
        return Message("{name} is not a shield.", name=own.row(kit.shield).name)
    if kit.ranged and not own.row(kit.ranged).ranged:
        return Message("{name} is not a ranged weapon.", name=own.row(kit.ranged).name)
    for held in [weapon, *([own.row(kit.off_hand)] if kit.off_hand else [])]:
        if kit.grip != "single" and held.hands == 2:
            return Message("{name} needs both hands.", name=held.name)
        unfit = held.ranged or {"shield", "only-parries"} & set(held.traits)
        if kit.grip == "two-weapons" and (
            unfit or own.rules.roles.bare_hand in (kit.weapon, kit.off_hand)
        ):
            return Message("{name} cannot be one of two weapons.", name=held.name)
    if kit.grip == "parrying" and kit.off_hand and "parrying" not in own.row(kit.off_hand).traits:
        return Message("{name} is not a parrying weapon.", name=own.row(kit.off_hand).name)
    return None


def too_heavy(own: Stats, kit: Kit) -> Iterator[Message]:
    for id_ in filter(None, (kit.weapon, kit.off_hand, kit.shield, kit.ranged)):
        weapon: Weapon = own.row(id_)
        if unmet := own.unmet({str(key): least for key, least in weapon.minimum.items()}):
            yield Message("{name} needs: {needs}.", name=weapon.name, needs=Unmet(unmet))


def notices(rules: Ruleset, fighter: Fighter) -> Iterator[Message]:
    """These change nothing: the character plays as written."""
    character, own = fighter.character, fresh_stats(rules, fighter)
    if character.hm.get("initiative") and not rules.initiative.bought:
        yield Message("HM spent on KÉ is ignored unless initiative.bought is set.")
    for id_ in filter(None, (character.kit.weapon, character.kit.off_hand, character.kit.ranged)):
        if (plain := own.row(id_).untrained_as) and not own.trained(id_):
            name, other = own.row(id_).name, rules.weapons[plain].name
            yield Message("Without training, {name} counts as {other}.", name=name, other=other)
    held = own.row(character.kit.weapon)
    if unmet := stats_of(rules, fighter).unmet(needs_at(held, 1)):
        yield Message("{name} needs: {needs}.", name=held.name, needs=Unmet(unmet))
    if (suit := character.armour) and suit.structure:
        if abs(suit.quality) > rules.armour.structures[suit.structure].quality_range:
            yield Message("The armour's quality is outside the range of its structure.")
        needed = armour.strength_needed(rules, suit)
        if needed and needed > own.attribute("strength") and "attack" not in character.given:
            yield Message("The armour needs Strength {n}.", n=needed)
    if "attack" not in character.given:
        yield from unmet_feats(own)


def unmet_feats(own: Stats) -> Iterator[Message]:
    held = [(id_, rank, max(own.melee_styles)) for id_, rank in own.character.feats.items()]
    for id_, ranks in own.character.weapon_feats.items():
        held += [(id_, rank, own.skill(own.row(weapon).style)) for weapon, rank in ranks.items()]
    for id_, rank, style in held:
        feat = own.rules.feats[id_]
        unmet = {
            fact: test
            for fact, test in needs_at(feat, rank).items()
            if not passes(style if fact.endswith("style_level") else own.fact(fact), test)
        }
        if unmet:
            yield Message("{name} needs: {needs}.", name=feat.name, needs=Unmet(unmet))
