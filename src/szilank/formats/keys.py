"""The keys of our files, as people may type them in either language."""

from collections.abc import Collection
from functools import lru_cache

from szilank.names import Index, fold

SPELLINGS: dict[str, tuple[str, ...]] = {
    "version": ("verzió",),
    "title": ("cím",),
    "edition": ("kiadás",),
    "rules": ("szabályok", "házi szabályok"),
    "sides": ("oldalak", "felek", "csapatok"),
    "distance": ("távolság",),
    "name": ("név",),
    "count": ("darab", "db", "létszám", "darabszám"),
    "file": ("fájl",),
    "link": ("hivatkozás",),
    "roster": ("névsor",),
    "stock": ("kész ellenfél",),
    "side": ("oldal",),
    "from_app": ("alkalmazásból",),
    "level": ("szint", "TSz"),
    "npc": ("NJK",),
    "hidden": ("rejtett",),
    "size": ("méret",),
    "initiative": ("KÉ", "kezdeményezés", "kezdeményező érték"),
    "attack": ("TÉ", "támadó érték"),
    "defence": ("VÉ", "védő érték", "defense"),
    "aim": ("CÉ", "CM", "célzó érték"),
    "damage": ("SP", "sebzés", "rongálódás"),
    "attacks": ("támadások", "támadások száma", "támadás/kör"),
    "hp": ("ÉP", "életerő"),
    "movement": ("mozgás",),
    "manoeuvre_base": ("manőver alap",),
    "manoeuvre_points": ("manőver pont", "MP"),
    "attributes": ("tulajdonságok",),
    "skills": ("képzettségek",),
    "feats": ("fortélyok", "fortély"),
    "other": ("egyéb",),
    "weapon": ("fegyver",),
    "weapons": ("fegyverek",),
    "off_hand": ("bal kéz", "gyengébb kéz", "másik kéz"),
    "shield": ("pajzs",),
    "ranged": ("távfegyver", "lőfegyver"),
    "grip": ("fogás", "fegyverfogás"),
    "armour": ("páncél", "vért", "SFÉ", "armor"),
    "load": ("teher",),
    "tactics": ("taktikák", "taktika"),
    "situations": ("helyzetek", "helyzet"),
    "statuses": ("státuszok", "státusz"),
    "manoeuvres": ("manőverek", "maneuvers"),
    "opponents": ("ellenfelek", "stock"),
    "options": ("opciók", "beállítások"),
    "target": ("célpont",),
    "ward": ("védenc",),
    "reroll_at": ("újradobás",),
    "casting": ("varázslás",),
    "acts": ("cselekedetek",),
    "undead": ("élőholt",),
    "regeneration": ("regeneráció",),
    "wounds": ("sebek",),
    "stun": ("KT", "FP", "kábulat"),
    "wear": ("VÉ csökkenés",),
    "notes": ("megjegyzés", "megjegyzések", "jegyzet", "note", "comment", "comments", "remarks"),
    "id": ("alap",),
    "type": ("típus", "jelleg", "sebzés jellege"),
    "blade": ("penge", "pengehossz"),
    "penetration": ("átütés",),
    "speed": ("sebesség",),
    "style": ("harcmodor",),
    "hands": ("kezek",),
    "quality": ("minőség", "anyagminőség", "idea"),
    "magic": ("mágia",),
    "poison": ("méreg",),
    "trained": ("képzett",),
    "structure": ("struktúra", "szerkezet"),
    "pieces": ("tagok", "darabok", "részek"),
    "metal": ("fém",),
    "workmanship": ("kidolgozottság",),
    "fit": ("illeszkedés",),
    "worn": ("viselt",),
    "coverage": ("lefedettség",),
    "encumbrance": ("MGT",),
    "piercing": ("szúró", "szúrás", "S", "pierce", "thrust"),
    "slashing": ("vágó", "vágás", "V", "slash", "cut"),
    "crushing": ("zúzó", "zúzás", "Z", "crush"),
    "physical": ("fizikai",),
    "energy": ("energia",),
    "roll": ("dobás",),
    "table": ("tábla", "táblázat"),
    "battle": ("csata", "csataszabályok"),
    "effects": ("hatások",),
    "ranks": ("fokok",),
    "single": ("egyfegyveres",),
    "parrying": ("hárító",),
    "two-weapons": ("kétkezes", "két fegyver"),
    "spread": ("szétszórva",),
    "weakest": ("leggyengébb",),
}


@lru_cache(maxsize=256)
def _index(keys: tuple[str, ...]) -> Index:
    return Index({key: SPELLINGS.get(key, ()) for key in keys})


def index_for(keys: Collection[str]) -> Index:
    return _index(tuple(keys))


def key_among(typed: object, keys: Collection[str]) -> str | None:
    if isinstance(typed, str) and typed in keys:
        return typed
    found = index_for(keys).find(str(typed))
    return found[0] if len(found) == 1 else None


def same_key(typed: object, key: object) -> bool:
    return fold(str(typed)) in map(fold, (str(key), *SPELLINGS.get(str(key), ())))
