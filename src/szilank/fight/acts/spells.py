"""Spells and powers. For each target: the aim, the resistance, and then the effects."""

from szilank.characters.attack_terms import weaponless_blow
from szilank.characters.character import Character, Spell
from szilank.characters.checks import CheckRequest
from szilank.characters.shot_terms import shooter_stats, shot_terms
from szilank.characters.stance_changes import new_effect
from szilank.dice import Die
from szilank.editions.ruleset import MagicResistance
from szilank.errors import Message
from szilank.fight import harm, turns
from szilank.fight.acts import attack, rulings, shooting
from szilank.fight.acts.attack import PlannedBlow
from szilank.fight.checks import roll_check
from szilank.fight.commands import Cast, Shoot
from szilank.fight.events import Checked, Did, SpellCast
from szilank.fight.state import Combatant, Fight
from szilank.fight.step import Step, check, forbid, perform, require, require_known, requirement
from szilank.frozen import replace
from szilank.replay.routines import routine
from szilank.rules import checks
from szilank.rules.damage import NO_IMPACT, Impact
from szilank.rules.value import Value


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
    if spell.targets == 1:
        message = Message("{name} takes one target.", name=spell.name)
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
    if impact and not _resists(step, name, spell, target):
        _take_effect(step, name, spell, target, impact)


def aimed(fight: Fight, name: str, target: str, bonus: int, moving: str = "") -> PlannedBlow:
    """It is rolled as a first attack, whatever the caster has done this round."""
    missile = fight.rules.ranged.aimed_spell or fight.rules.ranged.improvised
    shot = Shoot(name, target, factors={"target": moving} if moving else {})
    context = shooting.context_with(fight, shot, missile)
    terms = shot_terms(fight.rules, fight[name], fight[target], context)
    swing = replace(terms.swing, harmless=False)
    terms = replace(terms, attack=terms.attack.plus("spell", bonus), swing=swing)
    return PlannedBlow(name, target, target, terms, context, "shot")


@routine
def _aim(step: Step, name: str, target: str, bonus: int) -> Impact | None:
    """None for a miss, or if the target gets out of the way."""
    plan, dodge = aimed(step.fight, name, target, bonus), step.rules.ranged.dodge
    own = shooter_stats(step.rules, step[name], step[target], plan.context)
    dodged = shooting.dodges(step, target, own, plan.context) if dodge.before_shot else None
    if dodged:
        return None
    if dodged is not None:
        plan = aimed(step.fight, name, target, bonus, dodge.failed or "")
    impact = attack.roll_attack(step, plan).strike.impact
    if impact and not dodge.before_shot and shooting.dodges(step, target, own, plan.context):
        return None
    return impact


def _resists(step: Step, name: str, spell: Spell, target: str) -> bool:
    if (resist := spell.resist) is None:
        return False
    if resist.magic and (rules := step.rules.checks.magic):
        bonus, needed = magic_contest(rules, step[name].character, step[target].character)
        result = checks.check(bonus, needed, step.dice, Die(rules.die, "contest", name))
        step.tell(Checked(name, "magic", result, target))
        return not result.passed
    request = CheckRequest((resist.attribute,), resist.target, poison=resist.poison)
    return roll_check(step, target, request)


def magic_contest(
    rules: MagicResistance, caster: Character, target: Character
) -> tuple[Value, int]:
    """What the caster adds to the die, and the target's magic resistance."""
    own, theirs = (
        rules.factor * ((who.level or 1) + who.attributes.get(rules.attribute, 0))
        for who in (caster, target)
    )
    return Value().plus("aura", own), rules.base + theirs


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
