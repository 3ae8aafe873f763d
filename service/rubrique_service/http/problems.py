"""Every error as an RFC 9457 problem document."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from rubrique.errors import InputError, NotFoundError, RubriqueError

MEDIA_TYPE = "application/problem+json"
EXPECTED_ERRORS = (RequestValidationError, HTTPException, ClientDisconnect, RubriqueError)
_MAX_DETAIL_LENGTH = 2_000  # Details quote the request, which can be huge.


class Problem(BaseModel):
    """An RFC 9457 problem document."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str = Field(description="The cause, and what to do about it.")
    field: str | None = Field(None, description="The field at fault.", exclude_if=lambda field: not field)


def _quoted(text: str) -> str:
    return text[:_MAX_DETAIL_LENGTH].encode(errors="replace").decode()


def problem(status: int, detail: str, field: str | None = None) -> Problem:
    title = HTTPStatus(status).phrase
    return Problem(title=title, status=status, detail=_quoted(detail), field=field and _quoted(field))


def problem_of(error: Exception) -> Problem:
    match error:
        case RequestValidationError():
            fault = error.errors()[0]
            field = ".".join(map(str, fault["loc"][1:])) or "body"
            return problem(422, f"{field}: {fault['msg']}.", field)
        case HTTPException():
            return problem(error.status_code, error.detail)
        case ClientDisconnect():
            return problem(400, "The body was cut short.")
        case InputError():
            return problem(422, str(error), error.field)
        case NotFoundError():
            return problem(404, str(error))
        case RubriqueError():
            return problem(503, str(error))
    return problem(500, "An unexpected error occurred. The server's log has the details.")


def _described_methods(request: Request) -> list[str]:
    """The router's own Allow header lists only the first of a path's routes."""
    path = getattr(request.scope.get("route"), "path_format", None)
    methods = [method.upper() for method in request.app.openapi()["paths"].get(path, ())]
    return [*methods, "HEAD"] if "GET" in methods else methods


async def render(request: Request, error: Exception) -> Response:
    body = problem_of(error)
    headers: Mapping[str, str] | None = error.headers if isinstance(error, HTTPException) else None
    if body.status == 405 and (methods := _described_methods(request)):
        headers = {"Allow": ", ".join(methods)}
    return Response(body.model_dump_json(), body.status, headers, MEDIA_TYPE)


def render_errors(app: FastAPI) -> None:
    for kind in (*EXPECTED_ERRORS, Exception):
        app.add_exception_handler(kind, render)
