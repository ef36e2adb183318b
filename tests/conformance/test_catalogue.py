"""Every entry of the catalogue does something, or says that the game master must."""

from dataclasses import replace

import pytest
from conformance.encounters import rules_of
from conformance.probe import FIELDS, matters

from support import EDITIONS, run
from szilank import commands as do
from szilank.editions.effects import Effect
from szilank.editions.loader import index_of
from szilank.text import reference
from szilank.text.translator import Translator

BOW, CROSSBOW, KNIFE = ({"weapon": id_} for id_ in ("shortbow", "light-crossbow", "throwing-knife"))
FISTS = {"weapon": "bare-hand"}
PLATE = {"armour": {"structure": "plate", "pieces": ["cuirass", "helmet", "thighs", "shins"]}}
SHIELD = {"shield": "large-shield"}
WEAK = {"attributes": {"strength": 0}}
FRAIL = {"hp": 1}
MOUNTED = {"mounted": True}
RANKS = {"name": "Member", "count": 5, "formation": "Hero"}


def under(*names, **more):
    """Situations and statuses, by id or by the alias that the other edition knows."""
    return {"situations": list(names), **more}


def feats(*names, **more):
    return {"feats": dict.fromkeys(names, 1), **more}


GRAPPLING = under("close-combat", foe=under("close-combat"), **FISTS)
GALLOPING = MOUNTED | {"tactics": ["gallop"]}
HORSEMAN = MOUNTED | {"feats": {"mounted-combat": 2}, "situations": {"mount-pace": 4}}
# What the hero must have or face for an entry to come into play. The rest need nothing.
SHARED = {
    "general.reroll": {"reroll_at": 20},
    "general.curved": {"weapon": "sabre"},
    "general.two-weapons feat.two-weapon-fighting": {"weapon": "dagger", "off_hand": "dagger"},
    "general.still-target": {"opening": [do.Hurt("Hero", stun=200)], "ally": {"initiative": 50}},
    "general.felling-stroke": {"level": 15, "skills": {"sword": 15}},
    "general.wound-checks": {"hp": 40, "wounds": 25},
    "general.burden": PLATE | WEAK,
    "weapon.flail": {"foe": SHIELD},
    "weapon.sling": {"foe": PLATE},
    "feat.sweeping-charge": {"tactics": ["charge"]},
    "feat.tiring": {"tactics": ["tire"]},
    "feat.fast-draw": under("quick-draw"),
    "feat.parrying-weapon": {"off_hand": "parrying-dagger", "grip": "parrying"},
    "feat.cleave": {"foe": FRAIL | {"count": 2}},
    "feat.ambidexterity": KNIFE | {"tactics": ["double-throw"]},
    "feat.inflict-pain": feats("combat-anatomy"),
    "feat.combat-anatomy": {"tactics": ["restrained"]},
    "feat.shield-use": SHIELD,
    "feat.sprint": under("chase"),
    "situation.chase": feats("sprint"),
    "feat.pair-fighting": under("paired", ally=feats("pair-fighting")),
    "situation.paired": feats("pair-fighting", ally=feats("pair-fighting")),
    "feat.natural-weapon": FISTS,
    "feat.bodyguard situation.guarding": {"ward": "Ally", "ally": FRAIL, "foe": {"target": "Ally"}},
    "feat.blind-fighting": under("darkness"),
    "feat.running-shot situation.snap-shot": BOW,
    "tactic.double-throw": KNIFE,
    "tactic.ricochet": BOW,
    "situation.no-retreat": {"tactics": ["full-defence"]},
    "status.watchful": {"foe": under("from-behind")},
    "status.strangling": {"weapon": "garrote"},
    "manoeuvre.stand-up": under("prone"),
    "manoeuvre.polearm-trip": {"weapon": "halberd"},
    "manoeuvre.keep-away": {"foe": FISTS},
    "manoeuvre.chain-trap": {"weapon": "flail"},
    "manoeuvre.free-from-chain": under("entangled"),
    "manoeuvre.get-behind": {"ally": {"initiative": 50}},
    "manoeuvre.shield-bash": SHIELD,
    "manoeuvre.damage-shield": {"weapon": "two-handed-mace", "foe": SHIELD},
    "manoeuvre.pounce": under("from-behind"),
    "manoeuvre.enter-close-combat": FISTS,
    "manoeuvre.leave-close-combat manoeuvre.throw manoeuvre.trip manoeuvre.pin": GRAPPLING,
    "manoeuvre.break-arm manoeuvre.break-leg manoeuvre.headbutt": GRAPPLING,
    "manoeuvre.break-neck": GRAPPLING | {"foe": under("close-combat", "pinned")},
    "feat.mounted-combat tactic.mounted-charge tactic.gallop": MOUNTED,
    "feat.flying-combat": MOUNTED | under("flying-mount"),
    "feat.mounted-archery situation.mount-pace": MOUNTED | BOW,
    "status.out-of-stride": GALLOPING,
    "manoeuvre.wheel-mount": HORSEMAN,
    "manoeuvre.stop-rider": {"weapon": "pike", "foe": GALLOPING},
}
OWN = {
    "classic": {
        "general.untrained-shield": SHIELD,
        "general.untrained-armour": PLATE,
        "general.size": SHARED["general.still-target"] | {"size": 6},
        "weapon.bastard-sword weapon.bastard-sword-one-hand": WEAK,
        "weapon.smallsword": {"foe": {"weapon": "smallsword"}},
        "weapon.armour-piercing-dagger feat.armour-use": PLATE | {"foe": PLATE},
        "feat.infighting": GRAPPLING,
        "feat.rooted-fighting": under("rooted"),
        "feat.battle-frenzy": under("frenzy"),
        "feat.missile-dodge": {"tactics": ["dodge-shot"], "foe": BOW | {"aim": 99}},
        "feat.point-blank-shot": CROSSBOW,
        "feat.magic-marksman": {"weapon": "magic-missile"},
        "feat.rapid-reload": CROSSBOW | {"skills": {"crossbows": 6}},
        "weapon.aquir-crossbow": {"weapon": {"id": "aquir-crossbow", "trained": True}},
        "feat.rapid-shot": BOW | {"skills": {"archery": 9}},
        "feat.trained-aim": BOW
        | {"opening": [do.RollInitiative(), do.Begin("Hero", "tactic.aim")], "distance": 40},
        "feat.reflex-shot": under("snap-shot", **BOW),
        "feat.moving-target-mastery feat.long-shot tactic.aim": BOW,
        "situation.practised-target situation.weapon-quality situation.blind-shot": BOW,
        "situation.improvised-throw": KNIFE,
        "situation.unfamiliar-weapon": BOW | {"skills": {}},
        "feat.dragon-fist feat.living-weapon": FISTS,
        "feat.power-attack": {"tactics": ["power-attack"]},
        "tactic.power-attack": feats("power-attack"),
        "situation.flanked": {"weapon": "two-handed-sword"},
        "manoeuvre.backstab manoeuvre.knock-out": under("unnoticed", "from-behind"),
    },
    "2026": {
        "general.weapon-idea": {"weapon": {"id": "long-sword", "quality": 2}},
        "general.large-shield status.frenzy": SHIELD,
        "general.lunir": {"armour": {"structure": "mail", "metal": "lunir"}},
        "general.size": {"size": 6},
        "general.no-cuirass": {"armour": {"structure": "plate", "pieces": ["helmet"]}},
        "feat.fast-draw": under("quick-draw", weapon="one-handed-mace"),
        "general.gloom feat.infravision feat.ultravision": under("darkness"),
        "weapon.kris weapon.meneth weapon.aquir-crossbow": {"foe": PLATE},
        "weapon.throwing-star": {"foe": {"armour": 3}},
        "weapon.elven-bow situation.off-balance": {"skills": {}},
        "weapon.smallsword": {"foe": {"weapon": "one-handed-mace"}},
        "feat.grappler": GRAPPLING,
        "feat.gladiator-beasts": under("vs-monster"),
        "feat.gladiator-crowd": under("audience"),
        "feat.combat-acrobatics": under("acrobatic"),
        "feat.charioteer": under("chariot"),
        "feat.running": under("chase"),
        "situation.vs-monster": feats("gladiator-beasts"),
        "situation.audience": feats("gladiator-crowd"),
        "situation.acrobatic": feats("combat-acrobatics"),
        "situation.chariot": feats("charioteer"),
        "feat.rooted-training": under("rooted"),
        "feat.rigid-armour": PLATE,
        "feat.assassin manoeuvre.knock-out": under("sneak-attack"),
        "feat.throw-unsuited-weapon": under("unsuited-weapon", **KNIFE),
        "feat.throw-objects": {"weapon": "improvised-object", "distance": 4}
        | {"skills": {"throwing": 9}},
        "feat.fast-throw situation.unsuited-weapon situation.thrown-object": KNIFE,
        "feat.improved-aim": BOW
        | {"opening": [do.RollInitiative(), do.Begin("Hero", "tactic.held-aim")], "distance": 40},
        "feat.improved-snap-shot": under("snap-shot", **BOW),
        "feat.improved-dodge": {"tactics": ["dodge-shot"], "foe": BOW},
        "feat.sharpshooter situation.crossbow-reload": CROSSBOW,
        "feat.fast-reload": CROSSBOW | {"distance": 40},
        "feat.rapid-shot feat.moving-target tactic.held-aim": BOW,
        "feat.tiny-creature feat.large-creature": {"hp": None},
        "feat.hardy": {"statuses": {"fatigue": 3}},
        "feat.spell-range feat.moving-target-magic": {"weapon": "spell-range-i"},
        "situation.pincer": {"foe": {"weapon": "two-handed-sword"}},
        "situation.cramped": {"weapon": "halberd"},
        "status.leftover-encumbrance status.leftover-damage": {"from_app": True},
        "manoeuvre.escape-pin": under("close-combat", "pinned", **FISTS),
        "situation.untrained-mount": MOUNTED,
        "manoeuvre.ride-through": HORSEMAN,
        "manoeuvre.unhorse": {"foe": MOUNTED},
        "general.formation feat.attack-formation feat.defence-formation": RANKS,
        "feat.formation-commander": RANKS,
        "feat.archer-commander": RANKS | {"ranged": "shortbow", "line": "back"},
        "feat.cavalry-captain": RANKS | {"mounted": True},
        "feat.air-cavalry-captain": RANKS | {"mounted": True, "situations": ["flying-mount"]},
    },
}


