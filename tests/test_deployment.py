"""The deployment's files repeat some settings, and must agree with them."""

from rubrique import load_settings
from tests.support import ROOT


def test_the_image_has_the_python_that_the_project_names():
    assert (
        f"BASE=python:{(ROOT / '.python-version').read_text().strip()}-" in (ROOT / "Dockerfile").read_text()
    )


def test_the_image_the_volume_and_the_proxy_follow_the_settings(monkeypatch):
    monkeypatch.delenv("RUBRIQUE_DATA_DIR")
    settings = load_settings(ROOT / "config" / "deployment.toml")
    image, compose, proxy = (
        (ROOT / name).read_text() for name in ("Dockerfile", "docker-compose.yml", "config/Caddyfile")
    )
    assert f"RUBRIQUE_DATA_DIR={settings.data_dir} " in image
    assert f"data:{settings.data_dir}\n" in compose
    assert f"127.0.0.1:{settings.port}/ready" in image
    assert f"dynamic a api {settings.port} " in proxy
    assert f"request_buffers {settings.max_body_bytes // 10**6}MB" in proxy
