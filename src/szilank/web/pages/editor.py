"""The one editor of characters, in a campaign and in a fight, with the sheet beside it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from szilank.building import costs
from szilank.characters.sheet import sheet
from szilank.characters.stats import stats_of
from szilank.documents import parse_json
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, IllegalCommand, InputError, Message
from szilank.fight.commands import Edit
from szilank.fight.state import Combatant
from szilank.formats.characters import edits
from szilank.formats.characters.describe import describe
from szilank.formats.characters.edits import Built
from szilank.formats.characters.spec import GIVEN
from szilank.session.campaign import editing
from szilank.session.campaign.copies import settled
from szilank.session.campaign.view import card_of
from szilank.session.live.joining import copies, read_files
from szilank.session.refusals import Missing
from szilank.storage.campaigns import Role
from szilank.storage.integrity import check_combatant
from szilank.text.breakdowns import app_differences, sheet_figures
from szilank.web.pages import editor_values as values
from szilank.web.pages import posted
from szilank.web.pages.board import board
from szilank.web.pages.campaigns import overview
from szilank.web.pages.editor_fields import Fields, names_in
from szilank.web.pages.editor_picks import picks
from szilank.web.pages.editor_values import Json
from szilank.web.pages.joining import join, side_for
from szilank.web.pages.posted import Posted
from szilank.web.rendering import page
from szilank.web.request import CampaignRequest, FightRequest, GmRequest, InCampaign

router = APIRouter(prefix="/t/{token}", include_in_schema=False)
_ABOVE_THE_SECTIONS = (
    "id",
    "role",
    "before",
    "change",
    "name",
    "count",
    "side",
    "mode",
    "npc",
    "link",
    "state",
)
_NEEDED = ("initiative", "attack", "defence", "hp")  # of a stat block


@dataclass(frozen=True, slots=True)
class Editor:
    """`subject` is whom it changes. Without one it makes somebody new."""

    request: FightRequest | CampaignRequest
    rules: Ruleset
    subject: Combatant | None

    @classmethod
    def of(cls, request: FightRequest | CampaignRequest, id_: str) -> "Editor":
        if isinstance(request, CampaignRequest):
            rules, who = (
                request.campaign.rules,
                request.campaign.member(id_).combatant if id_ else None,
            )
        else:
            rules, who = request.fight.rules, next((c for c in request.fight if c.id == id_), None)
        if id_ and who is None:
            raise Missing(Message("They have left the fight."))
        if who:
            check_combatant(rules, who)
        return cls(request, rules, who)

    @property
    def in_fight(self) -> bool:
        return isinstance(self.request, FightRequest)

    def _page(self, template: str, form: Json, **context: object) -> Response:
        _, filled = self.request.translator, dict(values.flatten(form))
        sections = Fields(_, self.rules, filled, in_fight=self.in_fight).sections()
        drawn = {*_ABOVE_THE_SECTIONS, *names_in(sections)}
        return page(
            f"editor/{template}",
            self.request,
            form=form,
            values=filled,
            filled={name.partition(".")[0] for name in filled} | filled.keys(),
            subject=self.subject,
            in_fight=self.in_fight,
            sides=self.request.fight.sides if isinstance(self.request, FightRequest) else (),
            sections=sections,
            # What has no field of its own is sent back as it came.
            undrawn=[name for name in filled if re.sub(r"\.\d+\.", ".#.", name) not in drawn],
            picks=picks(self.rules, _.language),
            per_weapon=[id_ for id_, feat in self.rules.feats.items() if feat.per_weapon],
            **({"focus": "", "notices": ()} | context),
        )

    def open(self, start: Mapping[str, Any]) -> Response:
        """`start` has the role and the side of somebody new."""
        keys = (
            describe(self.rules, self.subject)
            if self.subject
            else {"npc": posted.role(start) == "opponent"}
        )
        form = values.to_form(self.request.translator, keys) | {"role": posted.role(start)}
        if self.in_fight:
            form["side"] = self.subject.side if self.subject else start.get("side")
            form["hidden"] = form.get("hidden") or bool(start.get("hidden"))
        form["mode"] = "block" if self.subject is None or "attack" in keys else "full"
        # Saving sends only what differs from this, so a wound taken meanwhile is not undone.
        form["before"] = json.dumps(
            values.to_keys(self.rules, values.nest(dict(values.flatten(form))))
        )
        return self._page("dialog", form, opening=True)

    async def redraw(self, typed: FormData) -> Response:
        """With a row added or taken out, or with a file's character in the fields."""
        form, focus, notices = values.nest(typed), "", list[Fault]()
        action, key, what = (*posted.text(typed, "change").split(":", 2), "", "")[:3]
        if action == "add" and isinstance(form.get(key), list):
            focus = f"{key}.{values.add_row(self.rules, form, key, what)}"
        elif action == "remove" and isinstance(form.get(key), list):
            form[key] = [row for n, row in enumerate(form[key]) if str(n) != what]
        elif action == "load":
            found, notices = read_files(
                self.rules, await posted.files_and_link(typed), npc=form.get("npc") == "yes"
            )
            who = next((who for who in found if who.name == form.get("name")), found[0])
            form = self._with_loaded(form, who)
        return self._page("form", form, focus=focus, notices=notices)

    def _with_loaded(self, form: Json, who: Combatant) -> Json:
        """A newer sheet leaves their condition alone, and whatever only this table knows of."""
        _, kept = self.request.translator, {"before", "role", "side", "count"}
        if self.subject:
            who = settled(self.rules, editing.with_newer_sheet(self.subject, who))
        loaded = values.to_form(_, describe(self.rules, who))
        if self.subject:
            fields = Fields(_, self.rules, {}, in_fight=True)
            kept |= {"npc", *(part.name for part in fields.condition())}
            ours = ("notes", "spells", "tactics", *(part.name for part in fields.orders()))
            kept |= {key for key in ours if not loaded.get(key)}
        loaded["mode"] = "block" if "attack" in loaded else "full"
        return {k: v for k, v in loaded.items() if k not in kept} | {
            k: form[k] for k in kept if k in form
        }

    @contextmanager
    def placing_faults(self, form: Json) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(
                *(values.at_its_field(fault, form) for fault in error.faults)
            ) from None
        except IllegalCommand as error:
            raise InputError(
                Fault(error.message, path=("name",) * (error.rule == "name-taken"))
            ) from None

    def build(self, form: Json, *, strict: bool = True) -> Built:
        keys, faults = values.to_keys(self.rules, form), list(values.faults_in(self.rules, form))
        keys.pop("count", None)
        before = parse_json(str(form.get("before", "{}")), "")
        if not isinstance(before, dict):
            raise InputError(Message("This needs keys with values, such as name: Ork."))
        if strict:
            block = form.get("mode") == "block"
            needed = [
                "name",
                *(key for key in _NEEDED if block and (key in before or not self.subject)),
            ]
            faults += (
                Fault(Message("This is needed."), path=(key,)) for key in needed if key not in keys
            )
        keys.setdefault("name", "?")
        try:
            if self.subject:
                changed = {
                    key: keys.get(key) for key in keys | before if keys.get(key) != before.get(key)
                }
                built = edits.with_keys_replaced(self.rules, self.subject, changed)
            else:
                built = edits.new_combatant(self.rules, keys)
        except InputError as error:
            faults += error.faults
        if faults:
            raise InputError(*faults)
        return built

    def sheet(self, typed: FormData) -> Response:
        form, _ = values.nest(typed), self.request.translator
        with self.placing_faults(form):
            built = self.build(form, strict=False)
        who, notices = built.combatant, [notice.message for notice in built.notices]
        own = stats_of(self.rules, who)
        if form.get("mode") == "full" and not own.style_level:
            style = self.rules.skills[own.lead_weapon.style].name
            notices.append(
                Message("This weapon uses the skill {skill}, which is at 0.", skill=style)
            )
        if form.get("mode") == "full" and (
            given := [_.label(k) for k in GIVEN if k in who.character.given]
        ):
            notices.append(
                Message("These are given outright, and not worked out: {what}.", what=given)
            )
        notices += app_differences(self.rules, who)
        figures = sheet(self.rules, who)
        return page(
            "editor/sheet",
            self.request,
            card=card_of(self.rules, who),
            figures=sheet_figures(_, figures),
            coverage=figures.coverage,
            kp=costs.kp_of(self.rules, who.character) if form.get("mode") == "full" else None,
            points=costs.attribute_points_of(self.rules, who.character),
            weapon=picks(self.rules, _.language)["weapons"].get(figures.weapon_id),
            notices=notices,
        )


