"""Starting a campaign from an encounter or a file of characters."""

from collections import Counter
from dataclasses import replace

from szilank.fight.between_fights import out_of_fight
from szilank.fight.state import Combatant, stem
from szilank.formats.encounter import Encounter
from szilank.formats.overrides import Overrides
from szilank.session.live.joining import new_id
from szilank.session.table import Table
from szilank.storage.campaigns import CampaignPart, Member, OpponentGroup, PreparedEncounter


def _as_kind(who: Combatant) -> Combatant:
    """`Ork 2` as `Ork`."""
    return replace(who.named(stem(who.name)), id="")


def _shared_situations(side: list[Combatant]) -> dict[str, int]:
    own = [
        {(e.id, e.rank) for e in who.stance.effects if e.family == "situation" and not e.other}
        for who in side
        if not who.character.mounted
    ]
    return dict(sorted(set.intersection(*own))) if own else {}


def campaign_from(
    table: Table, name: str, overrides: Overrides, read: Encounter, party_sides: tuple[str, ...]
) -> int:
    """Copies of one opponent become one, and both sides together a prepared encounter."""
    fight, rules = read.fight, read.fight.rules
    heroes = [who for side in party_sides for who in fight.heroes(side)]
    foes = [who for who in fight if who not in heroes]
    kinds = [_as_kind(out_of_fight(rules, who)) for who in foes]
    members = {w.name: Member("party", out_of_fight(rules, w)) for w in fight if w not in foes}
    counts = Counter[tuple[str, bool, bool, int]]()
    kind_of = {who.name: who.name for who in heroes}
    for who, kind in zip(foes, kinds, strict=True):
        namesakes = [other for other in kinds if other.name == kind.name]
        alike = all(other == kind for other in namesakes) and kind.name not in fight.combatants
        own = kind if alike else out_of_fight(rules, who)
        members.setdefault(own.name, Member("opponent", own))
        counts[own.name, who.hidden, who.side in party_sides, who.arrives] += 1
        kind_of[who.name] = own.name
    members = {
        n: replace(m, combatant=replace(m.combatant, id=new_id())) for n, m in members.items()
    }
    parts: list[CampaignPart] = [*members.values()]
    if foes and party_sides:
        groups = (OpponentGroup(members[key[0]].id, n, *key[1:]) for key, n in counts.items())
        goal, ids = fight.goal, {name: members[kind].id for name, kind in kind_of.items()}
        enemies = [who for who in foes if who.side not in party_sides]
        encounter = PreparedEncounter(
            new_id(),
            read.title,
            fight.distance,
            tuple(groups),
            crowd=fight.crowd,
            situations=_shared_situations(heroes),
            enemy_situations=_shared_situations(enemies),
            survive=goal.survive if goal else 0,
            defeat=ids.get(goal.defeat or "") if goal else None,
            protect=ids.get(goal.protect or "") if goal else None,
        )
        parts.append(encounter)
    own_rules = [*read.rule_files, *overrides.rule_files]
    overrides = replace(overrides, edition=rules.edition, rule_files=own_rules)
    id_ = table.create_campaign(name or read.title, overrides, parts)
    table.campaign_notices[id_] = read.notices
    return id_
