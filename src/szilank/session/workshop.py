"""A change of the rules that is being tried out: an entry's numbers, or a rule option."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import reduce
from operator import getitem
from typing import Any

from szilank.editions.loader import adapter
from szilank.editions.ruleset import Ruleset
from szilank.fight.state import Fight
from szilank.formats import house_rules
from szilank.formats.characters.describe import as_yaml
from szilank.odds.runs.bout import Bout
from szilank.session.campaign.campaign import Campaign, rules_of
from szilank.session.campaign.next_fight import Pause
from szilank.session.campaign.outlook import Outlook
from szilank.session.jobs.forecast import Job
from szilank.session.table import Table
from szilank.storage.campaigns import CampaignMeta, HouseRule

Path = tuple[str | int, ...]
CHANGEABLE = {
    "feats": ("feats",),
    "weapons": ("weapons",),
    "armour": ("armour", "structures"),
    "tactics": ("tactics",),
}
_FIXED = (
    "when",
    "unless",
    "needs",
    "minimum",
    "ranks",
    "former_ranks",
    "hands",
    "triggers",
    "quality_range",
)
_ALWAYS = {"weapons": ("attack", "defence", "damage", "penetration")}  # even where they are 0
MOST_ENCOUNTERS = 8


def entry_data(rules: Ruleset, kind: str, id_: str) -> dict[str, Any]:
    """As a house rule would write it."""
    path = (*CHANGEABLE[kind], id_)
    include = house_rules.nested(list(path), True)
    data = adapter().dump_python(
        rules, mode="json", include=include, exclude_defaults=True, warnings=False
    )
    own: dict[str, Any] = reduce(getitem, path, data)
    return dict.fromkeys(_ALWAYS.get(kind, ()), 0) | own


def numbers_in(data: Any, path: Path = ()) -> Iterator[tuple[Path, float]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from numbers_in(value, (*path, key)) if key not in _FIXED else ()
    elif type(data) in (int, float):
        yield path, data


def changed_entry(
    rules: Ruleset, kind: str, id_: str, numbers: Mapping[Path, float]
) -> dict[str, Any]:
    """The house rule that gives it these numbers. It is empty if they are its own."""
    new: Any = deepcopy(old := entry_data(rules, kind, id_))
    for (*way, last), number in numbers.items():
        reduce(getitem, way, new)[last] = int(number) if number == int(number) else number
    changes = {key: value for key, value in new.items() if value != old[key]}
    return house_rules.nested([*CHANGEABLE[kind], id_], changes) if changes else {}


@dataclass(frozen=True, slots=True)
class Experiment:
    """`change` is a house rule's data, on top of the rules of `meta`. `entry` is measured."""

    meta: CampaignMeta
    level: int
    entry: tuple[str, str] | None
    change: Mapping[str, Any]

    @property
    def file(self) -> HouseRule:
        name = (
            self.entry[1]
            if self.entry and CHANGEABLE[self.entry[0]][0] in self.change
            else "option"
        )
        return HouseRule(
            f"{name}.yaml", as_yaml({"version": 1, "edition": self.meta.edition, **self.change})
        )

    def kept_in(self, meta: CampaignMeta) -> CampaignMeta:
        """A rule option of the campaign would win over the file, so it gives way."""
        named = {".".join(map(str, path)) for path in _leaves(self.change)}
        options = {key: value for key, value in meta.options.items() if key not in named}
        return replace(meta, options=options, house_rules=(*meta.house_rules, self.file))

    @property
    def rules(self) -> tuple[Ruleset, Ruleset]:
        return rules_of(self.meta), rules_of(self.kept_in(self.meta) if self.change else self.meta)

    def job(self, table: Table, campaign: Campaign | None) -> Job:
        prepared = campaign.encounters()[:MOST_ENCOUNTERS] if campaign and self.change else []
        fights = ((e.title, Outlook(campaign, e, Pause()).fight()) for e in prepared if campaign)
        encounters = [(title, Bout(fight)) for title, fight in fights if fight.sides_fighting[1:]]
        under = [Bout(Fight(rules=rules)) for rules in self.rules]
        subject = self, campaign and (campaign.id, campaign.revision)
        return table.forecaster.work_on(
            "workshop", subject, "before_and_after", under, self.entry, self.level, encounters
        )


def _leaves(data: Mapping[str, Any], path: Path = ()) -> Iterator[Path]:
    for key, value in data.items():
        yield from _leaves(value, (*path, key)) if isinstance(value, dict) else [(*path, key)]
