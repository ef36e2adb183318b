"""How an error reaches a page or a program."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel

from szilank.errors import Fault, InputError, SzilankError
from szilank.formats.overrides import SET
from szilank.formats.reading import coercion
from szilank.formats.reading.input_file import LINK
from szilank.session.refusals import Elsewhere, classify
from szilank.text.translator import Translator
from szilank.web.rendering import render
from szilank.web.request import language_of


class Problem(BaseModel):
    """`error` and `rule` are stable ids; `message` is in the language asked for with `?lang=`."""

    error: str
    message: str
    rule: str | None = None


def for_page(_: Translator, faults: list[Fault], status: int) -> Response:
    """The page puts each fault beside the first of its `fields` that it has."""
    found = []
    for fault in faults:
        path = [*map(str, fault.path)]
        if fault.file not in ("", SET):
            fields, text = ["link" if fault.file == LINK else "file", "rules"], _.say(fault)
        else:
            fields = [".".join(path[:n]) for n in range(len(path), 0, -1)] + [
                f"f.{p}" for p in path
            ]
            missing = path and fault.message.template == '"{key}" is missing.'
            text = _("This is needed.") if missing else _.say(fault.message)
        found.append({"fields": fields, "text": text})
    return JSONResponse(found, status)


async def refuse(http: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        places = ((each, each["loc"][1:]) for each in error.errors()[:20])
        error = InputError(
            *(
                Fault(coercion.explain(each)[0], field=".".join(map(str, at)), path=at)
                for each, at in places
            )
        )
    assert isinstance(error, SzilankError)
    (status, code), _ = classify(error), Translator(language_of(http))
    faults = list(error.faults) if isinstance(error, InputError) else [Fault(error.message)]
    text = "\n".join(map(_.say, faults))
    if http.url.path.startswith("/api/"):
        problem = Problem(error=code, message=text, rule=getattr(error, "rule", None))
        return JSONResponse(problem.model_dump(), status)
    if "hx-request" in http.headers:
        return for_page(_, faults, status)
    hosting, token = http.app.state.hosting, http.path_params.get("token")
    home = f"{hosting.root}/t/{token}" if token and status != 401 else None
    if isinstance(error, Elsewhere) and home and "text/html" in http.headers.get("accept", ""):
        return RedirectResponse(home)
    return render("refused", _, hosting, status, text=text, home=home)
