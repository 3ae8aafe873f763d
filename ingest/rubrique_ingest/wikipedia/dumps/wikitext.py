"""Wikitext to plain text, and the links that it holds.

Every pattern is possessive and stops at the next opening of its own kind, so unbalanced
markup costs linear time. Templates are not expanded.
"""

import re
from typing import NamedTuple

from rubrique.documents.decoding import unescape
from rubrique.languages import edition, tidy_code
from rubrique_ingest.wikipedia.dumps.site import CATEGORY, FILE, Site


def _element(names: str) -> str:
    return rf"(?i:({names})\b(?:[^<>]*+(?<=/)>|[^<>]*+>(?:[^<]++|<(?!/?\1\b))*+</\1\s*+>))"


def _nested(opener: str, closer: str, depth: int) -> str:
    """What lies between a pair of brackets, itself holding pairs up to `depth` deep."""
    inside = f"[^{opener}{closer}]*+"
    for _ in range(depth):
        inside = f"(?:[^{opener}{closer}]++|{opener}{inside}{closer})*+"
    return inside


# Links inside these do not count.
_INERT_TAGS = "nowiki|pre|math|chem|ce|source|syntaxhighlight|includeonly|score|templatedata|graph|hiero"
_INERT = re.compile(rf"<(?:!--(?:[^-]++|-(?!->))*+(?:-->|\Z)|{_element(_INERT_TAGS)})")
_NOT_PROSE = re.compile(
    "<"
    + _element(
        "ref|references|gallery|timeline|imagemap|mapframe|maplink|inputbox|categorytree|dynamicpagelist"
        "|indicator|table|style|script"
    )
)
# Only double braces nest, as in MediaWiki.
_BRACES = re.compile(r"\{\{|\}\}")
_TABLE_END = re.compile(r"(?i)\b(?:end|close|bottom|fin|ende)\s*$")  # Of a template's name, as in {{s-end}}.
_TABLE_LINE = re.compile(r"\n[ :]*+(?:\{\||\|\})")
_VARIANTS = re.compile(r"-\{(?:[A-Za-z]\|)?(?:[a-z-]++:([^{};]*+)[^{}]*+|([^{}]*+))\}-")
_PREFIXED = r"\[\[( *+:)?([^\[\]|:\n]{1,60}+):([^\[\]|\n]*+)"
_PREFIXED_LINK = re.compile(_PREFIXED + r"(?:\|(" + _nested(r"\[", r"\]", 4) + r"))?\]\]")
_INNERMOST_PREFIXED_LINK = re.compile(_PREFIXED + r"(?:\|[^\[\]]*+)?\]\]")
_MEDIA_NAME = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gva]|webm|mp3|wav|mid|pdf|djvu)\s*$", re.I)
_LINKS_TO_FILE = re.compile(r"(?i)\s*(?:media|commons|c)\s*")  # These show their label, not the picture.
_INTERWIKI = re.compile(r"[a-z-]+")
_PAGE_NAME = re.compile(r"\{\{\s*+(?:PAGENAME|SEITENNAME)\s*+\}\}")
_HIDDEN = re.compile("__(?:HIDDENCAT|CATCACHEE|VERSTECKTE_KATEGORIE|WARTUNGSKATEGORIE|СКРЫТАЯ_КАТЕГОРИЯ)__")

# (A string without which the step is skipped, pattern, replacement), in order.
_STEPS = [
    (trigger, re.compile(pattern), replacement)
    for trigger, pattern, replacement in (
        ("[[", r"\[\[(?:[^\[\]|]*+\|)?", ""),
        ("//", r"\[(?:[a-z]++:)?//[^\s\[\]]*+ *+([^\[\]\n]*+)\]?", r"\1"),
        ("://", r"https?://[^\s<>]++", ""),
        ("<", r"</?(?i:b|i|u|s|em|sub|sup|span|small|big|font|abbr|strong)\b[^<>]*+>", ""),
        ("<", r"</?[a-zA-Z][^<>]*+>", " "),
        ("\n", r"\n(?:[ :]*+(?:\{?\||!)[^\n]*+|[*#:;]++|-{4,}+|=([^=\n]++)=(?![^\n]))", r"\n\1"),
        ("''", r"''++", ""),
        ("==", r"==++", " "),
        ("__", r"__[^\W_a-z]++(?:_[^\W_a-z]++){0,4}+__", ""),
    )
]
_LEFTOVERS = ("]]", "{{", "}}", "{|", "|}", "-->")


