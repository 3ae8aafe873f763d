"""Which model a text is for.

py3langid names the language, but it errs on names and short texts, confuses close languages and lacks
over half of Wikipedia's. So it proposes, and the wikis' own word counts (see language_fit) settle doubts.
"""

import re
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from rubrique.analysis.analyzer import analyzer_for
from rubrique.analysis.cleaning import plain_letters
from rubrique.categorizer.language_fit import LanguageFit
from rubrique.categorizer.model import CategoryModel
from rubrique.errors import ModelError, NotFoundError
from rubrique.languages import language_name, nearest_edition

_DETECTED_CHARACTERS = 1_500
_MIN_CONFIDENCE = 0.5
_BLANKS = re.compile(r"[^\S\n]+")
_CLAUSE_END = re.compile("[,;\n]")
_CLAUSE_WORDS = 4
_MAX_WORD_LENGTH = 30  # A longer run is prose, in a script without spaces.
_DETECTOR_CODES = {"fuv": "ff", "gug": "gn", "kik": "ki"}
_SIMILAR_LANGUAGES = [
    set(group.split())
    for group in (
        "en sco",
        "bs hr sr",
        "id ms",
        "da nn no",
        "cs sk",
        "es gl pt",
        "bh hi mr ne",
        "rn rw",
        "xh zu",
        "ar ary arz",
        "wuu zh zh-yue",
        "ltg lv",
        "en pcm",
    )
]

_MUCH_LARGER = 3
_DETECTED_BONUS = 0.1  # Added to the score of a model in the language that the detector names.


class RefusalThreshold(NamedTuple):
    """A text is refused if its best model is under both `score` and `known`, and it has enough prose."""

    score: float
    known: float
    prose_bytes: int  # With fewer, it is a headline, keywords or names.


_UNNAMED = RefusalThreshold(0.15, 0.4, 80)  # The detector names no language.
_MISNAMED = RefusalThreshold(0.25, 0.5, 40)  # It names another, but it could not have named the model's.
_CLOSE = RefusalThreshold(
    0.5, 0.8, 40
)  # The same, and the other is so close that the wiki knows many of its words.
_CONTRADICTED = RefusalThreshold(0.6, 0.87, 40)  # It knows the model's language, and names another.


def plain_code(code: str) -> str:
    """One code for a language, whether a wiki or the detector gave it."""
    found = nearest_edition(_DETECTOR_CODES.get(code, code)) or code
    return "en" if found == "simple" else found


@cache
def _detector() -> Any:
    """Loading it takes half a second and 100 MB, so it waits until a text leaves a doubt."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    with ThreadPoolExecutor(1) as beside:
        loading = beside.submit(LanguageIdentifier.from_model_file, MODEL_FILE, norm_probs=True)
        analyzer_for("en").analyze("Java")  # Every answer needs it started, which takes as long.
        return loading.result()


@cache
def _is_known(language: str) -> bool:
    return language in map(plain_code, _detector().nb_classes)


def guess_language(text: str) -> str | None:
    code, confidence = _detector().classify(text.encode(errors="replace"))
    return plain_code(code) if confidence >= _MIN_CONFIDENCE and code != "zxx" else None


def choose_model(
    text: str, languages: Mapping[str, str], model: Callable[[str], CategoryModel]
) -> CategoryModel:
    """`languages` has each model's plain code. Only the models in question are opened."""
    if len(languages) == 1:
        with suppress(ModelError):  # Whether the damage matters depends on the text's language.
            if (only := model(*languages)).language_fit(text).score >= _CONTRADICTED.score:
                return only
    text = _BLANKS.sub(" ", plain_letters(text.lstrip()[: 8 * _DETECTED_CHARACTERS])).lstrip()[
        :_DETECTED_CHARACTERS
    ]
    if sum(map(str.isupper, text)) > 2 * sum(map(str.islower, text)):  # Capitals would pass for names.
        text = text.lower()
    guess = guess_language(text)
    named = [name for name, code in languages.items() if code == guess]
    if guess and named:
        names = [name for name, code in languages.items() if _may_be(code, guess)]
    else:
        names = list(languages)
    if len(names) == 1 and named:
        return model(names[0])

    found = {}
    damage = {}
    for name in names:
        try:
            found[name] = model(name).language_fit(text)
        except ModelError as error:
            damage[name] = error
    if not found or (named and damage.keys() >= set(named)):
        raise damage[(named or names)[0]]  # No other language's model may stand in for it.
    best = max(
        found, key=lambda name: (found[name].score + _DETECTED_BONUS * (name in named), found[name].common)
    )
    for name, fit in found.items():
        # A small wiki of a close language holds most of a large one's everyday words, and few others.
        is_larger = model(name).article_count > _MUCH_LARGER * model(best).article_count
        if is_larger and _are_close(languages[name], languages[best]) and fit.known >= found[best].known:
            best = name
    threshold = _refusal_threshold(languages[best], guess)
    if named or _may_answer(text, found[best], threshold):
        return model(best)
    seems = f"seems to be in {language_name(guess)} ({guess}), which" if guess else "is in a language that"
    models = ", ".join(f"{name} (damaged)" if name in damage else name for name in languages)
    raise NotFoundError(
        f"The text {seems} has no model. The models are: {models}. Name one as the language to use it anyway."
    )


def _are_close(language: str, guessed: str) -> bool:
    return any(language in group and guessed in group for group in _SIMILAR_LANGUAGES)


@cache
def _may_be(language: str, guessed: str) -> bool:
    return language == guessed or not _is_known(language) or _are_close(language, guessed)


def _refusal_threshold(language: str, guessed: str | None) -> RefusalThreshold:
    if not guessed:
        return _UNNAMED
    if _is_known(language):
        return _CONTRADICTED
    # Every wiki quotes English, and so knows many of its words.
    return _CLOSE if guessed == "en" or _are_close(language, guessed) else _MISNAMED


def _may_answer(text: str, found: LanguageFit, threshold: RefusalThreshold) -> bool:
    if not found.known:  # The answer will be empty, which is right for all but a language that can be named.
        return threshold is _UNNAMED or (text.isascii() and _prose_bytes(text) < threshold.prose_bytes)
    return (
        found.score >= threshold.score
        or found.known >= threshold.known
        or _prose_bytes(text) < threshold.prose_bytes
    )


def _prose_bytes(text: str) -> int:
    """The size of the text without its names, its numbers and the short items of its lists."""
    clauses = (clause.split() for clause in _CLAUSE_END.split(text))
    return sum(
        len(word.encode(errors="replace"))
        for words in clauses
        for word in words
        if (len(word) > _MAX_WORD_LENGTH and not word.isascii())
        or (len(words) >= _CLAUSE_WORDS and word[0].isalpha() and not word[0].isupper())
    )
