"""A 2026 duel between A and B, and a save of the official app, for the tests beside this file."""

import json

import szilank
from support import begin, block, fight_of, only, sheet_of, step
from szilank import commands as do
from szilank import events as ev


def who(name, **changes):
    """TÉ 30, VÉ 45, SP 0 and 40 ÉP, with a slashing blade of length 1."""
    return block(name, "2026", **changes)


def ready(a=None, b=None, **top):
    return fight_of(who("A", **a or {}), who("B", **b or {}), "2026", **top)


def duel(a=None, b=None, **top):
    """It is A's turn in the first round."""
    return begin(ready(a, b, **top))


def hero(**character):
    return sheet_of(character, "2026")


def figures(sheet):
    return sheet.attack.total, sheet.defence.total, sheet.damage.total, sheet.attacks.total


def attack(fight, *faces, **how):
    return step(fight, do.Attack("A", "B", **how), *faces)


def riposte(fight, *faces, **how):
    return step(fight, do.Attack("B", "A", **how), *faces)


def rolled(events):
    return only(events, ev.Attacked)


def dealt(events):
    return only(events, ev.Damaged).damage.hp_loss


def checked(events):
    return only(events, ev.Checked).result


def boxes(fight, name="B"):
    track = fight[name].health.track
    return track.wounds, track.stun


def defence(fight, name="B"):
    return szilank.sheet(fight, name).defence.total


def marks(fight, name="B"):
    return {mark.id: mark.rank for mark in fight[name].stance.effects}


def refusal(fight, command):
    objection = szilank.why_not(fight, command)
    return objection and objection.rule


def end_round(fight):
    while fight.phase == "act":
        fight = step(fight, do.Pass(fight.current))[0]
    return fight


def save(*weapons, feats=None, skills=None, attributes=None, armour=None, shield="", **play):
    """Level 5, no attributes and no HM, Kardvívás and Közelharc 3: TÉ 10 and VÉ 30 + weapon.

    A feat's key is its name, or its name and weapon.
    """
    named = {(k, "") if isinstance(k, str) else k: rank for k, rank in (feats or {}).items()}
    levels = {"Kardvívás": 3, "Közelharc": 3} | (skills or {})
    return {
        "schema_version": 2,
        "név": "A",
        "tsz": 5,
        "tulajdonságok": attributes or {},
        "képzettségek": [{"név": name, "szint": level} for name, level in levels.items()],
        "fortélyok": [{"név": n, "fok": r, "spec_elem": w} for (n, w), r in named.items()],
        "fegyverek": [{"alap": w} if isinstance(w, str) else w for w in weapons],
        "páncél": armour or {"alap": ""},
        "pajzs": {"méret": shield},
        "session": play,
    }


def imported(data):
    return szilank.sheet(szilank.load_characters(data).fight, "A")


def written(folder, data, name="save.json"):
    path = folder / name
    path.write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")
    return path
