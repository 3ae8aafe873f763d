"""Where a request's work runs, and how much of it a worker takes on.

A short text is answered on the event loop. It takes about a millisecond and needs Python's lock
throughout, so a thread would only add two hand-overs and a fight for that lock. All that may take
longer goes to one other thread, where it cannot hold short texts up.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from starlette.exceptions import HTTPException

_REQUESTS_PER_ROUND = 4
_long_work = ThreadPoolExecutor(1, "rubrique")


async def run_in_thread[Result](work: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_long_work, work)


def busy(cause: str, retry_seconds: int = 1) -> HTTPException:
    return HTTPException(503, f"The server is busy: {cause}.", {"Retry-After": str(retry_seconds)})


class ConcurrencyLimit:
    """Counts the requests in hand, and refuses those over the limit at once."""

    def __init__(self, limit: int, setting: str) -> None:
        self._limit = limit
        self._in_hand = 0
        self._cause = f"it has {limit} such requests in hand ({setting})"
        self._turn = asyncio.Lock()

    def __enter__(self) -> None:
        if self._in_hand >= self._limit:
            raise busy(self._cause)
        self._in_hand += 1

    def __exit__(self, *error: object) -> None:
        self._in_hand -= 1

    async def run_on_loop[Result](self, work: Callable[[], Result]) -> Result:
        """In turn, letting the loop go round in between, and more often as requests pile up.

        It accepts one connection a round. Without these rounds, a crowd would wait in the
        kernel's queue, where it is neither counted nor refused.
        """
        async with self._turn:
            for _ in range(1 + self._in_hand // _REQUESTS_PER_ROUND):
                await asyncio.sleep(0)
            return work()
