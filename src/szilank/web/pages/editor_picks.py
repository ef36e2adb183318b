"""The lists that the editor's pickers search."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from szilank.editions.catalogue import Entry, Named
from szilank.editions.ruleset import Ruleset
from szilank.names import Language, alphabetical, fold
from szilank.text import reference
from szilank.text.descriptions import describe_skill, explained
from szilank.text.translator import Translator
from szilank.web.pages.editor_values import weapon_text


@dataclass(frozen=True, slots=True)
class Pick:
    value: str
    name: str
    about: str
    find: str
    lines: Sequence[str] = ()  # one click behind


def _weapon_about(article: reference.Article) -> str:
    figures = " · ".join(f"{name} {figure}" for name, figure in article.figures.items() if figure)
    return " · ".join([figures, *article.lines])


@lru_cache(maxsize=16)
def picks(rules: Ruleset, language: Language) -> dict[str, dict[str, Pick]]:
    _ = Translator(language, rules)

    def listed(
        entries: Mapping[str, Named], about: Callable[[str], str], kind: str = ""
    ) -> dict[str, Pick]:
        found = {
            id_: Pick(
                weapon_text(_, id_, kind) if kind else id_,
                _.say(e.name),
                about(id_),
                fold(f"{e.name.hu} {e.name.en} {' '.join(e.aliases)}"),
            )
            for id_, e in entries.items()
        }
        return dict(sorted(found.items(), key=lambda item: alphabetical(item[1].name)))

    def described(entries: Mapping[str, Entry]) -> dict[str, Pick]:
        texts = {id_: explained(_, entry) for id_, entry in entries.items()}
        found = listed(entries, lambda id_: texts[id_].summary)
        return {id_: replace(pick, lines=texts[id_].lines) for id_, pick in found.items()}

    weapons = {
        article.id: _weapon_about(article) for article in reference.articles(_, rules, "weapons")
    }
    arms = listed(rules.weapons, weapons.__getitem__, "weapon")
    return {
        "weapons": dict(sorted(arms.items(), key=lambda item: rules.weapons[item[0]].ranged)),
        "ranged": listed(
            {i: w for i, w in rules.weapons.items() if w.ranged}, weapons.__getitem__, "ranged"
        ),
        "skills": listed(rules.skills, lambda id_: describe_skill(_, rules, id_)),
        "feats": described(rules.feats),
        "tactics": described({i: t for i, t in rules.tactics.items() if not t.action}),
        "situations": described(rules.situations),
        "statuses": described(rules.statuses),
        "lasting": described({i: s for i, s in rules.statuses.items() if s.lasting}),
    }
