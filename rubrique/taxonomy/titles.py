"""Category titles as MediaWiki reads them, whether an editor wrote them in a link or a user typed them."""

import re
import unicodedata
from collections.abc import Callable
from urllib.parse import unquote

from rubrique.documents.decoding import unescape

_DOTTED_CAPITAL_I = {"tr", "az", "kk", "kaa"}
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")


def spaced(name: str) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", name))
    return " ".join(name.replace("_", " ").split())


def unescaped(written: str) -> str:
    return spaced(unescape(unquote(written)).partition("#")[0])


def capitalized(title: str, language: str | None) -> str:
    first = "İ" if title[:1] == "i" and language in _DOTTED_CAPITAL_I else title[:1].title()
    return (first if len(first) == 1 else title[:1]) + title[1:]


def readings(typed: str, language: str, is_category_prefix: Callable[[str], bool]) -> list[str]:
    """The titles that it may mean, the most literal first. Users copy links and addresses too."""
    title = spaced(typed.encode(errors="replace").decode())
    prefix, _, rest = unescaped(title.rpartition("/wiki/")[2].strip("[]:")).partition(":")
    bare = rest.strip() if rest and is_category_prefix(prefix.strip()) else unescaped(title)
    return list(dict.fromkeys([title, bare, capitalized(bare, language)]))
