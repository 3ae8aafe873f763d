"""HTML to text."""

import re
from collections.abc import Sized
from itertools import chain, islice, takewhile

from lxml import etree

from rubrique.documents.decoding import unescape

_HTML_TAG = re.compile(
    r"<(?:!doctype html|(?:html|head|body|title|script|style|meta|br|hr|p|div|img|li)(?:\s+[\w-]+=|\s*/?>))"
    r"|</(?:a|b|i|p|em|strong|span|div|font|pre|td|li|h[1-6]|script|style|html)>",
    re.IGNORECASE,
)
_TAGS_OF_MARKUP = 4
_DECLARATION = re.compile(r"\ufeff?\s*+<(?:\?xml|!--|[a-zA-Z][\w-]*+[\s>])")
_MENTIONED_BREAK = re.compile(r"\w <br ?/?> [a-z]")
_PAGE_END = re.compile(
    r"</(?:body|html)\s*+>", re.IGNORECASE
)  # Browsers go on past these, and lxml does not.
_MENU_LINKS = 8  # So many in a row, with no word between them, are a menu.
# A parser takes what is between these for text, tags and all. In a frameset it is the only content.
_NOFRAMES = re.compile(r"</?noframes>", re.IGNORECASE)
_INVISIBLE = {"script", "style", "template", "iframe", "noembed", "rt", "rp"}
_INLINE = {
    "b",
    "i",
    "u",
    "em",
    "strong",
    "span",
    "font",
    "small",
    "big",
    "sub",
    "sup",
    "mark",
    "wbr",
    "ruby",
    "rb",
    "rt",
    "rp",
}
_MIN_CONTENT = 200  # Characters. A page with fewer is often filled in by scripts.
# The parsers' time grows with the square of each. Past them, tags are only blanked out.
_MAX_OPEN_TAGS = _MAX_ATTRIBUTES = 500
_SMALL_PAGE = 30_000  # Characters: too few for that to matter.
_ANY_TAG = re.compile(r"<(script|style)\b.*?(?:</\1>|\Z)|<[^<>]*+>", re.IGNORECASE | re.DOTALL)


def is_html(text: str) -> bool:
    """Prose may mention a tag. Markup starts with one, closes one that it opened, or has several."""
    if not (first := _HTML_TAG.search(text)):
        return False
    if not text[: first.start()].strip("\ufeff \t\r\n") or _DECLARATION.match(text):
        return True
    tags = [tag[0].lower() for tag in islice(_HTML_TAG.finditer(text), _TAGS_OF_MARKUP)]
    closed = (tag[2:-1] for tag in tags if tag.startswith("</"))
    has_break = any(tag.startswith("<br") for tag in tags) and not _MENTIONED_BREAK.search(text)
    return (
        len(tags) == _TAGS_OF_MARKUP
        or has_break
        or any(re.search(rf"(?i)<{name}[\s>]", text) for name in closed)
    )


def page_text(html: str) -> str:
    """The title and main content of what is known to be HTML."""
    if len(html) > _SMALL_PAGE and _parsed(html, _ComplexityCheck()) is None:
        return visible_text(html)
    # Resiliparse's time grows with the square of the nesting, so it reads the tree that lxml caps.
    parser = etree.HTMLParser(encoding="utf-8")
    root = etree.fromstring(_parsable(html), parser)
    if root is None or parser.error_log.filter_from_fatals():
        return visible_text(html)
    etree.strip_elements(root, "rt", "rp", with_tail=False)
    _drop_menus(root)
    title, content = _main_content(root)
    if len(content) < _MIN_CONTENT and _reveal(root):
        content = max(content, _main_content(root)[1], key=len)
    lead = [title] if content.strip() else []
    if len(content) < _MIN_CONTENT:
        lead += [meta.get("content", "") for meta in root.iter("meta") if _describes(meta)][:1]
    return "\n\n".join([*lead, content.strip() or visible_text(html)]).strip()


def _main_content(root: etree._Element) -> tuple[str, str]:
    """And first the title."""
    from resiliparse.extract.html2text import extract_plain_text
    from resiliparse.parse.html import HTMLTree

    page = HTMLTree.parse(etree.tostring(root, method="html", encoding="unicode"))
    content = extract_plain_text(page, main_content=True, alt_texts=False, list_bullets=False, comments=False)
    return page.title or "", content


def _drop_menus(root: etree._Element) -> None:
    """Unless the page is little else, as a list of headlines is."""
    links = []
    for first in root.iter("a"):
        if (before := first.getprevious()) is None or not _is_bare_link(before):
            run = list(takewhile(_is_bare_link, chain([first], first.itersiblings())))
            links += run if len(run) >= _MENU_LINKS else []
    if links and _length(root) - sum(map(_length, links)) >= _MIN_CONTENT:
        for link in links:
            link.clear()


def _is_bare_link(element: etree._Element) -> bool:
    return element.tag in ("a", "br") and not any(map(str.isalnum, element.tail or ""))


def _length(element: etree._Element) -> int:
    return sum(len(str(text).strip()) for text in element.itertext())


def _reveal(root: etree._Element) -> bool:
    """Show what a dialog covers, and what stands in for scripts. Returns whether there is any."""
    hidden = [each for each in root.iter("*") if each.tag == "noscript" or each.get("aria-hidden")]
    hidden = [each for each in hidden if _length(each) >= _MIN_CONTENT]
    for element in hidden:
        element.tag = "div"
        element.attrib.clear()
    return bool(hidden)


def _describes(meta: etree._Element) -> bool:
    return (meta.get("name") or meta.get("property") or "").lower() in ("description", "og:description")


class _TooComplexError(Exception):
    pass


class _ComplexityCheck:
    """An lxml parser target, which builds no tree."""

    _open = 0

    def start(self, tag: str, attributes: Sized) -> None:
        self._open += 1
        if self._open > _MAX_OPEN_TAGS or len(attributes) > _MAX_ATTRIBUTES:
            raise _TooComplexError

    def end(self, tag: str) -> None:
        self._open -= 1

    def close(self) -> str:
        return ""


class _VisibleText(_ComplexityCheck):
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._hidden = 0

    def start(self, tag: str, attributes: Sized) -> None:
        super().start(tag, attributes)
        self._cross(tag, 1)

    def end(self, tag: str) -> None:
        super().end(tag)
        self._cross(tag, -1)

    def _cross(self, tag: str, step: int) -> None:
        if tag in _INVISIBLE:
            self._hidden += step
        if tag not in _INLINE:
            self._pieces.append(" ")

    def data(self, text: str) -> None:
        if self._hidden <= 0:
            self._pieces.append(text)

    def close(self) -> str:
        return "".join(self._pieces)


def visible_text(html: str) -> str:
    text = _parsed(html, _VisibleText())
    return " ".join((unescape(_ANY_TAG.sub(" ", html)) if text is None else text).split())


def _parsed(html: str, target: _ComplexityCheck) -> str | None:
    parser = etree.HTMLParser(target=target, encoding="utf-8", huge_tree=True)  # type: ignore[call-arg,arg-type,unused-ignore]
    try:
        return str(etree.fromstring(_parsable(html) or b" ", parser))
    except _TooComplexError:
        return None


def _parsable(html: str) -> bytes:
    return _PAGE_END.sub("", _NOFRAMES.sub("", html)).replace("\0", " ").encode(errors="replace")
