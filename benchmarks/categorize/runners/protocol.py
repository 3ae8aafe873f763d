"""How every system is asked and timed: warmed up on training texts, then each test text once, alone."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

TURN_OVER = "Turn over."

_WARM_UP_SECONDS = 5
_TEXTS_A_TURN = 200


def wait_for_turn() -> None:
    print(TURN_OVER, flush=True)
    input()


def answer_all(
    work: Path, ask: Callable[[str], Any], pause: Callable[[], object] = wait_for_turn
) -> dict[str, Any]:
    """For each view of the test set, the raw answers and the mean milliseconds a text."""
    texts = json.loads((work / "texts.json").read_bytes())
    first, *others = texts.pop("warm-up")
    ask(first)  # Some systems load their model only now.
    deadline = time.perf_counter() + _WARM_UP_SECONDS
    for text in others:
        ask(text)
        if time.perf_counter() > deadline:
            break
    results = {}
    for view, of_view in texts.items():
        answers, seconds = [], 0.0
        for row in range(0, len(of_view), _TEXTS_A_TURN):
            pause()
            start = time.perf_counter()
            answers += [ask(text) for text in of_view[row : row + _TEXTS_A_TURN]]
            seconds += time.perf_counter() - start
        results[view] = {"ms": 1000 * seconds / len(of_view), "answers": answers}
    return results
