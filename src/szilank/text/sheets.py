"""A character sheet in words."""

from szilank.characters.sheet import Sheet
from szilank.text.voice import Voice, signed


def sheet_rows(_: Voice, own: Sheet) -> list[tuple[str, str, str]]:
    """Each figure's name, its total, and its modifiers."""
    named = [(_.label(stat), stat, value) for stat, value in own.values.items()]
    named += [(f"SFÉ, {_.label(kind)}", "", v) for kind, v in own.armour.items() if v.modifiers]
    if missile := own.missile:
        weapon = _.label(f"weapon.{missile.weapon}")
        for stat in ("aim", "damage", "attacks"):
            named.append((f"{weapon}: {_.label(stat)}", stat, getattr(missile, stat)))
    rows = [
        (name, signed(value.total) if stat == "damage" else _.number(value.total), _.sum(value))
        for name, stat, value in named
        if value.modifiers or stat in ("initiative", "attack", "defence", "damage")
    ]
    return [*rows, (_.label("coverage"), f"{own.coverage}%", "")] if own.coverage else rows
