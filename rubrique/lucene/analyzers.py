"""Each language's Lucene analyzer."""

import threading
from typing import Any

import numpy as np

from rubrique.arrays import Ints
from rubrique.errors import ModelError
from rubrique.lucene.bindings import JARS, TokenReader
from rubrique.lucene.jvm import JavaError, attach_thread, java, java_errors, lucene, token_reader

_ANALYZER_CLASSES = {
    "ar": "ar.Arabic", "arz": "ar.Arabic", "ary": "ar.Arabic", "bg": "bg.Bulgarian", "bn": "bn.Bengali",
    "ca": "ca.Catalan", "ckb": "ckb.Sorani", "cs": "cz.Czech", "da": "da.Danish", "de": "de.German",
    "el": "el.Greek", "en": "en.English", "es": "es.Spanish", "et": "et.Estonian", "eu": "eu.Basque",
    "fa": "fa.Persian", "fi": "fi.Finnish", "fr": "fr.French", "ga": "ga.Irish", "gl": "gl.Galician",
    "hi": "hi.Hindi", "hu": "hu.Hungarian", "hy": "hy.Armenian", "id": "id.Indonesian", "it": "it.Italian",
    "ja": "ja.Japanese", "ko": "ko.Korean", "lt": "lt.Lithuanian", "lv": "lv.Latvian", "nb": "no.Norwegian",
    "ne": "ne.Nepali", "nl": "nl.Dutch", "nn": "no.Norwegian", "no": "no.Norwegian", "pl": "pl.Polish",
    "pt": "pt.Portuguese", "ro": "ro.Romanian", "ru": "ru.Russian", "sh": "sr.Serbian", "sr": "sr.Serbian",
    "sv": "sv.Swedish", "ta": "ta.Tamil", "te": "te.Telugu", "tr": "tr.Turkish",
    "uk": "uk.UkrainianMorfologik",
}  # fmt: skip
# These wikis mix traditional and simplified characters, and so do their readers.
_CHINESE = {"zh", "yue", "lzh", "wuu", "gan"}
# Diacritics tell most of these languages' words apart.
_KEEP_DIACRITICS = {"vi"}


def _unicode_analyzer(language: str) -> Any:
    """ICU's word breaks, which use dictionaries for scripts without spaces, and its case folding."""
    builder = lucene("analysis.custom.CustomAnalyzer").builder(java("java.nio.file.Paths").get(str(JARS)))
    builder.withTokenizer("icu", java("java.util.HashMap")())
    if language == "th":  # ThaiAnalyzer itself needs a dictionary that the bundled Java runtime lacks.
        builder.addTokenFilter("stop", ["words", "th/stopwords.txt"])
    builder.addTokenFilter("icuNormalizer2", java("java.util.HashMap")())
    if language in _CHINESE:
        builder.addTokenFilter("icuTransform", ["id", "Traditional-Simplified"])
    return builder.build()


class LuceneAnalyzer:
    """Tokenizes, folds case and diacritics, drops stop words and stems."""

    def __init__(self, language: str) -> None:
        language = language.lower().replace("_", "-").partition("-")[0]
        own = _ANALYZER_CLASSES.get(language)
        try:
            with java_errors():
                self._analyzer = lucene(f"analysis.{own}Analyzer")() if own else _unicode_analyzer(language)
        except (JavaError, ModelError) as error:
            raise ModelError(
                f"The analyzer for {language!r} is missing: use the binding 'jpype', or build PyLucene "
                f"with it. {error}"
            ) from error
        # ICU gives digits the script of the word before them, and breaks words where the script changes.
        self.carries_script = not own
        self._local = threading.local()
        self._folds = language not in _KEEP_DIACRITICS

    def tokens(self, text: str) -> tuple[list[str], Ints]:
        """The words, and a row for each with its start and its end, in UTF-16 units."""
        attach_thread()
        source = self._analyzer.tokenStream("", text)
        # Lucene gives a thread the same stream every time, so what we put on it can be kept too.
        if not hasattr(self._local, "reader"):
            self._local.reader = self._reader(source)
        stream, read = self._local.reader
        try:
            stream.reset()
            words, offsets = read()
            stream.end()
        finally:
            stream.close()
        return words, np.fromstring(offsets, np.int32, sep=" ").reshape(-1, 2)

    def _reader(self, source: Any) -> tuple[Any, TokenReader]:
        # Not every analyzer folds case (Telugu's does not), and few fold diacritics.
        stream = lucene("analysis.LowerCaseFilter")(source)
        if self._folds:
            stream = lucene("analysis.miscellaneous.ASCIIFoldingFilter")(stream)
        return stream, token_reader(stream)
