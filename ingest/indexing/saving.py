"""Write arrays that are too large to hold, as the .npy files that StoredArrays loads."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.lib.format import dtype_to_descr, write_array_header_1_0

from rubrique.arrays import Array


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
