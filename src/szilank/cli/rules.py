"""`szilank rules`"""

from typing import Annotated

import typer

from szilank.cli import options
from szilank.cli.output import Output


def rules(
    out: Output,
    rules: options.RuleOptions,
    kind: Annotated[
        str | None,
        typer.Argument(
            help="weapons, armour, feats, tactics, situations, statuses, manoeuvres, "
            "opponents, options."
        ),
    ] = None,
    name: Annotated[list[str] | None, typer.Argument(help="One entry, in either language.")] = None,
) -> None:
    """Look up the rules."""
    from szilank.text import reference

    _ = out.translator
    ruleset = rules.alone(out)
    if kind is None:
        counts = {each: len(reference.articles(_, ruleset, each)) for each in reference.KINDS}
        if out.as_json:
            out.json({"edition": ruleset.edition, "kinds": counts})
            return
        table = out.table(f"szilank rules … ({ruleset.edition})", "", "", left=2)
        for each, count in counts.items():
            table.add_row(each, _.say(reference.KINDS[each]), str(count))
        out.show(table)
        return
    articles = reference.look_up(_, ruleset, kind, " ".join(name or ()))
    if out.as_json:
        out.json([article.data for article in articles])
        return
    if articles and articles[0].figures:
        table = out.table(_("Name"), "id", *articles[0].figures, left=2)
        for article in articles:
            table.add_row(article.title, article.id, *article.figures.values())
        out.show(table)
    for article in articles if name or not (articles and articles[0].figures) else ():
        if article.lines or not article.figures:
            out.show(f"{article.title} ({article.id})", style="bold")
        if article.about:
            out.show(f"  {article.about}")
        for line in article.lines if name or not article.about else ():
            out.show(f"  · {line}")
