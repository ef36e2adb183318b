"""Starting a campaign from an encounter or a file of characters."""

import re
from collections import Counter
from dataclasses import replace

from szilank.fight.between_fights import out_of_fight
from szilank.fight.state import Combatant
from szilank.formats.encounter import Encounter
from szilank.formats.overrides import Overrides
from szilank.session.live.joining import new_id
from szilank.session.table import Table
from szilank.storage.campaigns import CampaignPart, Member, OpponentGroup, PreparedEncounter


def _as_kind(who: Combatant) -> Combatant:
    """`Ork 2` as `Ork`."""
    return replace(who.named(re.sub(r" \d+$", "", who.name)), id="")


def campaign_from(
    table: Table, name: str, overrides: Overrides, read: Encounter, party_sides: tuple[str, ...]
) -> int:
    """Copies of one opponent become one, and both sides together a prepared encounter."""
    fight, rules = read.fight, read.fight.rules
    foes = [who for who in fight if who.side not in party_sides]
    kinds = [_as_kind(out_of_fight(rules, who)) for who in foes]
    members = {w.name: Member("party", out_of_fight(rules, w)) for w in fight if w not in foes}
    counts = Counter[tuple[str, bool]]()
    for who, kind in zip(foes, kinds, strict=True):
        namesakes = [other for other in kinds if other.name == kind.name]
        alike = all(other == kind for other in namesakes) and kind.name not in fight.combatants
        own = kind if alike else out_of_fight(rules, who)
        members.setdefault(own.name, Member("opponent", own))
        counts[own.name, who.hidden] += 1
    members = {
        n: replace(m, combatant=replace(m.combatant, id=new_id())) for n, m in members.items()
    }
    parts: list[CampaignPart] = [*members.values()]
    if foes and party_sides:
        groups = tuple(
            OpponentGroup(members[n].id, count, hidden) for (n, hidden), count in counts.items()
        )
        parts.append(
            PreparedEncounter(new_id(), read.title, fight.distance, groups, crowd=fight.crowd)
        )
    own_rules = [*read.rule_files, *overrides.rule_files]
    overrides = replace(overrides, edition=rules.edition, rule_files=own_rules)
    id_ = table.create_campaign(name or read.title, overrides, parts)
    table.campaign_notices[id_] = read.notices
    return id_
