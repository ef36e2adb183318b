"""An entry of the catalogue in words, made from its data."""

from collections.abc import Iterator
from dataclasses import dataclass

from szilank.characters.character import Spell
from szilank.editions.catalogue import Circumstance, Entry, Feat, ManoeuvreEntry, Tactic, Weapon
from szilank.editions.effects import OPERATIONS, Amount, Condition, Effect, Outcome, Trigger
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message as M
from szilank.fight.state import Combatant
from szilank.text.labels import FLAGS
from szilank.text.translator import Translator, signed

_SIGNS = {"set": "= ", "add": "", "times": "× ", "at_least": "≥ ", "at_most": "≤ "}
_MOMENTS = {
    "imposed": M("When it begins"),
    "round-start": M("At the start of a round"),
    "round-end": M("At the end of a round"),
    "attack": M("On an attack"),
    "hit": M("On a hit"),
    "wound": M("On a wound"),
    "hurt": M("On being wounded"),
    "manoeuvre": M("On a manoeuvre"),
}
_PHASES = {
    "interrupt": M("interrupt"),
    "execution": M("execution roll"),
    "contest": M("contest"),
    "parting": M("parting attacks"),
}
_UNTIL = {"attack": M("Ends with the next attack."), "shot": M("Ends with the next shot.")}
_ACTIONS = {"begin": M("Beginning it takes the Action."), "end": M("Ending it takes the Action.")}


def _amount(_: Translator, amount: Amount, operation: str) -> str:
    def one(figure: float | None) -> str:
        if figure is None:
            return "–"
        return _.number(figure, "+g" if operation == "add" else "g")

    if isinstance(amount, tuple):
        return _("{figures} by rank", figures=" / ".join(map(one, amount)))
    return one(amount)


def conditions_text(_: Translator, when: Condition, unless: Condition) -> str:
    text = "; " + _("if {what}", what=_.condition(when, f" {_('and')} ")) if when else ""
    if unless:
        text += "; " + _("unless {what}", what=_.condition(unless, f" {_('or')} "))
    return text


def effect_text(_: Translator, effect: Effect) -> str:
    stats = [_.label(target) for target in effect.targets if target not in FLAGS]
    changes = [
        _SIGNS[operation] + _amount(_, amount, operation)
        for operation in OPERATIONS
        if (amount := getattr(effect, operation)) is not None
    ]
    parts = [f"{', '.join(stats)} {', '.join(changes)}"] if stats else []
    if parts and effect.per:
        parts[0] += f" × {_.label(effect.per)}"
    text = ", ".join([*parts, *(_.say(FLAGS[t]) for t in effect.targets if t in FLAGS)])
    if effect.whose == "foe":
        text = _("the foe: {what}", what=text)
    return text + conditions_text(_, effect.when, effect.unless)


def _happenings(_: Translator, outcome: Outcome) -> Iterator[str]:
    if outcome.blow:
        yield _("a damage roll") if outcome.blow == "weapon" else _("a bare-handed damage roll")
    if outcome.hazard is not None:
        yield f"k20{signed(outcome.hazard)} SP ({_.label(outcome.damage_type)})"
    if outcome.hp:
        yield f"ÉP {signed(-outcome.hp)}"
    if outcome.defence:
        yield f"VÉ {signed(-outcome.defence)}"
    if outcome.fatigue_columns:
        yield _("stun up to column S{n}", n=outcome.fatigue_columns)
    if outcome.shield_share:
        yield f"{_.label('shield_defence')} − {_.number(outcome.shield_share)} × SP"
    if outcome.lift:
        yield _("{what} ends", what=_.label(outcome.lift))
    if outcome.impose:
        lasting = f" ({_('rounds: {n}', n=outcome.rounds)})" if outcome.rounds else ""
        lasting += f" ({_('for one attack')})" if outcome.one_attack else ""
        yield _.ranked(outcome.impose, outcome.rank) + lasting
    if outcome.disarm:
        yield _("the weapon breaks") if outcome.breaks else _("the weapon is lost")
    if outcome.gets_past:
        yield _("gets past the foe's line")
    if outcome.state:
        yield _.label(outcome.state)


def outcome_text(_: Translator, outcome: Outcome) -> str:
    text = ", ".join(_happenings(_, outcome))
    if outcome.to == "foe":
        text = _("the foe: {what}", what=text)
    if outcome.harm_share:
        share = _.chance(outcome.harm_share, certain=True, places=0)
        text += "; " + _("if the blow takes {share} of their ÉP", share=share)
    text += conditions_text(_, outcome.when, outcome.unless)
    return _("otherwise {what}", what=text) if outcome.otherwise else text


