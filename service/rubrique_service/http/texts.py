"""POST /categorize and POST /classify, each for one text and for a batch."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import batched
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, TypeAdapter

from rubrique import Categorization, Categorizer, Classification, Classifier, RubriqueError
from rubrique.documents.reader import main_text, plain_text
from rubrique.results import DEFAULT_LABELS, DEFAULT_LIMIT, MAX_LIMIT, Method
from rubrique_service.http import openapi
from rubrique_service.http.bodies import (
    FILE_TYPES,
    HTML,
    JSON,
    MAX_BATCH_TEXTS,
    PLAIN,
    Fields,
    ShortText,
    json_response,
    read_body,
)
from rubrique_service.http.concurrency import ConcurrencyLimit, run_in_thread
from rubrique_service.http.monitoring import Metrics
from rubrique_service.http.problems import Problem, problem_of

_MAX_TARGETS = 400
_MAX_SUBTREES = 100
_TEXTS_PER_TURN = 16  # Then other long requests get theirs.

Texts = Annotated[
    list[str], Field(min_length=1, max_length=MAX_BATCH_TEXTS, description="Each is read as `text` is.")
]


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in a batch's results for a text that could not be answered."""

    error: Problem


class CategorizeOptions(Fields):
    language: str | None = Field(None, description="A model's name, or a language code. Else it is detected.")
    target_languages: list[ShortText] = Field(
        default_factory=list,
        max_length=_MAX_TARGETS,
        description="Languages to translate the categories into.",
    )
    limit: int = Field(DEFAULT_LIMIT, ge=1, le=MAX_LIMIT, description="The most categories to return.")
    filter: bool = Field(True, description="Drop the weak results.")
    method: Method | None = Field(None, description="The server's `method` setting, unless given.")
    within: list[ShortText] = Field(
        default_factory=list,
        max_length=_MAX_SUBTREES,
        description="Keep to these categories and all under them.",
    )
    topics: bool = Field(False, description="Also sum the results up as a few top-level topics.")


class CategorizeRequest(CategorizeOptions):
    text: str = Field(description="Plain text, HTML or mail. Of a web page, the main content is read.")


class CategorizeBatch(CategorizeOptions):
    texts: Texts


class Categorizations(BaseModel):
    results: list[Categorization | Failure] = Field(description="One for each text, in order.")


class ClassifyOptions(Fields):
    classifier: str | None = Field(None, description="May be left out if there is only one.")
    limit: int = Field(DEFAULT_LABELS, ge=1, description="The most labels to return.")


class ClassifyRequest(ClassifyOptions):
    text: str = Field(description="Plain text, HTML or mail, read as in training.")


class ClassifyBatch(ClassifyOptions):
    texts: Texts


class Classifications(BaseModel):
    results: list[Classification | Failure] = Field(description="One for each text, in order.")


_FAILURE = TypeAdapter(Failure)


@dataclass(frozen=True)
class _Task:
    name: str
    description: str
    requests: tuple[type[Any], type[Any]]  # For one text, and for a batch.
    responses: tuple[type[Any], type[Any]]
    examples: tuple[dict[str, Any], dict[str, Any]]  # Of a request for one text, and of its answer.
    # Checks the options, and returns what answers a text. Its flag says that a text may hold markup.
    prepare: Callable[[Any, bool], Callable[[str], Any]]
    is_slow: Callable[[Any], bool] = lambda options: False


