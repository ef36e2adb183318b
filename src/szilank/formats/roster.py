"""Rosters: one stat block a row, from CSV or xlsx as spreadsheets save them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from szilank.documents import MAX_NODES
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message, unknown
from szilank.fight.state import MAX_COMBATANTS
from szilank.formats import coercion
from szilank.formats.build_combatant import Description
from szilank.formats.input_file import MAX_BYTES, Document, InputFile, too_large
from szilank.formats.keys import SPELLINGS, key_among
from szilank.formats.spec import ArmourSpec, CombatantSpec, index, ranks_in
from szilank.names import Index, fold

Row = tuple[int, list[Any]]
_OWN = [k for k in CombatantSpec.model_fields if k not in ("file", "link", "roster", "hm", "other")]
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


def _filled(cell: object) -> bool:
    return cell is not None and str(cell).strip() != ""


def _header_at(rows: Sequence[Row], columns: Index) -> tuple[int, int]:
    """How many headers the likeliest row has, and its place."""
    scores = []
    for n, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        found = [columns.find(str(cell)[:60]) for cell in cells[:200] if _filled(cell)]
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
                if any(map(_filled, cells)):
                    yield line + skipped, cells
                line = reader.line_num + 1
        except csv.Error as error:
            if strict:
                message = Message("This is not valid CSV: {problem}.", problem=error)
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


def _cell(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, int | float) and "%" in (cell.number_format or ""):
        return f"{round(value * 100, 6):g}%"
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _sheet_rows(sheet: Any, formulas: Any, name: str) -> Iterator[Row]:
    sheet.reset_dimensions()
    formulas.reset_dimensions()
    cells = 0
    for line, (row, raw) in enumerate(
        zip(sheet.iter_rows(), formulas.iter_rows(values_only=True), strict=False), 1
    ):
        if (cells := cells + len(row) + 1) > MAX_NODES * 10:
            raise too_large(name)
        # A formula that was never calculated shows as its text, and is refused like any other.
        values = [
            typed_ if cell.value is None else _cell(cell)
            for cell, typed_ in zip(row, raw, strict=False)
        ]
        if any(map(_filled, values)):
            yield line, values


def _unpacked(source: InputFile) -> bytes:
    """The workbook uncompressed. A damaged one may hold far more than the sizes that it states."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(source.content)) as packed, zipfile.ZipFile(plain, "w") as copy:
        if sum(entry.file_size for entry in packed.infolist()) > MAX_BYTES:
            raise too_large(source.name)
        for entry in packed.infolist():
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # other methods inflate without a bound
            with packed.open(entry) as part:
                copy.writestr(entry.filename, part.read(entry.file_size))
    return plain.getvalue()


def _workbook_rows(source: InputFile, columns: Index) -> list[Row]:
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            content = _unpacked(source)
            values, formulas = (
                load_workbook(io.BytesIO(content), read_only=True, data_only=calculated)
                for calculated in (True, False)
            )
            sheets = [
                _limited(_sheet_rows(sheet, formulas[sheet.title], source.name), source.name)
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            ]
    except InputError:
        raise
    except Exception:  # openpyxl reports a damaged workbook in a great many ways
        message = Message("This is not a workbook that can be read. Save it as xlsx or CSV.")
        raise InputError(Fault(message, source.name)) from None
    rosters = [rows for rows in sheets if _header_at(rows, columns)[0] > 100]
    if len(rosters) > 1:
        raise InputError(
            Fault(Message("More than one sheet holds a roster. Keep one."), source.name)
        )
    return (rosters or sheets or [[]])[0]


def _keys(header: Row, columns: Index, name: str) -> list[str | None]:
    keys: list[str | None] = []
    faults = []
    for cell in header[1]:
        found = columns.find(str(cell)[:60]) if _filled(cell) else []
        if _filled(cell) and len(found) != 1:
            faults.append(Fault(unknown(Message("column"), str(cell), columns), name, header[0]))
        elif found and found[0] in keys:
            faults.append(
                Fault(Message('The key "{key}" is given twice.', key=cell), name, header[0])
            )
        keys.append(found[0] if found else None)
    if faults:
        raise InputError(*faults[:50])
    return keys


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


def read_roster(rules: Ruleset, source: InputFile) -> list[Description]:
    columns = _columns(rules)
    binary = source.content.startswith((b"PK", b"\xd0\xcf\x11\xe0"))
    rows = _workbook_rows(source, columns) if binary else _csv_rows(source, columns)
    score, at = _header_at(rows, columns)
    if not score:
        message = Message(
            "No header row was found. It needs columns such as name, attack, defence."
        )
        raise InputError(Fault(message, source.name))
    keys = _keys(rows[at], columns, source.name)
    descriptions: list[Description] = []
    faults = [
        Fault(Message("This row has figures, but stands above the header."), source.name, line)
        for line, cells in rows[:at]
        if sum(coercion.as_number(str(cell)) is not None for cell in cells) > 1
    ]
    for line, cells in rows[at + 1 :]:
        filled = [
            (keys[n] if n < len(keys) else None, c) for n, c in enumerate(cells) if _filled(c)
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
            document = Document(source.name, nest(rules, {k: c for k, c in filled if k}), line=line)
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
