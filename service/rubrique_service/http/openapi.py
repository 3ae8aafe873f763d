"""The parts of the OpenAPI description that FastAPI cannot derive from a route's signature."""

from http import HTTPStatus
from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from rubrique_service.http.bodies import HTML, JSON, PLAIN, Fields
from rubrique_service.http.problems import MEDIA_TYPE, Problem, problem

_REFERENCE = "#/components/schemas/{model}"
# What each status means, and a detail to show as its example.
_PROBLEMS = {
    400: ("The body is not JSON.", "The body is not JSON: Expecting value: line 1 column 10 (char 9)."),
    401: ("The token is missing or wrong.", "Send the token, as Authorization: Bearer TOKEN."),
    403: ("The server has no token.", "The write routes are off. Set write_token to turn them on."),
    404: ("It does not exist, or the language has no model.", "No model for 'de'. The models are: en."),
    409: ("Another job is changing the classifier.", "Another job is changing 'news'. Wait for it to end."),
    413: ("The body is too large.", "The body is over the limit of 10000000 bytes (max_body_bytes)."),
    415: ("The media type is not taken.", "Send the body with the header Content-Type: application/json."),
    422: ("A field is missing, unknown or out of range.", "text: Field required."),
    503: ("The server is busy, or a model is damaged.", "The files of 'en' are damaged. Build it again."),
}
_HEADERS = {503: {"Retry-After": {"description": "If busy, seconds to wait.", "schema": {"type": "integer"}}}}
_NOT_HTTP = {
    "schema": {"type": "string", "description": "From the HTTP parser, as for an address over 64 kB."},
    "example": "Invalid HTTP request received.",
}
BODY_PROBLEMS = (400, 404, 413, 415, 422, 503)


def _schema(kind: type[BaseModel]) -> dict[str, str]:
    return {"$ref": _REFERENCE.format(model=kind.__name__)}


def answers(example: object, *problems: int, status: int = 200) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: an example of its answer, and its problems."""
    responses: dict[int | str, dict[str, Any]] = {status: {"content": {JSON: {"example": example}}}}
    for code in problems:
        meaning, detail = _PROBLEMS[code]
        content = {"schema": _schema(Problem), "example": problem(code, detail).model_dump()}
        responses[code] = {
            "description": f"{HTTPStatus(code).phrase}. {meaning}",
            "content": {MEDIA_TYPE: content},
            "headers": _HEADERS.get(code, {}),
        }
    if 400 in responses:
        responses[400]["content"][PLAIN] = _NOT_HTTP
    return responses


def json_body(kind: type[Fields], example: dict[str, Any]) -> dict[str, Any]:
    """A route's `openapi_extra`."""
    content = {JSON: {"schema": _schema(kind), "example": example}}
    return {"requestBody": {"required": True, "content": content}}


def text_body(kind: type[Fields], example: dict[str, Any]) -> dict[str, Any]:
    """As `json_body`, for a route that also takes the text as its body and the rest in the query string."""
    extra = json_body(kind, example)
    text = example["text"]
    page = f"<html><body><nav>Menu</nav><main><p>{text}</p></main></body></html>"
    for media_type, body in ((PLAIN, text), (HTML, page)):
        extra["requestBody"]["content"][media_type] = {"schema": {"type": "string"}, "example": body}
    extra["parameters"] = [
        # A query string cannot say null, which is the second of a field's alternatives.
        {
            "name": name,
            "in": "query",
            "description": field["description"],
            "schema": field.get("anyOf", [field])[0],
        }
        for name, field in kind.model_json_schema()["properties"].items()
        if name != "text"
    ]
    return extra


def add_schemas(app: FastAPI, *bodies: type[Fields]) -> None:
    """Define the schemas that the functions above refer to."""
    derived = app.openapi

    def complete() -> dict[str, Any]:
        description = derived()
        kinds: list[type[BaseModel]] = [Problem, *bodies]
        _, schemas = models_json_schema([(kind, "validation") for kind in kinds], ref_template=_REFERENCE)
        description["components"]["schemas"] |= schemas["$defs"]
        return description

    app.openapi = complete  # type: ignore[method-assign]


# Examples.
ECONOMY = "The central bank raised interest rates again to curb inflation."
SPORT = "The striker scored twice in the cup final."

_MODEL = {"language": "en", "model": "enwiki-20260101"}
_PAGE = {
    "title": "Central banks",
    "url": "https://en.wikipedia.org/wiki/Category:Central_banks",
    "wikidata": "Q4115189",
    "parents": ["Banks", "Monetary policy"],
    "translations": {
        "fr": {
            "title": "Banque centrale",
            "url": "https://fr.wikipedia.org/wiki/Cat%C3%A9gorie:Banque_centrale",
        }
    },
}
CATEGORIZATION = _MODEL | {
    "categories": [
        _PAGE | {"score": 0.81, "terms": ["central bank", "inflation"], "articles": ["Central bank"]}
    ],
    "edges": [],
}
CATEGORY = _MODEL | _PAGE | {"article_count": 214, "children": ["Central bankers"], "child_count": 1}
TOPICS = {"language": "en", "topics": ["Society", "Geography", "Science"]}

CLASSIFICATION = {
    "classifier": "news",
    "labels": [{"label": "sport", "score": 0.91}],
    "concepts": [{"id": 27, "weight": 0.4, "words": ["striker", "goal", "coach"]}],
}
CONCEPT = {"id": 27, "label": "sport", "size": 3, "words": ["goal", "striker", "coach"]}
EMPTY_TEXT = {"error": problem(422, "The text is empty.", "text").model_dump()}

_BUILT = {"language": "en", "sample": False, "built": "2026-01-02T09:30:00+00:00"}
MODEL = _MODEL | _BUILT | {"name": "en", "categories": 7962, "articles": 30547, "translations": ["fr", "de"]}
CLASSIFIER = _BUILT | {"name": "news", "method": "linear", "classes": ["economy", "sport"], "examples": 2}

TRAINING_DATA = {"examples": [{"text": SPORT, "label": "sport"}, {"text": ECONOMY, "labels": ["economy"]}]}


def job_example(action: str) -> dict[str, Any]:
    return {
        "id": "9f0c1e5a7b3d4c2e8a6f0b1d3c5e7a90",
        "classifier": "news",
        "action": action,
        "status": "queued",
        "created": "2026-01-02T09:30:00Z",
    }
