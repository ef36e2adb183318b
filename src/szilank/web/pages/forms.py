"""The fields that a page asks for to finish a command, and reading them back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar, get_args

from starlette.datastructures import FormData, QueryParams

from szilank.characters.character import INLINE
from szilank.documents import parse_json
from szilank.editions.vocabulary import DAMAGE_TYPES, Grip
from szilank.errors import Fault, InputError, Message
from szilank.fight import commands as do
from szilank.fight.acts import manoeuvres, weapons
from szilank.fight.commands import Command
from szilank.fight.state import Combatant, Fight
from szilank.formats import command_json
from szilank.names import fold
from szilank.session.live.visibility import GM_FIELDS
from szilank.text.breakdowns import carried_name
from szilank.text.translator import Translator

# The rulings that a form can give to several combatants at once.
SHARED = (do.Hurt, do.Expose, do.Heal, do.Impose, do.Modify, do.Check, do.Rest, do.Place)
R = TypeVar("R", bound=do.Ruling)
# Of all that a modifier can change, what a game master is likely to.
STATS = (
    *("attack", "defence", "damage", "initiative", "aim", "armour", "attacks", "movement"),
    *("attack_advantage", "damage_advantage", "check", "check_advantage", "extra_hp"),
)


@dataclass(frozen=True, slots=True)
class Field:
    """`name` is the command's field unless it is the form's `own`. A dot nests."""

    name: str
    label: str
    kind: Literal["number", "metres", "place", "text", "switch", "choice", "several"]
    value: Any = None
    choices: Mapping[str, str] = field(default_factory=dict)
    own: bool = False


def read(form: FormData | QueryParams) -> Command:
    """The draft in `do`, with each field named `f.…` laid over it. A blank field is left out."""
    data = parse_json(str(form.get("do", "")), "")
    if not isinstance(data, dict):
        raise InputError(Message("This needs keys with values, such as name: Ork."))
    for key in (key for key in form if key.startswith("f.")):
        values = [str(value) for value in form.getlist(key) if value != ""]
        name, _, inner = key[2:].partition(".")
        if inner and isinstance(data.get(name), dict):
            data[name] |= {inner: values[-1]} if values else {}
        elif isinstance(data.get(name), list):
            data[name] = values
        elif values:
            data[name] = values[-1]
        else:
            data.pop(name, None)
    if data.get("command") == "cast" and not data.get("spell"):
        data.pop("targets", None)
    return command_json.read_command(data)


def read_step(form: FormData, fight: Fight) -> Command:
    """A ruling's form has fields of its own: `also`, `cover` and `beside`."""
    command = read(form)
    if isinstance(command, do.Place) and (other := form.get("beside")):
        command = replace(command, metres=fight.place(fight[str(other)]))
    if not isinstance(command, SHARED):
        return command
    names = dict.fromkeys((command.target, *filter(None, map(str, form.getlist("also")))))
    rulings = [replace(command, target=name) for name in names]
    if form.get("cover"):
        rulings = [_covering(fight, ruling) for ruling in rulings]
    return rulings[0] if len(rulings) == 1 else do.Several(tuple(rulings))


def _covering(fight: Fight, ruling: R) -> R:
    """What is left of this round does not count for one who has already acted in it."""
    if not isinstance(ruling, do.Impose | do.Modify) or not ruling.rounds or ruling.turn_of:
        return ruling
    acted = fight.phase == "act" and fight[ruling.target].turn.action is not None
    return replace(ruling, rounds=ruling.rounds + acted)


def _alphabetical(choices: Mapping[str, str]) -> dict[str, str]:
    return dict(sorted(choices.items(), key=lambda choice: fold(choice[1])))