@router.get("/campaigns/{campaign}/editor")
async def open_in_campaign(request: InCampaign, id: str = "", role: Role = "party") -> Response:
    return Editor.of(request, id).open({"role": role})


@router.get("/fights/{fight}/editor")
async def open_in_fight(request: GmRequest, http: Request, id: str = "") -> Response:
    request.live.require_idle()  # or what is typed could not be saved
    return Editor.of(request, id).open(
        {**http.query_params, "side": side_for(request, http.query_params)}
    )


@router.post("/campaigns/{campaign}/editor/redraw")
async def redraw_in_campaign(request: InCampaign, form: Posted) -> Response:
    return await Editor.of(request, posted.text(form, "id")).redraw(form)


@router.post("/fights/{fight}/editor/redraw")
async def redraw_in_fight(request: GmRequest, form: Posted) -> Response:
    return await Editor.of(request, posted.text(form, "id")).redraw(form)


@router.post("/campaigns/{campaign}/editor/sheet")
async def sheet_in_campaign(request: InCampaign, form: Posted) -> Response:
    return Editor.of(request, posted.text(form, "id")).sheet(form)


@router.post("/fights/{fight}/editor/sheet")
async def sheet_in_fight(request: GmRequest, form: Posted) -> Response:
    return Editor.of(request, posted.text(form, "id")).sheet(form)


@router.post("/campaigns/{campaign}/editor")
async def save_in_campaign(request: InCampaign, typed: Posted) -> Response:
    editor, form = Editor.of(request, posted.text(typed, "id")), values.nest(typed)
    with editor.placing_faults(form):
        who = editor.build(form).combatant
        if editor.subject:
            editing.edit(request.campaign, id_ := editor.subject.id, who)
        else:
            id_ = editing.add(request.campaign, posted.role(typed), [who])[0].id
    return overview(request, newest=[id_])


@router.post("/fights/{fight}/editor")
async def save_in_fight(request: GmRequest, typed: Posted) -> Response:
    """It changes only what was typed, so it holds whatever has happened in the meantime."""
    editor, form = Editor.of(request, posted.text(typed, "id")), values.nest(typed)
    with editor.placing_faults(form):
        who = editor.build(form).combatant
        if editor.subject is None:
            newcomers = copies(who, max(1, posted.count(typed, "count")))
            join(request, typed, newcomers)
        elif who != editor.subject:
            request.live.command(Edit(editor.subject.name, who))
    return board(request)
