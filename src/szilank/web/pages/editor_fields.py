"""The editor's sections and fields, and the lists that its pickers search."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, get_args

from szilank.editions.catalogue import Entry, Named
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import DAMAGE_TYPES, Grip
from szilank.fight.state import TARGETING
from szilank.names import Language, alphabetical, fold
from szilank.text import reference
from szilank.text.descriptions import describe, describe_skill
from szilank.text.translator import Translator
from szilank.web.pages.editor_values import USUAL_FACTS, weapon_text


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


@dataclass(frozen=True, slots=True)
class Pick:
    value: str
    name: str
    about: str
    find: str


def _weapon_about(article: reference.Article) -> str:
    figures = " · ".join(f"{name} {figure}" for name, figure in article.figures.items() if figure)
    return " · ".join([figures, *article.lines])


@lru_cache(maxsize=16)
def picks(rules: Ruleset, language: Language) -> dict[str, dict[str, Pick]]:
    _ = Translator(language, rules)

    def listed(
        entries: Mapping[str, Named], about: Callable[[str], str], kind: str = ""
    ) -> dict[str, Pick]:
        found = {
            id_: Pick(
                weapon_text(_, id_, kind) if kind else id_,
                _.say(e.name),
                about(id_),
                fold(f"{e.name.hu} {e.name.en} {' '.join(e.aliases)}"),
            )
            for id_, e in entries.items()
        }
        return dict(sorted(found.items(), key=lambda item: alphabetical(item[1].name)))

    def described(entries: Mapping[str, Entry]) -> dict[str, Pick]:
        return listed(entries, lambda id_: " · ".join(describe(_, entries[id_])))

    weapons = {
        article.id: _weapon_about(article) for article in reference.articles(_, rules, "weapons")
    }
    arms = listed(rules.weapons, weapons.__getitem__, "weapon")
    return {
        "weapons": dict(sorted(arms.items(), key=lambda item: rules.weapons[item[0]].ranged)),
        "ranged": listed(
            {i: w for i, w in rules.weapons.items() if w.ranged}, weapons.__getitem__, "ranged"
        ),
        "skills": listed(rules.skills, lambda id_: describe_skill(_, rules, id_)),
        "feats": described(rules.feats),
        "tactics": described({i: t for i, t in rules.tactics.items() if not t.action}),
        "situations": described(rules.situations),
        "statuses": described(rules.statuses),
        "lasting": described({i: s for i, s in rules.statuses.items() if s.lasting}),
    }


class Fields:
    """In a fight there is more to a character: a side, situations, and statuses that pass."""

    def __init__(self, translator: Translator, rules: Ruleset, *, in_fight: bool) -> None:
        self._, self.rules, self.in_fight = translator, rules, in_fight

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
        bought = ("attack", "defence", "aim", *["initiative"] * self.rules.initiative.bought)
        hm = (Input(f"hm.{stat}", _.label(f"hm_{stat}"), span=3, hint="0") for stat in bought)
        return [
            *attributes,
            self.number("level", "1", 3),
            *hm,
            self.ranked("skills", _("Add a skill")),
        ]

    def arms(self) -> list[Input | Rows]:
        _, find = self._, self._("type a part of the name")
        shields = (id_ for id_, weapon in self.rules.weapons.items() if "shield" in weapon.traits)
        columns = [Input("id", _("Also carried"), "text", 4, pick="weapons"), *self.item("")]
        return [
            Input("weapon.id", _("Weapon"), "text", 6, find, pick="weapons"),
            Input("ranged.id", _("Ranged weapon"), "text", 6, find, pick="ranged"),
            Input("off_hand.id", _("Off hand"), "text", 6, find, pick="weapons"),
            self.choice("shield", _("Shield"), shields, _("none"), "weapon", 6),
            *[Input("mounted", _("Fights from the saddle"), "switch", 12)]
            * bool(self.rules.roles.mounted),
            Rows("weapons", _("Carry another weapon"), columns, "weapons"),
        ]

    def item(self, prefix: str) -> list[Input]:
        _ = self._
        answers = {"": _("as usual"), "yes": _("yes"), "no": _("no")}
        return [
            self.number(f"{prefix}quality", "0"),
            Input(f"{prefix}magic", _("Magical SP"), hint="0"),
            Input(f"{prefix}poison", _("Poison ÉP"), hint="0"),
            Input(f"{prefix}trained", _("Trained"), "choice", choices=answers),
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
        aim = _("a name, or: {words}", words=TARGETING)
        columns = [
            self.choice("fact", _("If"), USUAL_FACTS, _("always"), span=6),
            Input("at_least", _("is at least"), span=3),
            Input("at_most", _("is at most"), span=3),
            Input("act", _("then"), "choice", 4, choices=self.order_acts()),
            Input("cast", _("or cast the spell"), "text", 4),
            Input("tactics", _("with the tactics"), "text", 4, "offensive 2"),
            Input("target", _("Target"), "text", 4),
            Input("when", _("And if, as in a file"), "text", 4, "foe.armoured: true"),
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
            Input("reroll_at", _("Roll initiative anew up to"), span=3, hint="0"),
            self.ranked("tactics", _("Add a standing tactic")),
            Rows("orders", _("Add an order"), columns),
        ]

    def condition(self) -> list[Input | Rows]:
        _ = self._
        parts: list[Input | Rows] = [
            Input("wounds", _("Wounds"), span=3, hint="0"),
            Input("stun", _("Stun"), span=3, hint="0"),
            Input("wear", _("VÉ lost to wear"), span=3, hint="0"),
            Input("points_spent", _("Manoeuvre points spent"), span=3, hint="0"),
            self.ranked("statuses", _("Add a status"), "statuses" if self.in_fight else "lasting"),
        ]
        in_fight: list[Input | Rows] = [
            self.ranked("situations", _("Add a situation")),
            Input("ward", _("Guards"), "text", 6),
            Input("hidden", _("Hidden from the players"), "switch", 6),
        ]
        return parts + in_fight * self.in_fight

    def other(self) -> list[Input | Rows]:
        _ = self._
        return [
            *(self.number(key, span=3) for key in ("manoeuvre_base", "manoeuvre_points", "load")),
            Input("size", _("Size (1 to 7)"), span=3, hint="4"),
            Input("regeneration.hp", self.label("regeneration"), span=3),
            Input("regeneration.defence", self.label("recovery"), span=3),
            Input("casting.initiative", self.label("casting"), span=3),
            Input("casting.acts", _("Spells a round"), span=3),
            Input("from_app", _("Show the sheet as the official app does"), "switch", 12),
            Rows(
                "other",
                _("Add a skill or feat with no effect"),
                [Input("id", _("Name"), "text", 8), Input("rank", _("Rank"))],
            ),
            *[Input("szilank", _("Szilánk points"), span=3, hint="0")] * bool(self.rules.szilank),
            Input("notes", _("Notes"), "area", 12),
        ]
