"""The workshop: what things are worth, and what a change of the rules would do."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from szilank.editions import loader
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import MOST_LEVEL
from szilank.errors import Fault, InputError, Message, one_of
from szilank.fight.state import Fight
from szilank.formats import house_rules
from szilank.formats.reading import coercion
from szilank.names import fold
from szilank.odds.runs.bout import Bout
from szilank.session import workshop
from szilank.session.campaign import editing
from szilank.session.campaign.campaign import Campaign, overrides_of, rules_of
from szilank.session.jobs.forecast import Job
from szilank.session.workshop import Experiment, Path
from szilank.storage.campaigns import CampaignMeta
from szilank.text import worth as words
from szilank.text.descriptions import conditions_text
from szilank.text.options import OPTIONS, setting_name
from szilank.text.translator import Translator
from szilank.web import downloads
from szilank.web.pages import posted
from szilank.web.pages.posted import Posted
from szilank.web.rendering import go_to, page
from szilank.web.request import Caller, Gm
from szilank.worth.catalogue import entries, scenes
from szilank.worth.results import KINDS, USUAL_LEVEL, Worth
from szilank.worth.shipped import LEVELS, shipped

router = APIRouter(prefix="/t/{token}/workshop", include_in_schema=False)
_OPTIONS = {option.id: option for option in OPTIONS}
_QUICK_BONUS = "initiative.quick_bonus"
# The questions of the decision record on initiative.
EXAMPLES = (
    (_QUICK_BONUS, "[5, 10, 15]"),
    (_QUICK_BONUS, "[2, 4, 6]"),
    ("initiative.roll", "individual"),
    ("initiative.roll", "once"),
    ("initiative.chain_step", "6"),
    ("initiative.action_points", "10"),
)


class _Query(coercion.InputModel):
    campaign: coercion.Count | None = None
    edition: coercion.Text | None = None
    level: Annotated[coercion.Positive, Field(le=MOST_LEVEL)] = USUAL_LEVEL
    kind: coercion.Text = "feats"
    sort: Literal["worth", "bargain", "name"] = "worth"
    entry: coercion.Text | None = None
    option: coercion.Text | None = None
    value: coercion.Text | None = None
    measure: coercion.Truth = False


@dataclass(frozen=True, slots=True)
class Bench:
    """What a request to the workshop is about. The page's address holds all of it."""

    caller: Caller
    asked: _Query
    typed: Mapping[str, Any]
    campaign: Campaign | None
    meta: CampaignMeta

    @classmethod
    async def of(cls, caller: Caller, typed: Mapping[str, Any]) -> "Bench":
        asked = posted.read(_Query, typed)
        campaign = await caller.table.campaign(asked.campaign) if asked.campaign else None
        edition = one_of(
            Message("edition"), asked.edition or loader.DEFAULT_EDITION, loader.EDITIONS
        )
        meta = campaign.meta if campaign else CampaignMeta("", edition)
        rules, kind = rules_of(meta), one_of(Message("kind"), asked.kind, KINDS)
        entry = asked.entry and one_of(Message("name"), asked.entry, entries(rules, kind))
        option = asked.option and one_of(Message("key"), asked.option, _OPTIONS)
        if (kind, entry) == ("feats", rules.roles.quick_initiative):
            entry, option = None, _QUICK_BONUS  # its figures are a rule option
        asked = asked.model_copy(update={"kind": kind, "entry": entry, "option": option})
        return cls(caller, asked, typed, campaign, meta)

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.meta)

    @property
    def translator(self) -> Translator:
        return Translator(self.caller.language, self.rules)

    def numbers(self) -> Iterator[tuple[str, Path, float]]:
        """The name of each field of the entry's form, its place in the entry, and its figure."""
        if self.asked.entry and self.asked.kind in workshop.CHANGEABLE:
            data = workshop.entry_data(self.rules, self.asked.kind, self.asked.entry)
            yield from ((f"n{n}", *each) for n, each in enumerate(workshop.numbers_in(data)))

    def _typed_number(self, field: str, own: float) -> float:
        try:
            return coercion.number(text) if (text := posted.text(self.typed, field)) else own
        except coercion.CoercionError as error:
            raise InputError(Fault(error.message, path=(field,))) from None

    @property
    def experiment(self) -> Experiment | None:
        asked, change = self.asked, {}
        entry = (asked.kind, asked.entry) if asked.entry else None
        if asked.option:
            if asked.value:
                typed = asked.value
                if isinstance(_OPTIONS[asked.option].value(self.rules), tuple):
                    typed = f"[{', '.join(re.findall(r'[^][ ,;/]+', typed))}]"  # as in 4 / 8 / 12
                key, value = house_rules.setting(f"{asked.option}={typed}")
                change = house_rules.nested(key.split("."), value)
            on_initiative = asked.option.startswith("initiative.")
            entry = ("feats", self.rules.roles.quick_initiative) if on_initiative else None
        elif entry and (numbers := {p: self._typed_number(f, n) for f, p, n in self.numbers()}):
            change = workshop.changed_entry(self.rules, *entry, numbers)
        return Experiment(self.meta, asked.level, entry, change) if entry or asked.option else None

    def table(self) -> tuple[list[Worth], Job | None]:
        """The shipped figures, or else those that are being measured."""
        asked, under = self.asked, Bout(Fight(rules=self.rules))
        rows = [row for row in shipped(self.rules, asked.level) if row.kind == asked.kind]
        if rows or not asked.measure:
            return rows, None
        place = "worth", self.rules, asked.kind, asked.level
        job = self.caller.table.forecaster.work_on(place, None, "worth_of_kind", under, *place[2:])
        return job.figures or [], job

    def change_in_words(self, new: Ruleset) -> str:
        _, asked = self.translator, self.asked
        if option := _OPTIONS.get(asked.option or ""):
            old_and_new = (setting_name(_, option.value(rules)) for rules in (self.rules, new))
            return f"{_.say(option.name)}: {' → '.join(old_and_new)}"
        entry = entries(self.rules, asked.kind)[asked.entry or ""]
        return f"{_.say(entry.name)}: " + "; ".join(
            f"{_label(_, entry, path)} {_.number(own)} → {_.number(typed)}"
            for field, path, own in self.numbers()
            if (typed := self._typed_number(field, own)) != own
        )

    def findings(self) -> words.Findings:
        """What a report or a spreadsheet holds."""
        _, not_ready = self.translator, InputError(Message("The figures are not ready yet."))
        if not (experiment := self.experiment):
            if not (rows := self.table()[0]):
                raise not_ready
            return words.Findings([("", self.rules, rows)])
        job = experiment.job(self.caller.table, self.campaign)
        if not job.done or not (found := job.figures):
            raise not_ready
        old, new = experiment.rules
        if not experiment.change:
            return words.Findings([("", old, found.before)])
        variants = [(_("before"), old, found.before), (_("after"), new, found.after)]
        fights = list(words.fight_figures(_, found, experiment.level))
        return words.Findings(variants, fights, self.change_in_words(new))

    def page(self, template: str, **context: object) -> Response:
        asked = self.asked
        own = {"campaign": asked.campaign} if self.campaign else {"edition": self.meta.edition}
        here = own | {"level": asked.level, "kind": asked.kind, "sort": asked.sort}
        context |= {"asked": asked, "here": here, "rules": self.rules, "scenes": scenes()}
        return page(
            f"workshop/{template}", self.caller, words=words, campaign=self.campaign, **context
        )


