"""A character of the official web app, with its state of play, as one of our combatants."""

import re
from dataclasses import replace
from math import ceil
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo

from szilank.editions.catalogue import Weapon
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight.acts.membership import free_label
from szilank.formats.characters.build_combatant import Description
from szilank.formats.characters.spec import CombatantSpec
from szilank.formats.characters.spec_fields import index, resolve
from szilank.formats.official import official_files
from szilank.formats.reading import coercion
from szilank.formats.reading.coercion import Count, Text, Whole
from szilank.formats.reading.input_file import Document, Location

SCHEMA_VERSION = 2
SHIELD_AS_WEAPON = -2
MOST_BLADE = 2  # of two weapons together
MOST_DEGREE = 3  # the app drops a tactic above it on loading
_STATUS = re.compile(r"(.*?)(?:: Látás)?(?: \((\d{1,2})\))?")


def _known(kind: str) -> AfterValidator:
    def check(value: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, Ruleset)
        if value or kind in ("melee", "ranged"):
            resolve(info.context, kind, value)
        return value

    return AfterValidator(check)


class _Part(BaseModel):
    """Every key is optional, because version 2 grew without a new number."""

    model_config = ConfigDict(defer_build=True)


class _Ranked(_Part):
    name: Text = Field(alias="név")
    rank: Whole = Field(1, alias="fok")
    level: Whole = Field(0, alias="szint")
    weapon: Any = Field("", alias="spec_elem")


class _Weapon(_Part):
    row: Annotated[Text, _known("melee")] = Field(alias="alap")
    quality: Whole = Field(0, alias="idea")
    material: Any = Field("", alias="anyag")
    mastery: Count = Field(0, alias="mesterfegyver_fok")


class _Missile(_Part):
    row: Annotated[Text, _known("ranged")] = Field(alias="alap")


class _Armour(_Part):
    structure: Annotated[str, _known("structure")] = Field("", alias="alap")
    metal: Annotated[str, _known("metal")] = Field("", alias="fémalapanyag")
    quality: Whole = Field(0, alias="idea")
    workmanship: Annotated[str, _known("workmanship")] = Field("", alias="kidolgozottság")
    helmet: bool = Field(False, alias="sisak")
    limbs: int = Field(0, ge=0, le=4, alias="végtagvédettség")
    fit: Annotated[str, _known("fit")] = Field("", alias="méret_illeszkedés")
    damage: Count = Field(0, alias="rongálódás")


class _Shield(_Part):
    size: Annotated[str, _known("shield")] = Field("", alias="méret")
    use: Count = Field(0, alias="pajzshasználat_fok")


class _Wound(_Part):
    type: str = Field("", alias="típus")


class _Play(_Part):
    main: int = Field(0, alias="aktív_fegyver_index")
    off: int = Field(-1, alias="aktív_fegyver_bal_index")
    missile: int = Field(-1, alias="aktív_távfegyver_index")
    grip: str | None = Field(None, alias="fegyverfogás")
    paired: bool = Field(False, alias="kétkezes_harc")
    shielded: bool = Field(False, alias="aktív_pajzs")
    worn: bool = Field(True, alias="aktív_páncél")
    wounds: tuple[_Wound, ...] = Field((), alias="sebzések")
    wear: Count = Field(0, alias="vé_csökkenés")
    tactics: tuple[_Ranked, ...] = Field((), alias="aktív_taktikák")
    tactic: Text = Field("", alias="aktív_taktika")
    situations: tuple[Text, ...] = Field((), alias="aktív_helyzetek")
    situation: Text = Field("", alias="aktív_helyzet")
    statuses: tuple[Text, ...] = Field((), alias="aktív_státuszok")
    points_spent: Count = Field(0, alias="manőver_pont_használt")
    narrative: Any = Field((), alias="narratív_módosítók")
    szilank: Count = Field(0, alias="szilánk")
    acrobatic: bool = Field(False, alias="harci_akrobatika")


