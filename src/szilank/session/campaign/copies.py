"""Between a campaign's character and a fight's copy of them, which has the same id.

The campaign holds the sheet. The fight holds the wounds, statuses and uses, while they are in it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from szilank.annotations import Lasting, OnSheet, values_of
from szilank.editions.ruleset import Ruleset
from szilank.errors import InputError, Message
from szilank.fight.acts.weapons import with_arms_of
from szilank.fight.between_fights import fitted, out_of_fight, ready_to_fight, with_sheet_of
from szilank.fight.commands import Edit
from szilank.fight.formations import members_of
from szilank.fight.state import Combatant, Fight
from szilank.session.campaign.merging import merged, merged_effects
from szilank.storage.integrity import check_combatant
from szilank.storage.steps import PlayedStep


def problem_of(rules: Ruleset, who: Combatant) -> Message | None:
    """Why they cannot fight under these rules, such as a weapon of another house rule."""
    try:
        check_combatant(rules, who)
    except InputError as error:
        return error.message
    return None


def settled(rules: Ruleset, who: Combatant) -> Combatant:
    """Out of any fight, with wounds that suit their sheet."""
    who = out_of_fight(rules, who)
    if not who.health.track.marked:
        who = replace(who, health=replace(who.health, wound_loss=0, scars=()))
    return who if problem_of(rules, who) else fitted(rules, who)


def copies_in(fight: Fight) -> dict[str, Combatant]:
    """By id, with the members of its formations."""
    ranks = (each for who in fight if who.members for each in members_of(fight.rules, who))
    return {who.id: who for who in (*ranks, *fight)}


def has_same_sheet(one: Combatant, other: Combatant) -> bool:
    return values_of(one, OnSheet) == values_of(other, OnSheet)


def as_left(rules: Ruleset, own: Combatant, copy: Combatant) -> Combatant:
    """The campaign's character, with what the fight has done to their copy."""
    who = with_sheet_of(rules, copy, own)
    return who if has_same_sheet(own, copy) else settled(rules, who)


def with_edit(rules: Ruleset, own: Combatant, before: Combatant, after: Combatant) -> Combatant:
    """The campaign's character, with what an edit in the fight has changed on the sheet."""
    sheets = (values_of(each, OnSheet) for each in (before, after, own))
    edited = replace(own, **merged(*sheets))
    return with_sheet_of(rules, own, after if problem_of(rules, edited) else edited)


def brought_up_to_date(rules: Ruleset, copy: Combatant, own: Combatant) -> Combatant:
    """The copy with the campaign's sheet and condition. What passes in a fight stays as it is."""
    if problem_of(rules, own):  # it has what the fight's own rules lack
        return replace(copy, **values_of(own, Lasting))
    old, new = (ready_to_fight(rules, each).stance.effects for each in (copy, own))
    stance = replace(copy.stance, effects=merged_effects(old, new, copy.stance.effects))
    armed = with_arms_of(replace(copy, stance=stance), own.character)
    return replace(armed, **values_of(own, OnSheet) | values_of(own, Lasting))


def _spans(steps: Sequence[PlayedStep]) -> Iterator[tuple[Fight, Fight]]:
    """The runs of play in which nobody joined, left or was edited."""
    start = steps[0].fight
    for last, step in pairwise(steps):
        if (
            isinstance(step.command, Edit)
            or step.fight.combatants.keys() != start.combatants.keys()
        ):
            yield start, last.fight
            start = step.fight
    yield start, steps[-1].fight


def before_the_fight(rules: Ruleset, own: Combatant, steps: Sequence[PlayedStep]) -> Combatant:
    """Without what these steps did to them. What somebody typed in stays."""
    for span in reversed(list(_spans(steps))):
        start, end = (copies_in(fight).get(own.id) for fight in span)
        if start and end:
            own = merged(with_sheet_of(rules, end, own), with_sheet_of(rules, start, own), own)
    return settled(rules, own)
