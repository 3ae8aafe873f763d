"""The application."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import structlog
from fastapi import APIRouter, FastAPI, Request
from fastapi.routing import APIRoute
from fastapi_offline import FastAPIOffline
from starlette.types import ASGIApp, Receive, Scope, Send

from rubrique import Categorizer, Classifier, RubriqueError, Settings, load_settings
from rubrique.lucene.jvm import lucene_version
from rubrique_service.http.bodies import BodyLimit
from rubrique_service.http.concurrency import ConcurrencyLimit
from rubrique_service.http.jobs import Jobs
from rubrique_service.http.models import model_routes, probe_routes
from rubrique_service.http.monitoring import Metrics, RequestMonitor, configure_logs
from rubrique_service.http.openapi import add_schemas
from rubrique_service.http.problems import EXPECTED_ERRORS, render, render_errors
from rubrique_service.http.texts import (
    CategorizeBatch,
    CategorizeRequest,
    ClassifyBatch,
    ClassifyRequest,
    text_routes,
)
from rubrique_service.http.training import ExtendRequest, TrainRequest, training_routes
from rubrique_service.web import add_page

_DESCRIPTION = (
    "Gives any text its Wikipedia categories, and puts documents in your own classes. "
    "Lists come best first. Errors are RFC 9457 problem documents."
)
_log = structlog.get_logger()


def _warm_up(categorizer: Categorizer, classifier: Classifier) -> None:
    """Start the JVM and load the compiled code now, not during the first request."""

    def try_model(name: str) -> None:
        categorizer.categorize(categorizer.model(name).database.category(0).title, name)

    def try_classifier(name: str) -> None:
        classifier.classify(name, name)

    _log.info("started", version=version("rubrique"), lucene=lucene_version())
    for names, attempt in ((categorizer.models(), try_model), (classifier.models(), try_classifier)):
        for name in names:
            try:
                attempt(name)
                _log.info("serving", model=name)
            except RubriqueError as error:
                _log.error("damaged", model=name, detail=str(error))


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or load_settings()
    configure_logs()
    categorizer = Categorizer(settings=settings)
    classifier = Classifier(settings=settings)
    metrics = Metrics()
    jobs = Jobs(settings.data_dir / "jobs", metrics)
    requests = ConcurrencyLimit(settings.max_pending_requests, "max_pending_requests")
    batches = ConcurrencyLimit(settings.max_pending_batches, "max_pending_batches")

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        _warm_up(categorizer, classifier)
        gc.freeze()  # Else each full collection walks every imported module, in the middle of a request.
        yield
        jobs.stop()

    app = FastAPIOffline(
        title="Rubrique",
        description=_DESCRIPTION,
        version=version("rubrique"),
        lifespan=lifespan,
        redoc_url=None,
        static_url="/docs/assets",
        swagger_ui_parameters={"validatorUrl": None},  # Its default is an outside service.
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    texts = text_routes(categorizer, classifier, requests, batches, metrics)
    app.add_middleware(DirectDispatch, router=texts)
    app.add_middleware(BodyLimit, max_bytes=settings.max_body_bytes)
    app.add_middleware(RequestMonitor, metrics=metrics, access_log=settings.access_log)
    render_errors(app)

    app.include_router(texts)
    app.include_router(model_routes(categorizer, classifier, requests, settings))
    app.include_router(training_routes(classifier, jobs, requests, settings))
    app.include_router(probe_routes(categorizer, classifier, metrics))
    add_schemas(
        app, CategorizeRequest, CategorizeBatch, ClassifyRequest, ClassifyBatch, TrainRequest, ExtendRequest
    )
    add_page(app)
    return app


class DirectDispatch:
    """Calls the text routes past FastAPI's routing, which saves 0.08 ms: 14% of classifying a short text.

    They must be POSTs to fixed paths, which take a Request and return a Response.
    """

    def __init__(self, app: ASGIApp, router: APIRouter) -> None:
        self._app = app
        self._routes = {route.path: route for route in router.routes if isinstance(route, APIRoute)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (route := self._routes.get(scope["path"])):
            await self._app(scope, receive, send)
            return
        scope["route"] = route
        request = Request(scope, receive)
        try:
            response = await route.endpoint(request)
        except EXPECTED_ERRORS as error:
            response = await render(request, error)
        await response(scope, receive, send)
