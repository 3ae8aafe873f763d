"""One spelling for what reads the same: wide letters, ligatures, invisible marks, stress marks and points."""

import re
import unicodedata

# Not all of NFKC, which would glue ™ and ² to their words, and cut Thai vowels in two.
_OTHER_FORMS = re.compile(
    "[\xa0\u0132\u0133\u017f\u2000-\u200a\u3000\ufb00-\ufdff\ufe70-\ufefc\uff01-\uffef\U0001d400-\U0001d7ff]+"
)
_SILENT = re.compile(
    "[\xad\u034f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]"  # Hebrew points.
    "|[\u200c\u200d](?<![\u0600-\u0dff].)"  # Joiners, which are spelling only in Arabic and Indic scripts.
    "|[\u0300\u0301](?<=[аеёиіїоуыэєюяАЕЁИІЇОУЫЭЄЮЯ].)"
)
# Analyzers drop these signs, and would read all three as a letter.
_SIGNED_NAME = re.compile(r"\b(?:c\+\+|[cf]#)(?![+#])", re.IGNORECASE)
SPELLED_OUT = {"c++": "cplusplus", "c#": "csharp", "f#": "fsharp"}


def plain_letters(text: str) -> str:
    if text.isascii():
        return text
    text = _OTHER_FORMS.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return _SILENT.sub("", text).replace("\u02bc", "'")


def cleaned(text: str) -> str:
    text = plain_letters(text)
    if "#" in text or "++" in text:
        text = _SIGNED_NAME.sub(lambda name: f"{SPELLED_OUT[name[0].lower()]} ", text)
    return text
