"""The combatants that a file holds, following `file`, `link`, `roster` and `stock`."""

from dataclasses import dataclass, field, replace
from typing import Any

from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message, unknown
from szilank.fight.state import MAX_COMBATANTS
from szilank.formats import house_rules
from szilank.formats.characters.build_combatant import Description
from szilank.formats.characters.roster import is_roster, read_roster
from szilank.formats.characters.spec import CharacterFile, CombatantSpec
from szilank.formats.official import official_files
from szilank.formats.official.official_character import read_app
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import LINK, Document, InputFile, Location
from szilank.formats.stock import catalogue
from szilank.names import Index

REFERENCES = ("file", "link", "roster", "stock")
MOST_NESTED = 5
MOST_FAULTS = 100


class _TooDeep(InputError):
    """Stops all reading at once: a list that names itself would otherwise multiply."""


def document_of(source: InputFile) -> Document | None:
    """None for a roster, which is read as rows."""
    if source.is_export:
        raise InputError(Fault(Message("An export cannot be named in another file."), source.name))
    if is_roster(source):
        return None
    if source.name == LINK or official_files.is_link(source.text):
        return official_files.read_link(source.text)
    return source.document()


def is_app(document: Document | None) -> bool:
    data = document and document.data
    return official_files.is_save(data) or official_files.is_backup(data)


@dataclass(slots=True)
class Reader:
    rules: Ruleset
    notices: list[Fault] = field(default_factory=list)
    _chain: list[str] = field(default_factory=list)  # the files that lead to the one being read

    def whole(
        self, source: InputFile, document: Document | None, depth: int = 0
    ) -> list[Description]:
        """A roster, an official save or backup, a character file, or a list of characters."""
        if document is None:
            return read_roster(self.rules, source, self.notices)
        if is_app(document):
            return read_app(self.rules, document, self.notices)
        if isinstance(document.data, list):
            faults: list[Fault] = []
            found = self.entries(document.data, source, document, (), faults, depth)
            if faults or not found:
                raise InputError(
                    *faults or [document.fault((), Message("This needs at least one entry."))]
                )
            return found
        spec = coercion.read(CharacterFile, document.data, document, rules=self.rules)
        if spec.edition and house_rules.edition_of(spec.edition, document) != self.rules.edition:
            message = Message(
                "This is written for {one}, not {other}.",
                one=spec.edition,
                other=self.rules.edition,
            )
            raise InputError(document.fault(["edition"], message))
        return self._follow(Description(spec, document), source, depth)

    def entries(
        self,
        data: list[Any],
        source: InputFile,
        document: Document,
        at: Location,
        faults: list[Fault],
        depth: int = 0,
    ) -> list[Description]:
        """Those that can be read. What is wrong with the others goes to `faults`."""
        found: list[Description] = []
        for n, entry in enumerate(data):
            try:
                spec = coercion.read(CombatantSpec, entry, document, (*at, n), self.rules)
                found += self._follow(Description(spec, document, (*at, n)), source, depth)
            except _TooDeep:
                raise
            except InputError as error:
                faults += error.faults
            if len(faults) > MOST_FAULTS or len(found) > MAX_COMBATANTS:
                break
        require_room(found, document, at)
        return found

    def _follow(self, own: Description, source: InputFile, depth: int) -> list[Description]:
        keys = [key for key in REFERENCES if getattr(own.spec, key) is not None]
        if not keys:
            return [own]
        key, where = keys[0], (*own.at, keys[-1])
        if len(keys) > 1:
            message = Message("{one} does not go with {other}.", one=key, other=keys[1])
            raise InputError(own.document.fault(where, message))
        named = getattr(own.spec, key)
        if depth >= MOST_NESTED:
            message = Message("Files may name files {n} deep at most.", n=MOST_NESTED)
            if source.name in self._chain[:depth]:
                message = Message("These files name each other.")
            raise _TooDeep(own.document.fault(where, message))
        self._chain[depth:] = [source.name]
        try:
            if key == "link":
                found = read_app(self.rules, official_files.read_link(named), self.notices)
            elif key == "stock":
                entry = catalogue.find(self.rules, named)
                name = own.spec.name or entry.name.in_(entry.language_of(named))
                return [replace(own, spec=own.spec.model_copy(update={"name": name}), stock=named)]
            else:
                other = source.beside(named)
                found = self.whole(
                    other, None if key == "roster" else document_of(other), depth + 1
                )
        except _TooDeep:
            raise
        except InputError as error:
            raise InputError(*(own.document.adopt(f, where) for f in error.faults)) from None
        return self._changed(found, own)

    def _changed(self, found: list[Description], own: Description) -> list[Description]:
        """Keys beside a reference change what it brings. Of several, `name` picks one."""
        if own.spec.name and len(found) > 1:
            names = Index({str(each.spec.name): () for each in found})
            if not (picked := names.find(own.spec.name)):
                message = unknown(Message("name"), own.spec.name, names)
                raise InputError(own.document.fault((*own.at, "name"), message, field=False))
            found = [each for each in found if each.spec.name == picked[0]]
        return [replace(each, spec=each.spec.under(own.spec)) for each in found]


def require_room(found: list[Description], document: Document, at: Location = ()) -> None:
    if sum(each.spec.count for each in found) > MAX_COMBATANTS:
        message = Message("A fight holds {n} combatants at most.", n=MAX_COMBATANTS)
        raise InputError(document.fault(at, message, field=False))
