"""The text layer of a PDF."""

import threading

from rubrique.documents.records import MAX_TEXT_BYTES
from rubrique.errors import InputError

_PDFIUM = threading.Lock()  # It may not be called from two threads at once, even on different files.


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


def pdf_text(data: bytes) -> str:
    import pypdfium2

    pages = []
    size = 0
    try:
        with _PDFIUM, pypdfium2.PdfDocument(data) as document:
            for page in document:
                pages.append(page.get_textpage().get_text_range())
                page.close()
                if (size := size + len(pages[-1])) > MAX_TEXT_BYTES:
                    raise InputError(f"Its text is over the limit of {MAX_TEXT_BYTES:,} characters.", "text")
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise InputError("It is an encrypted PDF. Save it without its password.", "text") from error
        raise InputError("It is a damaged PDF.", "text") from error
    # PDFium marks a hyphen that it took for a break in a word.
    if not (text := "\n\n".join(pages).replace("\ufffe", "").replace("\r\n", "\n").strip()):
        raise InputError("It is a PDF with no text layer. If it is a scan, run OCR on it first.", "text")
    return text
