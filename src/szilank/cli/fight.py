"""`szilank fight`"""

from typing import TYPE_CHECKING

from szilank.cli import options
from szilank.cli.output import Output

if TYPE_CHECKING:
    from szilank.fight.state import Fight


def fight(
    out: Output,
    rules: options.RuleOptions,
    file: options.File = None,
    dice: options.Faces = None,
    seed: options.Seed = None,
) -> None:
    """Play a fight to its end, and tell it blow by blow."""
    from szilank.cli.drawing import log_line
    from szilank.formats.command_json import dump_events
    from szilank.orders import play
    from szilank.text.log import Narrator

    changes = rules.overrides()
    encounter = options.encounter_of(out, options.source_named(file), changes)
    source, seed = options.dice_of(dice, seed)
    end, events = play.play(encounter.fight, source)
    if out.as_json:
        result = {"winner": end.winner, "rounds": end.round, "seed": seed}
        out.json(result | {"combatants": _combatants(end), "events": dump_events(events)})
    else:
        out.show(f"{out.translator.say(encounter.title)} ({end.rules.edition})\n", style="bold")
        _show_combatants(out, encounter.fight)
        for line in Narrator(out.translator).lines(events):
            out.show(log_line(line, out.console.width))
        out.show()
        _show_combatants(out, end)
    out.chance_used(source, seed)


def _combatants(fight: "Fight") -> list[dict[str, object]]:
    from szilank.characters.attack_terms import body_of

    return [
        {
            "name": who.name,
            "side": who.side,
            "hp": body_of(fight.stats(who)).boxes - who.health.track.wounds,
            "stun": who.health.track.stun,
            "defence": fight.defence(who).total,
            "state": who.state,
        }
        for who in fight
    ]


def _show_combatants(out: Output, fight: "Fight") -> None:
    from szilank.characters.sheet import sheet
    from szilank.cli.drawing import track

    _ = out.translator
    table = out.table(_("Name"), _("Side"), _("State"), _("Wounds"), "ÉP", "TÉ", "VÉ", left=4)
    for who in fight:
        own, marks = sheet(fight.rules, who, fight.context(who)), who.health.track
        table.add_row(
            _.say(who.name),
            _.say(who.side),
            _.label(who.state),
            track(own.columns, marks.wounds, marks.stun),
            f"{sum(own.columns) - marks.wounds}/{sum(own.columns)}",
            _.number(own.attack.total),
            str(fight.defence(who).total),
            style=None if who.standing else "dim",
        )
    out.show(table)
