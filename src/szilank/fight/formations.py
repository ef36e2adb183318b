"""A formation: several who fight as one combatant, with one pool of ÉP."""

from collections.abc import Iterator, Sequence
from statistics import mean, mode

from szilank.characters.attack_terms import body_of
from szilank.characters.character import Character, Formation, Stance
from szilank.characters.context import StatContext
from szilank.characters.shot_terms import missile_of
from szilank.characters.stats import stats_of
from szilank.editions.ruleset import FormationRules, Ruleset
from szilank.editions.vocabulary import Stat
from szilank.errors import IllegalCommand, Message
from szilank.fight.commands import BreakUp, FormUp
from szilank.fight.events import Did
from szilank.fight.state import Combatant, Fight, Turn
from szilank.fight.step import Step, check, in_stance, perform, require
from szilank.frozen import replace
from szilank.rules.wounds import Health, Track

_AVERAGED: tuple[Stat, ...] = ("initiative", "attack", "defence")


def require_formable(rules: Ruleset, members: Sequence[Combatant]) -> FormationRules:
    if (group := rules.formations) is None:
        message = Message("The {edition} rules have no formations.", edition=rules.edition)
        raise IllegalCommand("no-formations", message)
    message = Message(
        "A formation has {least} to {most} members.", least=group.least, most=group.most
    )
    require(group.least <= len(members) <= group.most, "formation", message)
    alike = len({who.side for who in members}) == 1 and not any(who.members for who in members)
    require(alike, "formation", Message("A formation is made of single fighters of one side."))
    return group


def _training(group: FormationRules, members: Sequence[Character]) -> Formation:
    def level(feat: str) -> int:
        lowest = min(who.feats.get(feat, 0) for who in members)
        return skill + group.levels_a_rank * (leader + lowest)

    skill = min(who.skills.get(group.skill, 0) for who in members)
    leader = max(
        (who.feats.get(id_, 0) for who in members for id_ in group.leader_feats), default=0
    )
    member_hp = int(mean(who.given.get("hp", group.member_hp) for who in members))
    return Formation(level(group.attack_feat), level(group.defence_feat), member_hp)


def _figures(rules: Ruleset, members: Sequence[Combatant], typical: Combatant) -> dict[str, int]:
    """The members' means, and the damage of the weapon that most of them carry."""
    mount = f"situation.{rules.roles.mounted}"

    def sheet(who: Combatant, stat: Stat, missile: str | None = None) -> int:
        stance = Stance(who.stance.kit, tuple(e for e in who.stance.effects if e.key == mount))
        context = StatContext(in_fight=False, missile=missile)
        return stats_of(rules, replace(who, stance=stance), None, context).total(stat)

    figures: dict[str, int] = {s: int(mean(sheet(who, s) for who in members)) for s in _AVERAGED}
    figures["movement"] = min(sheet(who, "movement") for who in members)
    missile = missile_of(rules, typical)
    if missile:
        figures["aim"] = int(mean(sheet(who, "aim", missile) for who in members))
    in_hand = missile if missile == typical.stance.kit.weapon else None
    return figures | {"damage": sheet(typical, "damage", in_hand), "attacks": 1}


