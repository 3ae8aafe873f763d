import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from rubrique import Settings
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.support import running_server

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")

# A background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

for name in [name for name in os.environ if name.upper().startswith("RUBRIQUE_")]:
    del os.environ[name]
os.environ["RUBRIQUE_ENCODER"] = "none"  # It takes half a minute a build. test_encoder.py has it on.


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """An empty data folder, so that no test sees the user's models."""
    monkeypatch.setenv("RUBRIQUE_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real dumps and corpora are not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def wikis(shared_data):
    return shared_data / "wiki"


@pytest.fixture(scope="session")
def scots_dir(wikis, tmp_path_factory):
    """A data folder with the Scots Wikipedia's model."""
    folder = tmp_path_factory.mktemp("scots")
    ingest_dumps([wikis / "sco"], Settings(data_dir=folder))
    return folder


@pytest.fixture(scope="session")
def fresh_server(tmp_path_factory):
    """`rubrique serve` on an empty data folder, as after installing."""
    with running_server(tmp_path_factory.mktemp("fresh")) as server:
        yield server
