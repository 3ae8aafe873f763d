"""Every setting, with its default and its help line."""

import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from rubrique.errors import InputError
from rubrique.lucene.jvm import use_binding
from rubrique.results import Method

_PREFIX = "RUBRIQUE_"
_Titles = Annotated[list[str], NoDecode]
_BETWEEN_TITLES = "|"  # No title can hold it.


class Settings(BaseSettings, use_attribute_docstrings=True):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, extra="forbid", frozen=True, hide_input_in_errors=True
    )

    data_dir: Path = Field(default_factory=lambda: user_data_path("rubrique"))
    """The folder that holds all models."""

    binding: Literal["jpype", "pylucene"] = "jpype"
    """How Python calls Lucene: jpype, which is bundled, or an installed pylucene."""

    mirror: str = "https://dumps.wikimedia.org"
    """Where dumps are downloaded from."""
    contact: str | None = None
    """Your e-mail address or site, which Wikimedia asks of those who download."""

    min_articles: int = Field(default=10, ge=1)
    """Fold a category with fewer distinct articles, its descendants' included."""
    fold_leaves: bool = False
    """Also fold, once, the categories with no subcategory."""
    topics_only: bool = True
    """Drop upkeep and bookkeeping, not only hidden categories."""
    topic_rules: Path | None = None
    """A file of rules to replace those of topics.toml."""
    roots: _Titles = []
    """Keep only these categories, and those under them."""
    include: _Titles = []
    """Keep these and those under them, whatever the rules say."""
    exclude: _Titles = []
    """Drop these categories, and those under them."""
    memory_mb: int = Field(default=8000, ge=2000)
    """The most memory for a job, all its processes together."""
    min_term_count: int = Field(default=3, ge=1)
    """Drop the terms seen fewer times in the wiki."""
    max_shingle_words: int = Field(default=3, ge=1, le=3)
    """The longest run of words that makes a term."""
    encoder: str = Field(default="auto", min_length=1)
    """The sentence encoder of a build: auto, none, a folder, or a Hugging Face NAME or NAME@REVISION."""

    method: Method = "ranked"
    """How to categorize when a request does not say."""

    max_corpus_bytes: int = Field(default=2_000_000_000, ge=1)
    """A corpus that is larger, once unpacked, is refused."""

    host: str = "127.0.0.1"
    """The address that the server listens on."""
    port: int = Field(default=8000, ge=0, le=65535)
    """The port that the server listens on."""
    workers: int = Field(default=1, ge=1)
    """Server processes. Up to one a core is useful."""
    max_body_bytes: int = Field(default=10_000_000, ge=1)
    """Larger request bodies are refused."""
    max_pending_requests: int = Field(default=64, ge=1)
    """A worker with this many requests in hand answers 503 to more."""
    max_pending_batches: int = Field(default=4, ge=1)
    """A worker with this many batches in hand answers 503 to more."""
    drain_seconds: int = Field(default=0, ge=0)
    """How long a stopping server still takes requests, while a proxy catches up."""
    shutdown_seconds: int = Field(default=20, ge=0)
    """How long a stopping server waits for the requests in hand."""
    access_log: bool = True
    """Log a line for each request, without its text."""
    write_token: SecretStr | None = None
    """The bearer token of the routes that change classifiers, which are off without."""

    @field_validator("write_token")
    @classmethod
    def _hard_to_guess(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not re.fullmatch(r"[!-~]{16,}", token.get_secret_value()):
            raise ValueError("it must be 16 or more ASCII characters, with no space")
        return token

    @field_validator("roots", "include", "exclude", mode="before")
    @classmethod
    def _listed(cls, titles: object) -> object:
        if isinstance(titles, str):
            return [title for title in titles.split(_BETWEEN_TITLES) if title.strip()]
        return titles

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()


def load_settings(config: Path | None = None, **flags: Any) -> Settings:
    """Merge a TOML file, the RUBRIQUE_* variables and the flags that are not None, in rising order."""
    try:
        from_file = tomllib.loads(config.read_text("utf-8-sig")) if config else {}
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the settings in {config}: {error}") from error
    unknown = [f"{key} (in {config})" for key in from_file if key not in Settings.model_fields]
    unknown += [
        name
        for name in os.environ
        if name.upper().startswith(_PREFIX) and name[len(_PREFIX) :].lower() not in Settings.model_fields
    ]
    if unknown:
        raise InputError(
            f"Unknown setting: {', '.join(unknown)}. The settings are: {', '.join(Settings.model_fields)}."
        )
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        settings = Settings(**(from_file | EnvSettingsSource(Settings)() | given))
    except ValidationError as error:
        faults = (f"{_shown(fault['loc'][0], fault['input'])}: {fault['msg']}" for fault in error.errors())
        raise InputError(f"Bad setting: {'; '.join(faults)}") from error
    use_binding(settings.binding)
    return settings


def _shown(name: object, value: object) -> str:
    return "write_token" if name == "write_token" else f"{name} = {value!r}"


def as_environment(settings: Settings) -> dict[str, str]:
    """The variables that give another process these settings."""

    def spelled(value: object) -> str:
        if isinstance(value, SecretStr):
            return value.get_secret_value()
        return _BETWEEN_TITLES.join(value) if isinstance(value, list) else str(value)

    return {f"{_PREFIX}{name.upper()}": spelled(value) for name, value in settings if value is not None}