class _Builder:
    def __init__(self, translator: Translator, fight: Fight, draft: Command) -> None:
        self._, self.fight, self.rules, self.draft = translator, fight, fight.rules, draft

    def field(self, name: str, label: str, kind: Any = "number") -> Field:
        return Field(name, label, kind, getattr(self.draft, name))

    def choice(self, name: str, label: str, choices: Mapping[str, str], blank: str = "") -> Field:
        choices = {"": blank, **choices} if blank else choices
        return Field(name, label, "choice", getattr(self.draft, name) or "", choices)

    def labels(self, ids: Iterable[str], family: str = "") -> dict[str, str]:
        return {id_: self._.label(f"{family}.{id_}" if family else id_) for id_ in ids}

    def arms(self, who: Combatant, ids: Iterable[str]) -> dict[str, str]:
        return {id_: carried_name(self._, self.fight.stats(who), id_) for id_ in ids}

    @staticmethod
    def names(combatants: Iterable[Combatant]) -> dict[str, str]:
        return {who.name: who.name for who in combatants}

    def targets(self, who: Combatant) -> dict[str, str]:
        others = (c for c in self.fight if c is not who and c.state != "dead")
        return self.names([*self.fight.enemies(who), *others])

    def target(self, who: Combatant) -> Field:
        return self.choice("target", self._("Target"), self.targets(who))

    def answers(self) -> dict[str, str]:
        return {"true": self._("yes"), "false": self._("no")}

    def skills(self) -> dict[str, str]:
        return _alphabetical(self.labels(self.rules.skills, "skill"))

    def skill(self, *, optional: bool) -> list[Field]:
        _, skills = self._, self.skills()
        blank = _("no check") if optional else ""
        return [
            self.choice("attribute", _("Attribute"), self.labels(self.rules.attributes), blank),
            self.choice("skill", _("Skill"), skills, _("none")),
            self.field("difficulty", _("Difficulty")),
            self.field("risk", _("Risk")),
        ]

    def duration(self) -> list[Field]:
        _, turns_of = self._, self.names(self.fight)
        turns_of = {name: _("turns of {name}", name=name) for name in turns_of}
        return [
            self.field("rounds", _("Lasts (blank: as usual)")),
            self.choice("turn_of", _("Counted in"), turns_of, _("rounds")),
            Field("cover", _("Count rounds from their next turn"), "switch", True, own=True),
        ]

    def of_attack(self, who: Combatant) -> list[Field]:
        _, own = self._, self.fight.stats(who)
        kinds = self.labels((*own.weapon.types, *own.weapon.secondary))
        using = {"weapon": _("weapon"), "off-hand": _("second hand"), "shield": _("shield")}
        return [
            self.target(who),
            self.choice("damage_type", _("Damage type"), kinds, _("as usual")),
            self.choice("using", _("With"), using),
            self.field("run_up", _("Run-up of a charge (m)"), "metres"),
            self.choice(
                "answered", _("A tied target strikes at once"), self.answers(), _("as usual")
            ),
            *[self.field("waive", _("Waive the damage"), "switch")] * own.has("may_waive"),
        ]

    def of_shot(self, who: Combatant) -> list[Field]:
        _, rows, held = self._, self.rules.ranged.factors, weapons.carried(self.fight, who)
        seen = {
            row: {"": _("as the fight stands")}
            for row, ids in rows.items()
            if row == "target" or any(choice.target for choice in ids.values())
        }
        factors = (
            Field(f"factors.{row}", _.label(row).capitalize(), "choice", None, choices)
            for row, ids in rows.items()
            for choices in [seen.get(row, {}) | self.labels(ids, f"factor.{row}")]
        )
        held = [id_ for id_ in held if id_ not in (self.rules.roles.bare_hand, INLINE)]
        return [
            self.target(who),
            Field("metres", _("Metres (blank: as they stand)"), "metres"),
            self.choice("weapon", _("Weapon"), self.arms(who, held), _("as usual")),
            *factors,
            self.field("at_shield", _("At the shield"), "switch"),
        ]

    def of_act(self, draft: do.Act) -> list[Field]:
        _, fight, who = self._, self.fight, self.fight[draft.actor]
        match draft:
            case do.Attack():
                return self.of_attack(who)
            case do.Shoot():
                return self.of_shot(who)
            case do.Declare():
                return [self.choice("target", _("Target"), self.names(fight.enemies(who)))]
            case do.Volley():
                allies = self.names(c for c in fight if c.side == who.side and c is not who)
                return [
                    Field("targets", _("Targets"), "several", draft.targets, self.targets(who)),
                    Field("archers", _("Archers who join in"), "several", (), allies),
                    Field("metres", _("Metres (blank: as they stand)"), "metres"),
                ]
            case do.Manoeuvre():
                left = manoeuvres.points_left(fight, who)
                return [
                    self.target(who),
                    self.field("points", _("Manoeuvre points ({n} left)", n=left)),
                    self.field("target_points", _("The target's manoeuvre points")),
                    self.field("modifier", _("Modifier")),
                    self.field("unopposed", _("Unopposed"), "switch"),
                ]
            case do.Move() | do.MoveAgain():
                ways = {"closer": _("closer"), "away": _("away"), "aside": _("aside")}
                metres = self.field("metres", _("Metres"), "metres")
                apart = {
                    c.name: f"{c.name} ({_.number(gap)} m)"
                    for c in fight
                    if (gap := fight.gap(who, c))
                }
                towards = self.choice("towards", _("Closer to"), apart, _("the nearest enemy"))
                return [
                    metres,
                    self.choice("direction", _("Direction"), ways),
                    *[towards] * bool(apart),
                ]
            case do.Cast() if who.character.spells:
                spells = {spell.name: spell.name for spell in who.character.spells}
                gaps = {
                    name: fight.gap(who, fight[name]) for name in (*self.targets(who), who.name)
                }
                targets = {n: f"{n} ({_.number(gap)} m)" if gap else n for n, gap in gaps.items()}
                return [
                    self.choice(
                        "spell", _("Spell"), spells, _("another, which the game master resolves")
                    ),
                    self.field("note", _("Note"), "text"),
                    Field("targets", _("Targets"), "several", draft.targets, targets),
                ]
            case do.Flee():
                return [
                    self.choice("pursued", _("Those who fight them give chase"), self.answers()),
                    self.field("turns_back", _("If caught, turn back and fight"), "switch"),
                ]
            case do.Delay():
                later = self.names(fight[slot.name] for slot in fight.queue[1:] if not slot.nth)
                return [self.choice("after", _("Act after"), later, _("everybody"))]
            case do.UseSkill():
                return [self.field("note", _("Note"), "text"), *self.skill(optional=True)]
            case do.Equip():
                held = self.arms(who, [*weapons.carried(fight, who), self.rules.roles.bare_hand])
                kit, none = who.stance.kit, {"": _("none")}
                return [
                    self.choice("weapon", _("Weapon"), held),
                    Field("off_hand", _("Off hand"), "choice", kit.off_hand, none | held),
                    Field("shield", _("Shield"), "choice", kit.shield, none | held),
                    self.choice("grip", _("Grip"), self.labels(get_args(Grip)), _("as usual")),
                ]
            case do.Cast() | do.FreeAct():
                return [self.field("note", _("Note"), "text")]
        return []

    def of_ruling(self, draft: do.Ruling) -> list[Field]:
        _, rules, who = self._, self.rules, self.fight[draft.target]
        others = self.names(c for c in self.fight if c is not who)
        match draft:
            case do.Hurt():
                lost = self.field("defence", _("VÉ lost with the wound"))
                return [
                    Field("hp", "ÉP", "number"),
                    self.field("stun", _("Stun")),
                    self.field("sp", _("Or SP, against armour")),
                    self.choice("damage_type", _("Damage type"), self.labels(DAMAGE_TYPES)),
                    lost,
                ]
            case do.Place():
                return [
                    self.field("metres", _("Place on the line (m)"), "place"),
                    Field(
                        "beside",
                        _("Or next to"),
                        "choice",
                        "",
                        {"": _("nobody")} | others,
                        own=True,
                    ),
                ]
            case do.Heal():
                return [
                    Field("hp", "ÉP", "number"),
                    self.field("stun", _("Stun")),
                    self.field("stabilise", _("Stabilise"), "switch"),
                    self.field("wake", _("Wake"), "switch"),
                ]
            case do.Expose():
                hazard = self.choice("hazard", _("Hazard"), self.labels(rules.hazards, "hazard"))
                return [
                    hazard,
                    self.field("bonus", _("SP bonus, or metres fallen")),
                    *[self.field("modifier", _("Harder to land well (ground, armour)"))]
                    * any(each.landing for each in rules.hazards.values()),
                ]
            case do.SetDefence():
                return [Field("defence", "VÉ", "number", self.fight.defence(who).total)]
            case do.SetInitiative():
                return [self.field("total", _("Initiative total"))]
            case do.Impose():
                keys = (f"{f}.{id_}" for f in ("situation", "status") for id_ in rules.families[f])
                return [
                    self.choice("key", _("Situation or status"), _alphabetical(self.labels(keys))),
                    self.field("rank", _("Rank")),
                    *self.duration(),
                    self.choice("other", _("Against or with"), others, _("anybody")),
                ]
            case do.Modify():
                return [
                    self.choice("stat", _("Figure"), self.labels(STATS)),
                    self.field("amount", _("Amount")),
                    *self.duration(),
                    self.field("label", _("Name"), "text"),
                ]
            case do.Check():
                return [
                    *self.skill(optional=False),
                    self.field("advantage", _("Advantage")),
                    self.field("modifier", _("Modifier")),
                    self.choice("against", _("Opposed by"), others, _("nobody")),
                    self.choice("related", _("Related skill"), self.skills(), _("none")),
                    self.field("feat_rank", _("Rank of an extending feat (0: missing)")),
                    self.field("easier", _("Easier rolls that must succeed too")),
                    self.field("poison", _("Against poison"), "switch"),
                ]
            case do.Rest():
                return [
                    self.field("hours", _("Hours (0: one round)")),
                    self.field("medicine", _("The healer's skill")),
                    self.field("in_bed", _("In bed"), "switch"),
                    *[self.field("new_adventure", _("A new adventure begins"), "switch")]
                    * bool(rules.szilank),
                ]
        return []


