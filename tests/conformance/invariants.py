"""What must hold after every step of every fight, whatever the rules."""

import json
from collections import defaultdict
from dataclasses import fields, is_dataclass, replace

import szilank
from szilank import commands as do
from szilank import events as e
from szilank.fight.state import Turn
from szilank.orders import standing
from szilank.rules.initiative import Slot
from szilank.storage import codec, fights

# Deeds that take someone on their feet. The others are done to them.
DEEDS = {"moved", "moved-again", "free-act", "cast", "used-skill", "delayed", "passed"}
DEEDS |= {"reloaded", "drew", "equipped"}
WHOLE_ACTION = (do.Reload, do.UseSkill, do.Stabilise, do.Begin, do.MoveAgain, do.Volley)
WHOLE_ACTION += (do.Flee, do.Ride, do.PickUp)


def orders(fight, dice=None):
    """What comes next when the fight plays itself. `dice` choose among equally good targets."""
    if fight.phase == "act":
        return [standing.next_act(fight, dice)]
    return [*standing.declarations(fight, dice=dice), do.RollInitiative()]


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def values_in(thing):
    if isinstance(thing, szilank.Value):
        yield thing
    elif is_dataclass(thing):
        for field in fields(thing):
            yield from values_in(getattr(thing, field.name))
    elif isinstance(thing, tuple | list | dict):
        for item in thing.values() if isinstance(thing, dict) else thing:
            yield from values_in(item)


def check_sums(thing):
    for value in values_in(thing):
        assert value.total == sum(modifier.amount for modifier in value.modifiers), value


def check_round_trip(fight, command, events):
    assert fights.read_state(through_json(fights.dump_state(fight)), fight.rules) == fight
    assert codec.read(codec.COMMAND, through_json(codec.dump(codec.COMMAND, command))) == command
    assert codec.read(codec.EVENTS, through_json(codec.dump(codec.EVENTS, events))) == events


def check_narration(fight, events):
    for language in ("en", "hu"):
        lines = szilank.narrate(fight, events, language)
        assert len(lines) == len(events), events
        assert all(line and "{" not in line and "None" not in line for line in lines), lines


def check_the_fallen(before, events):
    down = {who.name for who in before if not who.standing}
    for event in events:
        match event:
            case e.StateChanged(name, "fighting"):
                down.discard(name)
            case e.StateChanged(name):
                down.add(name)
            case e.Attacked(name) | e.Declared(name) | e.Manoeuvred(name, stage="tried"):
                assert name not in down, event
            case e.Did(name, deed) if deed in DEEDS:
                assert name not in down, event


def check_hold(fight, who):
    """Both ends stand together, and each names the other."""
    bonds = [m for m in who.stance.effects if m.other and fight.rules.entry(m.key).bond]
    for other in (fight[bond.other] for bond in bonds):
        assert who.standing and other.standing and not fight.gap(who, other), bonds
        ends = (each.stance.effect(fight.rules.hold).other for each in (who, other))
        assert tuple(ends) == (other.name, who.name)


HINDRANCES = ("prone", "close-combat", "grapple", "pinned", "entangled", "netted")


def check_ways_out(fight, who):
    """Given a fresh turn, and nothing else against them, each of their troubles can be ended."""
    troubles = tuple(effect for effect in who.stance.effects if effect.id in HINDRANCES)
    dropped = [id_ for id_ in who.lost if id_ not in who.broken]
    if fight.phase == "over" or not who.standing or who.members or not (troubles or dropped):
        return
    held = next((fight[e.other] for e in troubles if e.key == fight.rules.hold and e.other), None)
    who = replace(who, stance=replace(who.stance, effects=troubles), turn=Turn(moves=1))
    then = replace(fight.with_combatants(who), phase="act", queue=(Slot(who.name, 0, (), ()),))
    ended = set()
    for command in szilank.legal_commands(then, who.name):
        if isinstance(command, do.Shed):
            ended.add(command.key)
        elif isinstance(command, do.Manoeuvre):
            outcomes = fight.rules.manoeuvres[command.manoeuvre].outcomes
            ended |= {outcome.lift for outcome in outcomes if outcome.to == "self"}
    if held and held.side != who.side:
        assert fight.rules.hold in ended, (who.name, troubles)
    elif not held:
        assert ended >= {effect.key for effect in troubles}, (who.name, troubles, ended)
    for weapon in dropped:
        place = next(iter(at for id_, at in who.left_behind if id_ == weapon), fight.place(who))
        there = then.with_combatants(then.placed(who, place))
        assert not szilank.why_not(there, do.PickUp(who.name, weapon))


