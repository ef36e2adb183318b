"""From described sides to named combatants: changes, counts, and whom they aim at."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from szilank.characters.character import ActiveEffect
from szilank.characters.stance_changes import circumstance
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, IllegalCommand, InputError, Message, unknown
from szilank.fight.formations import formation_of
from szilank.fight.state import ORDER_TARGETING, TARGETING, Combatant
from szilank.formats import house_rules
from szilank.formats.characters.build_combatant import CombatantBuilder, Description
from szilank.formats.characters.spec import CombatantSpec
from szilank.formats.overrides import SET
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import Document
from szilank.formats.reading.keys import key_among
from szilank.formats.references import require_room
from szilank.formats.stock import catalogue, making
from szilank.names import Index, fold


@dataclass(slots=True)
class SidesBuilder:
    rules: Ruleset
    sides: dict[str, list[Description]]
    notices: list[Fault] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    npc: bool | None = None  # without it, all but the first side are the game master's
    scene: tuple[ActiveEffect, ...] = ()  # the first side's share of it
    written_as: dict[str, str] = field(default_factory=dict)
    _made: dict[tuple[str, str], CombatantSpec] = field(default_factory=dict)

    @property
    def descriptions(self) -> list[Description]:
        return [each for members in self.sides.values() for each in members]

    def set_scene(self, situations: Any, document: Document) -> None:
        """One list is for everybody, and a mapping of sides has a list for each."""
        sides = Index(dict.fromkeys(self.sides, ()))
        keys = situations if isinstance(situations, dict) else {}
        lists = dict.fromkeys(self.sides, situations)
        if any(sides.find(str(key)) or isinstance(keys[key], list | dict) for key in keys):
            try:
                lists = {coercion.named(Message("side"), k, sides): v for k, v in keys.items()}
            except coercion.CoercionError as error:
                raise InputError(document.fault(["situations"], error.message)) from None
        for side, listed in lists.items() if situations else ():
            data = {"situations": listed}
            held = coercion.read(CombatantSpec, data, document, (), self.rules).situations
            for n, each in enumerate(members := self.sides[side]):
                update = {"situations": held | each.spec.situations}
                members[n] = replace(each, spec=each.spec.model_copy(update=update))
            if side == next(iter(self.sides)):
                self.scene = tuple(circumstance(self.rules, *each) for each in held.items())

    def combatants(self, settings: Mapping[str, Any], *, whole: bool) -> list[Combatant]:
        """Names of others are checked only when the `whole` encounter is there."""
        later = {key: value for key, value in settings.items() if not self._change(key, value)}
        require_room(self.descriptions, Document(SET, None))
        self._number()
        for key, value in later.items():
            if not self._change(key, value) and not self.faults:
                known = [*self.sides, *(str(each.spec.name) for each in self.descriptions)]
                index = Index(dict.fromkeys((*known, *house_rules.SECTION_NAMES), ()))
                message = unknown(Message("key"), key.partition(".")[0], index)
                self.faults.append(Fault(message, SET))
        names = Index(
            {each.spec.formation or str(each.spec.name): () for each in self.descriptions}
        )
        built = list(self._build(names if whole else None))
        if self.faults:
            raise InputError(*_once(self.faults))
        self.notices[:] = _once(self.notices)
        return built

    def _change(self, key: str, value: Any) -> bool:
        """`Örs.attack`, for one combatant, for all of a count, or for a side."""
        parts, found = key.split("."), False
        for cut in range(len(parts) - 1, 0, -1):
            who, data = fold(".".join(parts[:cut])), house_rules.nested(parts[cut:], value)
            for side, members in self.sides.items():
                for n, each in enumerate(members):
                    if who in (fold(side), fold(each.spec.name or "")):
                        changes = coercion.read(
                            CombatantSpec, data, Document(SET, data), (), self.rules
                        )
                        members[n], found = replace(each, spec=each.spec.under(changes)), True
            if found:
                break
        return found

    def _number(self) -> None:
        """Counts of one name are numbered on from each other, with the unseen ones last."""
        given: Counter[str | None] = Counter()
        taken: set[str] = set()
        numbered: dict[int, list[Description]] = {}
        for each in sorted(self.descriptions, key=lambda d: (d.spec.hidden, d.spec.arrives)):
            stem, count = each.spec.name, each.spec.count
            for _ in range(count):
                name = stem
                if stem and (count > 1 or given[stem]):
                    given[stem] += 1
                    name = f"{stem} {given[stem]}"
                if name in taken:
                    message = Message('Two combatants are called "{name}".', name=name)
                    self.faults.append(each.document.fault((*each.at, "name"), message))
                taken.update(filter(None, [name]))
                self.written_as[name or ""] = stem or ""
                spec = each.spec.model_copy(update={"name": name, "count": 1})
                numbered.setdefault(id(each), []).append(replace(each, spec=spec))
        for side, members in self.sides.items():
            self.sides[side] = [one for each in members for one in numbered[id(each)]]

    def _build(self, names: Index | None) -> Iterator[Combatant]:
        for n, (side, members) in enumerate(self.sides.items()):
            built: list[tuple[Description, Combatant]] = []
            for each in members:
                try:
                    builder = CombatantBuilder(self.rules, self._aimed(self._stocked(each), names))
                    who = builder.combatant(side, npc=n > 0 if self.npc is None else self.npc)
                    built.append((each, who))
                    self.notices += builder.notices
                except InputError as error:
                    self.faults += error.faults
            if len(built) == len(members):
                yield from self._formed(built)

    def _stocked(self, each: Description) -> Description:
        """A stock opponent is built last, so that a setting such as their level counts in it."""
        if each.stock is None:
            return each
        entry = catalogue.find(self.rules, each.stock)
        unnamed = each.spec.model_copy(update={"name": None})
        if (key := (each.stock, repr(unnamed))) not in self._made:
            try:
                language = entry.language_of(each.stock)
                self._made[key] = making.spec_of(self.rules, entry, language, each.spec)
            except InputError as error:
                raise InputError(each.document.fault((*each.at, "level"), error.message)) from None
        return replace(each, spec=self._made[key].model_copy(update={"name": each.spec.name}))

    def _formed(self, built: list[tuple[Description, Combatant]]) -> Iterator[Combatant]:
        """A formation stands where its first member is listed."""
        for each, who in built:
            if (name := each.spec.formation) is None:
                yield who
                continue
            members = [c for other, c in built if fold(other.spec.formation or "") == fold(name)]
            try:
                if members[0] is who:
                    self._require_free(name, who.side)
                    yield formation_of(self.rules, name, members)
            except IllegalCommand as error:
                self.faults.append(each.document.fault((*each.at, "formation"), error.message))

    def _require_free(self, name: str, side: str) -> None:
        for other, members in self.sides.items():
            for each in members:
                if name == each.spec.name or (other != side and name == each.spec.formation):
                    message = Message('Two combatants are called "{name}".', name=name)
                    raise IllegalCommand("name-taken", message)

    def _aimed(self, each: Description, names: Index | None) -> Description:
        def find(typed: str | None, words: tuple[str, ...], *key: str | int) -> str | None:
            if not typed or not names or key_among(typed, words):
                return key_among(typed, words) or typed
            try:
                return coercion.named(Message("name"), typed, names)
            except coercion.CoercionError as error:
                self.faults.append(each.document.fault((*each.at, *key), error.message))
                return typed

        spec = each.spec
        orders = [
            o.model_copy(update={"target": find(o.target, ORDER_TARGETING, "orders", n, "target")})
            for n, o in enumerate(spec.orders)
        ]
        target, ward = find(spec.target, TARGETING, "target"), find(spec.ward, (), "ward")
        update = {"target": target, "ward": ward, "orders": orders}
        return replace(each, spec=spec.model_copy(update=update))


def _once(faults: list[Fault]) -> list[Fault]:
    """What is wrong with a count is said for the first of them."""
    first: dict[object, Fault] = {}
    for fault in faults:
        cell = "" if fault.path else fault.field  # a roster's notice about one cell
        first.setdefault((fault.file, fault.line or fault.field, cell, str(fault.message)), fault)
    return list(first.values())
