"""Rosters as Hungarian Excel saves them."""

import datetime
import unicodedata
from dataclasses import replace

import pytest
from formats.files import ROWS, csv_of, faults, put, sheets, workbook

import szilank

HEADER, ORK, MAGE = ROWS
CLEAN = csv_of(ROWS, ",", "\n")
EXCEL = csv_of(ROWS).replace(".5", ",5")
TITLED = [["Orkok a hágóban"], [], *([None, *row, None] for row in (HEADER, ORK, [], MAGE)), []]
TYPED = ["Bűvölő ", " 1", "+9", "74,0", 160, "k20−1", 18, " TOR", "1,5", "10/7/3", "60%", "−2"]


def fighters(content, name="a.csv"):
    fight = szilank.load_characters(put(name, content)).fight
    return [replace(who.character, notes="") for who in fight]


def with_cell(column, value):
    return [
        HEADER,
        ORK,
        [value if key == column else c for key, c in zip(HEADER, MAGE, strict=True)],
    ]


def cell_format(cell, form):
    return lambda book: setattr(book.active[cell], "number_format", form)


def test_a_clean_roster():
    first, second, mage = fighters(CLEAN)
    assert (first.name, second.name, mage.name) == ("Ork őr 1", "Ork őr 2", "Bűvölő")
    assert mage.given == {"initiative": 9, "attack": 74, "defence": 160, "damage": -1, "hp": 18}
    assert mage.armour.given == {"piercing": 10, "slashing": 7, "crushing": 3, "coverage": 60}
    assert (mage.inline.base, mage.inline.blade) == ("dagger", 1.5)
    assert mage.attributes == {"strength": -2}


def test_english_headers_with_an_attribute_and_a_skill():
    header = "name,count,initiative,attack,defence,damage,attacks,hp,weapon"
    header += ",piercing,slashing,crushing,coverage,toughness,pain_tolerance"
    block = """{name: Ork, initiative: 4, attack: 44, defence: 140, damage: 2, attacks: 2, hp: 14,
        weapon: dagger, armour: {piercing: 3, slashing: 5, crushing: 4, coverage: 50},
        attributes: {toughness: 1}, skills: {pain_tolerance: 3}}"""
    row = "Ork,1,4,44,140,2,2,14,dagger,3,5,4,50,1,3"
    assert fighters(f"{header}\n{row}") == fighters(block, "a.yaml")


FORMS = {
    "semicolons and decimal commas.csv": EXCEL,
    "tabs.csv": csv_of(ROWS, "\t"),
    "Windows-1250.csv": EXCEL.encode("cp1250"),
    "MS-DOS.csv": EXCEL.encode("cp852"),
    "UTF-16.csv": EXCEL.encode("utf-16"),
    "Unicode text.txt": csv_of(ROWS, "\t").encode("utf-16"),
    "BOM.CSV": EXCEL.encode("utf-8-sig"),
    "sep.csv": ("sep=;\r\n" + EXCEL).encode("utf-8-sig"),
    "CR.csv": csv_of(ROWS, end="\r"),
    "decomposed.csv": unicodedata.normalize("NFD", EXCEL),
    "title and gaps.csv": csv_of(TITLED) + ";;;;\r\n" * 2000,
    "headers.csv": csv_of([[f" {key.upper().replace('É', 'E')} " for key in HEADER], ORK, MAGE]),
    "typed.csv": csv_of([HEADER, ORK, TYPED]),
    "notes.csv": csv_of([[*HEADER, "Megjegyzés"], [*ORK, '"két\nsor"'], MAGE]),
    "plain.xlsx": workbook(ROWS),
    "title and gaps.xlsx": workbook(TITLED),
    "typed.xlsx": workbook([HEADER, ORK, TYPED]),
    "percent.xlsx": workbook(with_cell("lefedettség", 0.6), cell_format("K3", "0%")),
    "second sheet.xlsx": workbook(ROWS, lambda book: book.create_sheet("Új", 0).append(["Terv"])),
}