def trigger_text(_: Translator, trigger: Trigger) -> str:
    text = _.say(_MOMENTS[trigger.at]) + conditions_text(_, trigger.when, trigger.unless)
    if trigger.every > 1:
        text += "; " + _("once in {n} rounds", n=trigger.every)
    if trigger.chance:
        text += f"; k{trigger.chance[1]} ≤ {trigger.chance[0]}"
    if roll_check := trigger.check:
        skill = _.label(f"skill.{roll_check.skill}" if roll_check.skill else "style")
        check = f"{_.label(roll_check.attribute)} + {skill} ≥ {roll_check.target}"
        check += (
            f" + {roll_check.per_opponent} × {_.label('opponents')}"
            if roll_check.per_opponent
            else ""
        )
        text += "; " + (_("the foe: {what}", what=check) if roll_check.who == "foe" else check)
    if trigger.then:
        text += " → " + ". ".join(outcome_text(_, outcome) for outcome in trigger.then)
    if trigger.failing:
        failing = ". ".join(outcome_text(_, outcome) for outcome in trigger.failing)
        text += " → " + _("on a failure: {what}", what=failing)
    return text


def _named(_: Translator, id_: str) -> str:
    families = ("tactic", "situation", "status")
    return _.label(next((k for f in families if _.rules and _.rules.entry(k := f"{f}.{id_}")), id_))


def _circumstance(_: Translator, entry: Circumstance) -> Iterator[str]:
    if entry.rounds:
        yield _("Lasts, in rounds: {n}", n=_amount(_, entry.rounds, "set"))
    if entry.until:
        yield _.say(_UNTIL[entry.until])
    if entry.action:
        yield (
            _("Ending it takes one attack.")
            if entry.ends_with_attack
            else _.say(_ACTIONS[entry.action])
        )
    if entry.lasting:
        yield _("It stays after the fight.")
    if entry.bond:
        yield _("It is part of a hold, and ends with it.")
    if entry.forces:
        yield _("Forces: {what}", what=" / ".join(map(_.tactics, entry.forces)))
    if entry.permits:
        yield _("Also allows: {what}", what=[_named(_, id_) for id_ in entry.permits])
    if entry.excludes:
        yield _("Excludes: {what}", what=[_named(_, id_) for id_ in entry.excludes])


def _tactic(_: Translator, entry: Tactic) -> Iterator[str]:
    tactics = _.rules.tactics if _.rules else {}
    own = [id_ for id_, tactic in tactics.items() if tactic is entry]
    partners = [t.name for i, t in tactics.items() if i in entry.combines or {*own} & {*t.combines}]
    if partners:
        yield _("Goes with: {what}", what=partners)
    if entry.run_up:
        yield _("The run-up must be {n} m.", n=entry.run_up)
    if entry.once:
        yield _("{name} works once in a fight.", name=entry.name)
    if entry.switchable:
        yield _("May change from attack to attack.")
    if entry.ranged:
        yield _("This needs a ranged weapon.")


def _manoeuvre(_: Translator, entry: ManoeuvreEntry) -> Iterator[str]:
    yield _("Phases: {what}", what=[_PHASES[phase] for phase in entry.phases] or "–")
    if not entry.variants:
        yield _("Difficulty: {n}", n=entry.difficulty)
    for variant in entry.variants.values():
        difficulty = _("Difficulty: {n}", n=variant.value) + conditions_text(
            _, variant.requires, {}
        )
        yield f"{_.say(variant.name)}. {difficulty}"
    if entry.requires:
        yield _("Needs: {what}", what=_.condition(entry.requires))
    if entry.against_all:
        yield _("It is made against every opponent.")
    if entry.meets_charge:
        yield _("It is made as the foe charges in, before their blow.")
    if entry.overrides_at:
        yield _("A contest won by {n} beats the interrupt.", n=entry.overrides_at)
    if entry.free_after_wound:
        yield _("It needs no roll after wounding the foe.")
    yield from (outcome_text(_, outcome) for outcome in entry.outcomes)


