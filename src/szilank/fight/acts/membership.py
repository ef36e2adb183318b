"""Who is in the fight: joining it, being edited in it, and being removed."""

import re

from szilank.editions.vocabulary import Stat
from szilank.errors import IllegalCommand, Message
from szilank.fight import commands, harm, reach, rounds, turns
from szilank.fight.events import Did
from szilank.fight.state import MAX_COMBATANTS, Combatant, Fight
from szilank.fight.step import Step, check, in_stance, perform, require
from szilank.frozen import replace
from szilank.replay.routines import Group


@check.register
def check_join(command: commands.Join, fight: Fight) -> None:
    room = len(fight.combatants) + len(command.combatants) <= MAX_COMBATANTS
    require(room, "crowd", Message("A fight holds {n} combatants at most.", n=MAX_COMBATANTS))


@perform.register
def perform_join(command: commands.Join, step: Step) -> None:
    taken, joined = {*step.fight.names, *step.fight.labels}, []
    ids = {who.id for who in step.fight}
    for newcomer in command.combatants:
        taken.add(name := free_label(newcomer.name, taken))
        ids.add(id_ := free_label(newcomer.id or name, ids))
        newcomer = replace(newcomer.named(name), id=id_)
        if not newcomer.advanced:
            newcomer = reach.on_own_line(step.rules, newcomer)
        joined.append(in_stance(step.rules, newcomer, newcomer.stance))
    step.put(*joined)
    for n, (who, given) in enumerate(zip(joined, command.combatants, strict=True)):
        if who.name != given.name and not who.hidden:
            joined[n] = who = step[_renumbered(step, who.name, hiding=False)]
        step.tell(Did(who.name, "joined", detail=who.side))
    step.set(first_side=step.fight.first_side or step.fight.sides[0])
    if step.fight.phase == "act":
        names = [who.name for who in joined if who.standing]
        rounds.enter_round(step, Group(names))
        now, *rest = step.fight.queue
        rest += (
            s
            for name in names
            for s in turns.slots_of(step.fight, name)
            if s.key[:-2] >= now.key[:-2]
        )
        step.set(queue=(now, *sorted(rest, key=lambda slot: slot.key)))


def free_label(name: str, taken: set[str]) -> str:
    """`name`, or its stem with the number after the highest that has been given out."""
    if name not in taken:
        return name
    stem = re.sub(r" \d{1,6}$", "", name)
    pattern = re.compile(rf"{re.escape(stem)} (\d{{1,9}})")
    return f"{stem} {max((int(m[1]) for t in taken if (m := pattern.fullmatch(t))), default=1) + 1}"


def gapless_name(fight: Fight, name: str, *, hiding: bool) -> str:
    """The unseen of a numbered group hold its last numbers, so this is whom `name` swaps with."""
    if fight[name].seen:
        return name
    others = (who for who in fight if who.hidden != hiding and not who.seen)
    alike = (who.name for who in others if _numbered(who.name)[0] == _numbered(name)[0])
    return (max if hiding else min)([name, *alike], key=_numbered)


def _numbered(name: str) -> tuple[str, int]:
    """One who has no number is the first."""
    stem, _, number = name.rpartition(" ")
    return (stem, int(number)) if number.isdecimal() else (name, 1)


def _renumbered(step: Step, name: str, *, hiding: bool) -> str:
    if (other := gapless_name(step.fight, name, hiding=hiding)) != name:
        spare, fight = "\0", step.fight
        swapped = fight.with_name_changed(name, spare).with_name_changed(other, name)
        swapped = swapped.with_name_changed(spare, other)
        # The numbers keep their places in the list, or their order would betray the swap.
        listed = {each: swapped[each] for each in (fight if hiding else swapped).combatants}
        step.fight = replace(swapped, combatants=listed, labels=fight.labels)
    return other


@perform.register
def perform_hide(command: commands.Hide, step: Step) -> None:
    name, who = command.target, step[command.target]
    seen = who.seen or (not who.hidden and step.fight.round > 0)
    if command.renumber and not seen and who.hidden != command.hidden:
        name = _renumbered(step, name, hiding=command.hidden)
    step.update(name, hidden=command.hidden, seen=seen)
    old = command.target if name != command.target else ""
    step.tell(Did(name, "hidden" if command.hidden else "revealed", detail=old))


@perform.register
def perform_remove(command: commands.Remove, step: Step) -> None:
    step.tell(Did(command.target, "left"))
    step.fight = step.fight.without(command.target)


@check.register
def check_edit(command: commands.Edit, fight: Fight) -> None:
    name = command.combatant.name
    free = name == fight[command.target].name or name not in fight.names
    require(free, "name-taken", Message('Two combatants are called "{name}".', name=name))
    if name in fight.labels and name != command.target:
        message = Message('"{name}" has already been used in this fight.', name=name)
        raise IllegalCommand("name-taken", message)


def _changed_figures(fight: Fight, before: Combatant, after: Combatant) -> str:
    """Such as `VÉ 130 → 140`, which reads the same in both languages."""
    shown: dict[Stat, str] = {"initiative": "KÉ", "attack": "TÉ", "defence": "VÉ", "hp": "ÉP"}
    pairs = (
        (label, *(fight.stats(c).total(stat) for c in (before, after)))
        for stat, label in shown.items()
    )
    return ", ".join(f"{label} {old} → {new}" for label, old, new in pairs if old != new)


@perform.register
def perform_edit(command: commands.Edit, step: Step) -> None:
    before, name = step[command.target], command.combatant.name
    acts = turns.most_acts(step.fight, before)
    edited = replace(command.combatant.named(before.name), id=before.id)
    if step.fight.round == 0 and (edited.side, edited.orders.line) != (
        before.side,
        before.orders.line,
    ):
        edited = reach.on_own_line(step.rules, edited)
    elif edited.side != before.side:
        edited = step.fight.placed(edited, step.fight.place(before))
    step.put(in_stance(step.rules, edited, edited.stance))
    if name != before.name:
        step.fight = step.fight.with_name_changed(before.name, name)
        step.tell(Did(name, "renamed", detail=before.name))
    if edited != before:
        step.tell(Did(name, "edited", detail=_changed_figures(step.fight, before, edited)))
    harm.follow_track(step, name)
    who = step[name]
    if step.fight.phase == "act" and who.standing and who.turn.die is not None:
        # The die stands, so a corrected KÉ moves them by as much as it was wrong.
        now, was = (
            turns.initiative_of(step.fight, c, c.turn.casting) for c in (who, before.named(name))
        )
        step.update_turn(name, initiative=who.turn.initiative + now.total - was.total)
        if now.total != was.total or turns.most_acts(step.fight, who) != acts:
            turns.reschedule(step, name)
