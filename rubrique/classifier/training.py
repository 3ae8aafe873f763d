"""From a training set and a recipe to a model."""

import re
from typing import get_args

from rubrique.classifier.model import Model
from rubrique.classifier.training_set import TrainingSet
from rubrique.errors import InputError
from rubrique.languages import nearest_edition
from rubrique.results import Clustering, Recipe, TrainingMethod

_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_]\w+)*", re.IGNORECASE)
_MAX_CONCEPTS = 5000
_WITH_CONCEPTS = ("linear", "concepts")


def check_recipe(recipe: Recipe) -> None:
    """An option that the method would ignore is refused too."""
    for field, allowed in (("method", get_args(TrainingMethod)), ("clustering", get_args(Clustering))):
        if (given := getattr(recipe, field)) not in allowed:
            raise InputError(f"The {field} must be one of {', '.join(allowed)}, not {given!r}.", field)
    if not (_LANGUAGE_CODE.fullmatch(recipe.language) or nearest_edition(recipe.language)):
        raise InputError(f"{recipe.language!r} is not a language code, such as en, de or zh.", "language")
    for field, least, most in (("concepts", 2, _MAX_CONCEPTS), ("terms", 1, 2**31), ("seed", 0, 2**31)):
        if (given := getattr(recipe, field)) is not None and not least <= given <= most:
            raise InputError(f"'{field}' must be from {least} to {most:,}, not {given}.", field)
    for field, methods in (("concepts", _WITH_CONCEPTS), ("clustering", ("concepts",)), ("terms", ("gain",))):
        if getattr(recipe, field) != getattr(Recipe(), field) and recipe.method not in methods:
            raise InputError(
                f"'{field}' goes with the method {' or '.join(methods)}, not {recipe.method}.", field
            )


def fit(data: TrainingSet, recipe: Recipe) -> Model:
    data.check()
    if len(data.unlabelled) and recipe.method not in _WITH_CONCEPTS:
        raise InputError(f"The method {recipe.method} learns no concepts, so it cannot use unlabelled texts.")
    # Imported here, so that classifying never loads scikit-learn.
    if recipe.method == "linear":
        from threadpoolctl import threadpool_limits

        from rubrique.classifier.linear import fit_linear

        with threadpool_limits(1):  # The matrices are narrow: more threads mostly spin.
            return fit_linear(data, recipe)
    from rubrique.classifier.bayes import fit_bayes

    return fit_bayes(data, recipe)
