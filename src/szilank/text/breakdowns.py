"""Figures with their arithmetic: a sheet, a damage roll, a mark."""

from collections.abc import Iterator

from szilank.characters.character import ActiveEffect, Fighter
from szilank.characters.context import FIGHT, SHEET
from szilank.characters.sheet import Sheet, own_name, sheet
from szilank.characters.stats import Stats
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.rules.damage import Damage
from szilank.rules.value import Value
from szilank.text.labels import WORDS
from szilank.text.translator import Translator, signed


def sheet_figures(_: Translator, own: Sheet) -> list[tuple[str, str, Value]]:
    """Each figure that is worth showing: its name, its total as written, and its value."""
    named = [(_.label(stat), stat, value) for stat, value in own.values.items()]
    named += [(f"SFÉ, {_.label(kind)}", "", v) for kind, v in own.armour.items() if v.modifiers]
    if missile := own.missile:
        weapon = _.label(f"weapon.{missile.weapon}")
        for stat in ("aim", "damage", "attacks"):
            named.append((f"{weapon}: {_.label(stat)}", stat, getattr(missile, stat)))
    return [
        (name, signed(value.total) if stat == "damage" else _.number(value.total), value)
        for name, stat, value in named
        if value.modifiers or stat in ("initiative", "attack", "defence", "damage")
    ]


def app_differences(rules: Ruleset, who: Fighter) -> Iterator[Message]:
    """Where the official app's sheet departs from the book, which fights go by."""
    app, book = sheet(rules, who), sheet(rules, who, FIGHT if who.character.from_app else SHEET)
    for stat, value in app.values.items():
        if value.total != (counted := book.values[stat].total):
            yield Message(
                "The official app shows {what} {shown}, but fights use the rulebook's {counted}.",
                what=WORDS[stat],
                shown=value.total,
                counted=counted,
            )


def sheet_rows(_: Translator, own: Sheet) -> list[tuple[str, str, str]]:
    rows = [(name, total, _.sum(value)) for name, total, value in sheet_figures(_, own)]
    return [*rows, (_.label("coverage"), f"{own.coverage}%", "")] if own.coverage else rows


def damage_sum(_: Translator, damage: Damage) -> str:
    """`k20: 13 + 1 Dagger − 10 SFÉ = 4 SP (armour k10: 4)`"""
    rest = _.terms(part for part in damage.sum.parts if part[0] != "die")
    if damage.roll:
        rest = "" if rest == "0" else f" − {rest[1:]}" if rest[0] == "−" else f" + {rest}"
        rest = _.roll(damage.roll) + rest
    text = f"{rest} = {damage.sp} SP"
    if damage.armour_roll is not None:
        verdict = _("strikes the armour") if damage.armour_struck else _("misses the armour")
        text += f" ({_('armour')} k10: {damage.armour_roll}, {verdict})"
    return f"{text}; +{damage.poison} ÉP {_('poison')}" if damage.poison else text


def carried_name(_: Translator, own: Stats, weapon: str) -> str:
    return _.say(own_name(own, weapon) or _.label(f"weapon.{weapon}"))


def effect_name(_: Translator, effect: ActiveEffect) -> str:
    if effect.stat:
        return f"{_.label(effect.key)}: {_.label(effect.stat)} {signed(effect.rank)}"
    return _.ranked(effect.key, effect.rank)
