"""`szilank plan`"""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from szilank.cli import files, odds_output, options
from szilank.cli.output import Output
from szilank.dice import pick_seed
from szilank.errors import Fault, InputError, Message

if TYPE_CHECKING:
    from szilank.formats.encounter import Encounter
    from szilank.formats.overrides import Overrides
    from szilank.formats.reading.input_file import InputFile
    from szilank.odds.planning import Plan
    from szilank.text.plans import Balance


def plan(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    encounters: Annotated[
        list[str], typer.Argument(metavar="ENCOUNTER...", help="The evening's fights, in order.")
    ],
    rest: Annotated[
        int, typer.Option(min=0, max=9999, metavar="HOURS", help="Rest between the fights.")
    ] = 0,
    balance: Annotated[
        str | None, typer.Option(metavar="KEY=1..20", help="Find the largest value that is safe.")
    ] = None,
    risk: Annotated[
        float, typer.Option(min=0, max=1, metavar="0.25", help="The chance of a fall that is safe.")
    ] = 0.25,
    as_written: Annotated[
        bool, typer.Option("--as-written", help="Skip the search for the best orders.")
    ] = False,
    report: options.Report = None,
) -> None:
    """How dangerous each fight is for the party, and the evening as a whole."""
    from szilank.odds import api
    from szilank.text import plans

    if report:
        files.require_writable(report)
    sources, changes = [*map(options.source_named, encounters)], rules.overrides()
    written = [options.encounter_of(out, source, changes) for source in sources]
    key, variants = _variants(balance, sources, written, changes) if balance else ("", {})
    arguments: dict[str, Any] = sampling.arguments() | {"seed": pick_seed(sampling.seed)}

    def planned(evening: "list[Encounter]", *, search: bool = False) -> "Plan":
        with odds_output.working(out) as progress:
            return api.plan(evening, rest=rest, progress=progress, search=search, **arguments)

    result, balanced = planned(written, search=not as_written), None
    for note in result.notes:
        out.notice(note)
    if balance:
        rows = {value: planned(evening).evening for value, evening in variants.items()}
        balanced = plans.Balance(key, risk, rows)
        if balanced.value is not None:
            found = planned(variants[balanced.value], search=not as_written)
            balanced = replace(balanced, plan=found)
    if report:
        files.write(report, plans.as_html(out.translator, result, balanced), "utf-8")
    if out.as_json:
        data = _as_json(result, written)
        if balanced:
            data["balance"] = _balance_json(balanced, variants)
        out.json(data)
    else:
        _show(out, result, balanced)


def _variants(
    balance: str, sources: "list[InputFile]", written: "list[Encounter]", changes: "Overrides"
) -> "tuple[str, dict[int, list[Encounter]]]":
    """The evening at each value. An encounter that lacks the key stays as it is written."""
    from szilank.formats.house_rules import setting
    from szilank.storage.reading import read_encounter

    if ".." not in balance or (settings := options.each_in_range(balance, "--balance")) == [
        balance
    ]:
        raise InputError(Fault(Message("Give a range, such as Ork.count=1..20."), "--balance"))
    variants = {}
    for key, value in map(setting, settings):
        varied = replace(changes, settings={**changes.settings, key: value})
        variants[value], errors = list(written), []
        for n, source in enumerate(sources):
            try:
                variants[value][n] = read_encounter(source, varied)
            except InputError as error:
                errors.append(error)
        if len(errors) == len(sources):
            raise InputError(*(replace(fault, file="--balance") for fault in errors[0].faults))
    return key, variants


def _as_json(result: "Plan", encounters: "list[Encounter]") -> dict[str, Any]:
    from szilank.formats.write_encounter import orders_by_file
    from szilank.odds.search.ranges import CASES

    fights = []
    for danger, encounter, fight in zip(result.fights, encounters, result.played, strict=True):
        data = {key: value for key, value in asdict(danger).items() if key not in CASES}
        for case in CASES:
            if best := getattr(danger, case):
                data[case] = asdict(best) | {
                    "orders": orders_by_file(encounter, fight, best.orders)
                }
        fights.append(data)
    whole = {"evening": asdict(result.evening), "evenings": result.evenings, "seed": result.seed}
    return {"fights": fights, **whole, "notes": [*map(str, result.notes)]}


def _balance_json(balance: "Balance", variants: "dict[int, list[Encounter]]") -> dict[str, Any]:
    rows = [{"value": value, **asdict(row)} for value, row in balance.rows.items()]
    data = {"key": balance.key, "value": balance.value, "rows": rows}
    if balance.plan and balance.value is not None:
        data["fights"] = _as_json(balance.plan, variants[balance.value])["fights"]
    return data


def _show(out: Output, result: "Plan", balance: "Balance | None") -> None:
    from szilank.text import plans

    for section in plans.sections(out.translator, result, balance):
        table = out.table(*section.headers)
        for row in section.rows:
            table.add_row(*row)
        out.show(section.title, style="bold")
        out.show(table)
        out.show("\n".join([*section.remarks, ""]))
    out.show(plans.method(out.translator, result))
    out.seed(result.seed)
