"""What the lookup tables can express. Any other fight is replayed from recordings."""

from collections.abc import Iterator

from szilank.characters.character import RoundHistory
from szilank.characters.effect_index import HeldEntry
from szilank.characters.facts import FREE_FACTS, HISTORY_FACTS
from szilank.characters.stance_changes import charge_of
from szilank.characters.stats import Stats
from szilank.editions.effects import Condition, Effect, passes
from szilank.editions.vocabulary import CHECK_FIGURES, FLAGS
from szilank.errors import Message
from szilank.fight import turns
from szilank.fight.state import Combatant, Fight
from szilank.odds.unsupported import Unsupported
from szilank.orders import defaults

# The flags whose effect the tables hold, or which a plain melee never asks about. A new flag is
# not among them, so a fight that raises it is replayed from the engine's own code.
_KNOWN_FLAGS = """
no_action no_attack no_shot no_spell no_skill no_manoeuvre harmless no_roll fixed_wear weapon_only
stopped_by_armour no_thrust bare_spot covered_spot dart lethal painless no_faint no_stun no_dying
recovers_wear recovers_wound_loss recovers_last_round defenceless unarmed_defence dodges no_draw
shield_strike may_waive reloads_on_the_move blind interrupted no_interrupt no_execution no_points
sure_contest check_fails
"""
_FLAGS = [flag for flag in FLAGS if flag not in _KNOWN_FLAGS.split()]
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
    orders = who.orders
    plain = orders.line == "front" and not orders.entries and not who.members and not who.at_range
    busy = who.lost or defaults.is_knocked_down(fight, who) or defaults.holds_a_missile(fight, who)
    aims = duel or orders.target not in ("strongest", "random")
    return plain and not busy and aims


def require_supported_fight(fight: Fight) -> None:
    standing = [who for who in fight if who.standing]
    if any(fight.gap(standing[0], who) for who in standing) or any(
        fight.gap(who, foe) for who in standing if fight.distance for foe in fight.enemies(who)
    ):
        raise Unsupported(Message("the distance between the sides"))
    for who in standing:
        if not _only_fights_hand_to_hand(fight, who, duel=len(standing) == 2):
            raise Unsupported(Message("the orders of {name}", name=who.name))
    for who in fight:
        timed = any(effect.rounds for effect in who.stance.effects)
        if who.health.state == "fighting" and who.out and timed:
            raise Unsupported(Message("{name} may return to the fight", name=who.name))
        if who.standing and who.turn.casting:
            raise Unsupported(Message("{name} is casting", name=who.name))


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
    for flag in _FLAGS:
        if cause := own.cause(flag):
            raise refuse(cause.entry.name if cause.entry else flag)
    if own.total("regeneration") > 0:
        raise refuse(Message("regeneration"))
    if any(effect.turn_of for effect in who.stance.effects):
        raise refuse(Message("a duration that counts turns"))
    facts = facts_read(own)
    if any(fact.startswith("foe.") and fact[4:] in HISTORY_FACTS for fact in facts):
        raise refuse(Message("a rule that follows the foe's round"))
    if {"round", "column"} & {fact.removeprefix("foe.") for fact in facts}:
        raise refuse(Message("a rule that follows the round or the wounds"))
    shared = any(fight.rules.feats[id_].shared for id_ in who.character.feats)
    if not duel and (shared or _CROWD & {fact.removeprefix("foe.") for fact in facts}):
        raise refuse(Message("a rule that counts allies or opponents"))
