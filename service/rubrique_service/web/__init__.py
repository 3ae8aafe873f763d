"""The web page: static files that call the HTTP API."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from rubrique.languages import ALIASES, EDITIONS, language_name

_FOLDER = Path(__file__).parent
_HEADERS = {
    # With Trusted Types required, the browser refuses to parse any string as markup.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Revalidate each time, so that an upgrade never mixes old modules with new ones.
    "Cache-Control": "no-cache",
}


class _Assets(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers.update(_HEADERS)
        return response


def add_page(app: FastAPI) -> None:
    # Windows' registry can call scripts text/plain, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    # Browsers lack the names of over half of Wikipedia's languages.
    names = {code: name for code in sorted({*EDITIONS, *ALIASES}) if (name := language_name(code)) != code}

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_FOLDER / "index.html", headers=_HEADERS)

    @app.get("/static/language-names.json", include_in_schema=False)
    async def languages() -> JSONResponse:
        return JSONResponse(names, headers=_HEADERS)

    app.mount("/static", _Assets(directory=_FOLDER / "static"))
