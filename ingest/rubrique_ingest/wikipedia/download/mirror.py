"""Polite HTTP to a server laid out as Wikimedia's: few connections, a name, and patience."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from time import time

import httpx
import tenacity

from rubrique.errors import InputError, RubriqueError

CONNECTIONS = 3  # Wikimedia's limit for one address.
_ATTEMPTS = 8
_FIRST_WAIT_SECONDS = 1.0
_MAX_WAIT_SECONDS = 3600
_TIMEOUT_SECONDS = 60
_MAX_LISTING_BYTES = 20_000_000  # English's dumpstatus.json is under 1 MB.
_TRANSIENT_STATUSES = {408, 429, 500, 502, 503, 504}


class DownloadError(RubriqueError):
    """The dumps cannot be fetched or kept."""


class MissingError(DownloadError):
    """The mirror has no such file."""


class TransientError(DownloadError):
    """A fault that waiting may cure."""

    def __init__(self, message: str, asked_wait: float = 0) -> None:
        super().__init__(message)
        self.asked_wait = asked_wait


class Mirror:
    """Threads may share one. Once `stopping` is set, they wait and ask no more."""

    def __init__(self, address: str, contact: str | None, notify: Callable[[str], None]) -> None:
        if not address.lower().startswith(("http://", "https://")):
            raise InputError(f"The mirror's address must start with https:// or http://, unlike {address!r}.")
        self.address = address.rstrip("/")
        self.stopping = threading.Event()
        self._notify = notify
        self._answered = False
        about = "; ".join(filter(None, ["Wikipedia categorizer", " ".join((contact or "").split())]))
        agent = f"Rubrique/{version('rubrique')} ({about}) httpx/{httpx.__version__}"
        self._client = httpx.Client(
            headers={b"User-Agent": agent.encode(), b"Accept-Encoding": b"identity"},
            limits=httpx.Limits(max_connections=CONNECTIONS),
            timeout=_TIMEOUT_SECONDS,
            follow_redirects=True,
        )

    def close(self) -> None:
        self._client.close()

    def text(self, path: str) -> str:
        """A listing or a status file."""

        def read() -> str:
            content = bytearray()
            with self.request("GET", path) as response:
                for block in response.iter_raw():
                    content += block
                    if len(content) > _MAX_LISTING_BYTES:
                        raise DownloadError(f"{response.url} is over {_MAX_LISTING_BYTES:,} bytes long.")
            return content.decode(errors="replace")

        return self.with_retries(read)

    def size(self, path: str) -> int:
        def ask() -> int:
            with self.request("HEAD", path) as response:
                if "Content-Length" not in response.headers:
                    raise DownloadError(f"The mirror does not tell the size of {response.url}.")
                return int(response.headers["Content-Length"])

        return self.with_retries(ask)

    @contextmanager
    def request(self, method: str, path: str, start: int = 0) -> Iterator[httpx.Response]:
        """One attempt, for the bytes from `start` on. The mirror may send them all instead."""
        url = f"{self.address}/{path}"
        if self.stopping.is_set():
            raise DownloadError("The download was stopped.")
        try:
            with self._client.stream(method, url, headers={"Range": f"bytes={start}-"} if start else {}) as r:
                self._answered = True
                _check(r)
                yield r
        except (httpx.TransportError, httpx.TooManyRedirects, httpx.InvalidURL) as error:
            # A wrong address, or no network, should not take minutes to report.
            passing = self._answered and isinstance(error, httpx.TransportError)
            raise (TransientError if passing else DownloadError)(f"Cannot read {url}: {error}.") from error

    def with_retries[Result](self, attempt: Callable[[], Result]) -> Result:
        """Try again after each passing fault, ever later, and never sooner than the mirror asks."""

        def announced_wait(state: tenacity.RetryCallState) -> float:
            error = state.outcome and state.outcome.exception()
            assert isinstance(error, TransientError)
            seconds: float = max(error.asked_wait, _FIRST_WAIT_SECONDS * 2 ** (state.attempt_number - 1))
            if state.attempt_number < _ATTEMPTS:
                self._notify(f"{error} Trying again in {seconds:.0f} s.")
            return seconds

        retrying = tenacity.Retrying(
            sleep=self.stopping.wait,  # type: ignore[arg-type]
            stop=tenacity.stop_after_attempt(_ATTEMPTS),
            wait=announced_wait,
            retry=tenacity.retry_if_exception_type(TransientError),
            reraise=True,
        )
        return retrying(attempt)


def _check(response: httpx.Response) -> None:
    if response.is_success:
        return
    fault = f"{response.url} answers {response.status_code} {response.reason_phrase}."
    if response.status_code in _TRANSIENT_STATUSES:
        seconds = _asked_wait(response.headers.get("Retry-After", ""))
        if seconds > _MAX_WAIT_SECONDS:
            raise DownloadError(f"{fault} It asks to come back in {seconds / 3600:.1f} hours.")
        raise TransientError(fault, seconds)
    if response.status_code == httpx.codes.FORBIDDEN:
        raise DownloadError(f"{fault} Wikimedia wants to know who downloads: give --contact, or --mirror.")
    raise (MissingError if response.status_code == httpx.codes.NOT_FOUND else DownloadError)(fault)


def _asked_wait(retry_after: str) -> float:
    """The header holds seconds or a date."""
    with suppress(ValueError):
        if retry_after.isdecimal():
            return float(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time()
    return 0
