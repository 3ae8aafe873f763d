"""Build hook: fetch the pinned Lucene jars and the page's graph library, so that they travel in the wheel."""

import hashlib
import shutil
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from jgo.maven import MavenContext


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _fetch(coordinates: str, checksum: str) -> Path:
    group, artifact, release = coordinates.split(":")
    jar: Path = MavenContext().project(group, artifact).at_version(release).artifact().resolve()
    if _sha256(jar) != checksum:
        raise RuntimeError(f"{jar} does not have the SHA-256 pinned for {coordinates}")
    return jar


def _place_jars(pins: dict[str, str], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    pinned = set()
    for coordinates, checksum in pins.items():
        _, artifact, release = coordinates.split(":")
        jar = folder / f"{artifact}-{release}.jar"
        pinned.add(jar)
        if not jar.exists() or _sha256(jar) != checksum:
            shutil.copyfile(_fetch(coordinates, checksum), jar)
    # Every jar in the folder goes on the class path.
    for stale in set(folder.glob("*.jar")) - pinned:
        stale.unlink()


def _extract(pin: dict[str, Any], root: Path) -> None:
    folder = root / pin["into"]
    folder.mkdir(parents=True, exist_ok=True)
    with ZipFile(_fetch(pin["jar"], pin["sha256"])) as jar:
        for member in pin["members"]:
            (folder / Path(member).name).write_bytes(jar.read(member))


class PinnedArtifacts(BuildHookInterface):  # type: ignore[misc,type-arg,unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        _place_jars(self.config["jars"], Path(self.root, "rubrique", "lucene", "jars"))
        for pin in self.config["files"]:
            _extract(pin, Path(self.root))
