"""Parquet, a batch of rows at a time."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from rubrique.documents.json import field_record
from rubrique.documents.records import FileFormat, OpenFile, Record
from rubrique.errors import InputError

SUFFIXES = (".parquet",)
_ROWS_PER_BATCH = 1_000
_PLAIN = (str, int, float, list, type(None))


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
            rows = database.read_parquet(str(path))
            places = {column.find(rows.columns) for column in file.columns} - {None}
            is_whole = file.columns.text.find(rows.columns) is None or (
                file.columns.other.required and len(places) < 2
            )
            if is_whole:  # So that the fault lists the columns.
                yield Record(0, fault=field_record(0, dict.fromkeys(rows.columns, ""), file.columns).fault)
                return
            rows = rows.select(", ".join(f"#{place + 1}" for place in places if place is not None))
            number = 0
            while batch := rows.fetchmany(_ROWS_PER_BATCH):
                for row in batch:
                    values = (value if isinstance(value, _PLAIN) else str(value) for value in row)
                    fields = {
                        name: value if value == value else None
                        for name, value in zip(rows.columns, values, strict=True)
                    }
                    yield field_record(number := number + 1, fields, file.columns)._replace(unit="Row")
        except duckdb.Error as error:
            raise InputError("It is a damaged or encrypted Parquet file.") from error


PARQUET = FileFormat(
    "parquet", _records, lambda file: file.suffix in SUFFIXES or file.head.startswith(b"PAR1\x15")
)
