"""Every sample in the README and the manual runs, and the reference pages miss nothing.

Each page runs in a folder of its own, from top to bottom. A fence's first line says how:

    yaml title="x.yaml"   written as that file; any language may have a title
    console               each `$ szilank` line is run, and must print what stands under it
    pycon, python         a doctest, or plain code; a page has one namespace
    sh                    set-up lines, which other checks run; here they are only read
    text                  prose
"""

import doctest
import re
import shlex
from dataclasses import dataclass, fields
from pathlib import Path
from typing import get_args

import pytest
from typer.main import get_command

import szilank
from support import ROOT, run
from szilank.cli import app
from szilank.editions import effects
from szilank.formats.characters import spec, spec_orders
from szilank.formats.encounter import EncounterFile

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^( *)```([^\n]*)\n(.*?)^\1```$", re.M | re.S)
SET_UP = re.compile(r"(\S*/)?(pip|pipx|git|cd|python3? -m (venv|pip)) .+")
COMMANDS = get_command(app).commands
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@dataclass
class Sample:
    place: str
    language: str
    title: str | None
    text: str


def manual(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def samples(name, text):
    for fence in FENCE.finditer(text):
        indent, info, body = fence.groups()
        line = text.count("\n", 0, fence.start()) + 1
        title = re.search(r'title="([^"]+)"', info)
        body = re.sub(f"(?m)^{indent}", "", body)
        yield Sample(f"{name}:{line}", info.partition(" ")[0], title and title[1], body)


def words(line):
    return shlex.split(re.sub(r"\s+# .*", "", line))


def matches(shown, printed):
    """`...` stands for anything. Spacing and the length of a table's rule do not count."""
    shown, printed = (re.sub("─+", "─", "".join(text.split())) for text in (shown, printed))
    return re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed) is not None


def run_console(sample):
    before, *exchanges = re.split(r"(?m)^\$ ", sample.text.replace("\\\n", " "))
    assert exchanges and not before.strip(), f"{sample.place}: this must begin with `$ szilank`"
    for exchange in exchanges:
        line, _, shown = exchange.partition("\n")
        program, *arguments = words(line)
        assert program == "szilank", f"{sample.place}: cannot run {line}"
        saved = arguments[-1] if arguments[-2:-1] == [">"] else None
        result = run(*(arguments[:-2] if saved else arguments))
        told = f"{sample.place}: {line}\n{result.output}{result.exception or ''}"
        # A sample may be refused only if the page shows the complaint.
        assert result.exit_code in ((0, 2) if shown.strip(". \n") else (0,)), told
        assert not shown.strip() or matches(shown, result.output), told
        if saved:
            Path(saved).write_text(result.stdout, encoding="utf-8")


def run_doctest(sample, namespace):
    test = doctest.DocTestParser().get_doctest(sample.text, {}, sample.place, sample.place, 0)
    test.globs = namespace
    report = []
    runner = doctest.DocTestRunner(
        verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    )
    failed, tried = runner.run(test, out=report.append, clear_globs=False)
    assert tried and not failed, "".join(report) or f"{sample.place}: there is no >>> line"


def read_shell(sample):
    targets = re.findall(r"(?m)^([a-z-]+):", (ROOT / "Makefile").read_text(encoding="utf-8"))
    for line in re.split(r"\n|&&", sample.text.replace("\\\n", " ")):
        match words(f" {line}"):
            case []:
                pass
            case ["make", target, *variables] if all("=" in each for each in variables):
                assert target in targets, f"{sample.place}: the Makefile has no {target}"
            case ["szilank", "serve", *arguments]:
                COMMANDS["serve"].make_context("serve", arguments)
            case other:
                assert SET_UP.fullmatch(" ".join(other)), f"{sample.place}: nothing runs {line}"


def run_page(name, text):
    namespace = {"__name__": "sample"}
    for sample in samples(name, text):
        if sample.title:
            Path(sample.title).parent.mkdir(parents=True, exist_ok=True)
            Path(sample.title).write_text(sample.text, encoding="utf-8")
        elif sample.language == "console":
            run_console(sample)
        elif sample.language == "pycon":
            run_doctest(sample, namespace)
        elif sample.language == "python":
            exec(compile(sample.text, sample.place, "exec"), namespace)
        elif sample.language == "sh":
            read_shell(sample)
        else:
            assert sample.language == "text", f"{sample.place}: give this fence a title"


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("COLUMNS", "FORCE_COLOR", "SZILANK_LANG"):
        monkeypatch.delenv(variable, raising=False)


@each_page
def test_the_samples_run(page, empty_folder):
    assert "```" not in prose(page), "a fence is left open"
    run_page(page.name, page.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("yaml", "name: Ork"),
        ("", "szilank fight"),
        ("console", "$ szilank damage --bonus 1 --dice 2\nThe victim loses 9 ÉP..."),
        ("console", "$ szilank fight missing.yaml\n..."),
        ("console", "$ ls"),
        ("pycon", ">>> 1 + 1\n3"),
        ("python", "assert False"),
        ("sh", "make nothing"),
        ("sh", "cd szilank && szilank fight"),
    ],
)
def test_a_wrong_sample_fails(language, text, empty_folder):
    with pytest.raises(AssertionError):
        run_page("page.md", f"```{language}\n{text}\n```\n")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_relative_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?![a-z]+:)([^)\s]+)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert not broken


def unnamed(names, text):
    """Those of `names` that no code span of `text` holds."""
    spans = " ".join(re.findall(r"`([^`\n]+)`", FENCE.sub("", text)))
    return sorted(set(names) - set(re.findall(r"[\w-]+", spans)))


def test_the_library_page_has_every_public_name():
    assert not unnamed(szilank.__all__, manual("library.md"))


@pytest.mark.parametrize("union", [szilank.Command, szilank.Event], ids=["commands", "events"])
def test_the_library_page_has_each_class_with_its_fields(union):
    rows = dict(re.findall(r"(?m)^\| `(\w+)\(([^`]*)\)` \|", manual("library.md")))
    for class_ in get_args(union):
        own = [field.name for field in fields(class_) if field.name not in ("command", "event")]
        assert re.findall(r"(?:^|, )(\w+)", rows[class_.__name__]) == own


def test_the_commands_page_has_every_option():
    options = [o for c in COMMANDS.values() for p in c.params for o in p.opts if o.startswith("--")]
    assert not unnamed([*COMMANDS, *options], manual("commands.md"))


def test_the_files_page_has_every_key():
    parts = (spec.WeaponSpec, spec.ArmourSpec, spec.HmSpec, spec.CastingSpec, spec.RegenerationSpec)
    keys = [k for model in (EncounterFile, spec.CharacterFile, *parts) for k in model.model_fields]
    assert not unnamed(keys, manual("files.md"))
    parts = (spec_orders.SpellSpec, spec_orders.ResistSpec, spec_orders.OrderSpec)
    assert not unnamed([key for part in parts for key in part.model_fields], manual("orders.md"))


def test_the_house_rules_page_has_every_key_of_effects_and_triggers():
    parts = (effects.Effect, effects.Trigger, effects.TriggerCheck, effects.Outcome)
    keys = [field.name for part in parts for field in fields(part)]
    assert not unnamed(keys, manual("house-rules.md"))
