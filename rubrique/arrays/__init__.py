"""Array types, arrays on disk, and the array operations that several modules share."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.lib.format import dtype_to_descr, write_array_header_1_0
from numpy.typing import NDArray

Array = NDArray[Any]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Keys = NDArray[np.uint64]


@dataclass(frozen=True)
class StoredArrays:
    """Base of the dataclasses of arrays that are kept as a folder of .npy files."""

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for field in fields(self):
            np.save(folder / f"{field.name}.npy", getattr(self, field.name))

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Map the files. Plain views spare every later operation the cost of the memmap subclass."""
        return cls(
            *(np.asarray(np.load(folder / f"{field.name}.npy", mmap_mode="r")) for field in fields(cls))
        )


def read_only(array: Array) -> Array:
    """As if it were mapped from a file: Numba would compile everything again for one that can be written."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view


def spans(starts: Ints, lengths: Ints) -> Ints:
    """The concatenation of range(start, start + length) over each pair."""
    positions: Ints = (starts - lengths.cumsum() + lengths).repeat(lengths)
    positions += np.arange(len(positions))
    return positions


def top(values: Array, count: int) -> Ints:
    """Positions of the largest values, best first; ties keep their order."""
    return (-values).argsort(kind="stable")[:count]


def run_starts(ordered: Array) -> Ints:
    """Where each distinct value of a sorted array starts."""
    starts = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts.nonzero()[0]


def save_blocks(folder: Path, rows: int, blocks: Iterable[dict[str, Array]]) -> None:
    """Each block has the next rows of every array, by name."""
    folder.mkdir(parents=True, exist_ok=True)
    for block in blocks:
        for name, array in block.items():
            with (folder / f"{name}.npy").open("ab") as file:
                if not file.tell():
                    shape = (rows, *array.shape[1:])
                    header = {"descr": dtype_to_descr(array.dtype), "fortran_order": False, "shape": shape}
                    write_array_header_1_0(file, header)
                file.write(np.ascontiguousarray(array).data)


def save_whole(folder: Path, **arrays: Array) -> None:
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", array)


def offsets_of(lengths: Ints) -> Ints:
    """Where rows of those lengths start, and then where the last ends."""
    return np.concatenate(([0], lengths.cumsum(dtype=np.int64)))
