"""Random commands with their free figures filled in. Many of them are illegal."""

from dataclasses import replace

from conformance.encounters import ranked, some

from szilank import commands as do
from szilank.editions.vocabulary import ATTRIBUTES, DAMAGE_TYPES, STATS


def ruling(rng, fight, reserves):
    """Something that the game master might enter. `reserves` are combatants who may join."""
    rules, n, pick = fight.rules, rng.randint, rng.choice
    if not fight.combatants:
        return do.Join(reserves)
    name, other = pick(list(fight.combatants)), pick([None, *fight.combatants])
    key = pick([f"{f}.{id_}" for f in ("situation", "status") for id_ in rules.families[f]])
    rounds, skill = pick((None, 1, 2)), pick([None, *rules.skills])
    impose = do.Impose(name, key, n(1, rules.entry(key).ranks), rounds, pick((None, other)), other)
    return pick(
        (
            *[impose] * 4,
            do.Impose(name, pick((rules.hold, "status.pinned", "situation.prone")), other=other),
            do.Impose(name, pick((rules.hold, "status.entangled", "status.netted")), other=other),
            do.Hurt(name, n(0, 12), pick((0, 0, 9)), n(0, 10)),
            do.Expose(name, pick(list(rules.hazards)), n(-5, 5)),
            do.Heal(name, n(0, 20), n(0, 9), pick((False, True)), pick((False, True))),
            do.Heal(name, 99, 99, wake=True),
            do.SetDefence(name, n(0, 200)),
            do.SetInitiative(name, n(-5, 45)),
            do.Modify(name, pick(STATS), n(-12, 12), pick(("", "Áldás")), rounds, other),
            do.Lift(name, pick([mark.key for mark in fight[name].stance.effects] or [key])),
            do.Check(name, pick(ATTRIBUTES), skill, 9, n(-3, 3), n(-3, 3), pick((0, 0, 2)), other),
            do.Hide(name, pick((False, True))),
            do.Remove(name),
            do.Rest(name, pick((0, 3, 72)), pick((False, True)), n(0, 12)),
            do.Join((replace(pick(reserves), side=pick(("Kék", "Vörös", "Sárga"))),)),
            do.Hurt(name, sp=n(1, 30), damage_type=pick(DAMAGE_TYPES)),
            do.Place(name, pick((0, -5, 2.5, 20))),
            do.Several(
                tuple(do.Hurt(each, 2) for each in some(rng, fight.combatants, 3) or [name])
            ),
            do.FormUp(f"Ék {n(1, 9)}", tuple(c.name for c in fight if c.side == fight[name].side)),
            do.BreakUp(name),
            do.SetDistance(pick((0, 0, 4.5, 20))),
        )
    )


def act(rng, fight, name):
    """Something that a player might try, with figures that `legal_commands` never offers."""
    rules, n, pick = fight.rules, rng.randint, rng.choice
    names = list(fight.combatants)
    target, metres = pick(names), pick((None, 0, 2.5, 7, 60))
    factors = {row: pick(list(ids)) for row, ids in some(rng, rules.ranged.factors.items(), 2)}
    kit = fight[name].stance.kit
    spells = [None, *(spell.name for spell in fight[name].character.spells)]
    arms = ["bare-hand", kit.weapon, *fight[name].character.items]
    hand, way = pick(("weapon", "weapon", "off-hand", "shield")), pick(("closer", "away", "aside"))
    return pick(
        (
            do.Declare(name, ranked(rng, rules.tactics, 2), pick((None, target))),
            do.Attack(name, target, pick(DAMAGE_TYPES), hand, metres, answered=pick((None, True))),
            do.Shoot(name, target, metres, factors, pick([None, *arms])),
            do.Volley(name, (target, pick(names)), tuple(some(rng, names, 2)), metres),
            do.Manoeuvre(name, target, pick(list(rules.manoeuvres)), None, n(0, 2), n(0, 1)),
            do.Manoeuvre(name, target, pick(list(rules.manoeuvres)), unopposed=True),
            do.UseSkill(name, pick([None, *rules.skills]), pick(ATTRIBUTES), 9, pick((0, 1))),
            do.Equip(name, pick(arms), pick([None, *arms]), pick((None, kit.shield))),
            do.Move(name, metres or 1, way),
            do.MoveAgain(name, metres or 0, way),
            do.Move(name, metres or 1, towards=target),
            do.Cast(name, spell=pick(spells), targets=tuple(some(rng, names, 3))),
            do.Ride(name, pick((False, True))),
            do.PickUp(name, pick(arms)),
            do.SpendSzilank(name, pick(("healing", "reroll"))),
            do.Delay(name, target),
            do.Reload(name, helped=True),
            do.Stabilise(name, target),
            do.RollInitiative(),
        )
    )
