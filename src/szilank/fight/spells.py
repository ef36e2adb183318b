"""Spells and powers. For each target: the aim, the resistance, and then the effects."""

from szilank.characters.attack_terms import weaponless_blow
from szilank.characters.character import Spell
from szilank.characters.checks import CheckRequest
from szilank.characters.stance_changes import new_effect
from szilank.errors import Message
from szilank.fight import attack, harm, rulings, shooting, turns
from szilank.fight.checks import roll_check
from szilank.fight.commands import Cast, Shoot
from szilank.fight.events import Did, SpellCast
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, check, forbid, perform, require, require_known
from szilank.frozen import replace
from szilank.routines import requirement, routine
from szilank.rules.damage import NO_IMPACT, Impact


def in_range(fight: Fight, who: Combatant, spell: Spell, target: Combatant) -> bool:
    return spell.range is None or fight.gap(who, target) <= spell.range


@check.register
def check_cast(command: Cast, fight: Fight) -> None:
    who = turns.require_action(fight, command.actor, "spell")
    forbid(fight.stats(who), "no_spell")
    if command.spell is None:
        require(not command.targets, "no-spell", Message("Say which spell is cast."))
        return
    require_known(Message("spell"), command.spell, (spell.name for spell in who.character.spells))
    spell, count = who.character.spell(command.spell), len(command.targets)
    require(who.uses_left(spell) != 0, "uses", Message("{name} is used up.", name=spell.name))
    message = Message("{name} takes 1 to {most} targets.", name=spell.name, most=spell.targets)
    require(0 < count == len(set(command.targets)) <= spell.targets, "targets", message)
    for name in command.targets:
        _require_target(fight, who, spell, name)


@requirement
def _require_target(fight: Fight, who: Combatant, spell: Spell, name: str) -> None:
    if name != who.name or spell.aimed:
        turns.require_enemy(fight, who, name)
    message = Message("{name} is {n:g} m away.", name=name, n=fight.gap(who, fight[name]))
    require(in_range(fight, who, spell, fight[name]), "range", message)


@perform.register
def perform_cast(command: Cast, step: Step) -> None:
    who = step[command.actor]
    if turns.loses_place(step, who.name, "spell"):
        return
    turns.spend(step, who.name, "spell")
    if command.spell is None:
        step.tell(Did(who.name, "cast", detail=command.note))
        return
    spell = who.character.spell(command.spell)
    if spell.uses is not None:
        step.update(who.name, casts={**who.casts, spell.name: who.casts.get(spell.name, 0) + 1})
    for target in command.targets:
        _reveal(step, who.name, target)
    step.tell(SpellCast(who.name, spell.name, command.targets))
    for target in command.targets:
        _cast_on(step, who.name, spell, target)


@routine
def _reveal(step: Step, name: str, target: str) -> None:
    if step[target].side != step[name].side:
        step.reveal(name, target)


@routine
def _cast_on(step: Step, name: str, spell: Spell, target: str) -> None:
    impact = _aim(step, name, target, spell.aim) if spell.aimed else NO_IMPACT
    if impact and not _resists(step, spell, target):
        _take_effect(step, name, spell, target, impact)


@routine
def _aim(step: Step, name: str, target: str, bonus: int) -> Impact | None:
    """None for a miss."""
    fight, shot = step.fight, Shoot(name, target)
    missile = fight.rules.ranged.aimed_spell or fight.rules.ranged.improvised
    plan = shooting.plan(fight, shot, shooting.context_with(fight, shot, missile))
    swing = replace(plan.terms.swing, harmless=False)
    terms = replace(plan.terms, attack=plan.terms.attack.plus("spell", bonus), swing=swing)
    return attack.roll_attack(step, replace(plan, terms=terms, nth=0)).strike.impact


def _resists(step: Step, spell: Spell, target: str) -> bool:
    if (resist := spell.resist) is None:
        return False
    request = CheckRequest((resist.attribute,), resist.target, poison=resist.poison)
    return roll_check(step, target, request)


@routine
def _take_effect(step: Step, name: str, spell: Spell, target: str, impact: Impact) -> None:
    if spell.damage is not None:
        was_standing = step[target].standing
        blow = weaponless_blow(step.rules, step[target], spell.damage, spell.damage_type)
        harm.take_damage(step, target, blow, harm.roll_hit(step, name, target, blow, impact))
        if was_standing and not step[target].standing:
            harm.reward_victory(step, name, target)
    if spell.heal:
        harm.heal(step, target, spell.heal)
    if spell.impose and step[target].health.state != "dead":
        effect = new_effect(step.rules, spell.impose, spell.rank)
        if spell.rounds:
            # The rounds are counted from the casting, so the last ends at the caster's turn.
            effect = replace(effect, rounds=spell.rounds, turn_of=name)
        rulings.impose_now(step, target, effect)
