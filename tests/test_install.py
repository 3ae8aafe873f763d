"""The two ways to install. Dependencies come from this environment, so nothing else is fetched."""

import json
import shutil
import site
import subprocess
import sys
import venv

import pytest

from tests.support import ROOT, topic_pages, written, xml_dump


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_a_wheel(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    return ["--no-index", *tmp_path.glob("*.whl")]


def from_git(tmp_path):
    if not shutil.which("git") or not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    return [f"git+{ROOT.as_uri()}"]


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_the_main_job_runs_outside_the_checkout_without_java(tmp_path, source):
    home = tmp_path / "environment"
    venv.create(home, with_pip=True)
    run(home / "bin/pip", "install", "--no-deps", *source(tmp_path))
    written(next(home.glob("lib/*/site-packages")) / "dependencies.pth", site.getsitepackages()[0].encode())
    bare = {"cwd": tmp_path, "env": {"PATH": "", "RUBRIQUE_DATA_DIR": str(tmp_path / "data")}}
    assert str(home) in run(home / "bin/python", "-c", "import rubrique; print(rubrique.__file__)", **bare)

    installed = next(home.glob("lib/*/site-packages/rubrique-*.dist-info"))
    tops = {line.partition("/")[0] for line in (installed / "RECORD").read_text().splitlines()} - {".."}
    assert [top for top in tops if not top.startswith("rubrique")] == []
    assert "UNICODE LICENSE" in next(installed.glob("licenses/**/icu4j.txt")).read_text()

    def best(text):
        answer = run(home / "bin/rubrique", "categorize", "--format", "json", input=text, **bare)
        return json.loads(answer)["categories"][0]["title"]

    assert best("The central bank raised interest rates.") == "Central banks"
    run(home / "bin/rubrique", "ingest", written(tmp_path / "a.xml", xml_dump(topic_pages())), **bare)
    assert best("an owl at night") == "Owls"