def check_places(before, command, events):
    """Nothing is used from where it is not."""
    who = before.combatants.get(getattr(command, "actor", None))
    match command:
        case do.PickUp(_, weapon):
            places = [at for id_, at in who.left_behind if id_.startswith(weapon)]
            assert not places or before.place(who) in places
        case do.Ride(_, True) if before.phase != "over":
            places = [at for thing, at in who.left_behind if thing == "mount"]
            assert before.place(who) in places if places else who.character.mounted
        case do.Stabilise(_, target) if before.phase != "over":
            assert not before.gap(who, before[target])
        case do.Move() | do.MoveAgain() | do.Flee():
            hold = who.stance.effect(before.rules.hold)
            assert not (hold and hold.other)
        case do.Shoot(weapon=weapon):
            assert (weapon or who.stance.kit.ranged or who.stance.kit.weapon) not in who.lost


def check_state(before, fight):
    assert bool(fight.queue) == (fight.phase == "act")
    assert all(fight[slot.name].standing for slot in fight.queue)
    assert len({(slot.name, slot.nth) for slot in fight.queue}) == len(fight.queue)
    if fight.round:
        assert (fight.phase == "over") == (len(fight.sides_fighting) < 2)
    for who in fight:
        if fight.phase != "over":
            check_hold(fight, who)
        if (was := before.combatants.get(who.name)) is who:
            continue
        sheet, health = szilank.sheet(fight, who.name), who.health
        check_sums(sheet)
        assert min(health.track.wounds, health.track.stun, health.wear, health.wound_loss) >= 0
        assert health.track.marked <= sum(sheet.columns), who.name
        assert not (health.state == "fighting" and health.track.wounds == sum(sheet.columns))
        assert not was or was.health.state != "dead" or health.state == "dead"


def acts_in(before, command, events):
    """Who spent what of their Action in a step, read from the command and its events."""
    if before.phase != "act":
        return
    # Under the dual KÉ an act may have to wait, so the command alone does not tell.
    told = {x.deed if isinstance(x, e.Did) else x.event for x in events}
    match command:
        case do.Attack():
            blows = (x for x in events if isinstance(x, e.Attacked))
            yield from ((x.actor, "attack") for x in blows if x.kind in ("melee", "at-once"))
            stops = (x for x in events if isinstance(x, e.Manoeuvred) and x.stage == "tried")
            yield from ((x.actor, "attack") for x in stops)
        case do.Manoeuvre(name, manoeuvre=id_) if "manoeuvred" in told:
            if not (before.rules.manoeuvres[id_].free_after_wound and before[name].turn.drew_blood):
                yield name, "attack"
        case do.Draw(name) if name == before.current:
            yield name, "attack"
        case do.Shed(name, key):
            yield name, "attack" if before.rules.entry(key).ends_with_attack else "whole"
        case do.Shoot(name) if told & {"attacked", "checked"}:
            yield name, "shot"
        case do.Cast(name) if told & {"cast", "spell-cast"}:
            yield name, "spell"
        case _ if isinstance(command, WHOLE_ACTION):
            yield from (
                (name, "whole") for name in {command.actor, *getattr(command, "archers", ())}
            )


def check_action(before, name, acts):
    """One Action is all of one's attacks, or one other act. Under the dual KÉ a caster may mix."""
    who, latest = before[name], acts[-1]
    casting = who.character.casting if before.rules.initiative.dual else None
    assert len(set(acts)) == 1 or (casting and "whole" not in acts), (name, acts)
    missile = szilank.sheet(before, name).missile if latest == "shot" else None
    most = {
        "attack": who.stance.members or before.stats(who).total("attacks"),
        "shot": who.stance.members or (missile.attacks.total if missile else 1),
        "spell": casting.acts if casting else 1,
        "whole": 1,
    }
    assert len(acts) <= most[latest], (name, acts)


class Referee:
    """Applies commands to one fight, and checks every step."""

    def __init__(self, fight, dice):
        self.fight, self.dice = fight, dice
        self.events = []
        self.acts = defaultdict(list)

    def apply(self, command):
        before = self.fight
        self.fight, events = szilank.apply(before, command, self.dice)
        self.events += events
        check_sums(events)
        check_round_trip(self.fight, command, events)
        check_narration(self.fight, events)
        check_the_fallen(before, events)
        check_state(before, self.fight)
        check_places(before, command, events)
        for who in self.fight:
            if who is not before.combatants.get(who.name):
                check_ways_out(self.fight, who)
        for name, kind in acts_in(before, command, events):
            self.acts[before.round, name].append(kind)
            check_action(before, name, self.acts[before.round, name])
