"""What the library takes and returns. The HTTP API and the command line print these as they are."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

if TYPE_CHECKING:
    from networkx import DiGraph

Method = Literal["ranked", "encoder", "filing", "profile"]
METHODS: tuple[Method, ...] = get_args(Method)
DEFAULT_LIMIT = 10
MAX_LIMIT = 100
DEFAULT_CHILDREN = 200
SAMPLE_NOTICE = (
    "This is a toy: a made-up wiki that knows a few subjects only. "
    "`rubrique serve --download simple --contact you@example.org` builds a real model."
)


@dataclass(frozen=True, slots=True)
class Translation:
    """The same category in another language's wiki."""

    title: str
    url: str | None


@dataclass(frozen=True, slots=True)
class Category:
    """A category that the text is about. `terms` (of the text) and `articles` (of the wiki) say why."""

    title: str
    score: float
    url: str | None
    wikidata: str | None
    parents: list[str]
    translations: dict[str, Translation]
    terms: list[str]
    articles: list[str]


@dataclass(frozen=True, slots=True)
class Edge:
    parent: str
    child: str


@dataclass(frozen=True, slots=True)
class Topic:
    """A top-level category, its share of the results' scores, and the results that are under it."""

    title: str
    score: float
    url: str | None
    translations: dict[str, Translation]
    categories: list[str]


@dataclass(frozen=True, slots=True)
class Categorization:
    """The categories, best first, and the links among them. `topics` is None unless asked for."""

    language: str
    model: str
    categories: list[Category]
    edges: list[Edge]
    topics: list[Topic] | None = None
    notice: str | None = None  # Only a sample model gives one.

    def to_networkx(self) -> DiGraph:
        """The nodes are the titles, each with its `score`. Edges go from parent to child."""
        import networkx

        graph = networkx.DiGraph()
        graph.add_nodes_from((category.title, {"score": category.score}) for category in self.categories)
        graph.add_edges_from((edge.parent, edge.child) for edge in self.edges)
        return graph


@dataclass(frozen=True, slots=True)
class CategoryDetails:
    """A category's place in its wiki. `children` may be one page of `child_count`."""

    language: str
    model: str
    title: str
    url: str | None
    wikidata: str | None
    article_count: int
    parents: list[str]
    children: list[str]
    child_count: int
    translations: dict[str, Translation]


@dataclass(frozen=True, slots=True)
class ModelSummary:
    """`translations` are the languages that its categories link to, commonest first."""

    name: str
    language: str
    model: str
    sample: bool
    built: str
    categories: int
    articles: int
    translations: list[str]
    encoder: str | None = None


TrainingMethod = Literal["linear", "concepts", "terms", "gain"]
Clustering = Literal["bayes", "kmeans"]
DEFAULT_LABELS = 3
DEFAULT_CONCEPT_WORDS = 10


@dataclass(frozen=True, slots=True)
class Example:
    """A text and its classes: usually one, possibly several or none."""

    text: str
    labels: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Recipe:
    """How to train. A classifier keeps its recipe, and follows it again when examples are added."""

    method: TrainingMethod = "linear"
    language: str = "en"
    concepts: int | None = None
    clustering: Clustering = "bayes"
    terms: int | None = None
    seed: int = 0


@dataclass(frozen=True, slots=True)
class TrainingSummary:
    """`findings` holds the weights that the default chose, or the log-likelihood of the paper's concepts."""

    name: str
    recipe: Recipe
    classes: dict[str, int]
    several_labels: bool
    counts: dict[str, int]
    findings: dict[str, float]


@dataclass(frozen=True, slots=True)
class Label:
    """A class, and the probability that the text belongs to it."""

    label: str
    score: float


@dataclass(frozen=True, slots=True)
class DecidingConcept:
    """A concept's share of the evidence for the first label, and its words, the text's own first."""

    id: int
    weight: float
    words: list[str]


@dataclass(frozen=True, slots=True)
class Classification:
    """The labels and the concepts that decided, best first."""

    classifier: str
    labels: list[Label]
    concepts: list[DecidingConcept]


@dataclass(frozen=True, slots=True)
class Concept:
    """Words that come in the same texts, most typical first, and the class that they speak for most."""

    id: int
    label: str
    size: int
    words: list[str]
