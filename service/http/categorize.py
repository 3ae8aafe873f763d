"""POST /categorize, and its batches."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, TypeAdapter

from ingest.corpus.documents import main_text
from rubrique import Categorization, Categorizer
from rubrique.results import DEFAULT_LIMIT, MAX_LIMIT, Method
from service.http import examples
from service.http.bodies import Fields, Name
from service.http.description import BODY_PROBLEMS, answers, json_body, text_body
from service.http.metrics import Metrics
from service.http.texts import Failure, Gates, TextRoutes, Texts

_MAX_TARGETS = 400
_MAX_SUBTREES = 100


class CategorizeOptions(Fields):
    language: str | None = Field(None, description="A model's name, or a language code. Else it is detected.")
    target_languages: list[Name] = Field(
        default_factory=list,
        max_length=_MAX_TARGETS,
        description="Languages to translate the categories into.",
    )
    limit: int = Field(DEFAULT_LIMIT, ge=1, le=MAX_LIMIT, description="The most categories to return.")
    filter: bool = Field(True, description="Drop the weak results.")
    method: Method | None = Field(None, description="The server's `method` setting, unless given.")
    within: list[Name] = Field(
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


def add_categorize_routes(
    router: APIRouter, categorizer: Categorizer, gates: Gates, metrics: Metrics
) -> None:
    def prepare(asked: CategorizeOptions, may_be_html: bool) -> Callable[[str], Categorization]:
        if isinstance(asked, CategorizeBatch) and asked.language:
            categorizer.model(asked.language)  # One error, not one for each text.
        options = {name: getattr(asked, name) for name in option_names}

        def answer(text: str) -> Categorization:
            found = categorizer.categorize(main_text(text) if may_be_html else text, **options)
            metrics.count_text("categorize", found.language)
            return found

        return answer

    option_names = list(CategorizeOptions.model_fields)
    # These two read the whole graph on first use, and a subtree can hold millions of categories.
    routes = TextRoutes(
        gates, TypeAdapter(Categorization), prepare, lambda asked: bool(asked.within or asked.topics)
    )

    @router.post(
        "/categorize",
        tags=["Categorize"],
        response_model=Categorization,
        responses=answers(examples.CATEGORIZATION, *BODY_PROBLEMS),
        openapi_extra=text_body(CategorizeRequest, {"text": examples.ECONOMY, "target_languages": ["fr"]}),
    )
    async def categorize(request: Request) -> Response:
        """The Wikipedia categories that a text is about, best first, and the links among them.

        With a `text/plain` or `text/html` body, the options go in the query string.
        """
        return await routes.one(request, CategorizeRequest)

    @router.post(
        "/categorize/batch",
        tags=["Categorize"],
        response_model=Categorizations,
        responses=answers({"results": [examples.CATEGORIZATION, examples.EMPTY_TEXT]}, *BODY_PROBLEMS),
        openapi_extra=json_body(CategorizeBatch, {"texts": [examples.ECONOMY, ""], "limit": 3}),
    )
    async def categorize_batch(request: Request) -> Response:
        """Many texts with the same options. A text that fails has an `error` in its place."""
        return await routes.batch(request, CategorizeBatch)
