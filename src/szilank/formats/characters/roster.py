"""Rosters: one stat block a row, from CSV or xlsx as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message, ParserText, unknown
from szilank.fight.state import MAX_COMBATANTS
from szilank.formats.characters.build_combatant import Description
from szilank.formats.characters.spec import GIVEN, ArmourSpec, CombatantSpec
from szilank.formats.characters.spec_fields import index, ranks_in
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import Document, InputFile
from szilank.formats.reading.keys import SPELLINGS, key_among
from szilank.formats.reading.workbook import Row, Worksheet, is_filled, read_workbook
from szilank.names import Index, fold

_OWN = [
    k
    for k in CombatantSpec.model_fields
    if k not in ("file", "link", "roster", "stock", "hm", "other", "spells", "orders")
]
_ARMOUR = (
    "piercing",
    "slashing",
    "crushing",
    "physical",
    "energy",
    "coverage",
    "encumbrance",
    "structure",
    "pieces",
)
_WEAPON = ("type", "blade", "penetration")
_RANKED = ("attributes", "skills", "feats", "tactics", "situations", "statuses")
_TITLE_ROWS = 30
_NEAR_MISS = 0.75
_NEEDED = ("initiative", "attack", "defence", "damage", "hp")  # of a stat block
_TOTALS = ("osszesen", "osszeg", "vegosszeg", "total", "grand total")
_FAILED_FORMULA = re.compile(r"#(N/A|HIÁNYZIK|[A-ZÁÉÍÓÖŐÚÜŰ/0]+[!?])")


def is_roster(source: InputFile) -> bool:
    suffix = source.name.lower().rpartition(".")[2]
    if suffix == "txt":  # Excel's name for tab-separated text, and Notepad's for anything
        return re.search(r"[^\s:]\t+[^\s#]", source.text) is not None
    return source.content.startswith(b"PK\3\4") or suffix in ("csv", "tsv", "xlsx", "xls")


def _columns(rules: Ruleset) -> Index:
    spellings = {key: SPELLINGS.get(key, ()) for key in (*_OWN, *_ARMOUR, *_WEAPON)}
    spellings["crushing"] = ("zúzó", "Z")  # Zúzás is the fighting style
    for key in _ARMOUR[:5]:
        spellings[key] = (*spellings[key], f"SFÉ {spellings[key][0]}", f"armour {key}")
    spellings["coverage"] = (*spellings["coverage"], "lefedettség %")
    named = {**{str(id_): entry for id_, entry in rules.attributes.items()}, **rules.skills}
    return Index(spellings | {id_: (e.name.hu, e.name.en) for id_, e in named.items()})


def _header_at(rows: Sequence[Row], columns: Index) -> tuple[int, int]:
    """How many headers the likeliest row has, and its place."""
    scores = []
    for n, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        found = [columns.find(str(cell)[:60]) for cell in cells[:200] if is_filled(cell)]
        scores.append((sum(map(bool, found)) + 100 * (["name"] in found), -n))
    score, place = max(scores, default=(0, 0))
    return score, -place


def _csv_rows(source: InputFile, columns: Index) -> list[Row]:
    text, skipped = source.text, 0
    delimiters = [";", ",", "\t", "|"]
    if declared := re.match(r'"?sep=(.)"?[;,\t]*\n', text, re.I):
        text, skipped, delimiters = text[declared.end() :], 1, [declared[1]]

    def rows(delimiter: str, strict: bool) -> Iterator[Row]:
        reader = csv.reader(
            io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
        )
        line = 1
        try:
            for cells in reader:
                if any(map(is_filled, cells)):
                    yield line + skipped, cells
                line = reader.line_num + 1
        except csv.Error as error:
            if strict:
                message = Message("This is not valid CSV: {problem}.", problem=ParserText(error))
                raise InputError(Fault(message, source.name, line + skipped)) from None

    if delimiters[0] in '" ':
        raise InputError(
            Fault(Message('"{text}" cannot be used here.', text="sep="), source.name, 1)
        )
    best = max(
        delimiters, key=lambda d: _header_at(list(islice(rows(d, False), _TITLE_ROWS)), columns)[0]
    )
    # An open quote would swallow the rest of the file in silence.
    open_quote = any(line.count('"') % 2 for line in io.StringIO(text))
    return _limited(rows(best, strict=open_quote), source.name)


def _limited(rows: Iterable[Row], name: str) -> list[Row]:
    kept = list(islice(rows, MAX_COMBATANTS + _TITLE_ROWS + 2))
    if len(kept) > MAX_COMBATANTS + _TITLE_ROWS + 1:
        message = Message("A fight holds {n} combatants at most.", n=MAX_COMBATANTS)
        raise InputError(Fault(message, name))
    return kept


def _roster_sheet(source: InputFile, columns: Index) -> Worksheet:
    sheets = read_workbook(source, lambda rows: _limited(rows, source.name))
    rosters = [sheet for sheet in sheets if _header_at(sheet.rows, columns)[0] > 100]
    if len(rosters) > 1:
        message = Message("More than one sheet holds a roster. Keep one.")
        raise InputError(Fault(message, source.name))
    return (rosters or sheets or [Worksheet([])])[0]


def _keys(header: Row, columns: Index, name: str, notices: list[Fault]) -> list[str | None]:
    """A column of the user's own goes into the notes, unless it looks like a misspelt key."""
    keys: list[str | None] = []
    faults: list[Message] = []
    for cell in header[1]:
        found = columns.find(str(cell)[:60]) if is_filled(cell) else []
        own = is_filled(cell) and not found and not _is_near_miss(str(cell), columns)
        if own or found == ["notes"]:
            message = Message('The column "{text}" is kept as notes.', text=coercion.shown(cell))
            notices += [Fault(message, name, header[0])] if own else []
            found = ["notes"]
        elif is_filled(cell) and len(found) != 1:
            faults.append(unknown(Message("column"), str(cell), columns))
        elif found and found[0] in keys:
            faults.append(Message('The key "{key}" is given twice.', key=cell))
        keys.append(found[0] if found else None)
    if faults:
        raise InputError(*(Fault(message, name, header[0]) for message in faults[:50]))
    return keys


