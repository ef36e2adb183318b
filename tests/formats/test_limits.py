"""Each limit refuses at once, in a process that has little memory."""

import io
import json
import struct
import sys
import tracemalloc
import zipfile
import zlib
from base64 import urlsafe_b64encode
from functools import cache
from pathlib import Path

import pytest
from formats.files import ROWS, faults, process, put, sheets, workbook

from support import block, run, run_json
from szilank.documents import parse_json, parse_yaml
from szilank.errors import InputError

MB = 1024 * 1024
CAP = 256 * MB
# openpyxl imports NumPy if it can, whose buffers have nothing to do with the file.
CAPPED = f"""
import resource, sys
sys.modules["numpy"] = None
resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}))
"""
TYPES = "[Content_Types].xml"


@cache
def deflated_spaces():
    """More than the cap. After a full flush the same block can simply be repeated."""
    packer = zlib.compressobj(wbits=-15)
    return (packer.compress(b" " * MB) + packer.flush(zlib.Z_FULL_FLUSH)) * 400 + packer.flush()


def inflating_workbook(stated_size):
    """The part that is read first holds the spaces, whatever size the directory states."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as good, zipfile.ZipFile(file, "w") as bad:
        for name in set(good.namelist()) - {TYPES}:
            bad.writestr(name, good.read(name))
        bad.writestr(TYPES, deflated_spaces())
    content = bytearray(file.getvalue())
    entry = content.rindex(b"PK\1\2")
    struct.pack_into("<H", content, entry + 10, zipfile.ZIP_DEFLATED)
    struct.pack_into("<I", content, entry + 24, stated_size)
    return bytes(content)


def aliases():
    levels = (f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))
    return "a0: &a0 [x]\n" + "".join(levels)


def link():
    return b"https://example.invalid/#" + urlsafe_b64encode(b"x\x9c" + deflated_spaces())


TOO_MUCH = {
    "link.txt": (link, "5 MB"),
    "honest.xlsx": (lambda: inflating_workbook(400 * MB), "5 MB"),
    "understated.xlsx": (lambda: inflating_workbook(1000), "not a workbook"),
    "deep.yaml": (lambda: "a: " + "[ " * MB, "30 levels"),
    "deep.json": (lambda: "[ " * MB, "30 levels"),
    "aliases.yaml": (aliases, "200000 values"),
    "wide.json": (lambda: "[" + "[]," * MB + "0]", "200000 values"),
    "counts.yaml": (lambda: "- {name: Ork, count: 500}\n" * 5000, "500 combatants"),
    "rows.csv": (lambda: "name;hp\n" + "Ork;1\n" * 800_000, "500 combatants"),
}


def refused_under_the_cap(name):
    if sys.platform != "linux":
        pytest.skip("only Linux enforces RLIMIT_AS")
    result = process("sheet", name, before=CAPPED)
    assert (result.returncode, result.stdout) == (2, b""), result.stderr
    (message,) = result.stderr.decode().splitlines()
    return message


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much(name):
    make, said = TOO_MUCH[name]
    assert said in refused_under_the_cap(put(name, make()))


def test_a_huge_file_is_not_read_whole():
    with Path("huge.yaml").open("wb") as file:
        file.truncate(2 * CAP)
    assert "5 MB" in refused_under_the_cap("huge.yaml")


def test_an_understated_workbook_is_never_inflated():
    # Under the cap a MemoryError would pass for a damaged workbook.

    put("a.xlsx", inflating_workbook(1000))
    tracemalloc.start()
    try:
        assert run("sheet", "a.xlsx").exit_code == 2
        assert tracemalloc.get_traced_memory()[1] < 50 * MB
    finally:
        tracemalloc.stop()


def test_five_megabytes_is_the_edge():
    content = json.dumps({"name": "Ede"}).ljust(5 * MB)
    assert sheets(content, "a.json")[0]["name"] == "Ede"
    assert "5 MB" in faults(content + " ", "a.json")


@pytest.mark.parametrize("parse", [parse_yaml, parse_json])
def test_thirty_levels_is_the_edge(parse):
    assert str(parse("[" * 30 + "]" * 30, "")) == "[" * 30 + "]" * 30
    with pytest.raises(InputError, match="30 levels"):
        parse("[" * 31 + "]" * 31, "")


def test_an_alias_brings_its_depth_along():
    with pytest.raises(InputError, match="30 levels"):
        parse_yaml(f"- &a {'[' * 20}{']' * 20}\n- {'[' * 20}*a{']' * 20}", "")


def test_five_hundred_combatants_is_the_edge():
    sides = "sides: {A: [{name: Ember, count: 250}], B: [{name: Ork, count: %d}]}"
    assert len(sheets(sides % 250)) == 500
    assert "500 combatants" in faults(sides % 251)


def test_a_fight_without_end_is_a_draw_after_a_thousand_rounds():
    idle = {side: [block(side, tactics=["full-defence"])] for side in "AB"}
    result = run_json("fight", put("a.json", {"sides": idle}), "--seed", 1)
    assert (result["winner"], result["rounds"]) == (None, 1000)
    assert result["events"][-1]["round_limit"]
