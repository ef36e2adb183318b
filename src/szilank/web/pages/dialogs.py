"""What opens over the board: a sheet, a menu, tactics, manoeuvres or a command's form."""

from fastapi import APIRouter, Request, Response

from szilank.errors import InputError
from szilank.fight import commands as do
from szilank.fight.acts.manoeuvres import points_left
from szilank.odds.acts import blow_odds
from szilank.odds.results import Suggestion
from szilank.session.live import corrections, visibility
from szilank.session.live.view import sheet_in
from szilank.text.breakdowns import sheet_figures
from szilank.text.descriptions import describe_spell, explained
from szilank.text.options import OPTIONS
from szilank.text.orders import manoeuvre_name
from szilank.text.translator import Translator
from szilank.web.pages import forms, previews
from szilank.web.pages.field import nearest_gap
from szilank.web.pages.offers import TITLES, Offers
from szilank.web.rendering import page
from szilank.web.request import AnyRequest, FightRequest, GmRequest

router = APIRouter(prefix="/t/{token}/fights/{fight}", include_in_schema=False)


def _offers(request: FightRequest, name: str) -> Offers:
    request.require_own(name)
    fight = request.fight
    return Offers(request.translator, fight, fight[name], gm=request.gm)


@router.get("/sheet")
async def sheet(request: AnyRequest, name: str, figure: str = "") -> Response:
    offers = _offers(request, name)
    fight, who, _ = offers.fight, offers.who, request.translator
    row = next(row for row in request.view.combatants if row.name == name)
    own = sheet_in(fight, name)
    marks = [
        (mark, (entry := fight.rules.entry(mark.key)) and explained(_, entry))
        for mark in (row.figures.marks if row.figures else ())
    ]
    return page(
        "dialogs/sheet",
        request,
        row=row,
        id=who.id,
        notes=who.character.notes,
        die=who.turn.die if fight.phase == "act" else None,
        figures=sheet_figures(_, own),
        coverage=own.coverage,
        points=points_left(fight, who),
        opened=figure,
        marks=marks,
        spells={spell.name: describe_spell(_, who, spell) for spell in who.character.spells},
    )


@router.get("/menu")
async def menu(request: AnyRequest, name: str) -> Response:
    offers = _offers(request, name)
    return page(
        "dialogs/menu",
        request,
        offers=offers,
        typed=request.live.types(name),
        campaign=request.live.campaign,
        of_the_party=request.live.owner and request.live.owner.has(request.fight[name].id),
        rerolls=list(corrections.rerolls(request.live, name, request.viewer)),
    )


@router.get("/tactics")
async def tactics(request: AnyRequest, name: str) -> Response:
    return page("dialogs/tactics", request, offers=_offers(request, name))


@router.get("/manoeuvres")
async def manoeuvres(request: AnyRequest, name: str, target: str | None = None) -> Response:
    offers = _offers(request, name)
    target = offers.fight[target or offers.foe].name
    return page("dialogs/manoeuvres", request, offers=offers, target=target)


@router.get("/form")
async def form(request: AnyRequest, http: Request) -> Response:
    draft, _ = forms.read(http.query_params), request.translator
    visibility.objection(request.live, request.viewer, draft)  # refuses what is not this seat's
    title = _.say(TITLES[draft.command])
    if isinstance(draft, do.Manoeuvre):
        title = _.label(f"manoeuvre.{draft.manoeuvre}")
    return page(
        "dialogs/form",
        request,
        title=title,
        subject=getattr(draft, "actor", None) or getattr(draft, "target", ""),
        draft=draft,
        fields=forms.fields_of(_, request.fight, draft, gm=request.gm),
    )


@router.post("/preview")
async def preview(request: AnyRequest, http: Request) -> Response:
    """Why a form cannot be sent as it stands, or what to know before sending it."""
    form = await http.form()
    try:
        command = forms.read_step(form, request.fight)
    except InputError as error:
        why = forms.in_own_words(request.translator, request.fight, form, error.faults[0])
        return page("dialogs/preview", request, why=why)
    if fault := visibility.objection(request.live, request.viewer, command):
        about = previews.of_spell(request.translator, request.fight, command)
        return page("dialogs/preview", request, why=fault.message, remarks=about)
    if request.gm and isinstance(command, do.Attack | do.Shoot):
        return page("dialogs/preview", request, odds=blow_odds(request.fight, command))
    remarks = previews.remarks(request.translator, request.fight, command, gm=request.gm)
    return page("dialogs/preview", request, remarks=list(remarks))


@router.get("/suggest")
async def suggest(request: GmRequest, name: str) -> Response:
    return page("dialogs/suggest", request, name=request.fight[name].name)


def choice_in_words(_: Translator, best: Suggestion) -> str:
    match command := best.command:
        case do.Manoeuvre():
            what = manoeuvre_name(_, command.manoeuvre, command.variant)
        case do.Cast():
            return f"{_.say(command.spell)} → {_.say(command.targets)}"
        case None | do.Declare():
            what = _.tactics(best.tactics or {})
        case _:
            what = _.say(TITLES[command.command])
    target = best.target or getattr(command, "target", None)
    return f"{what} → {_.say(target)}" if target else what


@router.get("/suggestion")
async def suggestion(request: GmRequest, name: str) -> Response:
    job, _ = request.table.forecaster.suggestion(request.live, name), request.translator
    told = job.figures and job.figures.better and choice_in_words(_, job.figures)
    return page("dialogs/suggestion", request, job=job, told=told)


@router.get("/help")
async def help_(request: GmRequest) -> Response:
    rules, distance = request.fight.rules, do.SetDistance(nearest_gap(request.fight))
    return page(
        "dialogs/help",
        request,
        options=OPTIONS,
        at_best=request.live.meta.at_best,
        rules=rules,
        distance=distance,
        title=request.live.meta.title,
        prepared=request.table.encounters_of(request.live),
    )
