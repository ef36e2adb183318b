"""What the game master can do at any time."""

from szilank.characters.attack_terms import weaponless_blow, whole_defence
from szilank.characters.character import ActiveEffect
from szilank.characters.checks import CheckRequest
from szilank.characters.stance_changes import new_effect
from szilank.characters.stats import stats_of
from szilank.editions.effects import by_rank
from szilank.editions.ruleset import Landing
from szilank.errors import Message
from szilank.fight import commands, harm, holds, triggers, turns
from szilank.fight.checks import roll_check
from szilank.fight.events import DefenceChanged, Did
from szilank.fight.state import Fight
from szilank.fight.step import Step, check, perform, require, require_known
from szilank.frozen import replace
from szilank.rules import recovery
from szilank.rules.damage import NO_IMPACT
from szilank.rules.value import Value
from szilank.rules.wounds import Harm

SET_DEFENCE = "gm.VÉ"


@check.register
def check_ruling(command: commands.Ruling, fight: Fight) -> None:
    fight[command.target]


def _require_alive(fight: Fight, name: str) -> None:
    require(fight[name].health.state != "dead", "dead", Message("{name} is dead.", name=name))


@check.register
def check_hurt(command: commands.Hurt, fight: Fight) -> None:
    _require_alive(fight, command.target)
    figures_ = (command.hp, command.stun, command.defence, command.sp)
    require(min(figures_) >= 0 < max(figures_), "amount", Message("Give an amount above 0."))


@perform.register
def perform_hurt(command: commands.Hurt, step: Step) -> None:
    if command.sp:
        blow = weaponless_blow(step.rules, step[command.target], 0, command.damage_type)
        blow = replace(blow, die=0, bonus=Value().plus("given", command.sp))
        damage = harm.roll_hit(step, None, command.target, blow, NO_IMPACT)
        harm.take_damage(step, command.target, blow, damage)
    if command.hp or command.defence:
        harm.suffer(step, command.target, Harm(command.hp), command.defence)
    if command.stun:
        harm.suffer(step, command.target, Harm(command.stun, only_stun=True))


@check.register
def check_expose(command: commands.Expose, fight: Fight) -> None:
    _require_alive(fight, command.target)
    require_known(Message("hazard"), command.hazard, fight.rules.hazards)


@perform.register
def perform_expose(command: commands.Expose, step: Step) -> None:
    hazard = step.rules.hazards[command.hazard]
    armour = hazard.layers if step.fight.stats(step[command.target]).suit else 0
    bonus = hazard.bonus + command.bonus
    if hazard.landing and command.bonus > 0 and _lands_well(step, command, hazard.landing):
        bonus = hazard.landing.bonus
    harm.expose(step, command.target, bonus, hazard.damage_type, armour)


def _lands_well(step: Step, command: commands.Expose, landing: Landing) -> bool:
    who = step[command.target]
    own = step.fight.stats(who)
    reliefs = (n for level, n in landing.relief.items() if own.skill(landing.skill) >= level)
    target = by_rank(landing.targets, command.bonus) + command.modifier - max(reliefs, default=0)
    request = CheckRequest((max(landing.attributes, key=own.attribute),), target, landing.skill)
    return who.standing and roll_check(step, who.name, request)


@check.register
def check_heal(command: commands.Heal, fight: Fight) -> None:
    _require_alive(fight, command.target)
    require(min(command.hp, command.stun) >= 0, "amount", Message("Give an amount above 0."))


@perform.register
def perform_heal(command: commands.Heal, step: Step) -> None:
    harm.heal(step, command.target, command.hp, command.stun)
    if command.stabilise and step[command.target].health.state == "dying":
        harm.stabilise(step, command.target)
    if command.wake:
        _wake(step, command.target)


def _wake(step: Step, name: str) -> None:
    step.update_health(name, fainted=False)
    health = step[name].health
    if health.state == "unconscious" and health.track.marked < harm.body(step, name).boxes:
        harm.set_state(step, name, "fighting")


@perform.register
def perform_set_defence(command: commands.SetDefence, step: Step) -> None:
    before = step.fight.defence(step[command.target]).total
    triggers.lift(step, command.target, SET_DEFENCE)
    who = step[command.target]
    own = stats_of(step.rules, who, None, step.fight.context(who))
    loss = whole_defence(own).total - command.defence
    wound_loss = max(0, min(who.health.wound_loss, loss))
    step.update_health(who.name, wear=max(0, loss - wound_loss), wound_loss=wound_loss)
    if loss < 0:  # above the fresh value, which wear cannot express
        impose_now(step, who.name, ActiveEffect(SET_DEFENCE, -loss, stat="defence"))
    step.tell(DefenceChanged(who.name, command.defence - before, "ruling"))


@check.register
def check_set_initiative(command: commands.SetInitiative, fight: Fight) -> None:
    turns.require_standing(fight[command.target])
    require(fight.phase == "act", "no-initiative", Message("Roll initiative first."))


@perform.register
def perform_set_initiative(command: commands.SetInitiative, step: Step) -> None:
    die = command.total - step[command.target].turn.initiative
    step.update_turn(command.target, die=die, tier=0, delayed_to=None)
    turns.reschedule(step, command.target)
    step.tell(Did(command.target, "initiative-set", command.total))


