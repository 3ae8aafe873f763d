"""The pair of routes, for one text and for a batch, that /categorize and /classify both have."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import Field, TypeAdapter

from rubrique import RubriqueError
from service.http.bodies import HTML, JSON, PLAIN, Fields, json_response, read_body
from service.http.problems import Problem, problem_of
from service.http.work import Gate, run_aside

MAX_BATCH_TEXTS = 1_000
Texts = Annotated[
    list[str], Field(min_length=1, max_length=MAX_BATCH_TEXTS, description="Each is read as `text` is.")
]
_TEXTS_AT_ONCE = 16  # Then other long requests get their turn.


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in a batch's results for a text that could not be answered."""

    error: Problem


@dataclass(frozen=True)
class Gates:
    requests: Gate
    batches: Gate


@dataclass(frozen=True)
class TextRoutes[Options: Fields, Answer]:
    gates: Gates
    answers: TypeAdapter[Answer]
    # Checks the options, and returns what answers a text. Its flag says that a text may hold markup.
    prepare: Callable[[Options, bool], Callable[[str], Answer]]
    is_slow: Callable[[Options], bool] = lambda options: False

    async def one(self, request: Request, kind: type[Any]) -> Response:
        body = await read_body(request, JSON, PLAIN, HTML)
        with self.gates.requests:
            asked = await run_aside(lambda: body.parsed(kind)) if body.is_long else body.parsed(kind)
            run = run_aside if body.is_long or self.is_slow(asked) else self.gates.requests.run_here
            answer = await run(lambda: self.prepare(asked, body.media_type == JSON)(asked.text))
        return json_response(self.answers.dump_json(answer))

    async def batch(self, request: Request, kind: type[Any]) -> Response:
        body, results = await read_body(request, JSON), []
        with self.gates.batches:
            asked = await run_aside(lambda: body.parsed(kind))
            answer = await run_aside(lambda: self.prepare(asked, True))
            for first in range(0, len(asked.texts), _TEXTS_AT_ONCE):
                if await request.is_disconnected():
                    break
                results += await run_aside(
                    partial(self._results, answer, asked.texts[first : first + _TEXTS_AT_ONCE])
                )
        return json_response(b'{"results":[%b]}' % b",".join(results))

    def _results(self, answer: Callable[[str], Answer], texts: list[str]) -> list[bytes]:
        results = []
        for text in texts:
            try:
                results.append(self.answers.dump_json(answer(text)))
            except RubriqueError as error:
                results.append(_FAILURES.dump_json(Failure(problem_of(error))))
        return results


_FAILURES = TypeAdapter(Failure)
