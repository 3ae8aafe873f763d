"""The public way to categorize: finds the right model and checks the arguments."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rubrique.categorizer.detection import choose_model, plain_code
from rubrique.categorizer.model import CategoryModel
from rubrique.errors import InputError, ModelError, NotFoundError
from rubrique.languages import tidy_code
from rubrique.lucene.jvm import use_binding
from rubrique.results import (
    DEFAULT_CHILDREN,
    DEFAULT_LIMIT,
    MAX_LIMIT,
    METHODS,
    Categorization,
    CategoryDetails,
    Method,
)
from rubrique.settings import Settings, load_settings
from rubrique.store.kinds import WIKI
from rubrique.store.registry import ModelCache, Registry, Version

_Versions = dict[str, Version]


class _Models(ModelCache[CategoryModel]):
    """A registry's models, whose languages can be known without opening them."""

    def __init__(self, registry: Registry) -> None:
        super().__init__(registry, partial(CategoryModel, sample=registry.samples))
        self._languages = ModelCache(registry, lambda name, build: plain_code(build.manifest["language"]))

    def languages(self, versions: _Versions) -> dict[str, str]:
        found = {}
        for name, version in versions.items():
            try:
                found[name] = self._languages.get(name, version)
            except ModelError:
                found[name] = plain_code(name)  # Its name is the best clue left.
        return found


class Categorizer:
    """Gives texts their categories, from the models in a data folder.

    Threads may share one. Models are opened on first use, and again when they are rebuilt.
    """

    def __init__(self, data_dir: str | Path | None = None, *, settings: Settings | None = None) -> None:
        self._settings = settings or load_settings()
        use_binding(self._settings.binding)
        folder = Path(data_dir).expanduser() if data_dir else self._settings.data_dir
        self._own = _Models(Registry(folder, WIKI))
        self._samples = _Models(Registry(folder, WIKI, samples=True))

    def models(self) -> list[str]:
        """The names of the models in use: the real ones or, while there is none, the samples."""
        return list(self._in_use()[1])

    def categorize(
        self,
        text: str,
        language: str | None = None,
        *,
        target_languages: Sequence[str] = (),
        limit: int = DEFAULT_LIMIT,
        filter: bool = True,
        method: Method | None = None,
        within: Sequence[str] = (),
        topics: bool = False,
    ) -> Categorization:
        """The categories that `text` is about, best first.

        `language` is a model's name or a language code. Without it the language is detected, and one with
        no model raises NotFoundError. `filter=False` keeps the weak results too. `within` keeps to those
        categories and all under them. `topics=True` also sums the results up as top-level topics.
        """
        method = method or self._settings.method
        if not isinstance(text, str):
            raise InputError(f"The text is missing, or is no string: it is {text!r:.40}.", "text")
        if not text or text.isspace():
            raise InputError("The text is empty.", "text")
        if not 1 <= limit <= MAX_LIMIT:
            raise InputError(f"The limit must be from 1 to {MAX_LIMIT}, not {limit}.", "limit")
        if method not in METHODS:
            raise InputError(f"The method must be one of {', '.join(METHODS)}, not {method!r}.", "method")
        targets = [target_languages] if isinstance(target_languages, str) else target_languages
        roots = [within] if isinstance(within, str) else within
        return self.model(language, text).categorize(text, targets, limit, filter, method, roots, topics)

    def category(
        self, title: str, language: str, *, offset: int = 0, limit: int = DEFAULT_CHILDREN
    ) -> CategoryDetails:
        """A category's parents, children and translations. `offset` and `limit` page through the children."""
        for field, value in (("offset", offset), ("limit", limit)):
            if value < 0:
                raise InputError(f"The {field} must be 0 or more, not {value}.", field)
        return self._named(language, *self._in_use()).details(title, offset, limit)

    def model(self, language: str | None = None, text: str = "") -> CategoryModel:
        """The model that a name or language code means or, without one, that best fits the text."""
        if language and (version := self._own.registry.version(language)):
            return self._own.get(language, version)
        models, versions = self._in_use()
        if language and not language.isspace():
            return self._named(language, models, versions)
        if not versions:
            raise NotFoundError("There is no model yet. Build one with `rubrique ingest`.")
        return choose_model(text, models.languages(versions), lambda name: models.get(name, versions[name]))

    def _in_use(self) -> tuple[_Models, _Versions]:
        if versions := self._own.versions():
            return self._own, versions
        return self._samples, self._samples.versions()

    def _named(self, language: str, models: _Models, versions: _Versions) -> CategoryModel:
        code = tidy_code(language)
        names = [language] if language in versions else [name for name in versions if tidy_code(name) == code]
        if not names and code in (samples := self._samples.versions()):
            return self._samples.get(code, samples[code])
        if not names:
            names = [name for name, own in models.languages(versions).items() if own == plain_code(code)]
        if len(names) > 1:
            raise InputError(f"Several models fit {language!r}: {', '.join(names)}. Name one.", "language")
        if not names:
            raise NotFoundError(
                f"No model for {language!r}. The models are: {', '.join(versions) or 'none'}."
            )
        return models.get(names[0], versions[names[0]])
