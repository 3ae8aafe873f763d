"""Parquet, a batch of rows at a time."""

import shutil
from collections.abc import Iterator
from itertools import chain
from math import isfinite
from pathlib import Path
from tempfile import TemporaryDirectory

from rubrique.documents.json import field_record
from rubrique.documents.records import FileFormat, OpenFile, Record
from rubrique.errors import InputError

SUFFIXES = (".parquet",)
_ROWS_PER_BATCH = 1_000
_PLAIN = (str, int, float, list, type(None))


def _plain(value: object) -> object:
    """As JSON would hold it."""
    if isinstance(value, float) and not isfinite(value):
        return None
    return value if isinstance(value, _PLAIN) else str(value)


def _records(file: OpenFile) -> Iterator[Record]:
    import duckdb

    # Its index is at its end, and the stream may be a pipe. DuckDB would also read a name as a pattern.
    with (
        TemporaryDirectory() as folder,
        duckdb.connect(config={"autoinstall_known_extensions": False}) as database,
    ):
        with (path := Path(folder, "rows.parquet")).open("wb") as copy:
            shutil.copyfileobj(file.stream, copy)
        try:
            names = database.read_parquet(str(path)).columns
            if fault := field_record(0, dict.fromkeys(names, ""), file.columns).fault:
                yield Record(0, fault=fault)
                return
            places = [place for column in file.columns if (place := column.find(names)) is not None]
            chosen = ", ".join(f"#{place + 1}" for place in places)
            database.execute(f"SELECT {chosen} FROM read_parquet(?)", [str(path)])
            rows = chain.from_iterable(iter(lambda: database.fetchmany(_ROWS_PER_BATCH), []))
            for number, row in enumerate(rows, 1):
                fields = {names[place]: _plain(value) for place, value in zip(places, row, strict=True)}
                yield field_record(number, fields, file.columns)._replace(unit="Row")
        except duckdb.Error as error:
            raise InputError("It is a damaged or encrypted Parquet file.") from error


PARQUET = FileFormat(
    "parquet", _records, lambda file: file.suffix in SUFFIXES or file.head.startswith(b"PAR1\x15")
)
