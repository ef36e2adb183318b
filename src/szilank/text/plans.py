"""A plan as tables, and as a report with a chart for each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from szilank.odds.planning import Plan
from szilank.odds.results import Danger, wilson
from szilank.text.comparison import template
from szilank.text.orders import sentences
from szilank.text.translator import Translator, printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, slots=True)
class Balance:
    """The evening at each value of `key`."""

    key: str
    risk: float
    rows: Mapping[int, Danger]
    plan: Plan | None = None  # at `value`

    @property
    def value(self) -> int | None:
        """The largest at which the chance that anybody falls is at most the risk."""
        return max(
            (n for n, row in self.rows.items() if row.anyone_falls <= self.risk), default=None
        )


@dataclass(frozen=True, slots=True)
class PlanTable:
    """`chances` are the columns that a chart shows, by their headers."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    chances: Mapping[str, Sequence[float]]
    remarks: Sequence[str] = ()


def method(_: Translator, plan: Plan) -> str:
    evenings, error = _.number(plan.evenings, ","), _.chance(plan.error, places=0)
    return _("From {n} simulated evenings. The margin is ±{error}.", n=evenings, error=error)


def sections(_: Translator, plan: Plan, balance: Balance | None = None) -> Iterator[PlanTable]:
    def shown(chance: float) -> str:
        return _.chance(chance, of=plan.evenings)

    def of_dangers(
        title: str, first: str, named: list[tuple[str, Danger]], *remarks: str
    ) -> PlanTable:
        chances = {
            _("The party wins"): [each.win for _name, each in named],
            _("Somebody falls"): [each.anyone_falls for _name, each in named],
            _("Somebody dies"): [each.anyone_dies for _name, each in named],
        }
        rows = [
            [name, *(shown(c[n]) for c in chances.values())]
            for n, (name, _each) in enumerate(named)
        ]
        return PlanTable(title, [first, *chances], rows, chances, remarks)

    def ranges(of: Plan, prefix: str = "") -> Iterator[PlanTable]:
        for danger, fight in zip(of.fights, of.played, strict=False):
            if (ours := danger.party_best) and (theirs := danger.enemies_best) and danger.both_best:
                cases = [
                    (_("Everybody as written"), danger),
                    (_("The party at its best"), ours),
                    (_("The enemies at their best"), theirs),
                    (_("Both at their best"), danger.both_best),
                ]
                said = [_("The party's best:"), *sentences(_, fight, ours.orders)]
                said += [_("The enemies' best:"), *sentences(_, fight, theirs.orders)]
                title = _("{title}: the range", title=prefix + danger.title)
                yield of_dangers(title, "", cases, *said)

    named: list[tuple[str, Danger]] = [(printable(each.title), each) for each in plan.fights]
    yield of_dangers(
        _("The evening, as written"),
        "",
        named + [(_("The whole evening"), plan.evening)] * (len(named) > 1),
    )
    yield from ranges(plan)
    for fight in plan.fights:
        chances = {
            _("Falls"): [r.falls for r in fight.party],
            _("Dies"): [r.dies for r in fight.party],
        }
        rows = [
            [printable(r.name), shown(r.falls), shown(r.dies), _.number(r.hp_left, ".1f")]
            for r in fight.party
        ]
        remark = _("It lasts {n} rounds on average.", n=_.number(fight.rounds, ".1f"))
        yield PlanTable(
            printable(fight.title),
            [_("Name"), *chances, _("Mean ÉP left")],
            rows,
            chances,
            [remark],
        )
    if balance:
        risk = _.chance(balance.risk, certain=True, places=0)
        remark = _("No value keeps the chance that somebody falls within {risk}.", risk=risk)
        if balance.value is not None:
            remark = _(
                "At {n}, the chance that somebody falls is still within {risk}.",
                n=balance.value,
                risk=risk,
            )
        key = printable(balance.key)
        yield of_dangers(key, key, [(str(n), row) for n, row in balance.rows.items()], remark)
        yield from ranges(balance.plan, f"{key} = {balance.value}, ") if balance.plan else ()


def _chart(section: PlanTable, evenings: int) -> str:
    from szilank.text import charts

    def point(chance: float) -> charts.Point:
        low, high = wilson(round(chance * evenings), evenings)
        return 100 * chance, 100 * low, 100 * high

    def draw(figure: "Figure") -> None:
        axes = figure.subplots()
        series: dict[str, Sequence[charts.Point]] = {
            name: [*map(point, column)] for name, column in section.chances.items()
        }
        charts.intervals(axes, [row[0] for row in section.rows], series)
        axes.set_xlim(-2, 102)
        axes.set_xlabel("%")
        figure.legend(loc="outside upper right", ncols=3, frameon=False)

    return charts.embedded(draw, 9.5, 1.2 + 0.5 * len(section.rows))


def as_html(_: Translator, plan: Plan, balance: Balance | None) -> str:
    parts = list(sections(_, plan, balance))
    return template("plan.html").render(
        _=_,
        title=printable(", ".join(fight.title for fight in plan.fights)),
        method=method(_, plan),
        sections=parts,
        charts=[_chart(part, plan.evenings) for part in parts],
        seed=plan.seed,
    )