class _Save(_Part):
    name: Text = Field("", alias="név")
    nickname: Text = Field("", alias="becenév")
    player: bool = Field(True, alias="jk")
    level: Count = Field(alias="tsz")
    attributes: dict[str, Whole] = Field(alias="tulajdonságok")
    attack: Count = Field(0, alias="HM_TÉ")
    defence: Count = Field(0, alias="HM_VÉ")
    aim: Count = Field(0, alias="CM")
    skills: tuple[_Ranked, ...] = Field((), alias="képzettségek")
    feats: tuple[_Ranked, ...] = Field((), alias="fortélyok")
    special: dict[str, Any] = Field(default_factory=dict, alias="fortélyok_speciális")
    weapons: tuple[_Weapon, ...] = Field((), alias="fegyverek")
    missiles: tuple[_Missile, ...] = Field((), alias="távfegyverek")
    armour: _Armour = Field(default_factory=_Armour.model_construct, alias="páncél")
    shield: _Shield = Field(default_factory=_Shield.model_construct, alias="pajzs")
    play: _Play = Field(default_factory=_Play.model_construct, alias="session")


class _Translation:
    def __init__(self, rules: Ruleset, save: _Save) -> None:
        assert rules.app
        self.rules, self.app, self.save, self.play = rules, rules.app, save, save.play
        self.other: dict[str, int] = {}
        self.notices: list[Message] = []

    def find(self, kind: str, name: str) -> str | None:
        return next(iter(index(self.rules, kind).find(name)), None)

    def row(self, weapon: _Weapon) -> Weapon:
        return self.rules.weapons[resolve(self.rules, "melee", weapon.row)]

    def combatant(self) -> dict[str, Any]:
        save, play = self.save, self.play
        self.notice_unused()
        held = self.circumstances()
        stun = sum(wound.type == "FP" for wound in play.wounds)
        return {
            "name": (save.name or save.nickname or "?")[:100],
            "npc": None if save.player else True,
            "from_app": True,
            "level": max(1, save.level),
            "attributes": {
                k: v for k, v in save.attributes.items() if k in official_files.ATTRIBUTES
            },
            "hm": {"attack": save.attack, "defence": save.defence, "aim": save.aim},
            "skills": self.skills(),
            "feats": self.feats(),
            "other": self.other,
            "armour": self.armour(),
            "wounds": len(play.wounds) - stun,
            "stun": stun,
            "wear": play.wear,
            "points_spent": play.points_spent,
            "szilank": min(play.szilank, self.rules.szilank.most) if self.rules.szilank else 0,
            "tactics": self.tactics(),
            "mounted": bool(held.pop(self.rules.roles.mounted or "", 0)),
            "situations": held,
            "statuses": self.leftovers(),
            **self.arms(),
        }

    def skills(self) -> dict[str, int]:
        skills: dict[str, int] = {}
        for skill in self.save.skills:
            id_ = self.find("skill", skill.name)
            (skills if id_ else self.other).setdefault(id_ or skill.name, skill.level)
        return skills

    def feats(self) -> dict[str, Any]:
        save = self.save
        feats: dict[str, Any] = {}
        for feat in save.feats:
            id_ = self.find("feat", feat.name)
            if id_ and not self.rules.feats[id_].per_weapon:
                feats.setdefault(id_, min(feat.rank, self.rules.feats[id_].ranks))
            elif id_ and (weapons := self.mastered(feat.weapon)):
                rank = min(feat.rank, self.rules.feats[id_].ranks)
                feats[id_] = dict.fromkeys(weapons, rank) | feats.get(id_, {})
            else:
                self.other[f"{feat.name}: {feat.weapon}" if feat.weapon else feat.name] = feat.rank
        for old in (old for old in save.weapons if old.mastery):
            id_ = resolve(self.rules, "melee", old.row)
            feats.setdefault(self.rules.roles.mastery, {}).setdefault(id_, old.mastery)
        flags = {id_: save.special.get(key) for key, id_ in self.app.special_feats.items()}
        return {
            k: v for k, v in (flags | {self.app.shield_feat: save.shield.use}).items() if v
        } | feats

    def mastered(self, name: object) -> list[str]:
        """The app matches the name with its letter case. A dagger may be both held and thrown."""
        name = coercion.text(str(name))
        found = [resolve(self.rules, "ranged", m.row) for m in self.save.missiles if m.row == name]
        for weapon in self.save.weapons:
            row, id_ = self.row(weapon), resolve(self.rules, "melee", weapon.row)
            named = name in (weapon.row, row.label or row.name.hu)
            if named and id_ != self.rules.roles.bare_hand and "shield" not in row.traits:
                found.append(id_)
        return found

    def leftovers(self) -> dict[str, int]:
        """The app still counts the other settings of an armour whose structure was cleared."""
        suit, rules = self.save.armour, self.rules
        if suit.structure:
            return {}
        work = rules.armour.workmanship[
            resolve(rules, "workmanship", suit.workmanship or rules.roles.default_workmanship)
        ]
        fit = rules.armour.fits[resolve(rules, "fit", suit.fit or self.app.default_fit)]
        pieces = ceil(work.per_piece["soft"] * (suit.limbs + suit.helmet))
        ranks = {
            self.app.leftover_encumbrance: pieces + fit.value,
            self.app.leftover_damage: suit.damage,
        }
        return {id_: min(n, rules.statuses[id_].ranks) for id_, n in ranks.items() if n}

    def armour(self) -> dict[str, Any]:
        suit = self.save.armour
        if not suit.structure:
            return {"worn": self.play.worn}
        pieces = [
            self.rules.roles.cuirass,
            *[self.app.helmet] * suit.helmet,
            *self.app.limbs[: suit.limbs],
        ]
        given = suit.model_dump(exclude={"helmet", "limbs"}, exclude_defaults=True)
        return given | {"pieces": pieces, "worn": self.play.worn}

    def arms(self) -> dict[str, Any]:
        save, play = self.save, self.play
        shield = save.shield.size and resolve(self.rules, "shield", save.shield.size)
        main = save.weapons[play.main] if 0 <= play.main < len(save.weapons) else None
        # The oldest saves have only the two flags.
        saved = play.grip or ("kétkezes" if play.paired else "fegyver_pajzs" * play.shielded)
        grip, off = self.grip(saved, main)
        in_hand = (
            self.item(main)
            or (shield if play.main == SHIELD_AS_WEAPON else "")
            or self.rules.roles.bare_hand
        )
        missiles = [resolve(self.rules, "ranged", missile.row) for missile in save.missiles]
        ready = missiles.pop(max(0, play.missile)) if missiles[max(0, play.missile) :] else None
        shielded = grip == "shield" or play.shielded
        slung = [shield] if shield and not shielded and in_hand != shield else []
        others = (each for each in save.weapons if each is not main and each is not off)
        return {
            "weapon": in_hand,
            "off_hand": self.item(off),
            "grip": grip,
            "shield": (shield or None) if shielded else None,
            "ranged": ready,
            "weapons": [*map(self.item, others), *missiles, *slung],
        }

    def item(self, weapon: _Weapon | None) -> dict[str, Any] | None:
        if weapon is None:
            return None
        id_ = resolve(self.rules, "melee", weapon.row)
        return {"id": id_, "name": weapon.row, "quality": weapon.quality}

    def grip(self, saved: str, main: _Weapon | None) -> tuple[str, _Weapon | None]:
        """An off-hand weapon that does not suit the grip gives way to the first that does."""
        weapons, at = self.save.weapons, self.play.off
        choices = [*(weapons[at : at + 1] if at >= 0 else ()), *weapons]
        if saved == "fegyver_pajzs" and self.save.shield.size:
            return "shield", None
        if saved == "fegyver_hárító":
            off = next((w for w in choices if "parrying" in self.row(w).traits), None)
            return "parrying" if off else "single", off
        if saved == "kétkezes" and self.play.paired and main:
            off = next((w for w in choices if self.pairs(self.row(main), self.row(w))), None)
            return "two-weapons" if off else "single", off
        return "single", None

    def pairs(self, main: Weapon, off: Weapon) -> bool:
        fits = off.blade <= main.blade and main.blade + off.blade <= MOST_BLADE
        return (
            fits
            and "parrying" not in off.traits
            and off != self.rules.weapons[self.rules.roles.bare_hand]
        )

    def notice_unused(self) -> None:
        metals = index(self.rules, "metal")
        for weapon in self.save.weapons:
            material = str(weapon.material or "")[:60]
            if material and metals.find(material) != [self.rules.roles.default_metal]:
                self.left_out(f"{weapon.row}: {material}")
        for each in self.play.narrative if isinstance(self.play.narrative, list) else ():
            self.left_out(str(each.get("szöveg") if isinstance(each, dict) else each)[:60])

    def left_out(self, name: str) -> None:
        self.notices.append(Message('"{text}" has no effect here, and is left out.', text=name))

    def tactics(self) -> dict[str, int]:
        saved = [(tactic.name, tactic.rank) for tactic in self.play.tactics]
        tactics = {}
        for name, rank in [*saved, *([(self.play.tactic, 1)] if self.play.tactic else [])]:
            id_ = self.find("tactic", name)
            if id_ and 0 <= rank <= MOST_DEGREE:
                tactics[id_] = min(rank, self.rules.tactics[id_].ranks)
            else:
                self.left_out(f"{name} {rank}" if id_ else name)
        return tactics

    def circumstances(self) -> dict[str, int]:
        play, rules = self.play, self.rules
        held = {self.app.acrobatic: 1} if play.acrobatic else {}
        for saved in filter(None, (*play.situations, play.situation, *play.statuses)):
            found = _STATUS.fullmatch(saved)
            if found and (id_ := self.find("circumstance", found[1])):
                entry = rules.situations.get(id_) or rules.statuses[id_]
                held[id_] = min(int(found[2] or 1), entry.ranks)
            else:
                self.left_out(saved)
        if play.wounds:  # our rules read this off the wound track, so it heals with the wounds
            held.pop(self.app.wounded, None)
        return held


