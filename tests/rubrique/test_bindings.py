"""Choosing a binding. A process has one JVM, so each case runs in a new process."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT

PRELUDE = """
import multiprocessing, os, sys
from rubrique.lucene.jvm import chosen_binding, use_binding
from rubrique.lucene.jvm import lucene_in_use
"""


@pytest.fixture
def with_pylucene(tmp_path):
    """A module of PyLucene's name, which is enough to choose it."""
    (tmp_path / "lucene.py").touch()
    return {"PYTHONPATH": str(tmp_path)}


def run(code, **environment):
    """The last line that the code prints, or its error."""
    return subprocess.run(
        [sys.executable, "-c", PRELUDE + code],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        cwd=ROOT,
        env=os.environ | {"RUBRIQUE_BINDING": ""} | environment,
    ).stdout.splitlines()[-1]


def test_the_default_is_jpype_and_may_be_chosen_again():
    assert run("lucene_in_use(); use_binding('jpype'); print(lucene_in_use())").endswith("(through JPype)")


def test_choosing_the_default_does_not_override_a_later_settings_file():
    assert run("use_binding('jpype'); print(repr(os.environ['RUBRIQUE_BINDING']))") == "''"


def test_a_call_beats_the_variable():
    assert "JPype" in run("use_binding('jpype'); print(lucene_in_use())", RUBRIQUE_BINDING="pylucene")


def test_choosing_loads_no_binding(with_pylucene):
    code = "use_binding('jpype'); use_binding('pylucene'); print({'jpype', 'lucene'} & set(sys.modules))"
    assert run(code, **with_pylucene) == "set()"


def test_a_spawned_process_has_its_parents_binding(with_pylucene):
    code = (
        "use_binding('pylucene'); print(multiprocessing.get_context('spawn').Pool(1).apply(chosen_binding))"
    )
    assert run(code, **with_pylucene) == "pylucene"


def test_a_running_jvm_cannot_change_binding(with_pylucene):
    assert "Java already runs on JPype" in run("lucene_in_use(); use_binding('pylucene')", **with_pylucene)


@pytest.mark.parametrize(
    ("code", "variable"), [("use_binding('pylucene')", ""), ("lucene_in_use()", "pylucene")]
)
def test_a_missing_pylucene_is_named(code, variable):
    error = run(f"sys.modules['lucene'] = None; {code}", RUBRIQUE_BINDING=variable)
    assert "InputError: The binding is 'pylucene', but PyLucene is not installed" in error


def test_an_unknown_binding_is_refused():
    assert "must be jpype or pylucene, not 'py4j'" in run("lucene_in_use()", RUBRIQUE_BINDING="py4j")
