"""A hold: two who are locked together. It is one thing, so both ends begin and end at once.

Each of the two is under the rules' hold situation, with the other's name in it. Whatever else binds
them, such as a pin, is part of it. `triggers.py` keeps the two ends alike.
"""

from szilank.characters.character import ActiveEffect
from szilank.editions.catalogue import Circumstance
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import require
from szilank.replay.routines import routine


def is_bond(rules: Ruleset, key: str) -> bool:
    entry = rules.entry(key)
    return isinstance(entry, Circumstance) and entry.bond


def bonds_of(rules: Ruleset, who: Combatant) -> list[ActiveEffect]:
    return [effect for effect in who.stance.effects if is_bond(rules, effect.key)]


@routine
def partner_of(fight: Fight, who: Combatant) -> str | None:
    """Whom they hold, or are held by."""
    return next((bond.other for bond in bonds_of(fight.rules, who) if bond.other), None)


def require_free(fight: Fight, who: Combatant) -> None:
    """Whoever is to go anywhere must get out of the hold first."""
    message = Message("{name} must get out of the hold first.", name=who.name)
    require(partner_of(fight, who) is None, "held", message)


def ways_out(rules: Ruleset, key: str) -> list[str]:
    """The manoeuvres that end `key` for their user."""
    return [id_ for id_, entry in rules.manoeuvres.items() if key in entry.frees_from]
