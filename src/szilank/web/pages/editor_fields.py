"""The editor's sections and fields."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import DAMAGE_TYPES, Grip
from szilank.fight.state import TARGETING
from szilank.formats.characters.declared_keys import DECLARED
from szilank.names import alphabetical
from szilank.text.translator import Translator
from szilank.web.pages.editor_values import USUAL_FACTS, word_for


@dataclass(frozen=True, slots=True)
class Input:
    """`span` is its width, in twelfths. A `pick` searches the list of that name."""

    name: str
    label: str
    kind: Literal["number", "text", "choice", "switch", "area"] = "number"
    span: int = 2
    hint: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    pick: str = ""


@dataclass(frozen=True, slots=True)
class Rows:
    """A list that grows by picking from `pick`, or by a button if there is none."""

    name: str
    label: str
    columns: Sequence[Input]
    pick: str = ""


@dataclass(frozen=True, slots=True)
class Section:
    """`open_in` are the modes in which it is open from the start."""

    id: str
    title: str
    parts: Sequence[Input | Rows]
    open_in: tuple[str, ...] = ()


def names_in(sections: Iterable[Section]) -> Iterator[str]:
    """Of every field, with # for the number of a row."""
    for part in (part for section in sections for part in section.parts):
        if isinstance(part, Input):
            yield part.name
        else:
            columns = ("id", "weapon", *(column.name for column in part.columns))
            yield from (f"{part.name}.#.{name}" for name in columns)


