"""The options that several commands share."""

import re
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass, replace
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import typer

from szilank.cli.output import Output, output
from szilank.dice import Dice, SeededDice, TypedDice, pick_seed
from szilank.errors import Fault, InputError, Message

if TYPE_CHECKING:
    from szilank.editions.ruleset import Ruleset
    from szilank.fight.state import Fight
    from szilank.formats.encounter import Encounter
    from szilank.formats.overrides import Overrides
    from szilank.formats.reading.input_file import InputFile

T = TypeVar("T")
Seed = Annotated[
    int | None, typer.Option(min=0, max=2**63 - 1, metavar="N", help="Default: one is picked.")
]
Faces = Annotated[
    str | None, typer.Option("--dice", metavar="13,4", help="Real dice, in the order asked for.")
]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Write a report with charts.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the table.")]
File = Annotated[
    str | None,
    typer.Argument(metavar="[ENCOUNTER]", help="A file or an example's name. Default: an example."),
]


@dataclass(frozen=True, slots=True)
class OutputOptions:
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON alone to standard output.")
    ] = False
    lang: Annotated[
        Literal["en", "hu"] | None,
        typer.Option(envvar="SZILANK_LANG", case_sensitive=False, help="Default: the system's."),
    ] = None


@dataclass(frozen=True, slots=True)
class RuleOptions:
    edition: Annotated[
        str | None, typer.Option(metavar="NAME", help="classic (the default) or 2026.")
    ] = None
    rules: Annotated[
        list[str] | None, typer.Option("--rules", metavar="FILE", help="A house-rule file.")
    ] = None
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="Change a rule or a combatant. Repeatable."
        ),
    ] = None

    def alone(self, out: Output) -> "Ruleset":
        """For a command that reads no encounter."""
        out.translator.rules = rules = (changes := self.overrides()).rules_alone()
        for notice in changes.notices():
            out.notice(notice)
        return rules

    def overrides(self) -> "Overrides":
        from szilank.formats.house_rules import setting
        from szilank.formats.overrides import Overrides
        from szilank.formats.reading.input_file import InputFile

        files = [*map(InputFile.at, self.rules or ())]
        return Overrides(self.edition, files, dict(map(setting, self.settings or ())))

    def fight(self, out: Output, file: str | None) -> "Fight":
        return encounter_of(out, source_named(file), self.overrides()).fight


@dataclass(frozen=True, slots=True)
class SamplingOptions:
    fights: Annotated[
        int | None, typer.Option(min=1, max=10**10, metavar="N", help="Fights to play.")
    ] = None
    seed: Seed = None
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="Default: all cores.")
    ] = None

    def arguments(self) -> dict[str, Any]:
        """As the functions of `odds.api` take them."""
        from szilank.odds.runs.workers import cores

        return {"fights": self.fights, "seed": self.seed, "workers": self.workers or cores()}


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer sees it: a parameter that is a group of options stands for its fields.

    The first parameter is the `Output`, which `OutputOptions` sets up.
    """
    own = list(signature(command).parameters.values())[1:]
    groups: dict[str, Any] = {
        each.name: each.annotation for each in own if is_dataclass(each.annotation)
    }

    def run(**given: Any) -> None:
        with output(given.pop("lang"), given.pop("as_json")) as out:
            shared = {
                name: group(**{key: given.pop(key) for key in signature(group).parameters})
                for name, group in groups.items()
            }
            command(out, **shared, **given)

    parameters = [each for each in own if each.name not in groups]
    for group in (*groups.values(), OutputOptions):
        parameters += signature(group).parameters.values()
    run.__name__, run.__doc__ = command.__name__, command.__doc__
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return run


def source_named(file: str | None) -> "InputFile":
    """A file of that name comes before an example."""
    from os.path import exists

    from szilank.formats import encounter

    if file is None or (file in encounter.example_names() and not exists(file)):  # noqa: PTH110
        return encounter.example_source(file or encounter.DEFAULT_EXAMPLE)
    return encounter.source_of(file)


def encounter_of(out: Output, source: "InputFile", changes: "Overrides") -> "Encounter":
    """An encounter that can be fought, with its notices told."""
    from szilank.storage.reading import read_encounter

    encounter = read_encounter(source, changes)
    if len(encounter.fight.sides) < 2:
        raise InputError(Fault(Message("A fight needs two sides."), source.name, None, "sides"))
    out.translator.rules = encounter.fight.rules
    for notice in encounter.notices:
        out.notice(notice)
    return encounter


def dice_of(faces: str | None, seed: int | None) -> tuple[Dice, int | None]:
    if faces is None:
        return SeededDice(seed := pick_seed(seed)), seed
    typed = re.split(r"[,;\s]+", faces.strip(",; \t\r\n"))
    for face in typed:
        if face and not re.fullmatch("[0-9]{1,3}", face):
            raise InputError(Fault(Message('"{text}" is not a number.', text=face[:60]), "--dice"))
    return TypedDice(int(face) for face in typed if face), None


MOST_IN_RANGE = 100


def each_in_range(text: str, option: str) -> list[str]:
    """`Ork.count=1..3` as three settings. Any other setting stays as it is."""
    if not (span := re.fullmatch(r"(.+)=\s*(-?[0-9]{1,9})\s*\.\.\s*(-?[0-9]{1,9})\s*", text)):
        return [text]
    values = range(int(span[2]), int(span[3]) + 1)
    if not 0 < len(values) <= MOST_IN_RANGE:
        message = Message("A range goes upwards, and has {n} values at most.", n=MOST_IN_RANGE)
        raise InputError(Fault(message, option))
    return [f"{span[1]}={value}" for value in values]


def varied(changes: "Overrides", text: str, read: Callable[["Overrides"], T]) -> T:
    """What is read under one more setting, or one more house-rule file, that `--vary` gives."""
    from szilank.formats.house_rules import setting
    from szilank.formats.overrides import SET
    from szilank.formats.reading.input_file import InputFile
    from szilank.formats.reading.keys import key_among

    key, value = setting(text, "--vary")
    if key_among(key, ["rules"]):
        changes = replace(changes, rule_files=[*changes.rule_files, InputFile.at(str(value))])
    else:
        changes = replace(changes, settings={**changes.settings, key: value})
    try:
        return read(changes)
    except InputError as error:
        faults = (replace(f, file="--vary") if f.file == SET else f for f in error.faults)
        raise InputError(*faults) from None
