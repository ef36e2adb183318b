"""`szilank schema`"""

from typing import Annotated, Literal

import typer

from szilank.cli.output import Output


def schema(
    out: Output,
    kind: Annotated[
        Literal["encounter", "rules"] | None,
        typer.Argument(help="Which file's. Default: both, under these keys."),
    ] = None,
) -> None:
    """Print the JSON Schemas of the encounter and house-rule files."""
    from szilank.formats.json_schema import encounter_schema, house_rule_schema

    schemas = {"encounter": encounter_schema(), "rules": house_rule_schema()}
    out.json(schemas[kind] if kind else schemas)
