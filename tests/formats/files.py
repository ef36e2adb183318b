"""Files to read, and short ways to see what became of them."""

import base64
import io
import json
import os
import subprocess
import sys
import zlib

import openpyxl

from support import run, run_json

ENCOUNTER = """\
edition: classic
rules:
  initiative: {roll: individual}
sides:
  Várőrség:
    - name: Kont
      level: 5
      attributes: {strength: 3, toughness: 3, dexterity: 1, quickness: 1, intelligence: 1}
      skills: {sword: 7, pain_tolerance: 8}
      hm: {attack: 9, defence: 6}
      feats: {quick-initiative: 1, weapon-mastery: {long-sword: 1}}
      weapon: long-sword
      tactics: {offensive: 5}
  Orvvadászok:
    - name: Orvvadász
      count: 3
      initiative: 6
      attack: 62
      defence: 150
      damage: 3
      attacks: 1
      hp: 14
      attributes: {toughness: 1}
      skills: {pain_tolerance: 3}
      weapon: {type: slashing, blade: 1, penetration: 0}
      armour: {piercing: 6, slashing: 8, crushing: 5, coverage: 50}
"""
HOUSE_RULE = """\
damage:
  table:
    - {up_to: 0, hp: 0, defence: 0}
    - {up_to: 10, hp: 4, defence: 7}
    - {up_to: 99, hp: 9, defence: 11}
weapons:
  cséphadaró: {style: crush, attack: 7, defence: 2, damage: 6, blade: 1.5, type: zúzó}
feats:
  iron-skin:
    name: {hu: Vasbőr, en: Iron skin}
    ranks: 2
    effects: [{stat: hp, add: 3, per: rank}]
tactics:
  reckless:
    name: Vakmerő
    effects: [{stat: attack, add: 25}, {stat: tactic_defence, add: -9}]
"""
ROWS = [
    ["név", "darab", "KÉ", "TÉ", "VÉ", "SP", "ÉP", "fegyver", "penge", "SFÉ", "lefedettség", "Erő"],
    ["Ork őr", 2, 4, 44, 140, 2, 14, "Kard, rövid", 0.5, "3/5/4", 50, 1],
    ["Bűvölő", 1, 9, 74, 160, -1, 18, "Tőr", 1.5, "10/7/3", 60, -2],
]


def put(name, content):
    """Into the test's own folder; see conftest.py."""
    if not isinstance(content, str | bytes):
        content = json.dumps(content)
    with open(name, "wb") as file:  # noqa: PTH123
        file.write(content.encode() if isinstance(content, str) else content)
    return name


def csv_of(rows, separator=";", end="\r\n"):
    def cell(value):
        text = "" if value is None else str(value)
        return f'"{text}"' if separator in text else text

    return "".join(separator.join(map(cell, row)) + end for row in rows)


def workbook(rows, change=None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    book.save(file)
    return file.getvalue()


def link_of(content):
    return "https://example.invalid/#" + base64.urlsafe_b64encode(zlib.compress(content)).decode()


def sheets(content, name="a.yaml", *options):
    return run_json("sheet", put(name, content), *options)


def one(lines, *options):
    """The sheet of a character file with these lines after the name."""
    (row,) = sheets(f"name: Ede\n{lines}", "a.yaml", *options)
    return row


def refusal(*arguments):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, ""), result.exception
    return result.stderr


def faults(content, name="a.yaml", *options):
    return refusal("sheet", put(name, content), *options)


def process(*arguments, before="pass", **environment):
    """The real program, with `before` run first in its process."""
    program = f"{before}\nfrom szilank.cli import main\nmain()"
    return subprocess.run(
        [sys.executable, "-c", program, *arguments],
        capture_output=True,
        env={**os.environ, "SZILANK_LANG": "en", **environment},
        timeout=120,
    )


_SHORT = {"sv": 2, "n": "Réka", "t": 3, "tu": [1] * 8, "hm": [2, 3]}

CODE = base64.urlsafe_b64encode(zlib.compress(json.dumps(_SHORT).encode())).decode().rstrip("=")

LINK = f"kaktusztea.github.io/szilankrpg/#{CODE}"
