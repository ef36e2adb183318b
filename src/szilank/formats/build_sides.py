"""From described sides to named combatants: changes, counts, and whom they aim at."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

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
from szilank.names import Index, fold


@dataclass(slots=True)
class SidesBuilder:
    rules: Ruleset
    sides: dict[str, list[Description]]
    notices: list[Fault] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    npc: bool | None = None  # without it, all but the first side are the game master's

    @property
    def descriptions(self) -> list[Description]:
        return [each for members in self.sides.values() for each in members]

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
        """Counts of one name are numbered on from each other, with the hidden ones last."""
        given: Counter[str | None] = Counter()
        taken: set[str] = set()
        numbered: dict[int, list[Description]] = {}
        for each in sorted(self.descriptions, key=lambda each: each.spec.hidden):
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
                spec = each.spec.model_copy(update={"name": name, "count": 1})
                numbered.setdefault(id(each), []).append(replace(each, spec=spec))
        for side, members in self.sides.items():
            self.sides[side] = [one for each in members for one in numbered[id(each)]]

    def _build(self, names: Index | None) -> Iterator[Combatant]:
        for n, (side, members) in enumerate(self.sides.items()):
            built: list[tuple[Description, Combatant]] = []
            for each in members:
                builder = CombatantBuilder(self.rules, self._aimed(each, names))
                try:
                    who = builder.combatant(side, npc=n > 0 if self.npc is None else self.npc)
                    built.append((each, who))
                except InputError as error:
                    self.faults += error.faults
                self.notices += builder.notices
            if len(built) == len(members):
                yield from self._formed(built)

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