def fields_of(translator: Translator, fight: Fight, draft: Command, *, gm: bool) -> list[Field]:
    builder = _Builder(translator, fight, draft)
    if isinstance(draft, do.Act):
        return [field for field in builder.of_act(draft) if gm or field.name not in GM_FIELDS]
    if isinstance(draft, do.Ruling):
        others = builder.names(c for c in fight if c.name != draft.target and c.state != "dead")
        also = Field("also", translator("The same for"), "several", (), others, own=True)
        return builder.of_ruling(draft) + [also] * (isinstance(draft, SHARED) and bool(others))
    if isinstance(draft, do.FormUp):
        members = builder.names(fight[name] for name in draft.members)
        name = builder.field("name", translator("Name"), "text")
        return [name, Field("members", translator("Members"), "several", draft.members, members)]
    if isinstance(draft, do.SetDistance):
        return [builder.field("metres", translator("Metres"), "metres")]
    return []


def in_own_words(translator: Translator, fight: Fight, form: FormData, fault: Fault) -> Fault:
    """With the label of its field in place of the command's key."""
    draft = read(FormData({"do": form.get("do", "")}))
    labels = {each.name: each.label for each in fields_of(translator, fight, draft, gm=True)}
    return Fault(fault.message, field=labels.get(fault.field, ""))
