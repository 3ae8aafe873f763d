"""A pytest plugin that runs the tests on PyLucene: pytest -p tests.on_pylucene."""

from rubrique.lucene.jvm import use_binding


def pytest_configure(config):
    # JCC's types raise one each, as they are imported.
    config.addinivalue_line("filterwarnings", "ignore:builtin type .* has no __module__ attribute")


def pytest_collection():
    # Not earlier, because conftest.py clears the RUBRIQUE_* variables.
    use_binding("pylucene")