@check.register
def check_impose(command: commands.Impose, fight: Fight) -> None:
    rules = fight.rules
    for name in filter(None, (command.target, command.turn_of, command.other)):
        fight[name]
    keys = [
        f"{family}.{id_}" for family in ("situation", "status") for id_ in rules.families[family]
    ]
    require_known(Message("name"), command.key, keys)
    entry = rules.circumstance(command.key)
    message = Message("{name} has ranks 1 to {most}.", name=entry.name, most=entry.ranks)
    require(1 <= command.rank <= entry.ranks, "rank", message)
    itself = entry.bond and command.other == command.target
    require(not itself, "self", Message("Nobody can be their own target."))


@perform.register
def perform_impose(command: commands.Impose, step: Step) -> None:
    who, mutual = step[command.target], step.rules.circumstance(command.key).mutual
    other = command.other
    if step.rules.circumstance(command.key).bond:
        other = other or holds.partner_of(step.fight, who)
    if (
        (mutual or step.rules.circumstance(command.key).bond)
        and not other
        and len(foes := step.fight.in_melee(who) or step.fight.enemies(who)) == 1
    ):
        other = foes[0].name
    effect = new_effect(step.rules, command.key, command.rank, other)
    if command.rounds:
        effect = replace(effect, rounds=command.rounds, turn_of=command.turn_of)
    impose_now(step, who.name, effect)
    if mutual and other and other != who.name and command.key != step.rules.hold:
        impose_now(step, other, replace(effect, other=who.name))


def impose_now(step: Step, name: str, effect: ActiveEffect) -> None:
    """An effect that changes the number of attacks does so in this round already."""
    before = turns.most_acts(step.fight, step[name])
    triggers.impose(step, name, effect)
    if turns.most_acts(step.fight, step[name]) != before:
        turns.reschedule(step, name)


@check.register
def check_modify(command: commands.Modify, fight: Fight) -> None:
    for name in filter(None, (command.target, command.turn_of)):
        fight[name]


@perform.register
def perform_modify(command: commands.Modify, step: Step) -> None:
    stance = step[command.target].stance
    key = first = f"gm.{command.label}"
    for n in range(2, len(stance.effects) + 2):
        key = f"{first} {n}" if stance.effect(key) else key
    effect = ActiveEffect(
        key, command.amount, None, command.rounds, command.turn_of, stat=command.stat
    )
    impose_now(step, command.target, effect)


@check.register
def check_lift(command: commands.Lift, fight: Fight) -> None:
    require_known(
        Message("name"), command.key, (m.key for m in fight[command.target].stance.effects)
    )


@perform.register
def perform_lift(command: commands.Lift, step: Step) -> None:
    triggers.lift(step, command.target, command.key)


@check.register
def check_rest(command: commands.Rest, fight: Fight) -> None:
    who = fight[command.target]
    _require_alive(fight, who.name)
    threats = fight.enemies(who) if fight.rules.recovery.rest_needs_peace else fight.opponents(who)
    calm = fight.phase == "over" or (fight.phase == "declare" and not threats)
    require(calm, "threatened", Message("There is no rest while an enemy threatens."))
    dying = who.health.state == "dying" and not who.health.stable
    require(not dying, "dying", Message("{name} must be stabilised first.", name=who.name))


@perform.register
def perform_rest(command: commands.Rest, step: Step) -> None:
    rules, who = step.rules, step[command.target]
    step.update_health(who.name, wear=0)
    step.tell(DefenceChanged(who.name, who.health.wear, "rest"))
    if command.hours or rules.manoeuvring.points_return_with_rest:
        step.update(who.name, points_spent=0)
    if command.hours >= rules.recovery.evening:
        step.update(who.name, casts={}, szilank_rerolled=False)
    if command.new_adventure and rules.szilank:
        step.update(who.name, szilank=rules.szilank.start, szilank_rerolled=False)
        step.tell(Did(who.name, "szilank-renewed", rules.szilank.start))
    if command.hours:
        healing = recovery.healed_over(
            rules.recovery,
            command.hours,
            resting=command.in_bed,
            medicine=command.medicine,
            npc=who.character.npc,
            earlier=(who.rest_hours, who.rest_worth),
        )
        harm.heal(step, who.name, healing.hp, healing.stun)
        hours, worth = (
            (healing.hours, healing.worth) if step[who.name].health.track.wounds else (0, 0)
        )
        step.update(who.name, rest_hours=hours, rest_worth=worth)
        _wake(step, who.name)


@check.register
def check_spend_szilank(command: commands.SpendSzilank, fight: Fight) -> None:
    who = fight[command.actor]
    require(fight.rules.szilank, "no-szilank", Message("These rules have no Szilánk points."))
    _require_alive(fight, who.name)
    require(who.szilank > 0, "szilank", Message("{name} has no Szilánk point.", name=who.name))
    if command.on == "reroll":
        require(not who.szilank_rerolled, "once", Message("One may reroll once an evening."))
    else:
        require(who.health.track.wounds, "unhurt", Message("{name} is unharmed.", name=who.name))


@perform.register
def perform_spend_szilank(command: commands.SpendSzilank, step: Step) -> None:
    name, rules = command.actor, step.rules.szilank
    assert rules
    step.update(name, szilank=step[name].szilank - 1)
    if command.on == "reroll":
        step.update(name, szilank_rerolled=True)
        step.tell(Did(name, "szilank-reroll"))
    else:
        step.tell(Did(name, "szilank-healing"))
        harm.heal(step, name, rules.hp)


@check.register
def check_several(command: commands.Several, fight: Fight) -> None:
    targets = [ruling.target for ruling in command.rulings]
    require(len(set(targets)) == len(targets), "twice", Message("One of these is given twice."))
    for ruling in command.rulings:
        check(ruling, fight)


@perform.register
def perform_several(command: commands.Several, step: Step) -> None:
    for ruling in command.rulings:
        perform(ruling, step)
