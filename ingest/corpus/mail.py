"""Mail, news posts, saved HTTP responses and single-file web pages: their subject and their body."""

import email
import email.policy
import re
from email.message import Message
from typing import cast

from ingest.decoding import decode
from rubrique.errors import InputError

_HEADER_BLOCK = re.compile(
    r"\s*+(?:(?:From |HTTP[/ ]\d)[^\n]*\n)?+([\w -]{1,60}:[^\n]*\n(?:[^\n]+\n)*+)(?:\n|\Z)", re.ASCII
)
_HEADER_LINE = re.compile(r"^([\w-]+):[^\n]*\n(?:[ \t][^\n]*\n)*", re.ASCII | re.MULTILINE)
_KNOWN_HEADERS = {
    "content-length", "content-type", "date", "from", "last-modified", "message-id", "mime-version",
    "newsgroups", "path", "received", "return-path", "server", "subject", "to",
}  # fmt: skip
_CONTENT_HEADERS = {"subject", "content-type", "content-transfer-encoding"}
_NEEDS_MIME = re.compile(r"multipart/|base64|quoted-printable|=\?", re.IGNORECASE)

_SIGNATURE = re.compile(r"^-- ?$(?=(?:\n[^\n]*+){0,12}+\Z).*", re.MULTILINE | re.DOTALL)
_ATTRIBUTION = re.compile(r"^[^\n]{0,200}\b(?:writes|wrote):[ \t]*+$(?=\s*+[>|:])", re.MULTILINE)


def message_parts(document: str) -> tuple[str, str] | None:
    """None unless it starts with headers."""
    block = _HEADER_BLOCK.match(document)
    headers = {line[1].lower(): line[0] for line in _HEADER_LINE.finditer(block[1])} if block else {}
    if not block or len(_KNOWN_HEADERS & headers.keys()) < 2:
        return None
    subject, body = headers.get("subject", "").partition(":")[2].strip(), document[block.end() :]
    content_headers = "".join(line for name, line in headers.items() if name in _CONTENT_HEADERS)
    if not _NEEDS_MIME.search(content_headers):  # The mail parser is ten times slower than this path.
        return subject, body
    try:
        parsed = email.message_from_string(f"{content_headers}\n{body}", policy=email.policy.default)
        part = parsed.get_body(("plain", "html"))
    except RecursionError:
        raise InputError("It is a message whose parts are nested too deeply.", "text") from None
    if part is not None:
        body = _text_of(part)
    return str(parsed.get("subject", "")), "" if part is None and parsed.is_multipart() else body


def _text_of(part: Message) -> str:
    if part.get("content-transfer-encoding", "").lower() not in ("base64", "quoted-printable"):
        return str(part.get_payload())
    data = cast(bytes, part.get_payload(decode=True))
    try:
        return data.decode(part.get_content_charset(""), "replace")
    except (LookupError, ValueError):  # It declares no character set, as in Chrome's files, or a made-up one.
        return decode(data)


def without_courtesies(body: str) -> str:
    """A signature tells of the sender, and "So-and-so wrote:" of nothing."""
    return _ATTRIBUTION.sub("", _SIGNATURE.sub("", body))
