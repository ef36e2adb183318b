"""Whom a combatant attacks when the fight plays itself."""

from collections import Counter

from szilank.characters.stance_changes import charge_of
from szilank.fight.state import Combatant, Fight


def choose_target(fight: Fight, who: Combatant) -> Combatant:
    enemies = fight.enemies(who)
    enemies = [enemy for enemy in enemies if not enemy.beaten] or enemies
    by_name = {enemy.name: enemy for enemy in enemies}
    charge = charge_of(fight.rules, who.stance)
    if charge and not who.turn.acts and charge.other in by_name:
        return by_name[charge.other]
    if who.orders.target == "weakest":
        return min(enemies, key=lambda enemy: fight.defence(enemy).total)
    for name in (who.orders.target, who.target):
        if name in by_name:
            return by_name[name]
    attackers = Counter(other.target for other in fight if other.standing)
    return min(enemies, key=lambda enemy: attackers[enemy.name])
