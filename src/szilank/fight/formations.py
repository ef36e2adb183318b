"""A formation: several who fight as one combatant, with one pool of ÉP."""

from collections.abc import Iterator, Sequence
from statistics import mean, mode

from szilank.characters.attack_terms import body_of
from szilank.characters.character import ActiveEffect, Character, Fighter, Formation, Stance
from szilank.characters.context import StatContext
from szilank.characters.shot_terms import missile_of
from szilank.characters.stats import Stats, stats_of
from szilank.editions.ruleset import FormationRules, Ruleset
from szilank.editions.vocabulary import Stat
from szilank.errors import IllegalCommand, Message
from szilank.fight.commands import BreakUp, FormUp
from szilank.fight.events import Did
from szilank.fight.holds import is_bond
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


def _training(group: FormationRules, members: Sequence[Character], typical: Stats) -> Formation:
    def level(feat: str) -> int:
        lowest = min(who.feats.get(feat, 0) for who in members)
        return skill + group.levels_a_rank * (leader + lowest)

    skill = min(who.skills.get(group.skill, 0) for who in members)
    suited = [id_ for id_ in group.leader_feats if typical.holds(group.leads.get(id_, {}))]
    leader = max((who.feats.get(id_, 0) for who in members for id_ in suited), default=0)
    member_hp = int(mean(who.given.get("hp", group.member_hp) for who in members))
    return Formation(level(group.attack_feat), level(group.defence_feat), member_hp)


def _on_sheet(rules: Ruleset, who: Fighter, missile: str | None = None) -> Stats:
    """With their mount. Each strikes once, so none has the penalty for several attacks."""
    mount = f"situation.{rules.roles.mounted}"
    stance = Stance(who.stance.kit, tuple(e for e in who.stance.effects if e.key == mount))
    context = StatContext(in_fight=False, missile=missile, free=True)
    return stats_of(rules, replace(who, stance=stance), None, context)


def _shared_effects(members: Sequence[Combatant]) -> tuple[ActiveEffect, ...]:
    held = (e for e in members[0].stance.effects if e.family in ("situation", "status"))
    return tuple(e for e in held if all(e in who.stance.effects for who in members))


def _without_the_mount(rules: Ruleset, formation: Fighter) -> dict[str, int]:
    """Given figures stand for a sheet on foot, and the members' means have the mount in them."""
    given, missile = formation.character.given, missile_of(rules, formation)
    on_foot = replace(formation, stance=Stance(formation.stance.kit))

    def gain(stat: Stat, missile: str | None = None) -> int:
        riding, walking = (
            _on_sheet(rules, who, missile).total(stat) for who in (formation, on_foot)
        )
        return riding - walking

    aim = {"aim": given["aim"] - gain("aim", missile)} if missile else {}
    return {**given, **aim, **{stat: given[stat] - gain(stat) for stat in _AVERAGED}}


def _ammunition(rules: Ruleset, members: Sequence[Combatant], typical: Combatant) -> int | None:
    """What they have between them. Without a count, a thrown weapon is one."""
    missile = missile_of(rules, typical)
    thrown = missile and "thrown" in stats_of(rules, typical).row(missile).traits
    if typical.character.ammunition is None and not thrown:
        return None
    return sum(
        1 if who.character.ammunition is None else who.character.ammunition for who in members
    )


def _figures(rules: Ruleset, members: Sequence[Combatant], typical: Combatant) -> dict[str, int]:
    """The members' means, and the damage of the weapon that most of them carry."""

    def sheet(who: Combatant, stat: Stat, missile: str | None = None) -> int:
        return _on_sheet(rules, who, missile).total(stat)

    figures: dict[str, int] = {s: int(mean(sheet(who, s) for who in members)) for s in _AVERAGED}
    figures["movement"] = min(sheet(who, "movement") for who in members)
    missile = missile_of(rules, typical)
    if missile:
        figures["aim"] = int(mean(sheet(who, "aim", missile) for who in members))
    in_hand = missile if missile == typical.stance.kit.weapon else None
    return figures | {"damage": sheet(typical, "damage", in_hand), "attacks": 1}


def formation_of(rules: Ruleset, name: str, members: Sequence[Combatant]) -> Combatant:
    group, shared = require_formable(rules, members), _shared_effects(members)
    weapon = mode(who.stance.kit.weapon for who in members)
    typical = next(who for who in members if who.stance.kit.weapon == weapon)
    missile = missile_of(rules, typical)
    context = StatContext(
        missile=missile if missile == weapon or typical.orders.line == "back" else None
    )
    kind = stats_of(
        rules, replace(typical, stance=Stance(typical.stance.kit, shared)), None, context
    )
    training = _training(group, [who.character for who in members], kind)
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
        ammunition=_ammunition(rules, members, typical),
        mounted=all(who.character.mounted for who in members),
        from_app=False,
    )
    given = _without_the_mount(
        rules, Fighter(character=character, stance=Stance(character.kit, shared))
    )
    wounds = sum(_share(training, who) for who in members)
    wear = int(mean(who.health.wear for who in members))
    health = Health(Track(wounds), wear=wear, wound_loss=_wound_loss(members))
    return Combatant(
        character=replace(character, given=given),
        stance=Stance(character.kit, shared, members=len(members) - wounds // training.member_hp),
        health=health,
        side=typical.side,
        orders=typical.orders,
        hidden=all(who.hidden for who in members),
        arrives=max(who.arrives for who in members),
        turn=Turn(wear_before=health.wear),
        advanced=typical.advanced,
        members=tuple(members),
    )


def _wound_loss(members: Sequence[Combatant]) -> int:
    return int(mean(who.health.wound_loss for who in members))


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
    gained = formation.health.wound_loss - _wound_loss(formation.members)
    pooled = [effect.key for effect in _shared_effects(formation.members)]
    kept = [
        e for e in formation.stance.effects if e.family != "tactic" and not is_bond(rules, e.key)
    ]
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
        health = _with_loss(health, gained, health.track.wounds - who.health.track.wounds)
        who = replace(who, health=health, advanced=formation.advanced, target=None, turn=Turn())
        own = who.stance.without(*pooled, *(effect.key for effect in kept)).effects
        yield in_stance(rules, who, replace(who.stance, effects=(*own, *kept)))


def _with_loss(health: Health, loss: int, new_wounds: int) -> Health:
    """The VÉ that wounds have cost the formation. In one who has no new wound, it is wear."""
    if loss > 0 and new_wounds <= 0:
        return replace(health, wear=health.wear + loss)
    scars = (*health.scars, new_wounds) if loss > 0 else health.scars
    return replace(health, wound_loss=max(0, health.wound_loss + loss), scars=scars)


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
