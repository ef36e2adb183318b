"""The engine's commands as a page offers them: each with its name, and why it is ruled out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from szilank.characters import tactics
from szilank.characters.context import FIGHT
from szilank.characters.sheet import sheet
from szilank.characters.shot_terms import missile_of
from szilank.errors import Message as M
from szilank.fight import commands as do
from szilank.fight import engine, holds, reach, turns
from szilank.fight.acts import actions, movement, shooting, weapons
from szilank.fight.acts.membership import free_label
from szilank.fight.commands import Command
from szilank.fight.state import MOUNT, Combatant, Fight
from szilank.frozen import replace
from szilank.odds.acts import blow_odds
from szilank.odds.blow import BlowOdds
from szilank.text.breakdowns import carried_name, effect_name
from szilank.text.descriptions import Explained, explained
from szilank.text.translator import Translator

TITLES = {
    "declare": M("Declare"),
    "attack": M("Attack"),
    "shoot": M("Shoot"),
    "volley": M("Volley"),
    "reload": M("Reload"),
    "manoeuvre": M("Manoeuvre"),
    "cast": M("Cast"),
    "use-skill": M("Use a skill"),
    "stabilise": M("Stabilise"),
    "begin": M("Begin"),
    "shed": M("Get free"),
    "draw": M("Draw a weapon"),
    "equip": M("Change weapons"),
    "move": M("Move"),
    "move-again": M("Move again"),
    "free-act": M("Free act"),
    "delay": M("Delay"),
    "pass": M("Pass"),
    "roll-initiative": M("Roll initiative"),
    "hurt": M("Damage"),
    "expose": M("Fall or fire"),
    "heal": M("Heal"),
    "set-defence": M("Set VÉ"),
    "set-initiative": M("Set initiative"),
    "impose": M("Situation or status"),
    "modify": M("Modifier"),
    "lift": M("End"),
    "check": M("Check"),
    "hide": M("Hide"),
    "remove": M("Remove"),
    "edit": M("Edit"),
    "rest": M("Rest"),
    "join": M("Add combatants"),
    "flee": M("Flee"),
    "surrender": M("Surrender"),
    "ride": M("Mount"),
    "pick-up": M("Pick up"),
    "spend-szilank": M("Spend a Szilánk point"),
    "place": M("Put somewhere"),
    "form-up": M("Form up"),
    "break-up": M("Break up"),
    "several": M("Rulings"),
    "set-distance": M("Distance between the sides"),
}


@dataclass(frozen=True, slots=True)
class Offer:
    """One that `asks` opens a form, with `command` as its first draft."""

    label: str
    command: Command
    why: str = ""
    asks: bool = False
    key: str = ""
    odds: BlowOdds | None = None
    chosen: bool = False
    note: str = ""
    confirm: str = ""  # what is asked first


@dataclass(frozen=True, slots=True)
class OfferedEntry:
    """A catalogue entry, with an offer for each of its ranks or variants."""

    name: str
    about: Explained
    offers: list[Offer]

    @property
    def ruled_out(self) -> bool:
        return all(offer.why for offer in self.offers)

    @property
    def why(self) -> str:
        return self.offers[0].why if self.ruled_out else ""


class Offers:
    """What one combatant is offered. Only the game master is told the odds."""

    def __init__(self, translator: Translator, fight: Fight, who: Combatant, *, gm: bool) -> None:
        self._, self.fight, self.who, self.gm = translator, fight, who, gm

    def offer(
        self, command: Command, label: str = "", *, asks: bool = False, key: str = ""
    ) -> Offer:
        fault = engine.why_not(self.fight, command)
        label = label or self._.say(TITLES[command.command])
        return Offer(label, command, self._.say(fault.message) if fault else "", asks, key)

    def blow(self, target: str) -> Offer:
        """An attack or, where only that is possible, a shot. An archer prefers the shot."""
        name, missile = self.who.name, missile_of(self.fight.rules, self.who)
        commands: list[do.Attack | do.Shoot] = [do.Attack(name, target)]
        if missile:
            commands.insert(missile != self.who.stance.kit.weapon, do.Shoot(name, target))
        gap = self.fight.gap(self.who, self.fight[target])
        for command in commands:
            if not (offer := self.offer(command)).why:
                if gap or isinstance(command, do.Shoot):
                    offer = replace(offer, label=f"{offer.label} {self._.number(gap)} m")
                return replace(offer, odds=blow_odds(self.fight, command) if self.gm else None)
        closing = do.Move(name, min(gap, turns.movement_left(self.fight, self.who)), towards=target)
        if gap and not (offer := self.offer(closing, self._("Close in"))).why:
            warns = bool(movement.parting_attackers(self.fight, closing))
            return replace(offer, asks=warns, note=self._("{n} m away", n=self._.number(gap)))
        return self.offer(do.Shoot(name, target) if missile and gap else commands[0])

    def blows(self) -> dict[str, Offer]:
        return {enemy.name: self.blow(enemy.name) for enemy in self.fight.enemies(self.who)}

    @cached_property
    def missile(self) -> str:
        """The ranged weapon at hand with its CÉ, if there is one."""
        if not missile_of(self.fight.rules, self.who):
            return ""
        held = sheet(self.fight.rules, self.who, FIGHT).missile
        if held is None:
            return ""
        left = weapons.ammunition_left(self.fight, self.who, held.weapon)
        count = "" if left is None else ", " + self._("{n} left", n=left)
        return f"{self._.label(f'weapon.{held.weapon}')}: CÉ {held.aim.total}{count}"

    @property
    def foe(self) -> str:
        """Whom a form is first aimed at."""
        fight, who = self.fight, self.who
        if partner := holds.partner_of(fight, who):
            return partner
        enemies = sorted(
            fight.enemies(who), key=lambda c: (fight.gap(who, c), c.name != who.target)
        )
        return [*enemies, who][0].name

    def _move(self) -> do.Move:
        """To the nearest enemy out of reach or, if there is none, away."""
        left = turns.movement_left(self.fight, self.who) or 1
        if goal := movement.goal_of(self.fight, self.who):
            return do.Move(
                self.who.name, min(left, self.fight.gap(self.who, goal)), towards=goal.name
            )
        return do.Move(self.who.name, left, "away")

    def _move_again(self) -> do.MoveAgain:
        fight, who, first = self.fight, self.who, self._move()
        metres = turns.movement_left(fight, who) + turns.movement_of(fight, who)
        if first.towards:
            metres = min(metres, fight.gap(who, fight[first.towards]))
        return do.MoveAgain(who.name, metres, first.direction, towards=first.towards)

    def _cast(self) -> Offer:
        """The form starts with the first spell that is left, on a likely target."""
        who, plain = self.who, self.offer(do.Cast(self.who.name), asks=True, key="c")
        for spell in (spell for spell in who.character.spells if who.uses_left(spell) != 0):
            target = self.foe if spell.is_hostile else who.name
            return replace(
                plain,
                command=do.Cast(
                    who.name, spell=spell.name, targets=(target,) * (spell.targets == 1)
                ),
            )
        return plain

    def turn(self) -> list[Offer]:
        """The usual ways to spend a turn."""
        name, offers = self.who.name, []
        if missile_of(self.fight.rules, self.who):
            # The form asks for the distance, so the present one rules nothing out.
            offers.append(self.offer(do.Shoot(name, self.foe, 0), asks=True, key="s"))
            left = shooting.reloading_left(self.fight, self.who)
            label = self._("Reload ({n} rounds to go)", n=left) if left > 1 else ""
            offers += self._legal(self.offer(do.Reload(name), label))
        return [
            *offers,
            self.offer(self._move(), asks=True, key="v"),
            self._cast(),
            self.offer(do.UseSkill(name), asks=True, key="k"),
            self.offer(do.Delay(name), asks=True, key="d"),
            self.offer(do.Pass(name), key="p"),
        ]

    @staticmethod
    def _legal(*offers: Offer) -> list[Offer]:
        return [offer for offer in offers if not offer.why]

    def others(self) -> list[Offer]:
        """The rarer acts, and those that are open outside one's own turn."""
        _, fight, who, name = self._, self.fight, self.who, self.who.name
        offers = [
            self.offer(do.FreeAct(name), asks=True),
            self.offer(self._move(), asks=True),
            self.offer(self._move_again(), asks=True),
            self.offer(do.Equip(name, who.stance.kit.weapon), asks=True),
        ]
        rare = [
            self.offer(do.Flee(name), asks=True),
            replace(self.offer(do.Surrender(name)), confirm=_("Does {name} surrender?", name=name)),
            self.offer(do.Ride(name, mounted=False), _("Dismount")),
            self.offer(do.Attack(name, self.foe), _("Attack in another way"), asks=True),
            self.offer(do.Volley(name, (self.foe,), metres=0), asks=True),
        ]
        own = fight.stats(who)
        labelled: list[tuple[Command, str]] = [
            *(
                (do.Draw(name, id_), carried_name(_, own, id_))
                for id_ in weapons.carried(fight, who)
            ),
            *((do.Begin(name, key), _.label(key)) for key in actions.by_action(fight, "begin")),
            *((do.Shed(name, effect.key), _.label(effect.key)) for effect in who.stance.effects),
        ]
        rare += (self.offer(c, f"{_.say(TITLES[c.command])}: {what}") for c, what in labelled)
        return [*offers, *self._legal(*rare), *self._to_go_to()]

    def _to_go_to(self) -> Iterator[Offer]:
        """These are shown even from afar, with what is in the way."""
        _, fight, who, name = self._, self.fight, self.who, self.who.name
        dying = [c.name for c in fight if c.state == "dying" and not c.health.stable]
        for patient in dying:
            chance = _.chance(actions.first_aid_chance(fight, who), certain=True, places=0)
            yield self.offer(
                do.Stabilise(name, patient), f"{_('Stabilise')}: {_.say(patient)} · {chance}"
            )
        for id_ in weapons.dropped(who):
            weapon = carried_name(_, fight.stats(who), id_)
            yield self.offer(do.PickUp(name, id_), f"{_('Pick up')}: {weapon}")
        if reach.places_of(who, MOUNT):
            yield self.offer(do.Ride(name))
        else:
            yield from self._legal(self.offer(do.Ride(name)))

    def healing_point(self) -> list[Offer]:
        """It is open to the fallen too."""
        rules = self.fight.rules.szilank
        label = self._("Szilánk point: {n} ÉP back", n=rules.hp if rules else 0)
        offer = self.offer(do.SpendSzilank(self.who.name), label)
        return self._legal(replace(offer, confirm=self._("Spend a Szilánk point?")))

    def rulings(self) -> list[Offer]:
        _, who, name = self._, self.who, self.who.name
        hazard = next(iter(self.fight.rules.hazards), "")
        situation = f"situation.{next(iter(self.fight.rules.situations), '')}"
        drafts: list[Command] = [
            do.Hurt(name, hp=1),
            do.Heal(name, hp=1),
            do.Impose(name, situation),
            do.Modify(name, "attack", 1),
            do.SetDefence(name, 0),
            do.SetInitiative(name, who.turn.total or 0),
            do.Check(name, "strength", difficulty=5),
            do.Expose(name, hazard),
            do.Rest(name),
            do.Place(name, self.fight.place(who)),
        ]
        offers = [self.offer(draft, asks=True) for draft in drafts]
        if who.members:
            offers.append(self.offer(do.BreakUp(name)))
        elif self.fight.rules.formations and who.standing:
            comrades = tuple(
                c.name for c in self.fight if c.side == who.side and c.standing and not c.members
            )
            forming = do.FormUp(free_label(_("Formation"), self.fight.names), comrades)
            offers += self._legal(self.offer(forming, asks=True))
        if who.standing:
            offers.append(
                self.offer(do.Impose(name, f"status.{self.fight.rules.roles.fled}"), _("Has fled"))
            )
        if who.state == "dying" and not who.health.stable:
            offers.append(self.offer(do.Heal(name, stabilise=True), _("Stabilise")))
        for effect in who.stance.effects:
            ending = _("End: {what}", what=effect_name(_, effect))
            offers.append(self.offer(do.Lift(name, effect.key), ending))
        hide = self.offer(do.Hide(name, not who.hidden), _("Reveal") if who.hidden else "")
        return [*offers, hide, self.offer(do.Remove(name))]

    def _declare(self, wanted: dict[str, int]) -> do.Declare:
        """Whatever else was declared stays."""
        early, who = self.fight.phase == "declare", self.who
        casting, reroll = early and who.turn.casting, early and who.stance.history.rerolled
        return do.Declare(who.name, wanted, casting=casting, reroll=reroll)

    def declarations(self) -> list[Offer]:
        _, rules, who = self._, self.fight.rules, self.who
        now = self._declare(tactics.declared(rules, who.stance))
        offers = [replace(self.offer(self._declare({}), _("No tactic")), chosen=not now.tactics)]
        if turns.is_dual(self.fight, who):
            offer = self.offer(replace(now, casting=not now.casting), _("Use the casting KÉ"))
            offers.append(replace(offer, chosen=now.casting))
        if rules.initiative.roll == "once":
            offer = self.offer(replace(now, reroll=not now.reroll), _("Roll initiative anew"))
            offers.append(replace(offer, chosen=now.reroll))
        return offers

    def tactics(self) -> Iterator[OfferedEntry]:
        """A tactic joins those declared where the rules let it, and otherwise replaces them."""
        _, rules = self._, self.fight.rules
        held = tactics.declared(rules, self.who.stance)
        for id_, tactic in rules.tactics.items():
            if tactic.action:
                continue
            offers, others = [], {other: n for other, n in held.items() if other != id_}
            for rank in range(1, tactic.ranks + 1):
                chosen = held.get(id_) == rank
                label = str(rank) if tactic.ranks > 1 else _("Drop") if chosen else _("Declare")
                offer = self.offer(self._declare(others if chosen else others | {id_: rank}), label)
                if offer.why and others and not chosen:
                    offer = self.offer(self._declare({id_: rank}), label)
                offers.append(replace(offer, chosen=chosen, asks=tactic.run_up > 0 and not chosen))
            yield OfferedEntry(_.say(tactic.name), explained(_, tactic), offers)

    def manoeuvres(self, target: str) -> Iterator[OfferedEntry]:
        _ = self._
        for id_, entry in self.fight.rules.manoeuvres.items():
            variants: dict[str | None, str] = {k: _.say(v.name) for k, v in entry.variants.items()}
            offers = [
                self.offer(do.Manoeuvre(self.who.name, target, id_, key), label, asks=True)
                for key, label in (variants or {None: _("Try")}).items()
            ]
            yield OfferedEntry(
                _.say(entry.name), explained(_, entry), [*map(self._with_odds, offers)]
            )

    def _with_odds(self, offer: Offer) -> Offer:
        command = offer.command
        if offer.why or not self.gm or not isinstance(command, do.Manoeuvre):
            return offer
        chance = self._.chance(blow_odds(self.fight, command).hit, certain=True, places=0)
        return replace(offer, label=f"{offer.label} · {chance}")