def _weapon(_: Translator, entry: Weapon) -> Iterator[str]:
    if entry.minimum:
        yield _("Needs: {what}", what=_.condition({str(k): n for k, n in entry.minimum.items()}))
    if entry.strength_limit is not None:
        yield f"{_.label('strength_damage')} ≤ {entry.strength_limit}"
    if entry.penetration:
        yield f"{_.label('penetration')} {entry.penetration}"
    if entry.reload:
        yield f"{_.label('reload')}: {entry.reload}"
    if entry.untrained_as:
        other = _.label(f"weapon.{entry.untrained_as}")
        yield _("Without training, {name} counts as {other}.", name=entry.name, other=other)
    if entry.traits:
        yield ", ".join(_.label(f"trait.{trait}") for trait in entry.traits)


def describe(_: Translator, entry: Entry) -> list[str]:
    """One line for each thing that the entry does or needs."""
    lines = [effect_text(_, effect) for effect in entry.effects]
    lines += (trigger_text(_, trigger) for trigger in entry.triggers)
    for rank, needs in entry.needs.items():
        what = _.condition(needs)
        if isinstance(entry, ManoeuvreEntry):
            lines.append(_("Harder without: {what}", what=what))
        else:
            ranked = _("Rank {n} needs: {what}", n=rank, what=what)
            lines.append(ranked if entry.ranks > 1 else _("Needs: {what}", what=what))
    if isinstance(entry, Circumstance):
        lines += _circumstance(_, entry)
    match entry:
        case Tactic():
            lines += _tactic(_, entry)
        case ManoeuvreEntry():
            lines[:0] = _manoeuvre(_, entry)
        case Weapon():
            lines += _weapon(_, entry)
        case Feat(per_weapon=True):
            lines.append(_("It is taken for one weapon."))
        case Feat(shared=True):
            lines.append(_("It counts as far as a standing ally has it too."))
    if entry.note:
        lines.append(_.say(entry.note))
    return [*lines, _("Left to the game master.")] if entry.gm else lines


@dataclass(frozen=True, slots=True)
class Explained:
    """What a page shows of an entry at once, and the list that is one click behind."""

    summary: str
    lines: list[str]


def explained(_: Translator, entry: Entry) -> Explained:
    lines = describe(_, entry)
    return Explained(_.say(entry.about) if entry.about else " · ".join(lines), lines)


def describe_skill(_: Translator, rules: Ruleset, id_: str) -> str:
    """What a skill counts for in a fight."""
    if weapons := [
        weapon.name for weapon in rules.weapons.values() if weapon.style == id_ and not weapon.base
    ]:
        return _(
            "The fighting style of: {what}", what=[*weapons[:6], "…"] if weapons[6:] else weapons
        )
    roles = {
        rules.roles.pain_tolerance: M("Lessens the TÉ lost to wounds, and helps against fainting."),
        rules.roles.medicine: M("Stabilises the dying, and speeds up healing."),
    }
    if id_ in roles:
        return _.say(roles[id_])
    entries = (entry for family in rules.families.values() for entry in family.values())
    users = [
        entry.name
        for entry in entries
        if any(
            f"skill.{id_}" in reads
            for reads in (*(e.reads for e in entry.effects), *entry.needs.values())
        )
        or any(trigger.check and trigger.check.skill == id_ for trigger in entry.triggers)
    ]
    return _("Counts for: {what}", what=users) if users else _("Counts for checks only.")


def describe_spell(_: Translator, who: Combatant, spell: Spell) -> str:
    parts = []
    if spell.damage is not None:
        parts.append(f"k20{signed(spell.damage)} SP ({_.label(spell.damage_type)})")
    if spell.heal:
        parts.append(f"ÉP {signed(spell.heal)}")
    if spell.impose:
        lasting = f" ({_('rounds: {n}', n=spell.rounds)})" if spell.rounds else ""
        parts.append(_.ranked(spell.impose, spell.rank) + lasting)
    if spell.aimed:
        parts.append(_("Aimed with CÉ"))
    if spell.resist and spell.resist.magic:
        parts.append(_("against magic resistance"))
    elif resist := spell.resist:
        parts.append(
            _("resisted with {what} against {n}", what=_.label(resist.attribute), n=resist.target)
        )
    if spell.targets > 1:
        parts.append(_("up to {n} targets", n=spell.targets))
    if spell.range is not None:
        parts.append(f"{_.number(spell.range)} m")
    if (left := who.uses_left(spell)) is not None:
        parts.append(_("{n} left", n=left))
    return " · ".join(parts)
