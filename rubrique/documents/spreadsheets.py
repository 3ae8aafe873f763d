"""XLSX and ODS. The sheet that has the wanted columns is read as a table."""

import csv
import io
from collections.abc import Iterator
from zipfile import ZipFile

from rubrique.documents.files import check_expansion
from rubrique.documents.office import ZIP_START, office_kind
from rubrique.documents.records import FileFormat, OpenFile, Record
from rubrique.documents.tables import table_records
from rubrique.errors import InputError

SUFFIXES = (".xlsx", ".xlsm", ".ods")


def _records(file: OpenFile) -> Iterator[Record]:
    from python_calamine import CalamineError, CalamineWorkbook

    if office_kind(data := file.data()) != "spreadsheet":
        raise InputError("It is a damaged or encrypted spreadsheet.")
    with ZipFile(io.BytesIO(data)) as archive:
        check_expansion(sum(member.file_size for member in archive.infolist()), len(data))
    found: dict[str, list[Record]] = {}
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in workbook.sheet_names:
            table = io.StringIO()
            rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            csv.writer(table, "excel-tab").writerows(map(_cell, row) for row in rows)
            if records := list(table_records(table.getvalue(), file, counts_rows=True)):
                found[name] = records
    except CalamineError as error:
        raise InputError(f"It is a damaged or encrypted spreadsheet: {error}") from error
    usable = [name for name, records in found.items() if records[0].line]
    if len(usable) > 1:
        raise InputError(
            f"It has texts on several sheets: {', '.join(usable)}. Save each as a file of its own."
        )
    for name in (usable or list(found))[:1]:
        yield from (record._replace(unit="Row") for record in found[name])


def _cell(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _matches(file: OpenFile) -> bool:
    is_office = file.head.startswith(ZIP_START) and office_kind(file.head) == "spreadsheet"
    return is_office or file.suffix in SUFFIXES


SPREADSHEET = FileFormat("spreadsheet", _records, _matches)
