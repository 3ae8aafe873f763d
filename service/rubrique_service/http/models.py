"""What is installed and what is in it; and the probes, which report on it."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel, Field

from rubrique import (
    Categorizer,
    CategoryDetails,
    Classifier,
    ClassifierSummary,
    Concept,
    ModelError,
    ModelSummary,
    RubriqueError,
    Settings,
)
from rubrique.results import DEFAULT_CHILDREN, DEFAULT_CONCEPT_WORDS
from rubrique_service.http import openapi
from rubrique_service.http.build_status import BuildStatus, read_status
from rubrique_service.http.concurrency import ConcurrencyLimit, run_in_thread
from rubrique_service.http.monitoring import Metrics
from rubrique_service.http.openapi import answers

_MAX_CHILDREN = 5_000
_LOOK_UP_PROBLEMS = (404, 422, 503)
ModelName = Annotated[str, Path(description="A model's name, or a language code.", examples=["en"])]
ClassifierName = Annotated[str, Path(description="A classifier's name.", examples=["sample-topics"])]


class Damaged(BaseModel):
    name: str
    detail: str


class Installed(BaseModel):
    models: list[ModelSummary]
    classifiers: list[ClassifierSummary]
    damaged: list[Damaged] = Field(
        description="Those that cannot be opened, which the other lists leave out."
    )
    building: BuildStatus | None = Field(
        default=None, description="The model that `serve --download` is building."
    )


class TopicList(BaseModel):
    language: str
    topics: list[str]


class ConceptList(BaseModel):
    classifier: str
    concepts: list[Concept]


def installed(categorizer: Categorizer, classifier: Classifier) -> Installed:
    """Opens every model that is not open yet."""
    damaged = []

    def summaries[Found](names: list[str], summary: Callable[[str], Found]) -> list[Found]:
        found = []
        for name in names:
            try:
                found.append(summary(name))
            except RubriqueError as error:
                damaged.append(Damaged(name=name, detail=str(error)))
        return found

    models = summaries(categorizer.models(), lambda name: categorizer.model(name).summary)
    classifiers = summaries(classifier.models(), lambda name: classifier.summary(classifier.model(name).name))
    return Installed(models=models, classifiers=classifiers, damaged=damaged)


def model_routes(
    categorizer: Categorizer, classifier: Classifier, limit: ConcurrencyLimit, settings: Settings
) -> APIRouter:
    router = APIRouter(tags=["Models"])

    async def look_up[Found](work: Callable[[], Found]) -> Found:
        with limit:
            return await run_in_thread(work)

    listing = {
        "models": [openapi.MODEL],
        "classifiers": [openapi.CLASSIFIER],
        "damaged": [],
        "building": None,
    }

    @router.get("/models", responses=answers(listing, 503))
    async def list_models() -> Installed:
        """The wiki models and the classifiers in use."""
        building = read_status(settings.data_dir)  # First, so that a build that has ended is listed.
        found = await look_up(lambda: installed(categorizer, classifier))
        found.building = building
        return found

    @router.get("/models/{name}/topics", responses=answers(openapi.TOPICS, *_LOOK_UP_PROBLEMS))
    async def list_topics(name: ModelName) -> TopicList:
        """A model's top-level topics, largest first."""
        model = await look_up(lambda: categorizer.model(name))
        return TopicList(language=model.name, topics=await look_up(model.top_level))

    @router.get(
        "/models/{name}/categories/{title:path}", responses=answers(openapi.CATEGORY, *_LOOK_UP_PROBLEMS)
    )
    async def get_category(
        name: ModelName,
        title: Annotated[str, Path(description="With or without its prefix.", examples=["Central banks"])],
        offset: Annotated[int, Query(ge=0, description="Children to skip.")] = 0,
        limit: Annotated[
            int, Query(ge=0, le=_MAX_CHILDREN, description="Children to list.")
        ] = DEFAULT_CHILDREN,
    ) -> CategoryDetails:
        """A category, with its parents, children and translations."""
        return await look_up(lambda: categorizer.category(title, name, offset=offset, limit=limit))

    @router.get("/classifiers/{name}", responses=answers(openapi.CLASSIFIER, *_LOOK_UP_PROBLEMS))
    async def get_classifier(name: ClassifierName) -> ClassifierSummary:
        """A classifier's language, method and classes."""
        return await look_up(lambda: classifier.summary(name))

    concepts = {"classifier": "news", "concepts": [openapi.CONCEPT]}

    @router.get("/classifiers/{name}/concepts", responses=answers(concepts, *_LOOK_UP_PROBLEMS))
    async def list_concepts(
        name: ClassifierName,
        words: Annotated[
            int, Query(ge=0, description="Words to list for each; 0 for all.")
        ] = DEFAULT_CONCEPT_WORDS,
    ) -> ConceptList:
        """A classifier's word concepts."""
        found = await look_up(lambda: classifier.model(name).concepts(words or None))
        return ConceptList(classifier=name, concepts=found)

    @router.get("/classifiers/{name}/concepts/{id}", responses=answers(openapi.CONCEPT, *_LOOK_UP_PROBLEMS))
    async def get_concept(
        name: ClassifierName, id: Annotated[int, Path(description="The concept's number.", examples=[0])]
    ) -> Concept:
        """One concept, with all its words."""
        return await look_up(lambda: classifier.model(name).concept(id))

    return router


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    models: list[str]
    classifiers: list[str]


class Readiness(Health):
    damaged: list[str]


def probe_routes(categorizer: Categorizer, classifier: Classifier, metrics: Metrics) -> APIRouter:
    router = APIRouter(tags=["Operations"])
    healthy = {"status": "ok", "models": ["en"], "classifiers": ["news"]}

    @router.get("/health", responses=answers(healthy))
    async def health() -> Health:
        """Liveness: the server is up, and these are its models. It opens none."""
        return Health(models=categorizer.models(), classifiers=classifier.models())

    @router.get("/ready", responses=answers(healthy | {"damaged": []}, 503))
    async def ready() -> Readiness:
        """Readiness: every model has been tried, and the server has something to answer with."""
        found = await run_in_thread(lambda: installed(categorizer, classifier))
        usable: list[ModelSummary | ClassifierSummary] = [*found.models, *found.classifiers]
        # A sample does not make up for the user's own models.
        if not usable or (found.damaged and all(summary.sample for summary in usable)):
            raise ModelError(" ".join(["No model can answer.", *(entry.detail for entry in found.damaged)]))
        return Readiness(
            models=[summary.name for summary in found.models],
            classifiers=[summary.name for summary in found.classifiers],
            damaged=[entry.name for entry in found.damaged],
        )

    sample = 'rubrique_texts_total{model="en",task="categorize"} 12.0\n'

    @router.get(
        "/metrics",
        response_class=PlainTextResponse,
        responses={200: {"content": {"text/plain": {"example": sample}}}},
    )
    async def get_metrics() -> Response:
        """Prometheus metrics, summed over all workers."""
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    return router