async def _bench(caller: Gm, http: Request) -> Bench:
    return await Bench.of(caller, http.query_params)


AtBench = Annotated[Bench, Depends(_bench)]


def _label(_: Translator, entry: Any, path: Path) -> str:
    """Such as `TÉ, rank 2 (in a charge)`."""
    if path[0] != "effects":
        return " ".join(_.label(str(part)) for part in path)
    effect, (_effects, _n, how, *rank) = entry.effects[path[1]], path
    sign = {"add": "", "times": " ×", "set": " =", "at_least": " ≥", "at_most": " ≤"}[str(how)]
    parts = [" / ".join(map(_.label, effect.targets)) + sign]
    parts += [_("for each: {what}", what=_.label(effect.per))] if effect.per else []
    parts += (_("rank {n}", n=int(n) + 1) for n in rank)
    return ", ".join(parts) + conditions_text(_, effect.when, effect.unless)


@router.get("")
async def whole(bench: AtBench) -> Response:
    bench.caller.table.forecaster.warm_up()
    asked, _ = bench.asked, bench.translator
    entry = asked.entry and entries(bench.rules, asked.kind)[asked.entry]
    fields = [
        (name, _label(_, entry, path), _.number(number), posted.text(bench.typed, name))
        for name, path, number in bench.numbers()
    ]
    campaigns = bench.caller.table.store.campaigns.summaries()
    return bench.page(
        "page",
        editions=loader.EDITIONS,
        levels=LEVELS,
        options=_OPTIONS,
        examples=EXAMPLES,
        entry=entry,
        fields=fields,
        campaigns=[each for each in campaigns if each.edition == bench.meta.edition],
    )


