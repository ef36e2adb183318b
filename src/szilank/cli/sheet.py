"""`szilank sheet`"""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from szilank.cli import options
from szilank.cli.output import Output

if TYPE_CHECKING:
    from szilank.building.costs import AttributePoints, Kp
    from szilank.characters.sheet import Sheet
    from szilank.fight.state import Combatant


def sheet(
    out: Output,
    rules: options.RuleOptions,
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="Character files, encounters, rosters, backups or share links.",
        ),
    ],
) -> None:
    """Show each character's figures, and what they are made of."""
    from szilank.building import costs
    from szilank.characters import sheet as sheets
    from szilank.errors import Fault, InputError
    from szilank.storage.reading import read_characters

    changes, encounters = rules.overrides(), []
    faults: list[Fault] = []
    for source in sources:
        try:
            encounters.append(read_characters(options.source_named(source), changes))
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    rows = []
    for encounter in encounters:
        out.translator.rules = ruleset = encounter.fight.rules
        for notice in encounter.notices:
            out.notice(notice)
        for who in encounter.fight:
            own = sheets.sheet(ruleset, who)
            kp = costs.kp_of(ruleset, who.character)
            points = costs.attribute_points_of(ruleset, who.character)
            spending = {"kp": kp and asdict(kp), "attribute_points": points and asdict(points)}
            rows.append({"edition": ruleset.edition} | _data(who, own) | spending)
            if not out.as_json:
                _show(out, who, own)
                if kp and points:
                    _show_spending(out, kp, points)
                out.show()
    if out.as_json:
        out.json(rows)


def _data(who: "Combatant", own: "Sheet") -> dict[str, Any]:
    values = own.values
    effects = {"tactic": "tactics", "situation": "situations", "status": "statuses"}
    missile = own.missile and {
        "weapon": own.missile.weapon,
        "aim": own.missile.aim.total,
        "damage": own.missile.damage.total,
        "attacks": own.missile.attacks.total,
        "range": own.missile.range,
    }
    return {
        "name": own.name,
        **{key: values[key].total for key in ("hp", "initiative", "movement")},
        "armour": {kind: value.total for kind, value in own.armour.items()}
        | {"coverage": own.coverage, "encumbrance": own.encumbrance.total},
        "active": {"weapon": own.weapon.hu}
        | {key: values[key].total for key in ("attack", "defence", "damage", "attacks")},
        "weapon_id": own.weapon_id,
        "ranged": missile,
        "manoeuvre_base": own.manoeuvre_base.total,
        "manoeuvre_points": own.manoeuvre_points.total,
        "columns": own.columns,
        "wounds": who.health.track.wounds,
        "stun": who.health.track.stun,
        "wear": who.health.wear,
        **{
            key: {m.id: m.rank for m in who.stance.effects if m.family == f}
            for f, key in effects.items()
        },
        "other": dict(who.character.other),
        "modifiers": {
            key: [{"source": source, "amount": amount} for source, amount in value.parts]
            for key, value in (values | {f"armour.{k}": v for k, v in own.armour.items()}).items()
        },
    }


def _show(out: Output, who: "Combatant", own: "Sheet") -> None:
    from rich.table import Table

    from szilank.cli.drawing import track
    from szilank.text.breakdowns import effect_name, sheet_rows

    _ = out.translator
    out.show(f"{_.say(own.name)} · {_.say(own.weapon)}", style="bold underline")
    out.show(track(own.columns, who.health.track.wounds, who.health.track.stun))
    if who.stance.effects:
        out.show(", ".join(effect_name(_, effect) for effect in who.stance.effects), style="cyan")
    table = Table.grid(padding=(0, 2))
    table.add_column()
    table.add_column(justify="right", style="bold")
    table.add_column(style="dim")
    for row in sheet_rows(_, own):
        table.add_row(*row)
    out.show(table)


def _show_spending(out: Output, kp: "Kp", points: "AttributePoints") -> None:
    _, left = out.translator, kp.budget - kp.spent
    out.show(
        _(
            "KP: {spent} spent of {budget}, {left} left.",
            spent=kp.spent,
            budget=kp.budget,
            left=left,
        )
    )
    out.show(
        _(
            "HM {hm}, skills {skills}, feats {feats}. Only what bears on a fight is counted.",
            hm=kp.hm,
            skills=kp.skills,
            feats=kp.feats,
        ),
        _("Attribute points: {spent} of {budget}.", spent=points.spent, budget=points.budget),
        style="dim",
    )
