"""docs/vocabulary.md is current, and its source explains every word that rule data can use."""

import pytest

import szilank
from support import EDITIONS
from szilank.editions.consistency import known_facts
from tools import vocabulary


def test_the_page_is_current():
    written = vocabulary.PAGE.read_text(encoding="utf-8")
    assert written == vocabulary.page(vocabulary.read_meanings()), "run python -m tools.vocabulary"


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_page_has_every_family_of_facts(edition):
    facts = known_facts(szilank.load_rules(edition))
    families = {f"{fact.partition('.')[0]}.X" for fact in facts if "." in fact}
    assert families <= set(vocabulary.read_meanings()["families"])


def test_a_word_without_a_meaning_is_refused():
    meanings = vocabulary.read_meanings()
    del meanings["flags"]["lethal"]
    with pytest.raises(ValueError, match="flags: lethal has no meaning"):
        vocabulary.page(meanings)


@pytest.mark.parametrize("section", ["stats", "no_such_section"])
def test_a_meaning_without_a_word_is_refused(section):
    meanings = vocabulary.read_meanings()
    meanings.setdefault(section, {})["luck"] = "The character's luck."
    with pytest.raises(ValueError, match=f"{section}: luck is not in the vocabulary"):
        vocabulary.page(meanings)
