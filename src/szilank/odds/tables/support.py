"""What the lookup tables can express, by `classed.yaml`. Any other fight is replayed."""

from collections.abc import Iterable, Iterator
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, cast

from szilank.characters.character import RoundHistory
from szilank.characters.effect_index import HeldEntry
from szilank.characters.facts import FREE_FACTS, HISTORY_FACTS
from szilank.characters.stance_changes import charge_of
from szilank.characters.stats import Stats
from szilank.documents import parse_yaml
from szilank.editions.effects import Condition, Effect, passes
from szilank.editions.vocabulary import CHECK_FIGURES, FACTS, FLAGS, STATS, Flag
from szilank.errors import Message
from szilank.fight import holds, turns
from szilank.fight.state import ORDER_TARGETING, Combatant, Fight
from szilank.odds.unsupported import Unsupported
from szilank.orders import defaults

_CLASSED = parse_yaml(Path(__file__).with_name("classed.yaml").read_text("utf-8"), "classed.yaml")
_CROWD = {"opponents", "allies"}
# No round of a fight that plays itself can make one of these true once it has begun.
_SETTLED = (
    "rank",
    "rerolled",
    "variant",
    "tactic.",
    "situation.",
    "status.",
    "felling_stroke",
    "members",
)


def _untabled(names: Iterable[str], listed: Any) -> list[str]:
    tabled = set(listed["tabled"].split()) if listed else set()
    return [name for name in names if name not in tabled]


@cache
def _untabled_fields(kind: type) -> dict[str, Any]:
    """With their defaults."""
    own = {
        f.name: f.default if f.default_factory is MISSING else f.default_factory()
        for f in fields(kind)
    }
    listed = (_CLASSED["options"] | _CLASSED["fields"]).get(kind.__name__)
    return {name: own[name] for name in _untabled(own, listed)}


def _unusual(*things: object) -> str | None:
    """The first field that the tables do not take, and that is not at its default."""
    for thing in things:
        kind: type = type(thing)
        for name, default in _untabled_fields(kind).items():
            if getattr(thing, name) != default:
                return name
    return None


def _dormant(own: Stats, when: Condition, source: HeldEntry | None) -> bool:
    facts = ((name, own.fact(name, source)) for name in when if name.startswith(_SETTLED))
    return any(
        not passes(fact, when[name]) and (name == "rank" or not fact) for name, fact in facts
    )


def _sources(own: Stats) -> list[HeldEntry]:
    general = [HeldEntry(f"general.{id_}", entry) for id_, entry in own.rules.general.items()]
    second = [HeldEntry(f"weapon.{id_}", own.arm(id_)) for id_ in (own.lead, own.other) if id_]
    return [*own.sources, *second, *general]


def _effects(own: Stats) -> Iterator[Effect]:
    yield from own.rules.formula
    for source in _sources(own):
        effects = source.entry.effects if source.entry else ()
        yield from (effect for effect in effects if not _dormant(own, effect.when, source))


def facts_read(own: Stats) -> set[str]:
    rolled = (effect for effect in _effects(own) if not {*effect.targets} <= {*CHECK_FIGURES})
    return {fact for effect in rolled for fact in effect.reads}


def treats_free_attacks_apart(own: Stats) -> bool:
    """Whether a free attack or a cleave, by them or on them, differs from an ordinary one."""
    return any(fact.removeprefix("foe.") in FREE_FACTS for fact in facts_read(own))


def relevant(history: RoundHistory, facts: set[str]) -> RoundHistory:
    """Only what one of `facts` asks about, so that most combatants have a single phase."""
    kept = {field for fact in facts & HISTORY_FACTS.keys() for field in HISTORY_FACTS[fact]}
    return RoundHistory(**{field: getattr(history, field) for field in kept | {"rerolled"}})


def _only_fights_hand_to_hand(fight: Fight, who: Combatant, *, duel: bool) -> bool:
    stance = who.stance
    parts = who, who.orders, who.turn, who.character, who.health, stance, stance.history
    busy = defaults.is_knocked_down(fight, who) or defaults.holds_a_missile(fight, who)
    aims = duel or who.orders.target not in ("strongest", "random")
    return aims and not (busy or holds.partner_of(fight, who) or _unusual(*parts, *stance.effects))


