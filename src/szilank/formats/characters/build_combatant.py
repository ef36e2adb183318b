"""From a combatant's description to a combatant who is ready to fight."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from szilank.building import costs
from szilank.characters import requirements, tactics
from szilank.characters.attack_terms import body_of, fresh_stats
from szilank.characters.character import (
    INLINE,
    Casting,
    Character,
    Fighter,
    Item,
    Kit,
    Stance,
    kind_of,
)
from szilank.characters.stance_changes import circumstance
from szilank.characters.stats import stats_of
from szilank.editions.catalogue import Entry, Weapon
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight.between_fights import lowered_rank
from szilank.fight.state import ORDER_TARGETING, Combatant, Order, Orders, Turn
from szilank.formats.characters.declared_keys import arguments_for
from szilank.formats.characters.spec import GIVEN, ArmourSpec, CombatantSpec, WeaponSpec
from szilank.formats.characters.spec_fields import index
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import Document, Location
from szilank.formats.reading.keys import key_among
from szilank.names import Index, Name
from szilank.orders.vetting import never_followed
from szilank.rules import wounds
from szilank.rules.armour import Armour
from szilank.rules.wounds import Health, Track


@dataclass(frozen=True, slots=True)
class Description:
    """A description, and where it was written."""

    spec: CombatantSpec
    document: Document
    at: Location = ()
    notices: tuple[Message, ...] = ()
    stock: str | None = None  # `spec` has only the keys beside this, until it is built


@dataclass(slots=True)
class CombatantBuilder:
    """Builds one combatant, gathering every fault before it gives up."""

    rules: Ruleset
    description: Description
    faults: list[Fault] = field(default_factory=list)
    notices: list[Fault] = field(default_factory=list)

    @property
    def spec(self) -> CombatantSpec:
        return self.description.spec

    def _at(self, key: str, message: Message) -> Fault:
        return self.description.document.fault((*self.description.at, key), message)

    def fault(self, key: str, message: Message) -> None:
        self.faults.append(self._at(key, message))

    def notice(self, key: str, message: Message) -> None:
        self.notices.append(replace(self._at(key, message), field=self.spec.name or ""))

    def combatant(self, side: str, npc: bool) -> Combatant:
        spec = self.spec
        if spec.name is None:
            self.fault("name", Message('"{key}" is missing.', key="name"))
        character = self.character(npc if spec.npc is None else spec.npc)
        if isinstance(spec.level, float):
            self.fault("level", Message("Only a stock opponent can be between two levels."))
        stance, entries = self._stance(character.kit), self._entries()
        self._vet_szilank()
        if self.faults:
            raise InputError(*self.faults)
        fighter = Fighter(character=character, stance=stance)
        self._vet(fighter)
        wanted = self._tactics("tactics", spec.tactics)
        health, stance = self._health(fighter), self._with_tactics(fighter, wanted)
        for n, order in enumerate(entries, 1):
            if why := never_followed(self.rules, fighter, order):
                self.notice("orders", Message("Order {n} is never followed. {why}", n=n, why=why))
        if self.faults:
            raise InputError(*self.faults)
        return Combatant(
            character=character,
            stance=stance,
            health=health,
            side=side,
            orders=Orders(
                wanted, spec.target, line=spec.line, entries=entries, **arguments_for(Orders, spec)
            ),
            turn=Turn(wear_before=health.wear),
            casts={spell.name: spell.used for spell in spec.spells if spell.used},
            **arguments_for(Combatant, spec),
        )

    def _rank(self, key: str, entry: Entry, rank: int) -> int:
        """A rank that the entry once had plays as its highest. Any other is a slip."""
        if rank > max(entry.ranks, entry.former_ranks):
            self.fault(
                key, Message("{name} has ranks 1 to {most}.", name=entry.name, most=entry.ranks)
            )
        elif rank > entry.ranks:
            self.notice(key, lowered_rank(entry))
        return min(rank, entry.ranks)

    def _tactics(self, key: str, ranks: Mapping[str, int]) -> dict[str, int]:
        return {id_: self._rank(key, self.rules.tactics[id_], n) for id_, n in ranks.items() if n}

    def _vet_szilank(self) -> None:
        if self.spec.szilank and not self.rules.szilank:
            self.fault("szilank", Message("These rules have no Szilánk points."))
        elif self.rules.szilank and self.spec.szilank > self.rules.szilank.most:
            self.fault("szilank", Message("This must be at most {n}.", n=self.rules.szilank.most))

    def _entries(self) -> tuple[Order, ...]:
        spells = Index({spell.name: () for spell in self.spec.spells})
        if len({spell.name for spell in self.spec.spells}) < len(self.spec.spells):
            self.fault("spells", Message("One of these is given twice."))
        entries = []
        for n, spec in enumerate(self.spec.orders):
            try:
                cast = spec.cast and coercion.named(Message("spell"), spec.cast, spells)
            except coercion.CoercionError as error:
                at = (*self.description.at, "orders", n, "cast")
                self.faults.append(self.description.document.fault(at, error.message))
                continue
            target = key_among(spec.target, ORDER_TARGETING) or spec.target
            chosen = spec.tactics and self._tactics("orders", spec.tactics)
            entries.append(replace(Order(**dict(spec)), tactics=chosen, cast=cast, target=target))
        return tuple(entries)

    def character(self, npc: bool) -> Character:
        spec = self.spec
        given = {k: v for k in GIVEN if (v := getattr(spec, k)) is not None}
        if spec.regeneration:
            given |= {"regeneration": spec.regeneration.hp, "recovery": spec.regeneration.defence}
        items: dict[str, Item] = {}
        weapon, inline = self._main_weapon(items)
        off_hand, ranged = (
            self._item("off_hand", spec.off_hand, items),
            self._item("ranged", spec.ranged, items),
        )
        for each in spec.weapons:
            self._item("weapons", each, items)
        if (spec.shield or off_hand) and weapon in self.rules.weapons:
            weapon = self._one_handed(weapon)
        feats, weapon_feats = self._feats(weapon)
        armoured = not spec.armour or spec.armour.worn
        kit = Kit(weapon, off_hand, spec.shield, ranged, armoured=armoured)
        character = Character(
            name=spec.name or "",
            npc=npc,
            attributes=spec.attributes,
            skills=spec.skills,
            hm=spec.hm.model_dump(exclude_defaults=True) if spec.hm else {},
            feats=feats,
            weapon_feats=weapon_feats,
            given=given,
            kit=kit,
            items=items,
            inline=inline,
            armour=self._armour(spec.armour) if spec.armour else None,
            casting=Casting(**spec.casting.model_dump()) if spec.casting else None,
            other=spec.other,
            spells=tuple(spell.spell() for spell in spec.spells),
            **arguments_for(Character, spec),
        )
        own = stats_of(self.rules, Fighter(character=character, stance=Stance(kit)))
        return replace(
            character, kit=replace(kit, grip=spec.grip or requirements.natural_grip(own, kit))
        )

    def _one_handed(self, weapon: str) -> str:
        weapons = self.rules.weapons
        if weapons[weapon].hands == 1 or self.spec.from_app:
            return weapon
        return next((i for i, w in weapons.items() if w.base == weapon and w.hands == 1), weapon)

    def _item(self, key: str, weapon: WeaponSpec | None, items: dict[str, Item]) -> str | None:
        if weapon is None:
            return None
        id_ = weapon.id or next(iter(index(self.rules, "weapon").find(weapon.name or "")), None)
        if id_ is None or weapon.own_figures:
            message = Message(
                "Name a weapon of the catalogue here; only the main one can be described."
            )
            self.fault(key, message)
            return None
        row, label = self.rules.weapons[id_], weapon.name if weapon.id else None
        item = replace(_plain_item(weapon, row), label=label)
        in_both_places = key == "ranged" and items.get(id_) == item
        if id_ != self.rules.roles.bare_hand and not in_both_places:
            earlier = [*items, *filter(None, [self.spec.shield if key == "weapons" else None])]
            alike = sum(self._family(kind_of(each)) == self._family(id_) for each in earlier)
            id_ += f"#{alike + 1}" if alike else ""
        items.setdefault(id_, item)
        return id_

    def _main_weapon(self, items: dict[str, Item]) -> tuple[str, Weapon | None]:
        spec = self.spec
        if spec.weapon is None and (spec.attack is None or spec.defence is None):
            return self.rules.roles.bare_hand, None
        weapon = spec.weapon or WeaponSpec()
        changes = weapon.own_figures
        if not changes and (weapon.id or index(self.rules, "weapon").find(weapon.name or "")):
            return self._item("weapon", weapon, items) or self.rules.roles.bare_hand, None
        base = self.rules.weapons[weapon.id] if weapon.id else plain_weapon(self.rules)
        name = Name(weapon.name, weapon.name) if weapon.name else base.name
        items[INLINE] = _plain_item(weapon, base)
        return INLINE, replace(base, name=name, base=base.base or weapon.id, **changes)

    def _feats(self, weapon: str) -> tuple[dict[str, int], dict[str, dict[str, int]]]:
        feats: dict[str, int] = {}
        weapon_feats: dict[str, dict[str, int]] = {}
        for id_, stated in self.spec.feats.items():
            feat = self.rules.feats[id_]
            ranks = {weapon: self._rank("feats", feat, n) for weapon, n in stated.items()}
            if feat.per_weapon:
                weapon_feats[id_] = {self._family(w or weapon): n for w, n in ranks.items() if n}
            elif set(ranks) != {""}:
                self.fault("feats", Message("{name} is not taken for a weapon.", name=feat.name))
            elif ranks[""]:
                feats[id_] = ranks[""]
        return feats, weapon_feats

    def _family(self, weapon: str) -> str:
        row = self.rules.weapons.get(weapon)
        return (row and row.base) or weapon

    def _armour(self, spec: ArmourSpec) -> Armour | None:
        rules, roles = self.rules.armour, self.rules.roles
        given = self._protection(spec)
        if spec.structure is None and not given:
            if spec.model_fields_set - {"worn"} and spec.coverage != 0:
                self.fault(
                    "armour", Message("Armour needs a structure, or its SFÉ given outright.")
                )
            return None
        listed = [roles.cuirass] if spec.pieces is None else spec.pieces
        pieces = [piece for piece in rules.pieces if piece in listed]
        if rules.cuirass == "always" and roles.cuirass not in pieces:
            if pieces:
                message = Message("Without a cuirass, armour gives no SFÉ. Add it to the pieces.")
                self.notice("armour", message)
            pieces = pieces or [roles.cuirass]
        if spec.coverage is not None:
            given["coverage"] = spec.coverage
        elif given and (spec.pieces is None or spec.structure is None):
            given["coverage"] = (
                100 if spec.pieces is None else sum(rules.pieces[p].value for p in pieces)
            )
        if spec.encumbrance is not None:
            given["encumbrance"] = spec.encumbrance
        metal = spec.metal or roles.default_metal
        soft = spec.structure is None or rules.structures[spec.structure].armour_class == "soft"
        if soft and metal != roles.default_metal and not self.spec.from_app:
            self.notice("armour", Message("Only metal armour has a metal; it is ignored."))
            metal = roles.default_metal
        return Armour(
            structure=spec.structure,
            pieces=tuple(pieces),
            metal=metal,
            quality=spec.quality,
            workmanship=spec.workmanship or roles.default_workmanship,
            other_workmanship=spec.piece_workmanship,
            fit=spec.fit,
            damage=spec.damage,
            given=given,
        )

    def _protection(self, spec: ArmourSpec) -> dict[str, int]:
        given: dict[str, int] = {}
        for type_, kind in self.rules.armour.types.items():
            figure = getattr(spec, type_)
            figure = spec.physical if figure is None and type_ != "energy" else figure
            if figure is not None and given.setdefault(kind, figure) != figure:
                self.fault(
                    "armour", Message("These rules have one SFÉ against all physical damage.")
                )
                break
        return given

    def _stance(self, kit: Kit) -> Stance:
        spec, stance, roles = self.spec, Stance(kit), self.rules.roles
        held = {**spec.situations, **spec.statuses, **({roles.undead: 1} if spec.undead else {})}
        held |= {roles.guarding: 1} if spec.ward else {}
        if spec.mounted and not roles.mounted:
            self.fault("mounted", Message("These rules have no mounted combat."))
        held |= {roles.mounted: 1} if spec.mounted and roles.mounted else {}
        for id_, rank in ((id_, rank) for id_, rank in held.items() if rank):
            entry = self.rules.circumstance(circumstance(self.rules, id_).key)
            where = "statuses" if id_ in spec.statuses else "situations"
            for other in (o for o in entry.excludes if held.get(o)):
                names = entry.name, {**self.rules.statuses, **self.rules.situations}[other].name
                tell = self.notice if self.spec.from_app else self.fault
                tell(
                    where, Message("{one} does not go with {other}.", one=names[0], other=names[1])
                )
            ward = spec.ward if id_ == roles.guarding else None
            effect = circumstance(self.rules, id_, self._rank(where, entry, rank), ward)
            stance = stance.with_effect(effect)
        return stance

    def _vet(self, fighter: Fighter) -> None:
        own, kit, from_app = (
            fresh_stats(self.rules, fighter),
            fighter.character.kit,
            self.spec.from_app,
        )
        if fault := requirements.grip_fault(own, kit):
            (self.notice if from_app else self.fault)("weapon", fault)
        # A stat block seldom lists attributes, so its weapon is taken on trust.
        for message in () if self.spec.attack is not None else requirements.too_heavy(own, kit):
            (self.fault if self.rules.grips.unmet == "refuse" else self.notice)("weapon", message)
        limits = (
            *costs.broken_limits(self.rules, fighter.character),
            *costs.idle_keys(fighter.character),
        )
        for message in (
            *self.description.notices,
            *requirements.notices(self.rules, fighter),
            *limits,
        ):
            self.notice("name", message)

    def _health(self, fighter: Fighter) -> Health:
        spec, body = self.spec, body_of(stats_of(self.rules, fighter))
        if spec.wounds + spec.stun > body.boxes:
            tell = self.notice if self.spec.from_app else self.fault
            tell("wounds", Message("In a fight the wound track has {n} boxes.", n=body.boxes))
        real = min(spec.wounds, body.boxes)
        track = Track(real, min(spec.stun, body.boxes - real))
        verdict = wounds.verdict(body, track)
        return Health(track, spec.wear, state="fighting" if verdict == "faint-check" else verdict)

    def _with_tactics(self, fighter: Fighter, wanted: Mapping[str, int]) -> Stance:
        """A save shows the tactics that it was saved with; the first roll drops illegal ones."""
        rules, setting = self.rules, tactics.TacticContext()
        kept = (
            tactics.legal_subset(rules, fighter, wanted, setting)
            if wanted or fighter.stance.effects
            else {}
        )
        others = {id_: rank for id_, rank in wanted.items() if not rules.tactics[id_].run_up}
        later = tactics.legal_subset(rules, fighter, others, setting) if others else {}
        for id_, rank in wanted.items():
            if rank not in (kept.get(id_), later.get(id_)):
                company = {} if rules.tactics[id_].run_up else later
                if fault := tactics.objection(rules, fighter, {**company, id_: rank}, setting):
                    self.notice("tactics", fault.message)
        shown = wanted if self.spec.from_app else kept
        return tactics.with_tactics(rules, fighter.stance, shown)


def plain_weapon(rules: Ruleset) -> Weapon:
    """What a weapon that a stat block describes itself starts from."""
    return Weapon(name=Name("Fegyver", "Weapon"), style=rules.roles.default_style)


def _plain_item(weapon: WeaponSpec, row: Weapon) -> Item:
    trained = row.presumed_trained if weapon.trained is None else weapon.trained
    return Item(weapon.quality, weapon.magic, weapon.poison, trained)