def text_routes(
    categorizer: Categorizer,
    classifier: Classifier,
    requests: ConcurrencyLimit,
    batches: ConcurrencyLimit,
    metrics: Metrics,
) -> APIRouter:
    def prepare_categorize(asked: CategorizeOptions, may_be_html: bool) -> Callable[[str], Categorization]:
        if isinstance(asked, CategorizeBatch) and asked.language:
            categorizer.model(asked.language)  # One error, not one for each text.
        options = {name: getattr(asked, name) for name in option_names}

        def answer(text: str) -> Categorization:
            found = categorizer.categorize(main_text(text) if may_be_html else text, **options)
            metrics.count_text("categorize", found.language)
            return found

        return answer

    def prepare_classify(asked: ClassifyOptions, may_be_html: bool) -> Callable[[str], Classification]:
        model = classifier.model(asked.classifier)

        def answer(text: str) -> Classification:
            found = model.classify(plain_text(text) if may_be_html else text, asked.limit)
            metrics.count_text("classify", model.name)
            return found

        return answer

    option_names = list(CategorizeOptions.model_fields)
    categorize = _Task(
        "categorize",
        "The Wikipedia categories that a text is about, best first, and the links among them.",
        (CategorizeRequest, CategorizeBatch),
        (Categorization, Categorizations),
        ({"text": openapi.ECONOMY, "target_languages": ["fr"]}, openapi.CATEGORIZATION),
        prepare_categorize,
        # These two read the whole graph on first use, and a subtree can hold millions of categories.
        lambda asked: bool(asked.within or asked.topics),
    )
    classify = _Task(
        "classify",
        "The likeliest labels of a text, best first, and the word concepts that decided.",
        (ClassifyRequest, ClassifyBatch),
        (Classification, Classifications),
        ({"text": openapi.SPORT}, openapi.CLASSIFICATION),
        prepare_classify,
    )
    router = APIRouter()
    for task in (categorize, classify):
        _add_routes(router, task, requests, batches)
    return router


def _add_routes(
    router: APIRouter, task: _Task, requests: ConcurrencyLimit, batches: ConcurrencyLimit
) -> None:
    one_request, batch_request = task.requests
    example, answer_example = task.examples
    as_json = TypeAdapter(task.responses[0]).dump_json

    @router.post(
        f"/{task.name}",
        name=task.name,
        description=f"{task.description}\n\nWith a text or HTML body, the options go in the query string.",
        tags=[task.name.title()],
        response_model=task.responses[0],
        responses=openapi.answers(answer_example, *openapi.BODY_PROBLEMS),
        openapi_extra=openapi.text_body(one_request, example),
    )
    async def one(request: Request) -> Response:
        body = await read_body(request, JSON, PLAIN, HTML, *FILE_TYPES)
        with requests:
            parse = partial(body.parsed, one_request)
            asked = await run_in_thread(parse) if body.is_long else parse()
            run = run_in_thread if body.is_long or task.is_slow(asked) else requests.run_on_loop
            answer = await run(lambda: task.prepare(asked, body.may_hold_markup)(asked.text))
        return json_response(as_json(answer))

    def result(answer: Callable[[str], Any], text: str) -> bytes:
        try:
            return as_json(answer(text))
        except RubriqueError as error:
            return _FAILURE.dump_json(Failure(problem_of(error)))

    @router.post(
        f"/{task.name}/batch",
        name=f"{task.name}_batch",
        tags=[task.name.title()],
        response_model=task.responses[1],
        responses=openapi.answers({"results": [answer_example, openapi.EMPTY_TEXT]}, *openapi.BODY_PROBLEMS),
        openapi_extra=openapi.json_body(batch_request, {"texts": [example["text"], ""], "limit": 1}),
    )
    async def batch(request: Request) -> Response:
        """Many texts with the same options. A text that fails has an `error` in its place."""
        body = await read_body(request, JSON, *FILE_TYPES)
        results: list[bytes] = []
        with batches:
            asked = await run_in_thread(lambda: body.parsed(batch_request))
            result_of = partial(result, await run_in_thread(lambda: task.prepare(asked, True)))
            for texts in batched(asked.texts, _TEXTS_PER_TURN, strict=False):
                if await request.is_disconnected():
                    break
                await run_in_thread(partial(results.extend, map(result_of, texts)))
        return json_response(b'{"results":[%b]}' % b",".join(results))
