"""The visible sheets of an xlsx workbook, as their cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import iterparse

from szilank.documents import MAX_NODES
from szilank.errors import Fault, InputError, Message
from szilank.formats.reading.input_file import MAX_BYTES, InputFile, too_large

Row = tuple[int, list[Any]]  # its number, and its cells
_LITERAL = re.compile(r'"[^"]*"|\\.')  # what a number format prints as it is
_MOST_COLUMNS = 200


@dataclass(slots=True)
class Worksheet:
    rows: list[Row]
    hidden: set[int] = field(default_factory=set)
    merged: list[tuple[int, int, int, int]] = field(
        default_factory=list
    )  # left, top, right, bottom

    def fill_merged(self, below: int) -> None:
        """Under that row, a merged cell's value holds for every cell that it covers."""
        cells = dict(self.rows)
        for left, top, right, bottom in self.merged:
            if top > below and left <= min(len(cells.get(top, ())), _MOST_COLUMNS):
                value, right = cells[top][left - 1], min(right, _MOST_COLUMNS)
                for row in (row for line, row in self.rows if top <= line <= bottom):
                    row += [None] * (right - len(row))
                    row[left - 1 : right] = [value] * (right - left + 1)


def is_filled(cell: object) -> bool:
    return cell is not None and str(cell).strip() != ""


def _cell(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, int | float) and "%" in _LITERAL.sub("", cell.number_format or ""):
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
        # One whose result is an empty text has the type `str`.
        values = [
            typed_ if cell.value is None and cell.data_type != "str" else _cell(cell)
            for cell, typed_ in zip(row, raw, strict=False)
        ]
        if any(map(is_filled, values)):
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


def _worksheet(rows: list[Row], xml: Any) -> Worksheet:
    """openpyxl's quick reader leaves merged cells and hidden rows out."""
    from openpyxl.utils import range_boundaries

    sheet = Worksheet(rows)
    for _, element in iterparse(xml):
        if element.tag.endswith("}mergeCell"):
            left, top, right, bottom = (n or 0 for n in range_boundaries(element.attrib["ref"]))
            sheet.merged.append((left, top, right, bottom))
        elif element.tag.endswith("}row") and element.get("hidden") in ("1", "true"):
            sheet.hidden.add(int(element.get("r", 0)))
    return sheet


def read_workbook(
    source: InputFile, limited: Callable[[Iterable[Row]], list[Row]]
) -> list[Worksheet]:
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            content = _unpacked(source)
            values, formulas = (
                load_workbook(io.BytesIO(content), read_only=True, data_only=calculated)
                for calculated in (True, False)
            )
            visible: list[Any] = [s for s in values.worksheets if s.sheet_state == "visible"]
            return [
                _worksheet(limited(_sheet_rows(s, formulas[s.title], source.name)), s._get_source())
                for s in visible
            ]
    except InputError:
        raise
    except Exception:  # openpyxl reports a damaged workbook in a great many ways
        message = Message("This is not a workbook that can be read. Save it as xlsx or CSV.")
        raise InputError(Fault(message, source.name)) from None
