"""Character references, such as &eacute;."""

import html
import re

_ENDLESS_NUMBER = re.compile(r"&#[0-9]{100,}+;?")  # html.unescape raises on one of 4,300 digits.


def unescape(text: str) -> str:
    return html.unescape(_ENDLESS_NUMBER.sub("\ufffd", text)) if "&" in text else text
