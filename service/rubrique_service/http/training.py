"""The routes that change classifiers, and their token."""

import secrets
from collections.abc import Callable
from typing import Annotated, Any, Self

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator, ConfigDict, Field, model_validator
from starlette.exceptions import HTTPException

from rubrique import Classifier, Example, Recipe, Settings
from rubrique.classifier.training import check_recipe
from rubrique.results import Clustering, TrainingMethod
from rubrique_service.http import openapi
from rubrique_service.http.bodies import JSON, Fields, ShortText, read_body
from rubrique_service.http.concurrency import ConcurrencyLimit, run_in_thread
from rubrique_service.http.jobs import Job, Jobs
from rubrique_service.http.openapi import BODY_PROBLEMS, answers, json_body
from rubrique_service.http.trainer import Action, JobRequest

_DEFAULT = Recipe()
_WRITE_PROBLEMS = (401, 403, 409)
_bearer = HTTPBearer(auto_error=False, scheme_name="token", description="The setting `write_token`.")

LabelName = Annotated[ShortText, Field(min_length=1)]
Text = Annotated[str, AfterValidator(lambda text: text.encode(errors="replace").decode())]
OwnName = Annotated[
    str, Path(pattern=r"^\w[\w.-]*$", max_length=60, description="The classifier.", examples=["news"])
]


class LabelledText(Fields):
    """As a line of a corpus: it has either `label` or `labels`."""

    model_config = ConfigDict(
        json_schema_extra={"oneOf": [{"required": ["label"]}, {"required": ["labels"]}]}
    )

    text: Text = Field(description="Plain text, HTML or mail.")
    label: LabelName = Field(default_factory=str)
    labels: list[LabelName] = Field(default_factory=list)

    @model_validator(mode="after")
    def _one_of_the_two(self) -> Self:
        if len(self.model_fields_set & {"label", "labels"}) != 1:
            raise ValueError("give either label or labels")
        return self

    def example(self) -> Example:
        return Example(self.text, (self.label,) if self.label else tuple(self.labels))


class ExtendRequest(Fields):
    examples: list[LabelledText] = Field(min_length=1, description="Texts, each with its class or classes.")
    unlabelled: list[Text] = Field(default_factory=list, description="More texts to learn concepts from.")

    def training_data(self) -> dict[str, Any]:
        return {"examples": [text.example() for text in self.examples], "unlabelled": self.unlabelled}


class TrainRequest(ExtendRequest):
    method: TrainingMethod = Field(_DEFAULT.method, description="How to learn.")
    language: ShortText = Field(_DEFAULT.language, description="The texts' language code.")
    concepts: int | None = Field(None, description="How many concepts to learn.")
    clustering: Clustering = Field(_DEFAULT.clustering, description="For the method `concepts`.")
    terms: int | None = Field(None, description="How many terms the method `gain` keeps.")
    seed: int = Field(_DEFAULT.seed, description="The same seed gives the same classifier.")

    def training_data(self) -> dict[str, Any]:
        recipe = Recipe(**self.model_dump(exclude=set(ExtendRequest.model_fields)))
        check_recipe(recipe)
        return super().training_data() | {"recipe": recipe}


def training_routes(
    classifier: Classifier, jobs: Jobs, limit: ConcurrencyLimit, settings: Settings
) -> APIRouter:
    router = APIRouter(tags=["Train"])

    async def authorize(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> None:
        if settings.write_token is None:
            raise HTTPException(403, "The write routes are off. Set write_token to turn them on.")
        token = settings.write_token.get_secret_value()
        if not given or not secrets.compare_digest(given.credentials.encode(), token.encode()):
            raise HTTPException(
                401, "Send the token, as Authorization: Bearer TOKEN.", {"WWW-Authenticate": "Bearer"}
            )

    def starts_job(action: Action, *problems: int) -> dict[str, Any]:
        responses = answers(openapi.job_example(action), *_WRITE_PROBLEMS, *problems, status=202)
        responses[202]["headers"] = {"Location": {"description": "Its status.", "schema": {"type": "string"}}}
        return {"status_code": 202, "dependencies": [Depends(authorize)], "responses": responses}

    async def start(
        action: Action, name: str, response: Response, training_data: Callable[[], dict[str, Any]] = dict
    ) -> Job:
        def submit() -> Job:
            if action != "train":
                classifier.check_own(name)
            return jobs.submit(
                JobRequest(data_dir=settings.data_dir, classifier=name, action=action, **training_data())
            )

        with limit:
            job = await run_in_thread(submit)
        response.headers["Location"] = f"/jobs/{job.id}"
        return job

    @router.put(
        "/classifiers/{name}",
        openapi_extra=json_body(TrainRequest, openapi.TRAINING_DATA | {"language": "en"}),
        **starts_job("train", *BODY_PROBLEMS),
    )
    async def train_classifier(name: OwnName, request: Request, response: Response) -> Job:
        """Create a classifier, or replace the one of that name, which answers until the job succeeds."""
        body = await read_body(request, JSON)
        return await start("train", name, response, lambda: body.parsed(TrainRequest).training_data())

    @router.post(
        "/classifiers/{name}/examples",
        openapi_extra=json_body(ExtendRequest, openapi.TRAINING_DATA),
        **starts_job("extend", *BODY_PROBLEMS),
    )
    async def extend_classifier(name: OwnName, request: Request, response: Response) -> Job:
        """Add examples, of old classes or new. The result is that of training on all the examples at once."""
        body = await read_body(request, JSON)
        return await start("extend", name, response, lambda: body.parsed(ExtendRequest).training_data())

    @router.delete("/classifiers/{name}", **starts_job("delete", 404, 422, 503))
    async def delete_classifier(name: OwnName, response: Response) -> Job:
        """Delete a classifier, with the examples that it keeps."""
        return await start("delete", name, response)

    @router.get("/jobs/{id}", responses=answers(openapi.job_example("train"), 404, 422))
    async def get_job(
        id: Annotated[str, Path(pattern="^[0-9a-f]{32}$", description="From the answer that started it.")],
    ) -> Job:
        """A job's status, and in the end its result or its error."""
        return jobs.status(id)

    return router
