"""`szilank schema`"""

from typing import Annotated, Literal

import typer

from szilank.cli import options
from szilank.cli.output import output


def schema(
    kind: Annotated[
        Literal["encounter", "rules"] | None,
        typer.Argument(help="Which file's. Default: both, under these keys."),
    ] = None,
    as_json: options.Json = True,
    lang: options.Lang = None,
) -> None:
    """Print the JSON Schemas of the encounter and house-rule files."""
    from szilank.formats.schema import encounter_schema, house_rule_schema

    with output(lang, as_json) as out:
        schemas = {"encounter": encounter_schema(), "rules": house_rule_schema()}
        out.json(schemas[kind] if kind else schemas)
