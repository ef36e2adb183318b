"""Events as the lines of a fight's log."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from szilank.errors import Message as M
from szilank.fight import events as e
from szilank.rules.value import Value
from szilank.text.breakdowns import damage_sum, effect_name
from szilank.text.translator import Translator, signed

Tone = Literal["round", "hit", "miss", "wound", "fall", "note", "end"]

_RESULTS = {
    "hit": M("{actor} hits {target}"),
    "touch": M("{actor} reaches {target} without harm"),
    "miss": M("{actor} misses {target}"),
    "fumble": M("{actor} fumbles against {target}"),
}
_KINDS = {
    "at-once": M("striking at once"),
    "free": M("free attack"),
    "cleave": M("cleaving"),
    "execution": M("execution"),
    "shot": M("shot"),
    "parting": M("parting blow"),
}
_STATES = {
    "fighting": M("{name} is back in the fight."),
    "unconscious": M("{name} falls unconscious."),
    "dying": M("{name} falls, dying."),
    "dead": M("{name} dies."),
    "stable": M("{name} is stabilised."),
}
_CAUSES = {
    "victory": M("victory"),
    "recovery": M("recovery"),
    "rest": M("rest"),
    "toll": M("effort"),
    "wear": M("wear"),
    "shield": M("damage to the shield"),
    "ruling": M("game master"),
}
_STAGES = {
    "tried": M("{actor} tries {manoeuvre} on {target}."),
    "succeeded": M("{manoeuvre} succeeds."),
    "failed": M("{manoeuvre} fails."),
}
_DEEDS = {
    "moved": M("{name} moves {n} m."),
    "moved-again": M("{name} spends the Action on moving, and goes {n} m."),
    "free-act": M("{name} makes a free act."),
    "cast": M("{name} casts a spell."),
    "used-skill": M("{name} uses a skill."),
    "delayed": M("{name} delays."),
    "passed": M("{name} passes."),
    "reloaded": M("{name} reloads."),
    "drew": M("{name} draws: {weapon}."),
    "drew-narrowly": M("{name} only just draws in time, and so acts last."),
    "failed-to-draw": M("{name} fails to draw: {weapon}."),
    "equipped": M("{name} takes up: {weapon}."),
    "disarmed": M("{name} loses a weapon: {weapon}."),
    "lost-attack": M("{name} loses an attack."),
    "lowered": M("{name} drops to {n} in the order."),
    "initiative-set": M("{name} now acts at {n}."),
    "joined": M("{name} joins the fight."),
    "left": M("{name} leaves the fight."),
    "hidden": M("{name} is hidden from the players."),
    "edited": M("{name} is edited."),
    "renamed": M("{old} is now called {name}."),
    "revealed": M("{name} appears."),
    "readied": M("{name} gets ready to draw: {weapon}."),
    "picked-up": M("{name} picks up: {weapon}."),
    "fled": M("{name} flees."),
    "surrendered": M("{name} surrenders."),
    "mounted": M("{name} mounts."),
    "dismounted": M("{name} dismounts."),
    "placed": M("{name} now stands at {n} m."),
    "got-past": M("{name} gets past the line."),
    "formed-up": M("{name} forms up."),
    "broke-up": M("{name} breaks up."),
    "members-left": M("{name} now has {n} standing."),
    "szilank-healing": M("{name} spends a Szilánk point on healing."),
    "szilank-renewed": M("Szilánk points of {name}: {n}."),
    "first-aid": M("{name} tries to stabilise {target}."),
    "turned-back": M("{name} is caught, and turns back to fight."),
    "szilank-reroll": M("{name} spends a Szilánk point, and rolls again."),
}
_LOSSES = {
    (True, True): M("{name} loses {hp} ÉP and {n} VÉ"),
    (True, False): M("{name} loses {hp} ÉP"),
    (False, True): M("{name} loses {n} VÉ"),
    (False, False): M("{name} is unharmed."),
}
_NOTED = ("free-act", "cast", "used-skill", "edited")
_VICTIMS = ("armour", "resistance", "deep_wound", "minimum")  # parts of SP that tell of the victim


@dataclass(frozen=True, slots=True)
class Line:
    """`detail` is the arithmetic. `track` is there when the line changes a wound track."""

    text: str
    detail: str = ""
    tone: Tone = "note"
    track: e.Wounded | None = None


class Narrator:
    """No figure of a `veiled` combatant appears in what it tells."""

    def __init__(self, translator: Translator, veiled: Container[str] = ()) -> None:
        self._, self.veiled = translator, veiled

    def lines(self, events: Iterable[e.Event]) -> list[Line]:
        """One who casts a spell or tries a manoeuvre sees what it puts on an enemy."""
        lines, witnessed = [], False
        for event in events:
            if isinstance(event, e.SpellCast | e.Manoeuvred):
                witnessed = self._open(event.actor)
            seen = witnessed and isinstance(event, e.Marked) and not event.ended
            if line := (Narrator(self._) if seen else self).line(event):
                lines.append(line)
        return lines

    def line(self, event: e.Event) -> Line | None:
        _ = self._
        match event:
            case e.RoundBegan():
                order = " · ".join(map(self._place, event.order))
                return Line(_("Round {n}", n=event.round), order, "round")
            case e.Attacked():
                return self._attack(event)
            case e.Damaged() if self._open(event.actor, event.target):
                text = _(
                    "{n} SP, {type}", n=event.damage.sp, type=_.label(event.damage.damage_type)
                )
                return Line(text, damage_sum(_, event.damage), "wound")
            case e.Damaged(actor=str(actor)) if self._open(actor):
                parts = list(
                    takewhile(lambda part: part[0] not in _VICTIMS, event.damage.sum.parts)
                )
                return Line(
                    _("{n} SP before armour", n=sum(part[1] for part in parts)),
                    _.terms(parts),
                    "wound",
                )
            case e.Wounded():
                return self._wound(event)
            case e.SpellCast(name, spell, targets):
                return Line(
                    _("{name} casts {spell} on {names}.", name=name, spell=spell, names=targets)
                )
            case e.Checked():
                return self._check(event)
            case e.StateChanged():
                tone: Tone = "note" if event.state in ("fighting", "stable") else "fall"
                return Line(_(_STATES[event.state].template, name=event.target), tone=tone)
            case e.Manoeuvred():
                return self._manoeuvre(event)
            case e.Did():
                return self._deed(event)
            case e.DistanceSet():
                return Line(_("The sides are {n} m apart.", n=_.number(event.metres)))
            case e.FightEnded():
                return Line(self._end(event), tone="end")
        return self._private(event)

    def _open(self, *names: str | None) -> bool:
        return not any(name in self.veiled for name in names)

    def _private(self, event: e.Event) -> Line | None:
        _ = self._
        match event:
            case e.Declared(name, tactics) if self._open(name):
                return Line(_("{name} declares: {tactics}.", name=name, tactics=_.tactics(tactics)))
            case e.Healed(name, hp, stun) if self._open(name):
                both = M("{name} heals {hp} ÉP and {stun} stun.")
                one = M("{name} gets {hp} ÉP back.") if hp else M("{name} gets over {stun} stun.")
                return Line(_((both if hp and stun else one).template, name=name, hp=hp, stun=stun))
            case e.DefenceChanged(name, amount, cause) if self._open(name):
                return Line(f"{_.say(name)}: VÉ {signed(amount)} ({_.say(_CAUSES[cause])})")
            case e.Marked(name, mark, ended) if self._open(name):
                if ended:
                    return Line(_("{name}: {what} ends.", name=name, what=effect_name(_, mark)))
                lasts = _("{n} left", n=mark.rounds) if mark.rounds else ""
                return Line(f"{_.say(name)}: {effect_name(_, mark)}", lasts)
        return None

    def _place(self, rolled: e.Rolled) -> str:
        if not self._open(rolled.name):
            return self._.say(rolled.name)
        parts = f"{rolled.die}{signed(rolled.initiative.total)}"
        if rolled.tier:
            parts += f", {self._('always first') if rolled.tier > 0 else self._('always last')}"
        return f"{self._.say(rolled.name)}: {self._.number(rolled.total)} ({parts})"

    def _figure(self, stat: str, value: Value) -> str:
        """The total, with what the fight has done to it."""
        passing = ("pain", "repeat", "wear", "wound_loss", "execution", "rounding", "cells")
        changes = [
            f"{signed(n)} {self._.label(source)}"
            for source, n in value.parts
            if source in passing
            or source.startswith(("tactic.", "situation.", "status.", "gm.", "factor."))
        ]
        text = f"{stat} {self._.number(value.total)}"
        return f"{text} ({', '.join(changes)})" if changes else text

    def _attack(self, event: e.Attacked) -> Line:
        _ = self._
        text = _(_RESULTS[event.result].template, actor=event.actor, target=event.target)
        if event.kind in _KINDS:
            metres = f", {_.number(event.metres)} m" if event.kind == "shot" else ""
            text += f" ({_.say(_KINDS[event.kind])}{metres})"
        if event.wear and self._open(event.target):
            text += f": VÉ {signed(-event.wear)}"
        parts = []
        if event.roll and self._open(event.actor):
            attack = self._figure("CÉ" if event.kind == "shot" else "TÉ", event.attack)
            parts.append(f"{attack} + {_.roll(event.roll)} = {_.number(event.total)}")
        if event.roll and self._open(event.target):
            parts.append(_("against {defence}", defence=self._figure("VÉ", event.defence)))
        return Line(text, " ".join(parts), "hit" if event.result == "hit" else "miss")

    def _wound(self, event: e.Wounded) -> Line:
        _, name = self._, event.target
        if not self._open(name):
            hurt = _("{name} is hurt.", name=name)
            return Line(hurt if event.points else _("{name} is unharmed.", name=name), tone="wound")
        lost = event.points if event.new_wounds is None else event.new_wounds
        text = _(
            _LOSSES[bool(lost), bool(event.defence_loss)].template,
            name=name,
            hp=lost,
            n=event.defence_loss,
        )
        if event.new_stun > 0 and (lost or event.defence_loss):
            text = _("{loss}, and takes {n} stun", loss=text, n=event.new_stun)
        elif event.new_stun > 0:
            text = _("{name} takes {n} stun", name=name, n=event.new_stun)
        spare = event.points > lost + max(0, event.new_stun)
        detail = _("The blow was worth {n} ÉP.", n=event.points) if spare else ""
        return Line(text, detail, "wound", event)

    def _check(self, event: e.Checked) -> Line:
        _, result = self._, event.result
        what = _("dying check") if event.what == "dying" else _.label(event.what)
        verdict = _("passed") if result.passed else _("failed")
        if event.what == "volley":
            verdict = _("hit") if result.passed else _("missed")
        text = f"{_.say(event.actor)}, {what}: {verdict}"
        text += f", {_('with a mishap')}" if result.mishap else ""
        if not result.roll or not self._open(event.actor):
            return Line(text)
        bonus = f"{_.sum(result.bonus)} + " if result.bonus.modifiers else ""
        detail = f"{bonus}{_.roll(result.roll)} = {_.number(result.bonus.total + result.roll.kept)}"
        if self._open(event.against):
            detail += " " + _("against {defence}", defence=result.target)
        return Line(text, detail)

    def _manoeuvre(self, event: e.Manoeuvred) -> Line:
        _ = self._
        name = _.label(f"manoeuvre.{event.manoeuvre}")
        entry = _.rules.manoeuvres.get(event.manoeuvre) if _.rules else None
        if entry and event.variant and event.variant in entry.variants:
            variant = _.say(entry.variants[event.variant].name)
            name += f" ({variant})" if variant != name else ""
        text = _(
            _STAGES[event.stage].template, actor=event.actor, target=event.target, manoeuvre=name
        )
        if event.stage != "succeeded" or not entry:
            return Line(text, tone="miss" if event.stage == "failed" else "note")
        left = _("Left to the game master.") if entry.gm else ""
        return Line(text, f"{left} {_.say(entry.note or '')}".strip(), "hit")

    def _deed(self, event: e.Did) -> Line | None:
        _, shown = self._, self._open(event.actor)
        if not shown and event.deed in (
            "lowered",
            "initiative-set",
            "hidden",
            "edited",
            "szilank-renewed",
        ):
            return None
        if not shown and event.deed in ("moved", "moved-again", "placed"):
            return Line(_("{name} moves.", name=event.actor))
        text = _(
            _DEEDS[event.deed].template,
            name=event.actor,
            old=event.detail,
            target=event.target,
            n=_.number(event.figure),
            weapon=_.label(f"weapon.{event.detail}"),
        )
        if shown and event.deed == "reloaded" and event.figure:
            return Line(text, _("Rounds still to go: {n}", n=_.number(event.figure)))
        if event.deed in ("hidden", "revealed") and event.detail and not self.veiled:
            names = {"old": event.detail, "name": event.actor}
            return Line(
                text,
                _(
                    "{old} and {name} have swapped numbers, so that the players see no gap.",
                    **names,
                ),
            )
        return Line(text, _.say(event.detail) if shown and event.deed in _NOTED else "")

    def _end(self, event: e.FightEnded) -> str:
        _ = self._
        if event.round_limit:
            return _("A draw: nobody has won in {n} rounds, which is the limit.", n=event.rounds)
        if event.winner is None:
            return _("A draw: nobody is left fighting.")
        return _("Victory for {side} in round {n}.", side=event.winner, n=event.rounds)
