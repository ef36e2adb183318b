"""The KP sums, against those that the playtesters' own spreadsheets show."""

from typing import NamedTuple

import pytest

import szilank
from szilank.building.costs import kp_of

A_RANK = 6  # KP
WEAPONS = ("long-sword", "dagger", "short-sword")  # stand-ins: mastery costs the same with any


class Sheet(NamedTuple):
    edition: str
    hm: tuple  # on TÉ, on VÉ, and CM
    styles: dict
    feats: dict
    mastery: tuple  # ranks, weapon by weapon
    other_ranks: int  # of combat feats that our edition does not have
    kp: tuple  # as the sheet shows it: for HM and CM, for styles, for combat feats


SHEETS = {
    "classic, level 7, a": Sheet(
        edition="classic",
        hm=(20, 2, 0),
        styles={"close": 7, "sword": 7},
        feats={
            "warrior-mind": 2,
            "quick-initiative": 1,
            "combat-acrobatics": 2,
            "fast-draw": 2,
            "blind-fighting": 2,
        },
        mastery=(1,),
        other_ranks=0,
        kp=(44, 48, 60),
    ),
    "classic, level 7, b": Sheet(
        edition="classic",
        hm=(10, 10, 15),
        styles={"close": 5, "sword": 6, "magic_aim": 7},
        feats={
            "armour-use": 1,
            "warrior-mind": 1,
            "quick-initiative": 1,
            "combat-acrobatics": 1,
            "combat-anatomy": 1,
        },
        mastery=(),
        other_ranks=0,
        kp=(70, 55, 30),
    ),
    "classic, level 7, c": Sheet(
        edition="classic",
        hm=(18, 18, 0),
        styles={"close": 7},
        feats={"quick-initiative": 2, "combat-acrobatics": 2},
        mastery=(1,),
        other_ranks=0,
        kp=(72, 24, 30),
    ),
    "classic, level 7, d": Sheet(
        edition="classic",
        hm=(13, 12, 0),
        styles={"close": 6, "sword": 7, "crush": 6, "throwing": 6},
        feats={
            "armour-use": 1,
            "warrior-mind": 1,
            "quick-initiative": 1,
            "combat-acrobatics": 1,
            "infighting": 1,
            "rooted-fighting": 1,
        },
        mastery=(1,),
        other_ranks=0,
        kp=(50, 78, 42),
    ),
    "2026, level 8, a": Sheet(
        edition="2026",
        hm=(7, 5, 0),
        styles={"close": 6, "sword": 6, "crush": 8, "polearm": 8},
        feats={
            "rigid-armour": 3,
            "warrior-mind": 2,
            "quick-initiative": 3,
            "shield-use": 3,
            "indestructible": 2,
            "combat-anatomy": 2,
            "cleave": 2,
            "rooted-training": 1,
            "sweeping-charge": 1,
        },
        mastery=(2, 2),
        other_ranks=2,
        kp=(72, 98, 150),
    ),
    "2026, level 8, b": Sheet(
        edition="2026",
        hm=(10, 13, 11),
        styles={"close": 4, "crush": 8, "throwing": 8, "formation_fighting": 4},
        feats={"quick-initiative": 3, "combat-acrobatics": 1, "shield-use": 2, "combat-frame": 1},
        mastery=(),
        other_ranks=0,
        kp=(204, 80, 42),
    ),
    "2026, level 8, c": Sheet(
        edition="2026",
        hm=(15, 17, 0),
        styles={"close": 6, "sword": 8, "crush": 4},
        feats={
            "rigid-armour": 3,
            "warrior-mind": 2,
            "quick-initiative": 2,
            "shield-use": 2,
            "combat-frame": 1,
            "tiring": 1,
            "indestructible": 2,
        },
        mastery=(2, 1),
        other_ranks=3,
        kp=(192, 58, 114),
    ),
    "2026, level 8, d": Sheet(
        edition="2026",
        hm=(18, 14, 0),
        styles={"close": 6, "sword": 4, "crush": 6, "polearm": 8},
        feats={
            "rigid-armour": 2,
            "warrior-mind": 2,
            "quick-initiative": 3,
            "indestructible": 1,
            "tiring": 1,
        },
        mastery=(2, 2),
        other_ranks=0,
        kp=(192, 76, 78),
    ),
    "2026, level 11, a": Sheet(
        edition="2026",
        hm=(14, 17, 0),
        styles={"close": 6, "sword": 11, "crush": 8, "polearm": 5},
        feats={
            "rigid-armour": 3,
            "quick-initiative": 3,
            "shield-use": 2,
            "combat-frame": 2,
            "mounted-combat": 1,
        },
        mastery=(2, 1, 1),
        other_ranks=4,
        kp=(186, 117, 114),
    ),
    "2026, level 15, a": Sheet(
        edition="2026",
        hm=(31, 26, 0),
        styles={"close": 9, "sword": 12, "crush": 8, "polearm": 5},
        feats={
            "rigid-armour": 3,
            "quick-initiative": 3,
            "shield-use": 2,
            "combat-frame": 3,
            "mounted-combat": 2,
            "throw-unsuited-weapon": 2,
            "indestructible": 2,
            "all-round-fighting": 1,
            "cleave": 2,
        },
        mastery=(3, 2, 1),
        other_ranks=4,
        kp=(342, 147, 180),
    ),
}


@pytest.mark.parametrize("sheet", SHEETS.values(), ids=list(SHEETS))
def test_the_kp_sums_are_those_of_the_sheet(sheet):
    mastery = dict(zip(WEAPONS, sheet.mastery, strict=False))
    written = {
        "name": "X",
        "hm": dict(zip(("attack", "defence", "aim"), sheet.hm, strict=True)),
        "skills": sheet.styles,
        "feats": sheet.feats | ({"weapon-mastery": mastery} if mastery else {}),
    }
    fight = szilank.load_characters(written, edition=sheet.edition).fight
    (only,) = fight.combatants.values()
    kp = kp_of(fight.rules, only.character)
    assert (kp.hm, kp.skills, kp.feats + A_RANK * sheet.other_ranks) == sheet.kp
