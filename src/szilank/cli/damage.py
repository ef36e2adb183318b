"""`szilank damage`"""

from fractions import Fraction
from typing import Annotated

import typer

from szilank.cli import options
from szilank.cli.output import Output


def _figure(help_: str, metavar: str = "N") -> object:
    return typer.Option(metavar=metavar, help=help_)


def damage(
    out: Output,
    rules: options.RuleOptions,
    weapon: Annotated[str | None, _figure("A weapon of the catalogue.", "NAME")] = None,
    bonus: Annotated[str | None, _figure("Or the bonus to the die, outright.")] = None,
    strength: Annotated[str | None, _figure("The attacker's Strength.")] = None,
    mastery: Annotated[str | None, _figure("Weapon mastery, 1 to 3.")] = None,
    power_attack: Annotated[str | None, _figure("The SP that a power attack buys, 1 to 6.")] = None,
    margin: Annotated[str | None, _figure("The attack total less VÉ.")] = None,
    attack_die: Annotated[str | None, _figure("What the attack die showed.")] = None,
    charge: Annotated[bool, typer.Option("--charge", help="The blow of a charge.")] = False,
    magic: Annotated[str | None, _figure("Magical SP.")] = None,
    poison: Annotated[str | None, _figure("ÉP of poison.")] = None,
    type: Annotated[str | None, _figure("piercing, slashing, crushing or energy.", "TYPE")] = None,
    penetration: Annotated[str | None, _figure("In place of the weapon's own.")] = None,
    sfe: Annotated[str | None, _figure("The victim's armour: 10, or 10/7/3.", "SFÉ")] = None,
    structure: Annotated[
        str | None, _figure("The armour's structure, such as mail.", "NAME")
    ] = None,
    coverage: Annotated[str | None, _figure("In percent. Default: 100.")] = None,
    odds: Annotated[bool, typer.Option("--odds", help="The exact distribution instead.")] = False,
    dice: options.Faces = None,
    seed: options.Seed = None,
) -> None:
    """Roll the damage of one hit, and show its arithmetic."""
    from dataclasses import asdict

    from szilank.formats.hit import read_hit
    from szilank.text.breakdowns import damage_sum

    figures = {
        "weapon": weapon, "bonus": bonus, "strength": strength, "mastery": mastery,
        "power_attack": power_attack, "margin": margin, "attack_die": attack_die, "charge": charge,
        "magic": magic, "poison": poison, "type": type, "penetration": penetration, "sfe": sfe,
        "structure": structure, "coverage": coverage,
    }  # fmt: skip
    _ = out.translator
    hit = read_hit(rules.alone(out), figures)
    if odds:
        _show_odds(out, hit.odds())
        return
    source, seed = options.dice_of(dice, seed)
    rolled = hit.roll(source)
    if out.as_json:
        out.json(asdict(rolled) | {"seed": seed})
    else:
        out.line(f"{damage_sum(_, rolled)}, {_.label(rolled.damage_type)}")
        loss = _("The victim loses {hp} ÉP and {n} VÉ.", hp=rolled.hp_loss, n=rolled.defence_loss)
        out.line(_("The blow kills.") if rolled.kills else loss, bold=True)
    out.chance_used(source, seed)


def _show_odds(out: Output, odds: dict[str, dict[int, Fraction]]) -> None:
    if out.as_json:
        out.json({key: {n: str(p) for n, p in chances.items()} for key, chances in odds.items()})
        return
    from szilank.cli.drawing import bar

    _, losses = out.translator, odds["hp_loss"]
    table = out.table(_("ÉP lost"), _("exactly"), _("chance"), _("at least"), left=0)
    table.add_column()
    at_least = Fraction(1)
    for hp, chance in losses.items():
        figures = (_.chance(p, certain=True) for p in (chance, at_least))
        table.add_row(str(hp), str(chance), *figures, bar(float(chance / max(losses.values()))))
        at_least -= chance
    out.show(table)
    mean = float(sum(hp * chance for hp, chance in losses.items()))
    out.show(_("Mean: {n} ÉP", n=_.number(mean, ".2f")), style="bold")
