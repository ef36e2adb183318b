"""What things are worth, in words: as table cells, as a spreadsheet and as a report."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby
from math import ceil
from typing import Any

from markupsafe import Markup

from szilank.building.purchases import Purchase
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message as M
from szilank.text.comparison import spreadsheet, template
from szilank.text.translator import Translator
from szilank.worth.catalogue import entries, scenes
from szilank.worth.results import Bargain, BeforeAndAfter, Worth

KIND_NAMES = {
    "feats": M("Feats"),
    "weapons": M("Weapons"),
    "armour": M("Armour"),
    "tactics": M("Tactics"),
    "attributes": M("Attributes"),
    "styles": M("Fighting styles"),
}
_HM = {"attack": M("HM on TÉ"), "defence": M("HM on VÉ"), "aim": M("CM")}
Variant = tuple[str, Ruleset, Sequence[Worth]]  # with its label
FightFigure = tuple[str, str, float, float]  # what it is, of which fight, before and after


@dataclass(frozen=True, slots=True)
class Findings:
    """What a report or a spreadsheet holds. `change` says what lies between before and after."""

    variants: Sequence[Variant]
    fights: Sequence[FightFigure] = ()
    change: str = ""


def name_of(_: Translator, rules: Ruleset, row: Worth | Bargain | Purchase) -> str:
    """With its rank, if it has several."""
    if row.kind == "hm":
        return f"{_.say(_HM[row.id])} {row.rank}"
    entry = rules.skills[row.id] if row.kind == "skills" else entries(rules, row.kind)[row.id]
    is_ranked = getattr(entry, "ranks", 1) > 1 or row.kind in ("skills", "styles", "attributes")
    return _.say(entry.name) + f" {row.rank}" * is_ranked


def scene_of(_: Translator, rules: Ruleset, row: Worth) -> str:
    """With what both sides were given."""
    given = ", ".join(_.say(entry.name) for key in row.given if (entry := rules.entry(key)))
    return _.say(scenes()[row.scene].name) + f" ({given})" * bool(given) if row.scene else ""


def points(_: Translator, row: Worth | Bargain) -> str:
    """The gain in percentage points, with half of its 95% interval."""
    assert row.gain is not None and row.interval
    margin = _.number(50 * (row.interval[1] - row.interval[0]), ".1f")
    return f"{_.number(100 * row.gain, '+.1f')} ± {margin}"


def in_kp(_: Translator, row: Worth) -> str:
    if row.worth_kp is None or row.kp_interval is None:
        return ""
    margin = _.number((row.kp_interval[1] - row.kp_interval[0]) / 2, ".1f")
    return f"{_.number(row.worth_kp + 0.0, '.1f')} ± {margin}"


def remark(_: Translator, row: Worth) -> str:
    if row.reason:
        return _("Not measured. {why}", why=row.reason)
    said = [] if row.is_clear else [_("too small to tell from nothing")]
    return ", ".join(
        said + ([] if row.is_even or row.even is None else [_("the sides are far from even")])
    )


def headers(_: Translator) -> list[str]:
    return [
        _("Name"),
        _("Scene"),
        _("Level"),
        _("Gain (points)"),
        _("Worth (KP)"),
        _("Price (KP)"),
        _("Used"),
        "",
    ]


def cells(_: Translator, rules: Ruleset, row: Worth) -> list[str]:
    name, price = name_of(_, rules, row), "" if row.price_kp is None else str(row.price_kp)
    if row.scene is None:
        return [name, "", str(row.level), "", "", price, "", remark(_, row)]
    scene, used = scene_of(_, rules, row), _.chance(row.used, certain=True, places=0)
    return [name, scene, str(row.level), points(_, row), in_kp(_, row), price, used, remark(_, row)]


def as_data(row: Worth) -> dict[str, Any]:
    return asdict(row) | {"reason": row.reason and str(row.reason)}


def fight_figures(_: Translator, found: BeforeAndAfter, level: int) -> Iterator[FightFigure]:
    for scene, before, after in found.rounds:
        name = f"{_.say(scenes()[scene].name)} ({_('Level {n}', n=level)})"
        yield _("The length of a fight, in rounds"), name, before, after
    for title, old, new in found.dangers:
        yield _("The party wins") + " (%)", title, 100 * old.win, 100 * new.win
        yield _("Somebody falls") + " (%)", title, 100 * old.anyone_falls, 100 * new.anyone_falls


def as_csv(_: Translator, found: Findings) -> str:
    """The figures of whole fights follow in a table of their own."""
    columns = "variant kind id name rank level scene gain low high worth_kp price_kp used reason"
    columns += " given"
    lines = (
        [
            *(label, row.kind, row.id, name_of(_, rules, row), row.rank, row.level, row.scene),
            *(row.gain, *(row.interval or (None, None)), row.worth_kp, row.price_kp, row.used),
            row.reason and _.say(row.reason),
            " ".join(row.given),
        ]
        for label, rules, rows in found.variants
        for row in rows
    )
    tables = [spreadsheet(_, columns.split(), lines)]
    if fights := [(*each, found.change) for each in found.fights]:
        tables.append(spreadsheet(_, ["figure", "fight", "before", "after", "change"], fights))
    return "\r\n".join(tables)


def first_rows(rows: Sequence[Worth]) -> list[Worth]:
    """One for each rank: that of the first scene in which it was measured."""
    found: dict[tuple[str, str, int, int], Worth] = {}
    for row in rows:
        found.setdefault((row.kind, row.id, row.level, row.rank), row)
    return list(found.values())


def scale_of(rows: Sequence[Worth]) -> tuple[float, float]:
    """The ends of a chart, in KP. A few giants must not flatten all the others."""
    sizes = sorted(abs(row.worth_kp or 0) for row in rows) or [0]
    top = 6 * ceil(max(12, 1.2 * sizes[int(0.9 * (len(sizes) - 1))]) / 6)
    return -top * any((row.worth_kp or 0) < -top / 10 for row in rows), top


def bar_of(row: Worth, scale: tuple[float, float]) -> Markup:
    """Its worth as a bar with a whisker, and its price as a mark. A page gives them their looks."""

    def part(name: str, *ends: float) -> str:
        low, high = (
            100 * min(1, max(0, (kp - scale[0]) / (scale[1] - scale[0]))) for kp in sorted(ends)
        )
        return f'<i class="{name}" style="left: {low:.1f}%; width: {high - low:.1f}%"></i>'

    parts = [part("zero", 0, 0)]
    if row.worth_kp is not None and row.kp_interval:
        parts += (
            part("loss" if row.worth_kp < 0 else "gain", 0, row.worth_kp),
            part("margin", *row.kp_interval),
        )
        if not scale[0] <= row.worth_kp <= scale[1] and (row.worth_kp > 0 or scale[0]):
            parts.append(part("beyond", row.worth_kp, row.worth_kp))
    parts += [part("price", row.price_kp, row.price_kp)] if row.price_kp else []
    return Markup(f'<span class="worth-bar" aria-hidden="true">{"".join(parts)}</span>')


def sections(
    _: Translator, variants: Sequence[Variant]
) -> Iterator[tuple[str, Ruleset, list[Worth]]]:
    for label, rules, rows in variants:
        for kind, same in groupby(rows, key=lambda row: row.kind):
            yield (
                _.say(KIND_NAMES[kind]) + f": {_.say(label)}" * (len(variants) > 1),
                rules,
                [*same],
            )


def method(_: Translator) -> str:
    return _(
        "A gain is in the chance to win between equal sides, from the rank below. "
        "Its worth is what the same gain costs in HM. Margins are 95% intervals. "
        "A weapon is measured against the one that the scene's fighters hold."
    )


def as_html(_: Translator, found: Findings, seed: int | None = None) -> str:
    tables, variants = [], found.variants
    for title, rules, rows in sections(_, variants):
        scale = scale_of(
            [row for *_v, each in variants for row in each if row.kind == rows[0].kind]
        )
        tables.append((title, scale, [(cells(_, rules, row), bar_of(row, scale)) for row in rows]))
    title = f"{_('What things are worth')} ({variants[0][1].edition})"
    context = {"title": title, "method": method(_), "headers": headers(_), "seed": seed}
    return template("worth.html").render(context, _=_, tables=tables, found=found)