def _rarity(row: Worth) -> tuple[bool, bool]:
    """What counts only in some situation comes after what always does."""
    return row.worth_kp is None, bool(row.given)


@router.get("/chart")
async def chart(bench: AtBench) -> Response:
    (rows, job), _, rules = bench.table(), bench.translator, bench.rules
    by: dict[str, Callable[[Worth], Any]] = {
        "name": lambda row: fold(words.name_of(_, rules, row)),
        "worth": lambda row: (*_rarity(row), -(row.worth_kp or row.gain or 0)),
        "bargain": lambda row: (*_rarity(row), (row.price_kp or 0) - (row.worth_kp or 0)),
    }
    shown = sorted(words.first_rows(rows), key=by[bench.asked.sort])
    unlisted = {} if rows else entries(rules, bench.asked.kind)
    return bench.page("chart", rows=shown, job=job, scale=words.scale_of(shown), unlisted=unlisted)


@router.get("/result")
async def result(bench: AtBench) -> Response:
    job, problem, experiment, rules = None, None, None, None
    try:
        if experiment := bench.experiment:
            job, rules = experiment.job(bench.caller.table, bench.campaign), experiment.rules
    except InputError as error:
        problem = error.faults[0].message
    changed = bool(rules and experiment and experiment.change)
    return bench.page("result", job=job, problem=problem, changed=changed)


def _changing(bench: Bench) -> Experiment:
    if not (experiment := bench.experiment) or not experiment.change:
        raise InputError(Message("Change a figure first."))
    overrides_of(experiment.kept_in(bench.meta)).rules_alone()
    return experiment


@router.post("/keep")
async def keep(caller: Gm, form: Posted) -> Response:
    """As a house rule of the chosen campaign, or of a new one."""
    bench, table = await Bench.of(caller, form), caller.table
    experiment, chosen = _changing(bench), posted.text(form, "into")
    if chosen.isdecimal():
        campaign = await table.campaign(int(chosen))
        editing.configure(campaign, experiment.kept_in(campaign.meta))
        id_ = campaign.id
    else:
        overrides = overrides_of(experiment.kept_in(bench.meta))
        id_ = table.create_campaign(caller.translator("New campaign"), overrides)
    notice = Message("The change is now a house rule. It holds from the next fight on.")
    table.campaign_notices[id_] = [Fault(notice)]
    return go_to(caller, f"/campaigns/{id_}")


@router.get("/house-rule")
async def as_file(bench: AtBench) -> Response:
    file = _changing(bench).file
    return downloads.download(
        file.name.removesuffix(".yaml"), "yaml", file.text.encode(), "application/yaml"
    )


@router.get("/report")
async def report(bench: AtBench) -> Response:
    text = words.as_html(bench.translator, bench.findings())
    return downloads.download("szilank-worth", "html", text.encode(), "text/html")


@router.get("/spreadsheet")
async def spreadsheet(bench: AtBench) -> Response:
    text = words.as_csv(bench.translator, bench.findings())
    return downloads.download("szilank-worth", "csv", text.encode("utf-8-sig"), "text/csv")
