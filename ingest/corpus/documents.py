"""A document's own text: without HTML markup, and without mail or HTTP headers but for the subject."""

from collections.abc import Callable

from ingest.corpus.html import is_html, page_text, visible_text
from ingest.corpus.mail import message_parts, without_courtesies


def plain_text(document: str) -> str:
    """Plain text is returned as it is, line ends aside."""
    return _own_text(document, visible_text, str)


def main_text(document: str) -> str:
    """As `plain_text`, but without a page's menus, banners and footers, or a message's signature."""
    return _own_text(document, page_text, without_courtesies)


def _own_text(document: str, of_html: Callable[[str], str], of_message: Callable[[str], str]) -> str:
    document = document.replace("\r\n", "\n").replace("\r", "\n") if "\r" in document else document
    if not (parts := message_parts(document)):
        return of_html(document) if is_html(document) else document
    subject, body = parts
    if not is_html(body):
        return f"{subject}\n\n{of_message(body)}".strip()
    text = of_html(body)  # A page saved as one file has its title as its subject too.
    return text if text.startswith(subject) else f"{subject}\n\n{text}".strip()
