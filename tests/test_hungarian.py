"""The Hungarian catalogue keeps up with the source. `make locale` brings it up to date."""

import gettext
from string import Formatter

from support import run
from tools import catalogue


def fields(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name}


def test_every_message_is_translated_with_the_same_fields():
    hungarian = {message.id: message.string for message in catalogue.translated()}
    wanted = [message.id for message in catalogue.in_source() if message.id]
    assert len(wanted) > 500
    assert [text for text in wanted if not hungarian.get(text)] == []
    assert [text for text in wanted if fields(text) != fields(hungarian[text])] == []


def test_the_compiled_catalogue_is_the_written_one():
    with catalogue.MO.open("rb") as file:
        shipped = gettext.GNUTranslations(file)
    written = [message for message in catalogue.translated() if message.id]
    assert [m.id for m in written if shipped.gettext(m.id) != m.string] == []


def test_a_fight_is_told_in_hungarian():
    told = run("fight", "duel", "--seed", 1, "--lang", "hu").stdout
    assert "1. kör" in told
    assert "Round" not in told