def require_supported_fight(fight: Fight) -> None:
    standing, rules = [who for who in fight if who.standing], fight.rules
    sections = (getattr(rules, each.name) for each in fields(rules) if is_dataclass(each.type))
    if unusual := _unusual(fight, rules, *sections):
        raise Unsupported(Message('"{key}"', key=unusual))
    if fight.phase == "over" or set(ORDER_TARGETING) & fight.combatants.keys():
        raise Unsupported(Message("the state of the fight"))
    if any(fight.gap(standing[0], who) for who in standing) or any(
        fight.gap(who, foe) for who in standing if fight.distance for foe in fight.enemies(who)
    ):
        raise Unsupported(Message("the distance between the sides"))
    for who in standing:
        if not _only_fights_hand_to_hand(fight, who, duel=len(standing) == 2):
            raise Unsupported(Message("the orders of {name}", name=who.name))
    for who in fight:
        timed = any(effect.rounds for effect in who.stance.effects)
        if who.health.state == "fighting" and who.out and (timed or who.arrives):
            raise Unsupported(Message("{name} may return to the fight", name=who.name))


def require_tactics_free_of_aims(fight: Fight) -> None:
    """The first tactics are settled once for all fights, but each fight aims its own charges."""
    for who in fight:
        wanted = (fight.rules.tactics[id_] for id_ in (*who.orders.tactics, *who.stance.tactics))
        if any(_CROWD & need.keys() for tactic in wanted for need in tactic.needs.values()):
            raise Unsupported(Message("the tactics of {name} hang on the foe", name=who.name))


def require_supported_turn(fight: Fight, who: Combatant) -> None:
    """What they did earlier in the round must not change which of their attacks are legal."""
    turn, under_way = who.turn, fight.phase == "act"
    spent = turn.moved and not turn.acts if under_way else turn.owed
    if spent and charge_of(fight.rules, who.stance):
        raise Unsupported(Message("{name} has moved before a charge", name=who.name))
    waiting = any(slot.name == who.name for slot in fight.queue)
    if waiting and turns.is_dual(fight, who) and turn.action not in (None, "attacks"):
        raise Unsupported(Message("{name} mixes attacks with other acts", name=who.name))


def require_supported(fight: Fight, who: Combatant, *, duel: bool) -> None:
    """Checks one stance that `who` can come to be in."""
    own = fight.stats(who)

    def refuse(what: object) -> Unsupported:
        return Unsupported(Message("{what} ({name})", what=what, name=who.name))

    for source in _sources(own):
        if (entry := source.entry) is None:
            continue
        for trigger in entry.triggers:
            idle = trigger.at in ("imposed", "manoeuvre") or _dormant(own, trigger.when, source)
            if not idle:
                raise refuse(entry.name)
    for flag in _untabled(FLAGS, _CLASSED["flags"]):
        if cause := own.cause(cast("Flag", flag)):
            raise refuse(cause.entry.name if cause.entry else flag)
    changed = {target for effect in _effects(own) for target in effect.targets}
    for stat in _untabled(STATS, _CLASSED["stats"]):
        if stat in changed or own.fact(stat):
            raise refuse(stat)
    facts = facts_read(own)
    if any(fact.startswith("foe.") and fact[4:] in HISTORY_FACTS for fact in facts):
        raise refuse(Message("a rule that follows the foe's round"))
    for fact in _untabled(FACTS, _CLASSED["facts"]):
        if {fact, f"foe.{fact}"} & facts:
            raise refuse(Message('a rule that asks for "{fact}"', fact=fact))
    shared = any(fight.rules.feats[id_].shared for id_ in who.character.feats)
    if not duel and (shared or _CROWD & {fact.removeprefix("foe.") for fact in facts}):
        raise refuse(Message("a rule that counts allies or opponents"))