def settings_of(edition):
    return {key: s for keys, s in (*SHARED.items(), *OWN[edition].items()) for key in keys.split()}


def squeezed(text):
    return "".join(text.split())


def entries():
    """A weapon without effects has only figures, which the equipment tests check."""
    for edition in EDITIONS:
        for family, found in rules_of(edition).families.items():
            for id_, entry in found.items():
                if not entry.gm and (family != "weapon" or entry.effects or entry.triggers):
                    yield edition, f"{family}.{id_}"


@pytest.mark.parametrize(("edition", "key"), list(entries()))
def test_an_entry_that_is_not_left_to_the_game_master_changes_a_fight(edition, key):
    setting = settings_of(edition).get(key, {})
    assert matters(rules_of(edition), key, setting), "It does nothing, or needs a setting above."


@pytest.mark.parametrize(
    "effects",
    [(), (Effect("attack", add=5, when={"level": 99}), Effect("attack", add=0))],
    ids=["empty", "never in force"],
)
def test_an_entry_that_does_nothing_is_found_out(effects):
    rules = rules_of("classic")
    idle = replace(rules.situations["dim-light"], effects=effects)
    rules = replace(rules, situations={**rules.situations, "dim-light": idle})
    assert not matters(rules, "situation.dim-light", {})


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_setting_is_for_an_entry(edition):
    assert [key for key in settings_of(edition) if not rules_of(edition).entry(key)] == []


@pytest.mark.parametrize("language", ["en", "hu"])
@pytest.mark.parametrize("kind", [kind for kind in FIELDS.values() if kind != "general"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_entry_can_be_looked_up(edition, kind, language):
    rules = rules_of(edition)
    entries = getattr(rules, kind)
    articles = reference.articles(Translator(language, rules), rules, kind)
    index = index_of(entries)
    for article, (id_, entry) in zip(articles, entries.items(), strict=True):
        assert id_ in index.find(id_)
        assert article.title.startswith(getattr(entry.name, language))
        assert article.lines, id_
        assert all(line.strip() and "{" not in line for line in article.lines), id_
    # The command writes all of a kind's articles for each name, so two stand for the rest.
    for article in (articles[0], articles[-1]):
        result = run("rules", kind, article.id, "--edition", edition, "--lang", language)
        assert result.exit_code == 0, result.output or result.exception
        assert all(squeezed(line) in squeezed(result.output) for line in article.lines)