@pytest.mark.parametrize("name", FORMS)
def test_it_reads_like_the_clean_file(name):
    assert fighters(FORMS[name], name) == fighters(CLEAN)


def test_a_text_file_may_still_be_yaml():
    assert sheets("name:\tEde\nhp: 9\t# kevés", "a.txt")[0]["hp"] == 9


@pytest.mark.parametrize(("name", "save"), [("a.csv", csv_of), ("a.xlsx", workbook)])
@pytest.mark.parametrize(
    ("rows", "said"),
    [
        *(
            (with_cell("SFÉ", date), "3: SFÉ: A spreadsheet seems to have turned this into a")
            for date in (datetime.date(2010, 7, 3), "2010.07.03", "10/7/2003", "10/07/03", "07.okt")
        ),
        (with_cell("SFÉ", 40362), "3: SFÉ: A spreadsheet"),
        (with_cell("penge", datetime.date(2026, 1, 5)), "3: penge: A spreadsheet"),
        (with_cell("ÉP", "1,000"), '3: ÉP: "1,000" is not a number'),
        (with_cell("ÉP", "=A1+1"), '3: ÉP: "=A1+1" is not a number'),
        (with_cell("lefedettség", 0.6), "3: lefedettség: "),
        (with_cell("név", "#NÉV?"), '3: name: "#NÉV?" is what a failed formula leaves'),
        (with_cell("név", None), '3: "name" is missing'),
        (with_cell("név", "Összesen:"), "3: This is a row of totals"),
        (with_cell("fegyver", "Tőrr"), '3: weapon "Tőrr" is unknown. Did you mean "Tőr"?'),
        ([HEADER, [*ORK, 7]], '2: "7" stands in a column with no header'),
        ([*ROWS, ["Éjjel támadnak"]], '4: "Éjjel támadnak" has no figures'),
        ([["Cím"], [*HEADER, "attack"], ORK], '2: The key "attack" is given twice'),
        ([["név", "lefedetség"], ["Ork", 5]], '1: column "lefedetség" is unknown. Did you mean'),
        ([ORK, MAGE], " No header row"),
        ([HEADER], "1: This needs at least one entry"),
    ],
)
def test_what_is_ambiguous_names_its_cause_and_place(name, save, rows, said):
    (fault,) = faults(save(rows), name).splitlines()
    assert fault.startswith(f"{name}:{said}")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ork;60;14\nnév;TÉ;ÉP\nGoblin;50;9\n", "a.csv:1: This row has figures"),
        ("név;ÉP;SFÉ;szúró\nOrk;14;10/7/3;2\n", 'a.csv:2: The key "piercing" is given twice'),
        ("name,blade,hp\nOrk,1,5,\n", "a.csv:2: This row has more cells"),
    ],
)
def test_no_figure_is_dropped_in_silence(text, said):
    assert faults(text, "a.csv").startswith(said)


def test_every_bad_row_is_reported_with_its_line_in_the_file():
    lines = faults('sep=;\nnév;ÉP;jegyzet\nA;x;"két\nsor"\n\nB;y\n', "a.csv").splitlines()
    assert [line.split(":")[1] for line in lines] == ["3", "6"]


@pytest.mark.parametrize("rows", ['"A;3\nB;4\n', '"A;3\n"B;4\nC;5\n'])
def test_an_open_quote_swallows_no_rows(rows):
    assert faults(f"név;ÉP\n{rows}", "a.csv").startswith("a.csv:2: This is not valid CSV")


def test_two_rosters_in_one_workbook():
    twice = workbook(ROWS, lambda book: book.copy_worksheet(book.active))
    assert "More than one sheet" in faults(twice, "a.xlsx")


@pytest.mark.parametrize("content", [workbook(ROWS)[:900], b"\xd0\xcf\x11\xe0old"], ids=len)
def test_a_damaged_or_old_workbook(content):
    assert "Save it as xlsx or CSV" in faults(content, "a.xls")
