"""Mail, news posts, saved HTTP responses and single-file web pages: their subject and their body."""

import email
import email.policy
import re
from email.message import Message
from itertools import islice
from typing import cast

from rubrique.documents.decoding import decode, decode_as

_HEADER_BLOCK = re.compile(
    r"\s*+(?:(?:From |HTTP[/ ]\d)[^\n]*\n)?+([\w -]{1,60}:[^\n]*\n(?:[^\n]+\n)*+)(?:\n|\Z)", re.ASCII
)
_HEADER_LINE = re.compile(r"^([\w-]+):[^\n]*\n(?:[ \t][^\n]*\n)*", re.ASCII | re.MULTILINE)
_KNOWN_HEADERS = {
    "content-length", "content-type", "date", "from", "last-modified", "message-id", "mime-version",
    "newsgroups", "path", "received", "return-path", "server", "subject", "to",
}  # fmt: skip
_MACHINE_HEADERS = _KNOWN_HEADERS - {"date", "from", "subject", "to"}
_SENDER = re.compile(r"^from:[^\n@]*+@", re.IGNORECASE | re.MULTILINE)
_CONTENT_HEADERS = {"subject", "content-type", "content-transfer-encoding"}
_NEEDS_MIME = re.compile(r"multipart/|base64|quoted-printable|=\?|iso-2022|utf-7|hz-gb", re.IGNORECASE)

_LINE_END = re.compile("\n")
_MULTIPART = re.compile("multipart/|message/", re.IGNORECASE)
_MAX_HEADER_LENGTH = 1_000
_MAX_LINES = 100_000
_MAX_NESTED = 20
_SIGNATURE = re.compile(r"^-- ?$(?=(?:\n[^\n]*+){0,12}+\Z).*", re.MULTILINE | re.DOTALL)
_ATTRIBUTION = re.compile(r"^[^\n]{0,200}\b(?:writes|wrote):[ \t]*+$(?=\s*+[>|:])", re.MULTILINE)


def message_parts(document: str) -> tuple[str, str] | None:
    """None unless it starts with headers."""
    block = _HEADER_BLOCK.match(document)
    headers = {line[1].lower(): line[0] for line in _HEADER_LINE.finditer(block[1])} if block else {}
    if not block or len(_KNOWN_HEADERS & headers.keys()) < 2:
        return None
    subject = headers.get("subject", "").partition(":")[2].strip()
    is_sent = _MACHINE_HEADERS & headers.keys() or _SENDER.search(block[1])
    # Else it is a memo, unless its block holds a subject and nothing but mail's headers.
    if not is_sent and (not subject or headers.keys() - _KNOWN_HEADERS - {"cc", "sent"}):
        return None
    body = document[block.end() :]
    content_headers = "".join(line for name, line in headers.items() if name in _CONTENT_HEADERS)
    if not _NEEDS_MIME.search(content_headers):  # The mail parser is ten times slower than this path.
        return subject, body
    subject = subject[:_MAX_HEADER_LENGTH].replace("\n", "").encode(errors="replace").decode()
    return str(email.policy.default.header_factory("subject", subject)), _first_text(
        f"{content_headers}\n{body}"
    )


class _ShortHeaders(email.policy.Compat32):
    """Parsing a header takes time in the square of its length, and under the default policy much more."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:_MAX_HEADER_LENGTH]


def _first_text(message: str) -> str:
    # Attachments come later. Each line is compared with every boundary around it, so both are capped.
    for pattern, most in ((_LINE_END, _MAX_LINES), (_MULTIPART, _MAX_NESTED)):
        if beyond := next(islice(pattern.finditer(message), most, None), None):
            message = message[: beyond.start()]
    parsed = email.message_from_bytes(message.encode(errors="replace"), policy=_ShortHeaders())
    parts = [
        part
        for part in parsed.walk()
        if part.get_content_type() in ("text/plain", "text/html")
        and part.get_content_disposition() != "attachment"
    ]
    starts = {str(start).strip("<>") for part in parsed.walk() if (start := part.get_param("start"))}
    parts.sort(key=lambda part: str(part.get("content-id")).strip(" <>") not in starts)
    return next((text for text in map(_text_of, parts) if any(map(str.isalnum, text))), "")


def _text_of(part: Message) -> str:
    data = cast(bytes, part.get_payload(decode=True))
    is_wrapped = str(part.get("content-transfer-encoding")).lower() in ("base64", "quoted-printable")
    if not is_wrapped and not data.isascii():
        return data.decode(errors="replace")  # It was decoded with the rest of the file.
    try:
        return decode_as(data, part.get_content_charset(""))
    except LookupError:  # It declares no character set, as in Chrome's files, or a made-up one.
        return decode(data)


def without_signature(body: str) -> str:
    """A signature tells of the sender, and "So-and-so wrote:" of nothing."""
    return _ATTRIBUTION.sub("", _SIGNATURE.sub("", body))
