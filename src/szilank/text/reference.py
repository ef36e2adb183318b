"""The catalogue of a ruleset as articles to look up."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from szilank import errors
from szilank.characters.sheet import sheet
from szilank.editions.catalogue import Entry, Named, Structure, Weapon
from szilank.editions.loader import adapter, index_of
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message as M
from szilank.formats.characters.describe import entries_of
from szilank.formats.reading.keys import index_for
from szilank.formats.stock import catalogue
from szilank.formats.stock.making import stock_at
from szilank.names import Name, fold
from szilank.text.descriptions import describe
from szilank.text.options import OPTIONS, Option
from szilank.text.translator import Translator, signed

KINDS = {
    "weapons": M("Weapons and shields"),
    "armour": M("Armour"),
    "feats": M("Feats"),
    "tactics": M("Tactics"),
    "situations": M("Situations"),
    "statuses": M("Statuses"),
    "manoeuvres": M("Manoeuvres"),
    "opponents": M("Stock opponents, of our own invention"),
    "options": M("Rule options"),
}


@dataclass(frozen=True, slots=True)
class Article:
    """`data` is the entry itself, the same in every language."""

    id: str
    named: Named
    title: str
    lines: list[str]
    data: dict[str, Any]
    figures: Mapping[str, str] = field(default_factory=dict)
    about: str = ""


def _weapon_figures(_: Translator, weapon: Weapon) -> dict[str, str]:
    def named(types: tuple[str, ...]) -> str:
        return "+".join(_.label(kind) for kind in types)

    melee = not weapon.ranged
    return {
        "TÉ": signed(weapon.attack) * melee,
        "VÉ": signed(weapon.defence) * melee,
        "CÉ": signed(weapon.aim) * weapon.ranged,
        "SP": signed(weapon.damage),
        _("speed"): str(weapon.speed or ""),
        _.label("blade"): _.number(weapon.blade) * melee,
        _.label("range"): f"{weapon.range or '∞'} m" * weapon.ranged,
        _("type"): " / ".join(filter(None, map(named, (weapon.types, weapon.secondary)))),
    }


def _armour_figures(_: Translator, structure: Structure) -> dict[str, str]:
    figures = {_.label(kind): str(n) for kind, n in structure.protection.items()}
    return figures | {"MGT": str(structure.encumbrance), _("type"): _.label(structure.armour_class)}


def _option(_: Translator, rules: Ruleset, option: Option) -> Article:
    name = Name(Translator("hu").say(option.name), str(option.name))
    value = option.value(rules)
    data = {"id": option.id, "name": {"hu": name.hu, "en": name.en}, "value": value}
    now = str(list(value) if isinstance(value, tuple) else value).lower()
    lines = [
        _.say(option.meaning),
        _("Now: {value}. Choices: {ids}", value=now, ids=option.choices),
    ]
    return Article(
        option.id, Named(name=name), _.say(name), lines, data | {"choices": option.choices}
    )


def _opponent(_: Translator, rules: Ruleset, id_: str, entry: catalogue.StockOpponent) -> Article:
    who = stock_at(rules, id_, None, _.language)
    values, stats = sheet(rules, who).values, ("initiative", "attack", "defence", "damage", "hp")
    figures = {
        _.label("level"): str(entry.level),
        _("Kind"): _("person") if entry.recipe else _("creature"),
    }
    figures |= {_.label(stat): str(values[stat].total) for stat in stats}
    return Article(
        id_,
        entry,
        _.say(entry.name),
        [_.say(entry.about)],
        {
            "id": id_,
            "name": asdict(entry.name),
            "about": asdict(entry.about),
            "person": entry.recipe is not None,
            "level": entry.level,
            "combatant": {
                k: v for k, v in entries_of(rules, who)[0].items() if k not in ("name", "npc")
            },
        },
        figures,
    )


def articles(_: Translator, rules: Ruleset, kind: str) -> list[Article]:
    if kind == "options":
        return [_option(_, rules, option) for option in OPTIONS]
    if kind == "opponents":
        return [_opponent(_, rules, *each) for each in catalogue.opponents(rules.edition).items()]
    data = adapter().dump_python(rules, mode="json", include={kind}, warnings=False)[kind]
    entries: Mapping[str, Named] = (
        rules.armour.structures if kind == "armour" else getattr(rules, kind)
    )
    found = []
    for id_, entry in entries.items():
        title, lines, figures = _.say(entry.name), [], {}
        about = _.say(entry.about or "") if isinstance(entry, Entry) else ""
        if isinstance(entry, Entry):
            lines = describe(_, entry)
            title += f" 1–{entry.ranks}" if entry.ranks > 1 else ""
        if isinstance(entry, Weapon):
            figures = _weapon_figures(_, entry)
            lines.insert(0, f"{_.label(f'skill.{entry.style}')}, {_.label('hands')}: {entry.hands}")
        elif isinstance(entry, Structure):
            figures = _armour_figures(_, entry)
        own = (data["structures"] if kind == "armour" else data)[id_]
        found.append(Article(id_, entry, title, lines, {"id": id_, **own}, figures, about))
    return found


def look_up(_: Translator, rules: Ruleset, kind: str, name: str = "") -> list[Article]:
    """Every article of a kind, or those that `name` means or is a part of."""
    found = articles(_, rules, errors.look_up(M("kind"), kind, index_for(KINDS)))
    if not name:
        return found
    index = index_of({article.id: article.named for article in found})
    partly = (a.id for a in found if fold(name) in fold(f"{a.named.name.hu} {a.named.name.en}"))
    if not (ids := index.find(name) or list(partly)):
        raise errors.InputError(errors.unknown(M("name"), name, index))
    return [article for article in found if article.id in ids]