class PageLinks(NamedTuple):
    categories: tuple[str, ...]
    languages: dict[str, str]
    is_hidden: bool


def without_inert(wikitext: str) -> str:
    """The first step of both `links` and `plain_text`: comments, nowiki and the like go."""
    return _INERT.sub("", wikitext) if "<" in wikitext else wikitext


def links(live: str, title: str, site: Site) -> PageLinks:
    """The page's categories, and its first link to each language."""
    if "NAME" in live:
        live = _PAGE_NAME.sub(lambda _: title, live)
    categories: dict[str, None] = {}
    languages: dict[str, str] = {}
    for leading_colon, prefix, target in _INNERMOST_PREFIXED_LINK.findall(live):
        if leading_colon:
            continue
        namespace = site.namespace(prefix)
        if namespace == CATEGORY and (category := site.category_title(target)):
            categories[category] = None
        elif namespace is None and edition(prefix) and "{" not in target:
            languages.setdefault(tidy_code(prefix), " ".join(unescape(target).replace("_", " ").split()))
    return PageLinks(tuple(categories), languages, "__" in live and bool(_HIDDEN.search(live)))


def _without_templates(text: str) -> str:
    kept: list[str] = []
    openings = []  # For each open template, how much was kept before it.
    end = 0
    while brace := _BRACES.search(text, end):
        kept.append(text[end : brace.start()])
        end = brace.end()
        if brace[0] == "{{":
            openings.append((len(kept), text.startswith("{", end) and not text.startswith("{{", end)))
        elif openings:
            first, is_parameter = openings.pop()
            is_alone = first and kept[first - 1].endswith("\n") and text.startswith("\n", end)
            closes_table = is_alone and _TABLE_END.search(kept[first][:60]) and "|" not in kept[first]
            kept[first:] = ["|}"] if closes_table else []
            end += is_parameter and text.startswith("}", end)
    return "".join(kept) + text[end:]


def _without_tables(text: str) -> str:
    """One that is never closed stays, for _STEPS to drop its rows."""
    kept: list[str] = []
    openings = []
    end = 0
    for mark in _TABLE_LINE.finditer(text):
        kept.append(text[end : mark.start()])
        end = mark.end()
        if mark[0].endswith("{|"):
            openings.append(len(kept))
            kept.append(mark[0])
        elif openings:
            del kept[openings.pop() :]
    return "".join(kept) + text[end:]


def plain_text(live: str, site: Site) -> str:
    """What a reader sees as prose: no templates, tables, notes, pictures or markup."""

    def shown(link: re.Match[str]) -> str:
        leading_colon, prefix, target, label = link.groups()
        namespace = site.namespace(prefix)
        is_language = namespace is None and edition(prefix)
        # XML does not list the aliases of the file namespace, so the file name has to tell.
        is_picture = (namespace == FILE or _MEDIA_NAME.search(target)) and not _LINKS_TO_FILE.fullmatch(
            prefix
        )
        if not leading_colon and (namespace == CATEGORY or is_language or is_picture):
            return " "
        if label:
            return label
        if not leading_colon and _MEDIA_NAME.search(target):
            return " "
        if target.startswith(":"):  # No prefix ends in two colons.
            return f"{prefix} {target.lstrip(':')}"
        if namespace is not None or is_language or _INTERWIKI.fullmatch(prefix):
            return target.rpartition(":")[2]
        return f"{prefix}:{target}"

    text = "\n" + live
    if "<" in text:
        text = _NOT_PROSE.sub("", text)
    if "{" in text:
        text = _without_tables(_without_templates(text.replace("{{!}}", "|")))
        if "-{" in text:
            text = _VARIANTS.sub(r"\1\2", text)
    text = _PREFIXED_LINK.sub(shown, text)
    for trigger, pattern, replacement in _STEPS:
        if trigger in text:
            text = pattern.sub(replacement, text)
    for leftover in _LEFTOVERS:
        text = text.replace(leftover, "")
    return unescape(text).strip()
