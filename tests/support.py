"""Short ways to set a fight up and step it with real dice."""

import json
from pathlib import Path

from typer.testing import CliRunner

import szilank
from szilank import commands as do
from szilank.cli import app

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).parent / "data"
EDITIONS = ("classic", "2026")
BLOCKS = {
    "classic": {"initiative": 0, "attack": 60, "defence": 150, "damage": 0, "hp": 20},
    "2026": {"initiative": 0, "attack": 30, "defence": 45, "damage": 0, "hp": 40},
}


def block(name, edition="classic", **changes):
    """A plain stat block."""
    return {"name": name, **BLOCKS[edition], **changes}


def fight_of(blue, red, edition="classic", **top):
    """Each side is one combatant or a list of them, as an encounter file has them."""
    data = {"edition": edition, "sides": {"Blue": blue, "Red": red}, **top}
    return szilank.load_encounter(data).fight


def sheet_of(character, edition="classic", **top):
    fight = fight_of({"name": "Hero", **character}, block("Foe", edition), edition, **top)
    return szilank.sheet(fight, next(iter(fight)).name)


def step(fight, command, *faces):
    """Apply a command that must use exactly these dice."""
    dice = szilank.TypedDice(faces)
    result = szilank.apply(fight, command, dice)
    assert not dice.unused, f"dice left over: {dice.unused}"
    return result


def begin(fight, *faces):
    """Roll initiative. The default, for two dice, puts the first one ahead."""
    return step(fight, do.RollInitiative(), *(faces or (20, 1)))[0]


def only(events, kind):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], env={"LC_ALL": "C"})


def run_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output or result.exception
    return json.loads(result.stdout)
