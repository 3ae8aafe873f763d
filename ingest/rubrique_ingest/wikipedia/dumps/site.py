"""A wiki's identity, and its rules for titles."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from rubrique.languages import EDITIONS
from rubrique.taxonomy.titles import capitalized, spaced, unescaped
from rubrique_ingest.wikipedia.dumps.files import DumpError, open_dump

ARTICLE = 0
PROJECT = 4
FILE = 6
CATEGORY = 14

# Names that work on every wiki, beside the local ones.
_CANONICAL = {"media": FILE, "file": FILE, "image": FILE, "category": CATEGORY}
# XML gives one name a namespace. These languages often use another for categories.
_CATEGORY_ALIASES = {
    "ja": ["カテゴリ"], "zh": ["分类", "分類", "CAT"], "ru": ["К"], "sr": ["Kategorija"], "es": ["CAT"],
    "tr": ["KAT"],
}  # fmt: skip
_ILLEGAL = re.compile(r"[<>\[\]{}|]")
_MAX_SITEINFO_BYTES = 10_000_000
_MAX_TITLE_BYTES = 255
_SISTER_DATABASE = re.compile(r"([a-z_]+)(wik(?:i|tionary|ibooks|inews|iquote|isource|iversity|ivoyage))")
_PAGE_PREFIX = re.compile(r".*?(?:/wiki/|index\.php/|[?&]title=)|.*/")


@dataclass
class Site:
    database: str | None = None
    base: str = ""
    language: str | None = None
    category_prefix: str = "Category"
    capitalizes: bool = True
    namespaces: dict[str, int] = field(default_factory=_CANONICAL.copy)

    @property
    def host(self) -> str:
        return urlsplit(self.base).hostname or ""

    @property
    def subdomain(self) -> str | None:
        """The edition, if this is a Wikipedia."""
        return self.host.partition(".")[0] if self.host.endswith(".wikipedia.org") else None

    @property
    def identity(self) -> str | None:
        """The database name, which old dumps leave out."""
        if not self.database and self.subdomain:
            return self.subdomain.replace("-", "_") + "wiki"
        return self.database or self.host or None

    @property
    def model_name(self) -> str | None:
        if self.subdomain:
            return self.subdomain
        return f"{self.identity}-wiki" if self.identity in EDITIONS else self.identity

    @property
    def page_url(self) -> str | None:
        """What goes before a title to make its address, if the wiki has one."""
        if self.host not in ("", "localhost", "127.0.0.1") and not self.host.endswith(".invalid"):
            prefix = _PAGE_PREFIX.match(self.base)
            url = prefix[0] if prefix else self.base
            return url.replace("http://", "https://") if self.subdomain else url
        sister = _SISTER_DATABASE.fullmatch(self.database or "")
        if sister and (code := sister[1].replace("_", "-")) in EDITIONS:
            return f"https://{code}.{'wikipedia' if sister[2] == 'wiki' else sister[2]}.org/wiki/"
        return None

    def add_namespace(self, name: str, number: int) -> None:
        self.namespaces.setdefault(spaced(name).casefold(), number)

    def set_language(self, language: str) -> None:
        self.language = language
        for alias in _CATEGORY_ALIASES.get(language.partition("-")[0], []):
            self.add_namespace(alias, CATEGORY)

    def read_aliases(self, path: Path) -> None:
        """Take the namespace aliases from a siteinfo-namespaces file, in JSON format 1 or 2."""
        with open_dump(path) as (stream, _):
            try:
                for alias in json.loads(stream.read(_MAX_SITEINFO_BYTES))["query"]["namespacealiases"]:
                    self.add_namespace(alias.get("alias") or alias["*"], alias["id"])
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
                raise DumpError(path, f"not a list of namespaces ({error!r}).") from error

    def namespace(self, prefix: str) -> int | None:
        return self.namespaces.get(spaced(prefix).casefold())

    def category_title(self, written: str) -> str | None:
        """The title that MediaWiki makes of a link's target, or None if it is no valid title."""
        title = unescaped(written)
        if not title or _ILLEGAL.search(title) or len(title.encode()) > _MAX_TITLE_BYTES:
            return None
        return capitalized(title, self.language) if self.capitalizes else title
