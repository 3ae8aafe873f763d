"""Background jobs. Their statuses are files in the data folder, so every worker and replica sees them.

The worker that took a job holds two locks until it ends: the classifier's, which keeps other jobs off it,
and the job's own, whose absence shows that the worker died.
"""

import secrets
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import structlog
from filelock import FileLock, Timeout
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from rubrique import ModelError, NotFoundError, TrainingSummary
from rubrique_service.http.concurrency import busy
from rubrique_service.http.monitoring import Metrics
from rubrique_service.http.problems import Problem, problem
from rubrique_service.http.trainer import Action, JobRequest, JobResult, run_job

_MAX_PENDING = 8
_RETRY_SECONDS = 10
_KEPT_DAYS = 7
_INTERRUPTED = JobResult(error=problem(503, "The job was stopped before it ended. Send it again."))
_log = structlog.get_logger()


class Job(BaseModel):
    id: str
    classifier: str
    action: Action
    status: Literal["queued", "running", "succeeded", "failed"]
    created: datetime
    ended: datetime | None = None
    result: TrainingSummary | None = Field(default=None, description="Once training has succeeded.")
    error: Problem | None = Field(default=None, description="Once it has failed.")

    def ended_with(self, result: JobResult) -> Job:
        status = "failed" if result.error else "succeeded"
        return self.model_copy(update={"status": status, "ended": datetime.now(UTC), **dict(result)})


class Jobs:
    """A worker runs the jobs that it took one at a time."""

    def __init__(self, folder: Path, metrics: Metrics) -> None:
        self._folder = folder
        self._metrics = metrics
        self._runner = ThreadPoolExecutor(1, "rubrique-jobs")
        self._room = threading.Semaphore(_MAX_PENDING)
        self._process: subprocess.Popen[bytes] | None = None
        self._stopping = False
        self._starting = threading.Lock()

    def submit(self, request: JobRequest) -> Job:
        job = Job(
            id=secrets.token_hex(16),
            classifier=request.classifier,
            action=request.action,
            status="queued",
            created=datetime.now(UTC),
        )
        if not self._room.acquire(blocking=False):
            raise busy(f"it has {_MAX_PENDING} jobs in hand", _RETRY_SECONDS)
        with ExitStack() as held:
            held.callback(self._room.release)
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                held.enter_context(self._lock(f"{job.id}.lock"))
                self._forget_old()
                with ExitStack() as classifier:
                    classifier.enter_context(self._lock(f"{job.classifier}.classifier"))
                    self._write(job)
                    self._runner.submit(self._run, job, request, classifier.pop_all(), held.pop_all())
            except Timeout:
                raise HTTPException(
                    409, f"Another job is changing '{job.classifier}'. Wait for it to end."
                ) from None
            except OSError as error:
                raise ModelError(f"Cannot write in the data folder: {error.strerror}.") from error
        return job

    def status(self, id: str) -> Job:
        job = self._read(id)
        if not job.ended:
            with suppress(Timeout), self._lock(f"{id}.lock"):
                if not (job := self._read(id)).ended:  # It may have ended since the first reading.
                    self._write(job := job.ended_with(_INTERRUPTED))
        return job

    def stop(self) -> None:
        """End the running job and the queued ones, as failed."""
        with self._starting:
            self._stopping = True
            if self._process:
                self._process.terminate()
        self._runner.shutdown()

    def _run(self, job: Job, request: JobRequest, classifier: ExitStack, held: ExitStack) -> None:
        with held:
            with classifier:  # Released first, so that whoever sees the end can send the next job.
                self._write(job.model_copy(update={"status": "running"}))
                job = job.ended_with(self._result(request))
            self._metrics.count_job(job.action, job.status)
            _log.info("job", id=job.id, classifier=job.classifier, action=job.action, status=job.status)
            self._write(job)

    def _result(self, request: JobRequest) -> JobResult:
        if request.action == "delete" and not self._stopping:  # Quicker than starting a process.
            return run_job(request)
        with self._starting:
            if self._stopping:
                return _INTERRUPTED
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "rubrique_service.http.trainer"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # Ctrl-C is for the server, which then stops the job.
            )
        output, _ = self._process.communicate(request.model_dump_json().encode())
        try:
            return JobResult.model_validate_json(output)
        except ValidationError:
            return _INTERRUPTED

    def _lock(self, name: str) -> FileLock:
        return FileLock(self._folder / name, timeout=0, thread_local=False)

    def _read(self, id: str) -> Job:
        try:
            return Job.model_validate_json((self._folder / f"{id}.json").read_bytes())
        except FileNotFoundError, ValidationError:
            raise NotFoundError(f"There is no job {id}. Jobs are kept for {_KEPT_DAYS} days.") from None

    def _write(self, job: Job) -> None:
        draft = self._folder / f"{job.id}.draft"
        draft.write_bytes(job.model_dump_json().encode())
        draft.replace(draft.with_suffix(".json"))

    def _forget_old(self) -> None:
        for path in self._folder.iterdir():
            with suppress(FileNotFoundError):  # Another worker was quicker.
                if path.suffix != ".classifier" and path.stat().st_mtime < time.time() - _KEPT_DAYS * 86_400:
                    path.unlink()