def _is_near_miss(header: str, columns: Index) -> bool:
    """Such as `atack`, or `TÉ (base)`, whose figures would otherwise go unused."""
    words = (word for word in fold(header).split() if len(word) > 1)
    figure = any(set(columns.find(word)) & {*GIVEN, *_ARMOUR, "armour"} for word in words)
    return figure or columns.nearest(header, _NEAR_MISS) is not None


def _notes(header: Sequence[Any], keys: Sequence[str | None], cells: Sequence[Any]) -> str:
    found = [
        (h, c)
        for h, key, c in zip(header, keys, cells, strict=False)
        if key == "notes" and is_filled(c)
    ]
    return "; ".join(str(c) if key_among(h, ["notes"]) else f"{h}: {c}" for h, c in found)


def nest(rules: Ruleset, flat: dict[str, Any]) -> dict[str, Any]:
    """A row's flat keys as the mapping that an encounter would have."""
    data: dict[str, Any] = {
        key: ranks_in(str(v)) if key in _RANKED else v for key, v in flat.items() if key in _OWN
    }
    for group, known in (("attributes", rules.attributes), ("skills", rules.skills)):
        if found := [{key: value} for key, value in flat.items() if key in known]:
            data[group] = [*data.get(group, []), *found]
    if armour := {key: flat[key] for key in _ARMOUR if key in flat}:
        with suppress(
            coercion.CoercionError
        ):  # validation meets the same value, and says where it is
            data["armour"] = ArmourSpec.expand(data.get("armour", {})) | armour
    weapon = {key: flat[key] for key in _WEAPON if key in flat}
    held = str(flat.get("weapon", ""))
    if (kind := key_among(held, _ARMOUR[:3])) and not index(rules, "weapon").find(held):
        data["weapon"] = {"type": kind} | weapon
    elif weapon:
        data["weapon"] = ({"id": held} if held else {}) | weapon
    return data