class Fields:
    """In a fight there is more to a character: a side, situations, and statuses that pass.

    A field that these rules have no use for is left out, unless it is `filled`.
    """

    def __init__(
        self, translator: Translator, rules: Ruleset, filled: Mapping[str, str], *, in_fight: bool
    ) -> None:
        self._, self.rules, self.filled, self.in_fight = translator, rules, filled, in_fight

    def declared(self, section: str) -> Iterator[Input]:
        """The fields that a `FileKey` annotation puts into this section."""
        of_use = {
            "mounted": self.rules.roles.mounted,
            "szilank": self.rules.szilank,
            "hidden": self.in_fight,
        }
        for name, key in DECLARED.items():
            if key.about.section == section and (of_use.get(name, True) or name in self.filled):
                label = self._.say(key.about.label)
                if key.kind is int:
                    yield Input(
                        name, label, span=3, hint="" if key.default is None else str(key.default)
                    )
                else:
                    yield Input(name, label, "switch" if key.kind is bool else "area", 12)

    def sections(self) -> list[Section]:
        _ = self._
        return [
            Section("figures", _("Figures from the sheet"), self.figures(), ("block",)),
            Section("abilities", _("Attributes and skills"), self.abilities(), ("full",)),
            Section("feats", _("Feats"), [self.ranked("feats", _("Add a feat"))], ("full",)),
            Section("arms", _("Weapons"), self.arms(), ("block", "full")),
            Section("armour", _("Armour"), self.armour(), ("block", "full")),
            Section("details", _("More about the weapons and the armour"), self.details()),
            Section("spells", _("Spells and powers"), [self.spells()]),
            Section("orders", _("Orders, for when the table plays them"), self.orders()),
            Section("condition", _("Wounds and statuses"), self.condition()),
            Section("other", _("Everything else"), self.other()),
        ]

    def label(self, key: str) -> str:
        text = self._.label(key)
        return text[:1].upper() + text[1:]

    def number(self, name: str, hint: str = "", span: int = 2) -> Input:
        return Input(name, self.label(name.rpartition(".")[2]), span=span, hint=hint)

    def choice(
        self, name: str, label: str, ids: Iterable[str], blank: str, family: str = "", span: int = 4
    ) -> Input:
        choices = {id_: self._.label(f"{family}.{id_}" if family else id_) for id_ in ids}
        return Input(name, label, "choice", span, choices={"": blank, **choices})

    def ranked(self, name: str, label: str, pick: str = "") -> Rows:
        rank = Input("rank", self._("Level") if name == "skills" else self._("Rank"))
        return Rows(name, label, [rank], pick or name)

    def figures(self) -> list[Input]:
        _ = self._
        main = map(self.number, ("initiative", "attack", "defence", "damage", "hp"))
        return [
            *main,
            Input("attacks", _("Attacks"), hint="1"),
            self.number("aim"),
            Input("movement", _("Moves (m)")),
        ]

    def abilities(self) -> list[Input | Rows]:
        _, attributes = (
            self._,
            (self.number(f"attributes.{id_}", "0", 3) for id_ in self.rules.attributes),
        )
        bought = (
            "attack",
            "defence",
            "aim",
            *["initiative"] * (self.rules.initiative.bought or "hm.initiative" in self.filled),
        )
        hm = (Input(f"hm.{stat}", _.label(f"hm_{stat}"), span=3, hint="0") for stat in bought)
        return [
            *attributes,
            *self.declared("abilities"),
            *hm,
            self.ranked("skills", _("Add a skill")),
        ]

    def arms(self) -> list[Input | Rows]:
        _, find = self._, self._("type a part of the name")
        shields = (id_ for id_, weapon in self.rules.weapons.items() if "shield" in weapon.traits)
        columns = [
            Input("id", _("Also carried"), "text", 6, pick="weapons"),
            Input("name", _("The weapon's own name"), "text", 6),
            *self.item("", 3),
        ]
        return [
            Input("weapon.id", _("Weapon"), "text", 6, find, pick="weapons"),
            Input("ranged.id", _("Ranged weapon"), "text", 6, find, pick="ranged"),
            Input("off_hand.id", _("Off hand"), "text", 6, find, pick="weapons"),
            self.choice("shield", _("Shield"), shields, _("none"), "weapon", 6),
            *self.declared("arms"),
            Rows("weapons", _("Carry another weapon"), columns, "weapons"),
        ]

    def item(self, prefix: str, span: int = 2) -> list[Input]:
        _ = self._
        answers = {"": _("as usual"), "yes": _("yes"), "no": _("no")}
        return [
            self.number(f"{prefix}quality", "0", span),
            Input(f"{prefix}magic", _("Magical SP"), span=span, hint="0"),
            Input(f"{prefix}poison", _("Poison ÉP"), span=span, hint="0"),
            Input(f"{prefix}trained", _("Trained"), "choice", span, choices=answers),
        ]

    def armour(self) -> list[Input]:
        _, rules = self._, self.rules.armour
        given = (
            Input(f"armour.{kind}", f"SFÉ, {_.label(kind)}")
            for kind in dict.fromkeys(rules.types.values())
        )
        return [
            self.choice(
                "armour.structure",
                _("Kind"),
                rules.structures,
                _("none, or SFÉ alone"),
                "structure",
                12,
            ),
            *(
                Input(f"armour.pieces.{id_}", _.label(f"piece.{id_}"), "switch")
                for id_ in rules.pieces
            ),
            *given,
            Input("armour.coverage", f"{self.label('coverage')} %"),
        ]

    def details(self) -> list[Input]:
        _, rules, usual = self._, self.rules, self._("as usual")
        own = [Input("weapon.name", _("The weapon's own name"), "text", 4), *self.item("weapon.")]
        for hand, label in (
            ("ranged", _("The ranged weapon's")),
            ("off_hand", _("The off hand's")),
        ):
            own += [
                Input(f"{hand}.name", _("{whose} name", whose=label), "text", 4),
                *self.item(f"{hand}."),
            ]
        styles = (id_ for id_, skill in rules.skills.items() if skill.style)
        work = {id_: _.say(entry.name) for id_, entry in rules.armour.workmanship.items()}
        return [
            *own,
            self.choice("weapon.type", _("Damage type"), DAMAGE_TYPES, usual),
            self.choice("weapon.style", self.label("style"), styles, usual, "skill"),
            self.choice("grip", _("Grip"), get_args(Grip), usual),
            *(self.number(f"weapon.{key}") for key in ("blade", "penetration", "speed")),
            *(
                Input(f"weapon.{key}", self.label(f"weapon_{key}"))
                for key in ("attack", "defence", "damage")
            ),
            self.choice("armour.metal", self.label("metal"), rules.armour.metals, usual, "metal"),
            Input("armour.workmanship", _("Workmanship"), "choice", 4, choices={"": usual, **work}),
            Input("armour.off", _("The armour is off"), "switch", 4),
            *(
                Input(
                    f"armour.piece_workmanship.{id_}",
                    _.label(f"piece.{id_}"),
                    "choice",
                    4,
                    choices={"": _("like the suit"), **work},
                )
                for id_ in rules.armour.pieces
            ),
            Input("armour.quality", _("Armour quality"), span=3),
            Input("armour.damage", self.label("armour_damage"), span=3),
            Input("armour.fit", _("MGT of a bad fit"), span=3),
            Input("armour.encumbrance", _("MGT, given outright"), span=3),
        ]

    def spells(self) -> Rows:
        _, rules = self._, self.rules
        keys = (
            f"{family}.{id_}"
            for family in ("situation", "status")
            for id_ in rules.families[family]
        )
        effects = sorted(keys, key=lambda key: alphabetical(_.label(key)))
        columns = [
            Input("name", _("Name"), "text", 4),
            Input("damage", _("SP (k20 +)")),
            self.choice("type", _("Damage type"), DAMAGE_TYPES[:-1], _.label("energy")),
            Input("heal", _("Heals ÉP")),
            self.choice("impose", _("Situation or status"), effects, _("none")),
            Input("rank", _("Rank"), hint="1"),
            Input("rounds", _("Rounds")),
            Input("targets", _("Targets"), hint="1"),
            Input("range", _("Range (m)")),
            self.choice("resist.attribute", _("Resisted with"), rules.attributes, _("nothing")),
            Input("resist.target", _("Difficulty")),
            Input("resist.poison", _("Or poison strength")),
            *[Input("resist.magic", _("Or magic resistance"), "switch", 4)]
            * bool(rules.checks.magic),
            Input("uses", _("Uses")),
            Input("used", _("Of them spent"), hint="0"),
            Input("aimed", _("Aimed with CÉ"), "switch", 4),
            Input("aim", "CÉ +", hint="0"),
        ]
        return Rows("spells", _("Add a spell or a power"), columns)

    def order_acts(self) -> dict[str, str]:
        _ = self._
        acts = {"": _("as usual"), "do.attack": _("Attack"), "do.shoot": _("Shoot")}
        acts |= {
            "do.flee": _("Flee"),
            "do.surrender": _("Surrender"),
            "do.stabilise": _("Stabilise"),
        }
        for id_, entry in self.rules.manoeuvres.items():
            acts[f"manoeuvre.{id_}"] = name = _.say(entry.name)
            acts |= {
                f"manoeuvre.{id_}.{k}": f"{name}: {_.say(v.name)}"
                for k, v in entry.variants.items()
            }
        return acts

    def orders(self) -> list[Input | Rows]:
        _ = self._
        aim = _("a name, or: {words}", words=[word_for(_, word) for word in TARGETING])
        columns = [
            self.choice("fact", _("If"), USUAL_FACTS, _("always"), span=6),
            Input("at_least", _("is at least"), span=3),
            Input("at_most", _("is at most"), span=3),
            Input("act", _("then"), "choice", 4, choices=self.order_acts()),
            Input("cast", _("or cast the spell"), "text", 4),
            Input("tactics", _("with the tactics"), "text", 4, _("Offensive 2")),
            Input("target", _("Target"), "text", 4),
            Input("when", _("And if, as in a file"), "text", 4, _("foe.hp_left: 50")),
            Input("unless", _("Unless, as in a file"), "text", 4),
        ]
        return [
            Input(
                "line",
                _("Starts in the"),
                "choice",
                3,
                choices={"": _("front line"), "back": _("back line")},
            ),
            Input("target", _("Target"), "text", 6, aim),
            *self.declared("orders"),
            self.ranked("tactics", _("Add a standing tactic")),
            Rows("orders", _("Add an order"), columns),
        ]

    def condition(self) -> list[Input | Rows]:
        _ = self._
        parts: list[Input | Rows] = [
            Input("wounds", _("Wounds"), span=3, hint="0"),
            Input("stun", _("Stun"), span=3, hint="0"),
            Input("wear", _("VÉ lost to wear"), span=3, hint="0"),
            *self.declared("condition"),
            self.ranked("statuses", _("Add a status"), "statuses" if self.in_fight else "lasting"),
        ]
        in_fight: list[Input | Rows] = [
            self.ranked("situations", _("Add a situation")),
            Input("ward", _("Guards"), "text", 6),
        ]
        return parts + in_fight * self.in_fight

    def other(self) -> list[Input | Rows]:
        _ = self._
        return [
            *(self.number(key, span=3) for key in ("manoeuvre_base", "manoeuvre_points")),
            Input("regeneration.hp", self.label("regeneration"), span=3),
            Input("regeneration.defence", self.label("recovery"), span=3),
            Input("casting.initiative", self.label("casting"), span=3),
            Input("casting.acts", _("Spells a round"), span=3),
            Rows(
                "other",
                _("Add a skill or feat with no effect"),
                [Input("id", _("Name"), "text", 8), Input("rank", _("Rank"))],
            ),
            *sorted(self.declared("other"), key=lambda each: each.span),
        ]