def _read_save(rules: Ruleset, data: Any, document: Document, at: Location) -> Description:
    if not official_files.is_save(data) or data["schema_version"] != SCHEMA_VERSION:
        message = Message("This program reads version {n} of the format.", n=SCHEMA_VERSION)
        raise InputError(document.fault((*at, "schema_version"), message))
    translation = _Translation(rules, coercion.read(_Save, data, document, at, rules))
    spec = coercion.read(CombatantSpec, translation.combatant(), document, at, rules)
    return Description(spec, document, at, notices=tuple(translation.notices))


def _numbered(descriptions: list[Description]) -> list[Description]:
    """The app tells characters apart by an id, so a backup may hold several of one name."""
    taken: set[str] = set()
    numbered = []
    for each in descriptions:
        taken.add(name := free_label(each.spec.name or "", taken))
        numbered.append(replace(each, spec=each.spec.model_copy(update={"name": name})))
    return numbered


def read_app(rules: Ruleset, document: Document, notices: list[Fault]) -> list[Description]:
    """A save or a backup. Like the app, this skips a backup's bad entries if a good one is left."""
    if not (rules.official_app and rules.app):
        message = Message(
            "This is a 2026 character from the official app; it cannot fight in {edition}.",
            edition=rules.edition,
        )
        raise InputError(Fault(message, document.name))
    if not official_files.is_backup(document.data):
        return [_read_save(rules, document.data, document, ())]
    saves = document.data.get("karakterek")
    descriptions: list[Description] = []
    skipped: list[Fault] = []
    for n, save in enumerate(saves if isinstance(saves, list) else []):
        try:
            descriptions.append(_read_save(rules, save, document, ("karakterek", n)))
        except InputError as error:
            skipped += error.faults
    if not descriptions:
        raise InputError(*skipped, Fault(Message("This backup holds no character."), document.name))
    for fault in skipped:
        message = Message("A character is skipped: {cause}", cause=fault.message)
        notices.append(Fault(message, fault.file, fault.line, fault.field))
    return _numbered(descriptions)