def _is_split_blade(keys: Sequence[str | None], cells: Sequence[str]) -> bool:
    """Whether the comma of the only figure with decimals was taken for a separator."""
    return len(cells) > len(keys) and "blade" in keys and cells[keys.index("blade") + 1] == "5"


def _given_twice(flat: dict[str, Any]) -> str | None:
    """A figure that has its own column, and is in the SFÉ column too."""
    with suppress(coercion.CoercionError):
        return next((key for key in ArmourSpec.expand(flat.get("armour", {})) if key in flat), None)
    return None


def read_roster(rules: Ruleset, source: InputFile, notices: list[Fault]) -> list[Description]:
    columns = _columns(rules)
    binary = source.content.startswith((b"PK", b"\xd0\xcf\x11\xe0"))
    sheet = _roster_sheet(source, columns) if binary else Worksheet(_csv_rows(source, columns))
    rows = sheet.rows
    score, at = _header_at(rows, columns)
    if not score:
        message = Message(
            "No header row was found. It needs columns such as name, attack, defence."
        )
        raise InputError(Fault(message, source.name))
    sheet.fill_merged(below=rows[at][0])
    header, keys = rows[at][1], _keys(rows[at], columns, source.name, notices)
    labels = {key: str(cell) for key, cell in zip(keys, header, strict=True) if key}
    descriptions: list[Description] = []
    faults = [
        Fault(Message("This row has figures, but stands above the header."), source.name, line)
        for line, cells in rows[:at]
        if sum(coercion.as_number(str(cell)) is not None for cell in cells) > 1
    ]
    for line, cells in rows[at + 1 :]:
        filled = [
            (keys[n] if n < len(keys) else None, c) for n, c in enumerate(cells) if is_filled(c)
        ]
        if strays := [cell for key, cell in filled if key is None]:
            message = Message(
                '"{text}" stands in a column with no header.', text=coercion.shown(strays[0])
            )
            faults.append(Fault(message, source.name, line))
        elif not binary and _is_split_blade(keys, cells):
            message = Message("This row has more cells than the header. Put 1,5 in quotes.")
            faults.append(Fault(message, source.name, line))
        elif twice := _given_twice({key: cell for key, cell in filled if key}):
            message = Message('The key "{key}" is given twice.', key=twice)
            faults.append(Fault(message, source.name, line))
        elif failed := [(key, c) for key, c in filled if _FAILED_FORMULA.fullmatch(str(c))]:
            message = Message('"{text}" is what a failed formula leaves.', text=failed[0][1])
            faults.append(Fault(message, source.name, line, failed[0][0] or ""))
        elif any(key == "name" and fold(str(c)) in _TOTALS for key, c in filled):
            faults.append(Fault(Message("This is a row of totals. Remove it."), source.name, line))
        elif [key for key, _ in filled] == ["name"] and len(list(filter(None, keys))) > 1:
            message = Message(
                '"{text}" has no figures. Is it a note?', text=coercion.shown(filled[0][1])
            )
            faults.append(Fault(message, source.name, line))
        else:
            flat = {k: c for k, c in filled if k} | {"notes": _notes(header, keys, cells) or None}
            document = Document(source.name, nest(rules, flat), line=line, labels=labels)
            if line in sheet.hidden:
                notices.append(
                    Fault(Message("This row is hidden, but it is read."), source.name, line)
                )
            message = Message("This cell is empty, so the figure is worked out from the rest.")
            empty = (labels[key] for key in _NEEDED if key in labels and key not in flat)
            notices += (Fault(message, source.name, line, label) for label in empty)
            try:
                spec = coercion.read(CombatantSpec, document.data, document, rules=rules)
                descriptions.append(Description(spec, document))
            except InputError as error:
                faults += error.faults
    if not descriptions and not faults:
        faults.append(Fault(Message("This needs at least one entry."), source.name, rows[at][0]))
    if faults:
        raise InputError(*faults)
    return descriptions