def formation_of(rules: Ruleset, name: str, members: Sequence[Combatant]) -> Combatant:
    training = _training(require_formable(rules, members), [who.character for who in members])
    weapon = mode(who.stance.kit.weapon for who in members)
    typical = next(who for who in members if who.stance.kit.weapon == weapon)
    character = replace(
        typical.character,
        name=name,
        given=_figures(rules, members, typical) | {"hp": training.member_hp * len(members)},
        kit=typical.stance.kit,
        formation=training,
        # What the members can do by themselves is in the means, or is of no use in the ranks.
        feats={},
        weapon_feats={},
        spells=(),
        mounted=False,
        from_app=False,
    )
    wounds = sum(_share(training, who) for who in members)
    health = Health(Track(wounds), wear=int(mean(who.health.wear for who in members)))
    shared = tuple(
        e
        for e in typical.stance.effects
        if e.family in ("situation", "status")
        and e.key != f"situation.{rules.roles.mounted}"  # it is in the means
        and all(e in who.stance.effects for who in members)
    )
    return Combatant(
        character=character,
        stance=Stance(character.kit, shared, members=len(members) - wounds // training.member_hp),
        health=health,
        side=typical.side,
        orders=typical.orders,
        hidden=all(who.hidden for who in members),
        turn=Turn(wear_before=health.wear),
        advanced=typical.advanced,
        members=tuple(members),
    )


def _share(training: Formation, who: Combatant) -> int:
    """The wounds that a member brings to the pool."""
    return min(who.health.track.wounds, training.member_hp - 1)


def count_members(step: Step) -> None:
    """A formation loses a member for each member's worth of ÉP."""

    def count(who: Combatant) -> None:
        if training := who.character.formation:
            pool = body_of(step.fight.stats(who)).hp
            left = -((who.health.track.wounds - pool) // training.member_hp)
            if left != who.stance.members:
                step.set_stance(who.name, replace(who.stance, members=left))
                step.tell(Did(who.name, "members-left", left))

    step.fight.everybody.where_not("members", ()).each(count)


def members_of(rules: Ruleset, formation: Combatant) -> Iterator[Combatant]:
    """The pool's new wounds go to the last listed first, and a full share leaves one dying."""
    training = formation.character.formation
    assert training
    left = formation.health.track.wounds - sum(_share(training, m) for m in formation.members)
    exits = [e for e in formation.stance.effects if formation.exit and e.family == "status"]
    for n, who in enumerate(formation.members):
        room = [training.member_hp - _share(training, m) for m in formation.members[n:]]
        body, health = body_of(stats_of(rules, who)), who.health
        boxes = body.boxes
        taken = max(0, left - sum(room[1:]))
        health = replace(health, wear=formation.health.wear)
        if taken >= room[0]:
            health = replace(health, track=Track(boxes), state="dead" if body.no_dying else "dying")
        elif taken:
            health = replace(health, track=Track(min(boxes - 1, health.track.wounds + taken)))
        elif left < 0:  # the pool has been healed
            mended = min(-left, _share(training, who))
            left += mended
            track = replace(health.track, wounds=health.track.wounds - mended)
            health = replace(health, track=track)
        who = replace(who, health=health, advanced=formation.advanced, target=None, turn=Turn())
        new = (e for e in exits if not who.stance.effect(e.key))
        yield in_stance(rules, who, replace(who.stance, effects=(*who.stance.effects, *new)))


def _require_between_rounds(fight: Fight) -> None:
    require(fight.phase != "act", "fixed", Message("This is declared before initiative."))


@check.register
def check_form_up(command: FormUp, fight: Fight) -> None:
    _require_between_rounds(fight)
    members = [fight[name] for name in dict.fromkeys(command.members)]
    require_formable(fight.rules, members)
    for who in members:
        require(who.standing, "fallen", Message("{name} is out of the fight.", name=who.name))
    message = Message('Two combatants are called "{name}".', name=command.name)
    require(command.name not in fight.names, "name-taken", message)


@perform.register
def perform_form_up(command: FormUp, step: Step) -> None:
    names = list(dict.fromkeys(command.members))
    formation = formation_of(step.rules, command.name, [step[name] for name in names])
    step.put(replace(formation, id=f"formation {command.name}"))
    step.fight = replace(step.fight.without(*names), labels=step.fight.labels)
    step.tell(Did(command.name, "formed-up"))


@check.register
def check_break_up(command: BreakUp, fight: Fight) -> None:
    message = Message("{name} is not a formation.", name=command.target)
    require(fight[command.target].members, "formation", message)
    _require_between_rounds(fight)


@perform.register
def perform_break_up(command: BreakUp, step: Step) -> None:
    step.put(*members_of(step.rules, step[command.target]))
    step.fight = replace(step.fight.without(command.target), labels=step.fight.labels)
    step.tell(Did(command.target, "broke-up"))
