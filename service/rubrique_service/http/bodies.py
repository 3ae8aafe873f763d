"""Read request bodies, and write answers.

FastAPI would take one media type a route, and check each answer again on its way out.
"""

import json
from dataclasses import dataclass
from email.message import Message as MailHeaders
from functools import lru_cache
from itertools import islice
from typing import Annotated, Any, NamedTuple, get_origin

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rubrique import InputError
from rubrique.documents.decoding import decode_as, require_text, text_of
from rubrique.documents.files import check_expansion
from rubrique.documents.html import page_text
from rubrique.documents.reader import document_text, documents_in, holds_many

JSON = "application/json"
PLAIN = "text/plain"
HTML = "text/html"
# What a file may be sent as, with the suffix that stands for it where its bytes do not tell.
FILE_TYPES = {
    "application/octet-stream": "",
    "application/pdf": "",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "",
    "application/vnd.oasis.opendocument.text": "",
    "message/rfc822": ".eml",
    "multipart/related": ".mhtml",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "",
    "application/vnd.oasis.opendocument.spreadsheet": "",
    "application/vnd.apache.parquet": "",
    "application/rss+xml": "",
    "application/atom+xml": "",
    "application/mbox": ".mbox",
    "application/warc": "",
    "application/zip": "",
    "application/x-tar": "",
    "application/gzip": ".gz",
    "application/jsonl": ".jsonl",
    "text/csv": ".csv",
}
MAX_BATCH_TEXTS = 1_000
# The constraint also refuses lone surrogates, which could not be written back.
ShortText = Annotated[str, Field(max_length=300)]

_LONG_BYTES = 64_000
# To JSON Schema, 5.0 is an integer.
_DECODER = json.JSONDecoder(
    parse_float=lambda text: int(value) if (value := float(text)).is_integer() else value
)


class Fields(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Body(NamedTuple):
    data: bytes
    media_type: str
    charset: str | None
    query: bytes

    @property
    def is_long(self) -> bool:
        return len(self.data) > _LONG_BYTES or self.media_type in FILE_TYPES

    @property
    def may_hold_markup(self) -> bool:
        """Plain text is taken at its word, and a page is text once it is parsed."""
        return self.media_type not in (PLAIN, HTML)

    def parsed[Asked: Fields](self, kind: type[Asked]) -> Asked:
        """A text body becomes the field `text`. The query string gives the fields that the body lacks."""
        if self.media_type == JSON:
            fields = self._json()
        elif "texts" in kind.model_fields:
            fields = {"texts": self._texts()}
        elif FILE_TYPES.get(self.media_type) in (".mbox", ".gz", ".jsonl", ".csv") or holds_many(self.data):
            raise InputError("The body holds several documents. Send it to this route's /batch.", "text")
        elif self.media_type in FILE_TYPES:
            fields = {"text": document_text(self.data)}
        else:
            fields = {"text": page_text(self._text()) if self.media_type == HTML else self._text()}
        try:
            if self.query and isinstance(fields, dict):
                options = _options(self.query, kind)
                # Not strictly: a query holds only text.
                checked = dict(kind.model_validate(options | fields))
                fields = {name: checked[name] for name in options} | fields
            return kind.model_validate(fields, strict=True)
        except ValidationError as error:
            faults = error.errors(include_input=False)
            raise RequestValidationError([faults[0] | {"loc": ("body", *faults[0]["loc"])}]) from None

    def _texts(self) -> list[str]:
        texts: list[str] = []
        size = 0
        for document in islice(documents_in(self.data, FILE_TYPES[self.media_type]), MAX_BATCH_TEXTS + 1):
            try:
                text = document.text()
            except InputError as error:
                raise InputError(f"{document.origin}: {error}", "texts") from error
            check_expansion(size := size + len(text), len(self.data))
            texts.append(text)
        return texts

    def _json(self) -> Any:
        try:
            return _DECODER.decode(self.data.decode(json.detect_encoding(self.data), "surrogatepass"))
        except (ValueError, RecursionError) as error:
            raise HTTPException(400, f"The body is not JSON: {error}.") from None

    def _text(self) -> str:
        try:
            return require_text(decode_as(self.data, self.charset)) if self.charset else text_of(self.data)
        except LookupError:
            raise HTTPException(415, f"The charset {self.charset!r} is unknown. Send UTF-8.") from None


def _options(query: bytes, kind: type[Fields]) -> dict[str, Any]:
    given = QueryParams(query)
    if "text" in given:
        raise InputError("The text goes in the body, not in the query string.", "text")
    lists = {name for name, field in kind.model_fields.items() if get_origin(field.annotation) is list}
    return {name: given.getlist(name) if name in lists else given[name] for name in given}


@lru_cache(64)
def _content_type(header: str) -> tuple[str, str | None]:
    message = MailHeaders()
    message["content-type"] = header if "/" in header else "none/given"
    media_type = message.get_content_type()
    if media_type.endswith("+json"):
        return JSON, None
    return HTML if media_type == "application/xhtml+xml" else media_type, message.get_content_charset()


async def read_body(request: Request, *accepted: str) -> Body:
    media_type, charset = _content_type(request.headers.get("content-type", ""))
    if media_type not in accepted:
        named = [each for each in accepted if each not in FILE_TYPES or each == "application/octet-stream"]
        raise HTTPException(415, f"Send the body with the header Content-Type: {' or '.join(named)}.")
    return Body(await request.body(), media_type, charset, request.scope["query_string"])


def json_response(content: bytes) -> Response:
    return Response(content, media_type=JSON)


@dataclass
class BodyLimit:
    """Refuses an oversized body before it is in memory."""

    app: ASGIApp
    max_bytes: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def counted() -> Message:
            nonlocal received
            self._check(int(dict(scope.get("headers", ())).get(b"content-length", 0)))
            message = await receive()
            received += len(message.get("body", b""))
            self._check(received)  # A chunked body declares no length.
            return message

        await self.app(scope, counted, send)

    def _check(self, size: int) -> None:
        if size > self.max_bytes:
            raise HTTPException(
                413, f"The body is over the limit of {self.max_bytes} bytes (max_body_bytes)."
            )
