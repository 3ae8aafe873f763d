"""The process's one JVM, started on first use through the chosen binding."""

import functools
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from rubrique.errors import InputError, ModelError
from rubrique.lucene.bindings import BINDINGS, Binding, TokenReader

_VARIABLE = "RUBRIQUE_BINDING"
_OPTIONS = [
    "--enable-native-access=ALL-UNNAMED",
    "-Xrs",  # Signals belong to Python.
    "-XX:+UseSerialGC",  # Indexes are mapped, so the heap is small; other collectors cost more CPU.
    "-Xms64m",
    "-Xmx256m",  # Dictionaries take 43 MB and a writer about 70. The rest is the collector's room.
    "-Xss16m",  # Java cuts the main thread's stack to this, and OpenBLAS overflows its default of 1 MB.
    # Less inlining: the compiler has less to do while the program warms up.
    "-XX:FreqInlineSize=100",
    "-XX:InlineSmallCode=1000",
    "-XX:+DisableExplicitGC",  # JPype asks for a full collection whenever Python's memory grows.
    "-XX:-UsePerfData",
    f"-Djava.util.logging.config.file={os.devnull}",  # Lucene logs only notices about optional modules.
]
_starting = threading.Lock()
_running: Binding | None = None


class JavaError(Exception):
    """What Java threw, whatever the binding."""


def chosen_binding() -> str:
    return os.environ.get(_VARIABLE) or "jpype"


def use_binding(name: str) -> None:
    """Choose how this process, and those it spawns, call Lucene. It starts no JVM."""
    binding = _installed(name)
    with _starting:
        if _running and not isinstance(_running, binding):
            raise InputError(
                f"Cannot use the binding {name!r}: Java already runs on {type(_running).__name__} in this "
                "process. Give all its settings the same binding."
            )
        if name != chosen_binding():  # Else leave the variable unset, since it would beat a settings file.
            os.environ[_VARIABLE] = name


def _installed(name: str) -> type[Binding]:
    if not (binding := BINDINGS.get(name)):
        raise InputError(f"The binding must be {' or '.join(BINDINGS)}, not {name!r}.")
    if not find_spec(binding.module):
        raise InputError(
            f"The binding is {name!r}, but {binding.__name__} is not installed: Python finds no module "
            f"{binding.module!r}. Install it, or change the setting `binding`."
        )
    return binding


def _binding() -> Binding:
    global _running
    if not _running:
        with _starting:
            _running = _running or _installed(chosen_binding())(_OPTIONS)
    return _running


def attach_thread() -> None:
    """Call this before using a Java object that another thread may have made, or PyLucene crashes."""
    _binding().attach_thread()


@functools.cache
def _class(name: str) -> Any:
    if (found := _binding().find_class(name)) is None:
        raise ModelError(f"{lucene_in_use()} lacks the class {name}.")
    return found


def java(name: str) -> Any:
    """The Java class of that name, ready for use in this thread. The first call starts the JVM."""
    attach_thread()
    return _class(name)


def lucene(name: str) -> Any:
    return java(f"org.apache.lucene.{name}")


def token_reader(stream: Any) -> TokenReader:
    term = stream.addAttribute(lucene("analysis.tokenattributes.CharTermAttribute").class_)
    offsets = stream.addAttribute(lucene("analysis.tokenattributes.OffsetAttribute").class_)
    return _binding().token_reader(stream, term, offsets)


@contextmanager
def java_errors() -> Iterator[None]:
    """Raise the binding's exceptions as `JavaError`."""
    binding = _binding()
    try:
        yield
    except binding.error as error:
        raise JavaError(binding.throwable(error).toString()) from error


def lucene_version() -> str:
    return str(lucene("util.Version").LATEST.toString())


def lucene_in_use() -> str:
    return f"Lucene {lucene_version()} (through {type(_binding()).__name__})"
