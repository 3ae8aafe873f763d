"""Stored models of every kind: their folders, manifests, format versions and archives."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any


@dataclass
class Build:
    """A model's files, and what its manifest says of them."""

    folder: Path
    manifest: dict[str, Any] = field(default_factory=dict)
    migrated_files: dict[str, bytes] = field(default_factory=dict)  # They stand in for the stored ones.

    def open(self, name: str) -> IO[bytes]:
        migrated = self.migrated_files.get(name)
        return io.BytesIO(migrated) if migrated else (self.folder / name).open("rb")

    def files(self) -> list[Path]:
        return [path for path in self.folder.rglob("*") if path.is_file()]

    def size(self) -> int:
        return sum(path.stat().st_size for path in self.files())

    def sync(self) -> None:
        """Call before the rename that marks a folder whole, or a power cut could leave it marked and torn."""
        for path in self.files():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
