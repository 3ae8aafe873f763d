"""What `categorize` asks of every text, in a form that can travel to a worker."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from socket import gethostname
from typing import Any, Self

from rubrique import Categorization, Categorizer, InputError, ModelError, NotFoundError, Settings
from rubrique.documents.reader import main_text
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry

BuildTimes = tuple[tuple[str, object], ...]


@dataclass(frozen=True)
class CategorizeTask:
    settings_json: str
    models: BuildTimes
    options: dict[str, Any]

    @classmethod
    def of(cls, settings: Settings, **options: Any) -> Self:
        """`options` are those of `Categorizer.categorize`."""
        return cls(settings.model_dump_json(exclude={"write_token"}), _build_times(settings), options)

    def __call__(self, text: str) -> Categorization:
        categorizer = _categorizer(self.settings_json, self.models)
        try:
            return categorizer.categorize(main_text(text), **self.options)
        except (NotFoundError, InputError) as error:
            # Where each text picks its model, the next may find one, and the subtree in it.
            lacks_subtree = isinstance(error, InputError) and error.field == "within" and len(self.models) > 1
            if not self.options.get("language") and (isinstance(error, NotFoundError) or lacks_subtree):
                raise InputError(str(error), "text") from error
            raise


def _build_times(settings: Settings) -> BuildTimes:
    """Each model's name and when it was built, which a copy of it shares."""
    times = []
    registry = Registry(settings.data_dir, WIKI)
    registry = registry if registry.versions() else Registry(settings.data_dir, WIKI, samples=True)
    for name in registry.versions():
        with suppress(ModelError):  # A damaged model matters only to the texts that ask for it.
            times.append((name, registry.stored(name).manifest.get("built")))
    return tuple(times)


@lru_cache(maxsize=1)
def _categorizer(settings_json: str, models: BuildTimes) -> Categorizer:
    """A worker opens the models once, however many batches it gets."""
    settings = Settings(**json.loads(settings_json))
    if differing := sorted({name for name, _ in set(models) ^ set(_build_times(settings))}):
        raise ModelError(
            f"The worker on {gethostname()} does not have the same {', '.join(differing)} in "
            f"{settings.data_dir}. Share that folder with it, or use `rubrique models export` and `import`."
        )
    return Categorizer(settings=settings)
