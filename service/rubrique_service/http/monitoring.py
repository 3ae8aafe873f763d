"""Logs on standard error, and Prometheus metrics. Neither ever holds a text of users."""

import logging
import os
import sys
import traceback
from functools import cache
from http import HTTPMethod
from time import perf_counter

import structlog
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.typing import EventDict, Processor


def _exception_without_message(logger: object, method: str, event: EventDict) -> EventDict:
    """An exception's message may quote the text that caused it."""
    if raised := event.pop("exc_info", None):
        error = raised[1] if isinstance(raised, tuple) else raised
        frames = traceback.extract_tb(error.__traceback__)
        event["error"] = type(error).__name__
        event["stack"] = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    return event


def configure_logs() -> None:
    """A JSON object a line or, on a terminal, columns. It covers libraries' logs too."""
    steps: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
        lambda logger, method, event: {**event, "pid": os.getpid()},
        _exception_without_message,
    ]
    renderer: Processor = (
        structlog.dev.ConsoleRenderer() if sys.stderr.isatty() else structlog.processors.JSONRenderer()
    )
    structlog.configure([*steps, renderer], logger_factory=structlog.WriteLoggerFactory(sys.stderr))
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(renderer, foreign_pre_chain=steps))
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("uvicorn").setLevel(logging.INFO)
    logging.captureWarnings(True)


_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """Several workers keep theirs in one folder, so that any can report the sum."""

    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        requests = Histogram(
            "rubrique_request_seconds",
            "Time to answer a request.",
            ["method", "route", "status"],
            registry=own,
            buckets=_BUCKETS,
        )
        texts = Counter(
            "rubrique_texts", "Texts answered, alone or in batches.", ["task", "model"], registry=own
        )
        self._jobs = Counter(
            "rubrique_jobs", "Classifier jobs that ended.", ["action", "status"], registry=own
        )
        self._requests = cache(requests.labels)
        self._texts = cache(texts.labels)
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            self._registry = CollectorRegistry()
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests(method, route, status).observe(seconds)

    def count_text(self, task: str, model: str) -> None:
        self._texts(task, model).inc()

    def count_job(self, action: str, status: str) -> None:
        self._jobs.labels(action, status).inc()

    def exposition(self) -> bytes:
        return generate_latest(self._registry)


_METHODS = frozenset(HTTPMethod.__members__)
_POLLED = {"/health", "/ready", "/metrics"}


class RequestMonitor:
    """Counts and logs each request by its route's pattern: paths and query strings can hold users' text."""

    def __init__(self, app: ASGIApp, metrics: Metrics, access_log: bool) -> None:
        self._app = app
        self._metrics = metrics
        self._log = structlog.get_logger().bind() if access_log else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        # An unexpected error is answered further out.
        start = perf_counter()
        status = 500

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        finally:
            seconds = perf_counter() - start
            route = getattr(scope.get("route"), "path_format", "other")
            method = scope["method"] if scope["method"] in _METHODS else "other"
            self._metrics.count_request(method, route, status, seconds)
            if self._log and (status != 200 or route not in _POLLED):
                self._log.info(
                    "request", method=method, route=route, status=status, ms=round(1000 * seconds, 2)
                )
