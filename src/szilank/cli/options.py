"""The options that several commands share."""

import re
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from szilank.dice import Dice, SeededDice, TypedDice, pick_seed
from szilank.errors import Fault, InputError, Message

if TYPE_CHECKING:
    from szilank.cli.output import Output
    from szilank.fight.state import Fight
    from szilank.formats.changes import Changes
    from szilank.formats.encounter import Encounter
    from szilank.formats.source import Source

Json = Annotated[bool, typer.Option("--json", help="Print JSON alone to standard output.")]
Lang = Annotated[
    Literal["en", "hu"] | None,
    typer.Option(envvar="SZILANK_LANG", case_sensitive=False, help="Default: the system's."),
]
Edition = Annotated[str | None, typer.Option(metavar="NAME", help="classic (the default) or 2026.")]
Rules = Annotated[
    list[str] | None, typer.Option("--rules", metavar="FILE", help="A house-rule file.")
]
Set = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a rule or a combatant. Repeatable."),
]
Seed = Annotated[
    int | None, typer.Option(min=0, max=2**63 - 1, metavar="N", help="Default: one is picked.")
]
Faces = Annotated[
    str | None, typer.Option("--dice", metavar="13,4", help="Real dice, in the order asked for.")
]
File = Annotated[
    str | None,
    typer.Argument(metavar="[ENCOUNTER]", help="A file or an example's name. Default: an example."),
]
Fights = Annotated[int | None, typer.Option(min=1, max=10**10, metavar="N", help="Fights to play.")]
Workers = Annotated[
    int | None, typer.Option(min=1, max=256, metavar="N", help="Default: all cores.")
]


def changes_of(
    edition: str | None, rules: list[str] | None, settings: list[str] | None
) -> "Changes":
    from szilank.formats.changes import Changes
    from szilank.formats.house_rules import setting
    from szilank.formats.source import Source

    return Changes(edition, [*map(Source.at, rules or ())], dict(map(setting, settings or ())))


def source_named(file: str | None) -> "Source":
    """A file of that name comes before an example."""
    from os.path import exists

    from szilank.formats import encounter

    if file is None or (file in encounter.example_names() and not exists(file)):  # noqa: PTH110
        return encounter.example_source(file or encounter.DEFAULT_EXAMPLE)
    return encounter.source_of(file)


def encounter_of(out: "Output", source: "Source", changes: "Changes") -> "Encounter":
    """An encounter that can be fought, with its notices told."""
    from szilank.formats.encounter import read_encounter

    encounter = read_encounter(source, changes)
    if len(encounter.fight.sides) < 2:
        raise InputError(Fault(Message("A fight needs two sides."), source.name, None, "sides"))
    out.voice.rules = encounter.fight.rules
    for notice in encounter.notices:
        out.notice(notice)
    return encounter


def fight_of(
    out: "Output",
    file: str | None,
    edition: str | None,
    rules: list[str] | None,
    settings: list[str] | None,
) -> "Fight":
    return encounter_of(out, source_named(file), changes_of(edition, rules, settings)).fight


def dice_of(faces: str | None, seed: int | None) -> tuple[Dice, int | None]:
    if faces is None:
        return SeededDice(seed := pick_seed(seed)), seed
    typed = re.split(r"[,;\s]+", faces.strip(",; \t\r\n"))
    for face in typed:
        if face and not re.fullmatch("[0-9]{1,3}", face):
            raise InputError(Fault(Message('"{text}" is not a number.', text=face[:60]), "--dice"))
    return TypedDice(int(face) for face in typed if face), None
