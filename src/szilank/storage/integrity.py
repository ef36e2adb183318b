"""Checks that what was read hangs together, which its types alone cannot show."""

from collections.abc import Iterable

from szilank.characters.character import INLINE, kind_of
from szilank.characters.sheet import sheet
from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError, Message
from szilank.fight import commands as do
from szilank.fight.state import Combatant, Fight

DAMAGED = Message("This saved fight is damaged.")
_MOST = 9999  # as in a file that a person writes
_HANDS = ("weapon", "off_hand", "shield", "ranged")
_ON_ONES_TURN = (do.Attack, do.Shoot, do.Pass, do.Cast, do.UseSkill, do.Delay, do.Reload)


def check_combatant(rules: Ruleset, who: Combatant) -> None:
    """All that they have and are under is known to these rules."""
    character, stance = who.character, who.stance
    kits = (getattr(k, hand) for k in (character.kit, stance.kit) for hand in _HANDS)
    weapons = filter(
        None, {*kits, *character.items, stance.drawing} - {character.inline and INLINE}
    )
    keys = [
        *(f"weapon.{kind_of(id_)}" for id_ in weapons),
        *(f"feat.{id_}" for id_ in (*character.feats, *character.weapon_feats)),
        *(f"tactic.{id_}" for id_ in who.orders.tactics),
        *(f"tactic.{id_}" for order in who.orders.entries for id_ in order.tactics or ()),
        *(f"manoeuvre.{order.manoeuvre}" for order in who.orders.entries if order.manoeuvre),
        *(spell.impose for spell in character.spells if spell.impose),
        *(effect.key for effect in stance.effects if effect.other or not effect.stat),
    ]
    if missing := sorted(key for key in keys if rules.entry(key) is None):
        ids = [key.partition(".")[2] for key in missing]
        raise InputError(
            Message(
                "{name} has what these rules lack: {ids}. Add the house rule that has it.",
                name=who.name,
                ids=ids,
            )
        )
    spells = {None, *(spell.name for spell in character.spells)}
    if any(order.cast not in spells for order in who.orders.entries):
        raise InputError(DAMAGED)
    for member in who.members:
        check_combatant(rules, member)
    groups = (
        character.attributes,
        character.skills,
        character.hm,
        character.feats,
        character.given,
    )
    if any(abs(n) > _MOST for group in groups for n in group.values()):
        raise InputError(DAMAGED)
    try:
        sheet(rules, who)
    except (LookupError, ValueError, ArithmeticError):
        raise InputError(DAMAGED) from None


def check_state(fight: Fight, changed: Iterable[str]) -> None:
    """Of the combatants, only the `changed` ones are looked at."""
    named = all(name == who.name for name, who in fight.combatants.items())
    queued = all(slot.name in fight.combatants for slot in fight.queue)
    if not (named and queued and bool(fight.queue) == (fight.phase == "act")):
        raise InputError(DAMAGED)
    for name in changed:
        if name in fight.combatants:
            check_combatant(fight.rules, fight[name])


def follows(before: Fight, command: do.Command, after: Fight) -> bool:
    """Whether this can have been the next step. Version 1 did not number its steps."""
    if isinstance(command, do.RollInitiative):
        return before.phase == "declare" and after.round == before.round + 1
    in_turn = not isinstance(command, _ON_ONES_TURN) or command.actor == before.current
    return in_turn and after.round == before.round
